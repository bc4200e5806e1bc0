"""What the networks are shown: windows of the writer's own normal words, as word pieces."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, compress, count
from typing import NamedTuple

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading

PIECE = np.dtype("<u2")
GROUP = "people"  # What every name for a group of people is shown as.

_WINDOW = 56  # Whole sentences are packed up to this many pieces, as in the passages that were labelled.
_LONGEST_WINDOW = 120
_OVERLAP = 24  # A longer sentence is cut, with enough in both parts for any clause at the cut.
_SHORT_SENTENCE = 14  # In words.
_MOST_PIECES = 6
_MOST_MARKS = 2  # Between two sentences.
_LONGEST_WORD = 30
_SCARE_QUOTE = 2  # A quotation of more words is someone else's, and only its marks are shown.


class Window(NamedTuple):
    """`reading.words[start:end]`, whose pieces are `ids`, an array of PIECE.

    `short` has the bytes within `ids` of each short sentence that has company there.
    """

    start: int
    end: int
    ids: bytes
    short: Sequence[slice] = ()


class Vocabulary:
    """`aliases` gives the text that a mark or a word is shown as."""

    def __init__(self, pieces: Sequence[str], aliases: Mapping[str, str]) -> None:
        self.pieces = list(pieces)
        self.aliases = dict(aliases)
        self._numbers = {piece: number for number, piece in enumerate(pieces)}
        self._cache = WordCache(self._split)
        self._groups = frozenset(word for word, shown in aliases.items() if shown == GROUP) | {GROUP}

    def __getitem__(self, piece: str) -> int:
        return self._numbers[piece]

    def _split(self, word: str) -> bytes:
        """BERT's greedy longest match."""
        numbers: list[int] = []
        for part in self.aliases.get(word, word)[:_LONGEST_WORD].replace("'", " ' ").split():
            prefix = ""
            while part:
                size = next((n for n in range(len(part), 0, -1) if prefix + part[:n] in self._numbers), 0)
                if size:
                    numbers.append(self._numbers[prefix + part[:size]])
                part, prefix = part[size or 1 :], "##" if size else ""
        return np.array(numbers[:_MOST_PIECES], PIECE).tobytes()

    def by_word(self, words: Sequence[str], quotations: Sequence[tuple[int, int]] = ()) -> list[bytes]:
        """The pieces of each word. A word that isn't shown has none."""
        pieces = list(map(self._cache.__getitem__, words))
        if not self._groups.isdisjoint(words):
            # "gay people" must look just like "Muslims".
            for at in compress(count(), map(self._groups.__contains__, words)):
                if at and words[at - 1] in self._groups:
                    pieces[at] = b""
        for start, end in quotations:
            if sum(map(bool, pieces[start:end])) > _SCARE_QUOTE:
                pieces[start:end] = [b""] * (end - start)
            pieces[start] = self._cache['"'] + pieces[start]
            pieces[end - 1] += self._cache['"']
        return pieces

    def own_pieces(self, reading: Reading) -> list[bytes]:
        """`by_word`, less any sentence in another language."""
        pieces, previous = self.by_word(reading.words, reading.quotations), 0
        for start, end in reading.sentences:
            if start - previous > _MOST_MARKS:
                pieces[previous:start] = [b""] * (start - previous)
            previous = end
        return pieces

    def windows(self, reading: Reading) -> list[Window]:
        if not reading.sentences:
            return []
        pieces = self.own_pieces(reading)
        first, last = reading.sentences[0][0], reading.sentences[-1][1]
        if sum(map(len, pieces[first:last])) <= _WINDOW * PIECE.itemsize:
            ranges: Iterable[tuple[int, int]] = [(first, last)]
        else:
            before = [size // PIECE.itemsize for size in accumulate(map(len, pieces), initial=0)]
            ranges = _packed(reading.sentences, before)
        return [window for words in ranges if (window := window_of(reading, pieces, *words)).ids]


def window_of(reading: Reading, pieces: Sequence[bytes], start: int, end: int) -> Window:
    ids, short, sentences = b"".join(pieces[start:end]), [], reading.sentences
    if len(sentences) > 1:
        for first, last in sentences[bisect_left(sentences, (start,)) : bisect_left(sentences, (end,))]:
            if last - first <= _SHORT_SENTENCE and last <= end and (first, last) != (start, end):
                at = sum(map(len, pieces[start:first]))
                if size := sum(map(len, pieces[first:last])):
                    short.append(slice(at, at + size))
    return Window(start, end, ids, short)


def _packed(sentences: Sequence[tuple[int, int]], before: Sequence[int]) -> Iterator[tuple[int, int]]:
    first, last = sentences[0][0], sentences[0][0]
    for start, end in sentences:
        if before[end] - before[first] > _WINDOW and first < last:
            yield first, last
            first = start
        while before[end] - before[first] > _LONGEST_WINDOW:
            cut = next(at for at in count(first) if before[at + 1] - before[first] > _LONGEST_WINDOW)
            yield first, cut
            first = next(at for at in range(cut, first, -1) if before[cut] - before[at] >= _OVERLAP)
        last = end
    yield first, last


def owners(pieces: Sequence[bytes]) -> Array:
    """For each piece, the number of its word."""
    return np.repeat(
        np.arange(len(pieces)), np.fromiter(map(len, pieces), int, len(pieces)) // PIECE.itemsize
    )
