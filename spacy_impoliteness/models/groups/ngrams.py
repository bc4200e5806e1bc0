"""Features of the normal words: word 1-3-grams, character 3-5-grams and word vectors.

Each counts once in a passage, and is divided by the root of the passage's number of features. That scored
better than TF-IDF, and it doesn't depend on the training data, so models can share it and be added up.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, count, repeat
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases, Passage
from spacy_impoliteness.models.groups.base import Group, ScorerOfFew, Weigh
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import ByWord, Sparse, distinct_pairs, key_of, keys_of
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.resources import LEXICONS, read_shipped

_EDGE = "<edge>"  # Stands before and after each passage.
_LONGEST_NGRAM = 3
_LONGEST_WORD = 30
_WEIGHED_WORDS = 20_000
_MIXER, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(32)


def identity_masks() -> dict[str, str]:
    """Each word for a group of people, and the neutral word that is read in its place."""
    table = read_shipped(LEXICONS / "scorer" / "identities.yaml")
    return {word: neutral for neutral, words in table.items() for word in words}


def _ngram_keys(word_keys: Array) -> Iterator[Array]:
    """For n = 1, 2 and 3, the key of the n-gram that starts at each word."""
    words = hashes = word_keys.astype(np.uint64)
    yield words
    for further in range(1, _LONGEST_NGRAM):
        hashes = (hashes[:-1] * _MIXER + words[further:]) * _MIXER
        yield hashes >> _HALF


class Tokens:
    """The words of some passages in one sequence, as numbers into `words`."""

    def __init__(self, passages: list[Passage], masks: dict[str, str]) -> None:
        sequence = list(chain.from_iterable([_EDGE, *passage.words, _EDGE] for passage in passages))
        if masks and not masks.keys().isdisjoint(sequence):
            sequence = list(map(masks.get, sequence, sequence, strict=True))
        numbers = dict(zip(dict.fromkeys(chain([_EDGE], sequence)), count()))
        self.cases = len(passages)
        self.words = list(numbers)
        self.numbers = np.fromiter(map(numbers.__getitem__, sequence), np.intp, len(sequence))
        lengths = np.fromiter((end - start + 2 for _, start, end in passages), np.intp, self.cases)
        self.rows = np.repeat(np.arange(self.cases), lengths)
        self.keys = keys_of(self.words)

    def ngrams(self) -> Iterator[tuple[Array, Array]]:
        """For n = 1, 2 and 3, where each n-gram starts and its key."""
        for further, keys in enumerate(_ngram_keys(self.keys[self.numbers])):
            starts = np.flatnonzero(self.rows[:-further] == self.rows[further:] if further else self.numbers)
            yield starts, keys[starts].astype(np.uint32)

    @cached_property
    def distinct(self) -> tuple[Array, Array]:
        """Each passage's row with each of its different words."""
        is_word = self.numbers > 0
        return distinct_pairs(self.rows[is_word], self.numbers[is_word])


def _scales(cases: int, rows: Array, sizes: Array | None = None) -> Array:
    return np.asarray(np.bincount(rows, sizes, cases)[rows] ** -0.5)


