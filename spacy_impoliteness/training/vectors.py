"""The word vectors of a spaCy pipeline, by the keys of a model."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import spacy

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.dictionaries import Dictionary
from spacy_impoliteness.features.names import DEFAULT_DICTIONARY
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import keys_of
from spacy_impoliteness.rules.parses import is_installed


class VectorTable:
    """`vectors` have length 1, after a first row of zeros that stands for an unknown word."""

    def __init__(self, pipeline: str) -> None:
        if not is_installed(pipeline):
            raise ImpolitenessError(
                f"the word vectors {pipeline!r} are not installed; run: python -m spacy download {pipeline}"
            )
        vocab = spacy.load(pipeline, enable=[]).vocab
        if not vocab.vectors.key2row:
            raise ImpolitenessError(
                f"{pipeline} has no table of word vectors; choose one such as en_core_web_md"
            )
        data = np.asarray(vocab.vectors.data)
        self.vectors = np.vstack(
            [data[:1] * 0, data / np.maximum(np.linalg.norm(data, axis=1), 1e-9)[:, None]]
        )
        rows = ((vocab.strings[key], row + 1) for key, row in vocab.vectors.key2row.items())
        self._rows = {word: row for word, row in rows if word.islower() and word.isalpha()}
        dictionary = Dictionary([DEFAULT_DICTIONARY])
        self._english = [word for word in self._rows if not dictionary.lacks(word)]

    def for_words(self, seen: Sequence[str]) -> tuple[Array, Array]:
        """The sorted keys and the rows of the words that a model keeps: English ones, and those `seen`."""
        words = self._english + [word for word in seen if word in self._rows]
        keys, first = np.unique(keys_of(words), return_index=True)
        return keys, np.fromiter(map(self._rows.__getitem__, words), np.intp, len(words))[first]


vector_table = lru_cache(maxsize=1)(VectorTable)
