"""Counts that depend on how a word is written, which its normal form no longer shows."""

import re
from bisect import insort
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from spacy_impoliteness.features.names import Hit
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CHUNKS, MARKS, pieces_of, unescaped

_COUNTED_MARKS = {"<url>": "urls", "<mention>": "mentions"}
_HASH_SIGN = re.compile(r"(?<![\w&#])#")
_QUESTION_MARK = re.compile("[?？⁇⁈⁉﹖]")
_EXCLAMATION_MARK = re.compile("[!！‼⁈⁉﹗]")

# From a word's spelling and normal words to the features that it adds to.
LookUp = Callable[[str, tuple[str, ...]], list[str]]
_ChunkCounts = tuple[bytes, tuple[tuple[int, str], ...]]
_PLAIN_WORD: _ChunkCounts = b"\1", ()


class Counts(NamedTuple):
    # For each of `reading.words`, 1 if a written word starts there: "don't" gives 1 and 0, a mark 0.
    starts: bytes
    hits: list[Hit]


class WordCounter:
    """Finds the style features, and in the same pass those that `look_up` gives a written word."""

    def __init__(self, look_up: LookUp | None = None) -> None:
        self._look_up = look_up
        self._chunks = WordCache(self._count_chunk)

    def count(self, reading: Reading) -> Counts:
        starts, hits = bytearray(), []
        for chunk_starts, found in map(self._chunks.__getitem__, reading.chunks):
            if found:
                before = len(starts)
                for index, name in found:
                    hits.append(Hit(before + index, before + index + 1, name))
            starts += chunk_starts
        for kind, start, end in reading.regions:
            if kind == "link" and starts:  # It has no mark of its own, so it counts with a word of its label.
                follows_label = reading.text[start - 1] in "(|"
                index = max(reading.words_before(end) - follows_label, 0)
                index = min(index, len(starts) - 1)
                insort(hits, Hit(index, index + 1, "urls"))
        return Counts(bytes(starts), hits)

    def _count_chunk(self, chunk: str) -> _ChunkCounts:
        words, bounds = CHUNKS[chunk]
        if len(words) == 1 and chunk.isalpha():
            features = self._word_features(chunk, words, False)
            return _shared((b"\1", tuple([(0, name) for name in features]))) if features else _PLAIN_WORD
        found: list[tuple[int, str]] = []
        starts = bytearray()
        if len(pieces := pieces_of(chunk)) > 1:
            for piece_starts, piece_found in map(self._chunks.__getitem__, pieces):
                for index, name in piece_found:
                    found.append((len(starts) + index, name))
                starts += piece_starts
        else:
            starts, found = self._count_words(chunk, words, bounds)
        counts = bytes(starts), tuple(found)
        return _shared(counts) if len(chunk) < 30 else counts

    def _count_words(
        self, chunk: str, words: tuple[str, ...], bounds: tuple[tuple[int, int], ...]
    ) -> tuple[bytearray, list[tuple[int, str]]]:
        starts, found = bytearray(len(words)), []
        index = 0
        while index < len(words):
            (start, end), following = bounds[index], index + 1
            if words[index] in MARKS:
                features = _mark_features(words[index], unescaped(chunk[start:end]))
            else:
                while (
                    following < len(words) and bounds[following][0] <= end and words[following] not in MARKS
                ):
                    end, following = bounds[following][1], following + 1
                starts[index] = 1
                is_tagged = start > 0 and _HASH_SIGN.match(chunk, start - 1) is not None
                features = self._word_features(unescaped(chunk[start:end]), words[index:following], is_tagged)
            for name in features:
                found.append((index, name))
            index = following
        return starts, found

    def _word_features(self, spelling: str, normal: tuple[str, ...], is_tagged: bool) -> list[str]:
        is_hashtag = is_tagged and spelling[0].isalpha()
        features = self._look_up("#" * is_hashtag + spelling, normal) if self._look_up else []
        if is_hashtag:
            features.append("hashtags")
        elif spelling.isupper() and sum(map(str.isalpha, spelling)) > 1:  # "I" is no shouting.
            features.append("capital_words")
        return features


@lru_cache(maxsize=1000)
def _shared(counts: _ChunkCounts) -> _ChunkCounts:
    """Most short chunks count the same, so they share one object."""
    return counts


def _mark_features(mark: str, written: str) -> list[str]:
    if mark in _COUNTED_MARKS:
        return [_COUNTED_MARKS[mark]]
    questions, exclamations = _QUESTION_MARK.findall(written), _EXCLAMATION_MARK.findall(written)
    return ["question_marks"] * len(questions) + ["exclamation_marks"] * len(exclamations)


STYLE_ALONE = WordCounter()