class WordGroup(Group):
    """The setting `masks` maps a word to the word that is read in its place."""

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        return {"masks": bool(self.settings["masks"])} if live else self.settings

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Group:
        return cls(**settings | ({"masks": identity_masks() if settings["masks"] else {}} if live else {}))

    @cached_property
    def _masking(self) -> int:
        """Groups with equal masks share their work on the words."""
        return hash(frozenset(self.settings["masks"].items()))

    def tokens(self, cases: Cases, view: str) -> Tokens:
        return cases.once((self._masking, view), lambda: Tokens(cases.view(view), self.settings["masks"]))

    def scorer_of_few(self, view: str, weight_of: dict[int, float]) -> ScorerOfFew:
        def weigh_word(word: str) -> complex:
            """Its weight and its number of features, in one number so that one sum gives both totals."""
            own = memoryview(self._keys_of_word(word)).cast("I")
            weight = sum(map(weight_of.get, own, repeat(0.0)))
            return complex(weight, len(own) if self.kind == "chars" else 1)

        weighed = WordCache(weigh_word, _WEIGHED_WORDS).__getitem__

        def logits(cases: Cases) -> list[float]:
            totals = [sum(map(weighed, distinct)) for _, distinct in self._masked(cases, view)]
            return [total.real / (total.imag or 1) ** 0.5 for total in totals]

        return logits

    def _masked(self, cases: Cases, view: str) -> list[tuple[list[str], dict[str, None]]]:
        """The words of each case as they are read, and those without repeats."""

        def masked(words: list[str]) -> tuple[list[str], dict[str, None]]:
            words = list(map(self.settings["masks"].get, words, words, strict=True))
            return words, dict.fromkeys(words)

        return cases.once(
            (self._masking, view, list), lambda: [masked(own.words) for own in cases.view(view)]
        )

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        reading, start, end = passage = cases.view(view)[case]
        shares = self._shares(Tokens([passage], self.settings["masks"]), weigh)
        for index, share in zip(range(start, end), shares.tolist(), strict=True):
            yield Reason("word", reading.words[index], share, (reading.bounds(index),))

    def _shares(self, tokens: Tokens, weigh: Weigh) -> Array:
        """What each word of a single passage adds. A repeated word shares its weight among its places."""
        matrix = self._by_word(tokens)
        numbers = tokens.numbers[1:-1]
        weights = matrix.word_weights(weigh(matrix.keys)[:, None])[numbers, 0]
        return np.asarray(weights * matrix.occurrences.values[:1] / np.bincount(numbers)[numbers])

    def extract(self, cases: Cases, view: str) -> ByWord | Sparse:
        return self._by_word(self.tokens(cases, view))

    def _by_word(self, tokens: Tokens) -> ByWord:
        packed = list(map(self._keys_of_word, tokens.words))
        sizes = np.fromiter(map(len, packed), np.intp, len(packed)) // 4
        rows, words = tokens.distinct
        scales = _scales(tokens.cases, rows, sizes[words] if self.kind == "chars" else None)
        owners, keys = np.repeat(np.arange(len(packed)), sizes), np.frombuffer(b"".join(packed), np.uint32)
        return ByWord(tokens.words, owners, keys, Sparse(tokens.cases, rows, words, scales))

    @cached_property
    def _keys_of_word(self) -> Callable[[str], bytes]:
        """From a word to its keys, packed."""
        return _WORD_KEYS.__getitem__


class WordVectors(WordGroup):
    """A weight for each word, such as the one that its vector comes to, so that scoring loads no vectors."""

    kind = "vectors"


class CharacterNgrams(WordGroup):
    kind = "chars"

    @cached_property
    def _keys_of_word(self) -> Callable[[str], bytes]:
        return _CHARACTER_KEYS.__getitem__


def _character_keys(word: str) -> bytes:
    padded = f" {word[:_LONGEST_WORD]} "
    return keys_of([padded[at : at + n] for n in (3, 4, 5) for at in range(len(padded) - n + 1)]).tobytes()


_CHARACTER_KEYS = WordCache(_character_keys)
_WORD_KEYS = WordCache(lambda word: key_of(word).to_bytes(4, sys.byteorder))


class WordNgrams(WordGroup):
    kind = "words"

    def scorer_of_few(self, view: str, weight_of: dict[int, float]) -> ScorerOfFew:
        def logits(cases: Cases) -> list[float]:
            by_case = cases.once(
                (self._masking, view, set), lambda: [_ngrams_of(own) for own, _ in self._masked(cases, view)]
            )
            return [sum(map(weight_of.get, own, repeat(0.0))) / len(own) ** 0.5 for own in by_case]

        return logits

    def extract(self, cases: Cases, view: str) -> Sparse:
        tokens = self.tokens(cases, view)
        starts, keys = _joined(tokens.ngrams())
        rows, keys = distinct_pairs(tokens.rows[starts], keys)
        return Sparse(tokens.cases, rows, keys, _scales(tokens.cases, rows))

    def _shares(self, tokens: Tokens, weigh: Weigh) -> Array:
        """An n-gram's weight is spread evenly over its words."""
        ngrams = list(tokens.ngrams())
        distinct, repeats = np.unique(_joined(ngrams)[1], return_counts=True)
        last = len(tokens.numbers) - 2
        shares = np.zeros(last + 2)
        for n, (starts, keys) in enumerate(ngrams, 1):
            weights = weigh(keys) / repeats[np.searchsorted(distinct, keys)] / len(distinct) ** 0.5
            for offset in range(n):
                np.add.at(shares, np.clip(starts + offset, 1, max(last, 1)), weights / n)
        return shares[1:-1]


def _ngrams_of(words: list[str]) -> list[int]:
    packed = b"".join(map(_WORD_KEYS.__getitem__, [_EDGE, *words, _EDGE]))
    single, *longer = (keys.tolist() for keys in _ngram_keys(np.frombuffer(packed, np.uint32)))
    return list(dict.fromkeys(chain(single[1:-1], *longer)))


def _joined(ngrams: Iterable[tuple[Array, Array]]) -> tuple[Array, Array]:
    starts, keys = zip(*ngrams, strict=True)
    return np.concatenate(starts), np.concatenate(keys)
