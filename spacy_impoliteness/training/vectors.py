"""The word vectors of a spaCy pipeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import spacy
from spellchecker import SpellChecker

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import keys_of
from spacy_impoliteness.rules.parses import is_installed


@dataclass(frozen=True)
class VectorTable:
    """Attributes:
    vectors: The first is all zeros, and stands for an unknown word.
    rows: Each word's row in `vectors`.
    common: The words that a model keeps though training never met them.
    """

    vectors: Array
    rows: dict[str, int]
    common: list[str]

    def for_words(self, seen: Sequence[str]) -> tuple[Array, Array]:
        """The sorted keys and the rows of the words that a model keeps."""
        words = self.common + [word for word in seen if word in self.rows]
        keys, first = np.unique(keys_of(words), return_index=True)
        return keys, np.fromiter(map(self.rows.__getitem__, words), np.intp, len(words))[first]


@lru_cache(maxsize=1)
def vector_table(pipeline: str) -> VectorTable:
    """A pipeline's word vectors, at length 1."""
    if not is_installed(pipeline):
        raise ImpolitenessError(
            f"the word vectors {pipeline!r} are not installed; run: python -m spacy download {pipeline}"
        )
    vocab = spacy.load(pipeline, enable=[]).vocab
    if not vocab.vectors.key2row:
        raise ImpolitenessError(f"{pipeline} has no table of word vectors; choose one such as en_core_web_md")
    data = np.asarray(vocab.vectors.data)
    vectors = np.vstack([data[:1] * 0, data / np.maximum(np.linalg.norm(data, axis=1), 1e-9)[:, None]])
    named = ((vocab.strings[key], row + 1) for key, row in vocab.vectors.key2row.items())
    rows = {word: row for word, row in named if word.islower() and word.isalpha()}
    english = SpellChecker().word_frequency.dictionary
    return VectorTable(vectors, rows, [word for word in rows if word in english])
