"""Candidates for a word list, from the word vectors of a spaCy pipeline."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import spacy
from numpy.typing import NDArray
from spacy.language import Language
from spacy.vocab import Vocab

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.ruleset import every_list
from spacy_impoliteness.rules.sources import StrPath, read_sources, shipped_lexicons
from spacy_impoliteness.rules.syntax import PhraseParser, single_words
from spacy_impoliteness.text.words import MARKS, normal_words

DEFAULT_VECTORS = "en_core_web_md"
# A list holds several senses, so a word is compared with its nearest seeds, not with their centre.
_NEAREST_SEEDS = 3
# A pruned table gives hundreds of words one vector. Without a cap, one vector would fill the result.
_WORDS_PER_VECTOR = 3
_ROWS_AT_ONCE = 5000


class Suggestion(NamedTuple):
    word: str
    similarity: float  # The mean cosine to the nearest seeds.
    nearest: str


class Suggestions(NamedTuple):
    words: list[Suggestion]
    without_vector: list[str]  # The seeds that could not be used.


def list_words(name: str, rules: StrPath | Iterable[StrPath] = ()) -> list[str]:
    """The single words of a shipped word list or one of your own, and of the lists that it names."""
    lists = every_list([*read_sources(rules), *shipped_lexicons()])
    words = single_words(PhraseParser(lists).word_list(name.removeprefix("$"))) - MARKS
    if not words:
        raise ImpolitenessError(f"the word list {name} holds only phrases; give seed words instead")
    return sorted(words)


def suggest_words(
    seeds: Iterable[str],
    model: str | Language = DEFAULT_VECTORS,
    *,
    count: int = 30,
    known: Iterable[str] = (),
) -> Suggestions:
    """The `count` words nearest to `seeds`, best first, leaving out the seeds and `known`."""
    vocab = (model if isinstance(model, Language) else _load(model)).vocab
    if not vocab.vectors.size:
        raise ImpolitenessError(
            f"the pipeline has no word vectors; use one that has, such as {DEFAULT_VECTORS}"
        )
    seeds = list(
        dict.fromkeys(seed.strip().lower() for seed in ([seeds] if isinstance(seeds, str) else seeds))
    )
    vectors = {seed: vector for seed in seeds if (vector := vocab.get_vector(seed)).any()}
    if not vectors:
        raise ImpolitenessError(f"no seed word has a vector: {', '.join(seeds[:10])}")
    # Seeds that share a vector count once.
    distinct = list({vector.tobytes(): seed for seed, vector in reversed(vectors.items())}.values())
    table, keys_by_row = _candidates(vocab)
    similarity, nearest = compare_with_seeds(table, np.array([vectors[seed] for seed in distinct]))
    seen = {*seeds, *known}
    ranked = (
        Suggestion(word, round(float(similarity[row]), 3), distinct[nearest[row]])
        for row in np.argsort(-similarity, kind="stable")
        if similarity[row] > 0
        for word in islice(_new_words(vocab, keys_by_row[row], seen), _WORDS_PER_VECTOR)
    )
    return Suggestions(list(islice(ranked, count)), [seed for seed in seeds if seed not in vectors])


def _load(model: str) -> Language:
    try:
        return spacy.load(model)
    except OSError:
        raise ImpolitenessError(
            f"{model} is neither an installed spaCy pipeline nor the folder of one. "
            f"To install English vectors, run: python -m spacy download {DEFAULT_VECTORS}"
        ) from None


def _candidates(vocab: Vocab) -> tuple[NDArray[np.float32], dict[int, list[int]]]:
    """A table of vectors, and the words of each row as keys of the string store."""
    keys_by_row: dict[int, list[int]] = defaultdict(list)
    if vocab.vectors.mode == "floret":  # It stores pieces of words, so the words come from the vocabulary.
        words = [word for word in vocab.strings if word.isalpha() and word.islower()]
        keys_by_row.update({row: [vocab.strings[word]] for row, word in enumerate(words)})
        return np.asarray(vocab.vectors.get_batch(words)), keys_by_row
    for key, row in vocab.vectors.key2row.items():
        keys_by_row[row].append(key)
    return np.asarray(vocab.vectors.data), keys_by_row


def compare_with_seeds(
    table: NDArray[np.float32], seeds: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.intp]]:
    """For each row its similarity to the seeds, and the nearest seed."""
    similarity, nearest = [], []
    for rows in np.array_split(table, len(table) // _ROWS_AT_ONCE + 1):
        cosines = _unit(rows) @ _unit(seeds).T
        similarity.append(np.sort(cosines, axis=1)[:, -_NEAREST_SEEDS:].mean(axis=1))
        nearest.append(cosines.argmax(axis=1))
    return np.concatenate(similarity), np.concatenate(nearest)


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > 0, lengths, 1))


def _new_words(vocab: Vocab, keys: Sequence[int], seen: set[str]) -> Iterator[str]:
    """Rules see normal words, so "RUDE" and "fuckin" add nothing to "rude" and "fucking"."""
    for key in keys:
        try:
            written = vocab.strings[key]
        except KeyError:  # A table may hold keys without their words.
            continue
        if written.isalpha() and written.islower():
            word = " ".join(normal_words(written))
            if word.isalpha() and word not in seen:
                seen.add(word)
                yield word
