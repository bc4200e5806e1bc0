"""Counts that depend on how a word is written, which its normal form no longer shows.

Words that add to the same features are of one kind. A reading is written as one character for each word's
kind, so that counting is string work, and a chunk that was seen before costs one look-up.
"""

import re
from collections.abc import Callable, Iterable
from threading import Lock

from spacy_impoliteness.features.names import Hit
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CHUNKS, MARKS, pieces_of, unescaped

_COUNTED_MARKS = {"<url>": "urls", "<mention>": "mentions"}
_HASH_SIGN = re.compile(r"(?<![\w&#])#")
_QUESTION_MARK = re.compile("[?？⁇⁈⁉﹖]")
_EXCLAMATION_MARK = re.compile("[!！‼⁈⁉﹗]")
_LONGEST_RUN = 8  # A longer run of marks is counted anew each time, so that the kinds stay few.
# The kinds that add to no feature but `words`, and that of a long run.
_NO_WORD, _WORD, _LONG_RUN = "\0", "\1", "\2"
_COUNTED_KIND = re.compile(f"[^{_NO_WORD}{_WORD}]")

# From a word's spelling and normal words to the features that it adds to.
LookUp = Callable[[str, tuple[str, ...]], tuple[str, ...]]


class WordCounter:
    """Finds the style features, and in the same pass those that `look_up` gives a written word."""

    def __init__(self, look_up: LookUp = lambda spelling, normal: ()) -> None:
        self._look_up = look_up
        self._chunks = WordCache(self._kinds_in)
        self._kinds: dict[tuple[bool, tuple[str, ...]], str] = {(False, ()): _NO_WORD, (True, ()): _WORD}
        self._adding = Lock()
        self.features: dict[str, tuple[str, ...]] = {_NO_WORD: (), _WORD: (), _LONG_RUN: ()}
        self.starts = {ord(_NO_WORD): 0, ord(_WORD): 1, ord(_LONG_RUN): 0}

    def count(self, reading: Reading) -> Counts:
        return Counts(self, reading, "".join(map(self._chunks.__getitem__, reading.chunks)))

    def _kind(self, starts_word: bool, features: tuple[str, ...]) -> str:
        key = starts_word, features
        if key not in self._kinds:
            with self._adding:
                kind = chr(len(self.features))
                self.features[kind], self.starts[ord(kind)] = features, int(starts_word)
                self._kinds[key] = kind
        return self._kinds[key]

    def _kinds_in(self, chunk: str) -> str:
        if not chunk.isalpha() and len(pieces := pieces_of(chunk)) > 1:
            return "".join(map(self._chunks.__getitem__, pieces))
        words, bounds = CHUNKS[chunk]
        if len(words) == 1 and chunk.isalpha():
            return self._word_kind(chunk, words, False)
        kinds, index = [], 0
        while index < len(words):
            (start, end), following = bounds[index], index + 1
            if words[index] in MARKS:
                features = _mark_features(words[index], chunk[start:end])
                kinds.append(_LONG_RUN if len(features) > _LONGEST_RUN else self._kind(False, features))
            else:
                while (
                    following < len(words) and bounds[following][0] <= end and words[following] not in MARKS
                ):
                    end, following = bounds[following][1], following + 1
                is_tagged = start > 0 and _HASH_SIGN.match(chunk, start - 1) is not None
                kind = self._word_kind(unescaped(chunk[start:end]), words[index:following], is_tagged)
                kinds.append(kind.ljust(following - index, _NO_WORD))
            index = following
        return "".join(kinds)

    def _word_kind(self, spelling: str, normal: tuple[str, ...], is_tagged: bool) -> str:
        if is_tagged and spelling[0].isalpha():
            return self._kind(True, (*self._look_up(f"#{spelling}", normal), "hashtags"))
        features = self._look_up(spelling, normal)
        if spelling.isupper() and sum(map(str.isalpha, spelling)) > 1:  # "I" is no shouting.
            features += ("capital_words",)
        return self._kind(True, features) if features else _WORD


class Counts:
    """What the words of one reading add to.

    Attributes:
        starts: For each word, 1 if a written word starts there: "don't" gives 1 and 0, a mark 0.
        others: Hits that no word's kind shows, such as those of phrases.
    """

    __slots__ = ("_features", "_hits", "_kinds", "others", "starts")

    def __init__(self, counter: WordCounter, reading: Reading, kinds: str) -> None:
        self._features, self._kinds = counter.features, kinds
        self._hits: list[Hit] | None = None
        self.starts = kinds.translate(counter.starts).encode()
        self.others: list[tuple[int, int, str]] = []
        if reading.regions or _LONG_RUN in kinds:
            self.others += _links_and_long_runs(reading, kinds)

    @property
    def hits(self) -> list[Hit]:
        """In text order."""
        if self._hits is None:
            hits = self.others.copy()
            for found in _COUNTED_KIND.finditer(self._kinds):
                start, end = found.span()
                for name in self._features[found[0]]:
                    hits.append((start, end, name))
            self._hits = list(map(Hit._make, sorted(hits)))
        return self._hits

    def add_to(self, values: dict[str, float]) -> None:
        """Adds one for each hit whose feature `values` has."""
        for kind in self._kinds.replace(_WORD, "").replace(_NO_WORD, ""):
            for name in self._features[kind]:
                if name in values:
                    values[name] += 1
        for _, _, name in self.others:
            if name in values:
                values[name] += 1


def _links_and_long_runs(reading: Reading, kinds: str) -> Iterable[tuple[int, int, str]]:
    for kind, start, end in reading.regions:
        if kind == "link" and kinds:  # It has no mark of its own, so it counts with a word of its label.
            follows_label = reading.text[start - 1] in "(|"
            index = min(max(reading.words_before(end) - follows_label, 0), len(kinds) - 1)
            yield index, index + 1, "urls"
    for run in re.finditer(_LONG_RUN, kinds):
        for name in _mark_features("", reading.own_text[slice(*reading.bounds(run.start()))]):
            yield *run.span(), name


def _mark_features(mark: str, written: str) -> tuple[str, ...]:
    if mark in _COUNTED_MARKS:
        return (_COUNTED_MARKS[mark],)
    written = unescaped(written)
    questions, exclamations = _QUESTION_MARK.findall(written), _EXCLAMATION_MARK.findall(written)
    return ("question_marks",) * len(questions) + ("exclamation_marks",) * len(exclamations)


STYLE_ALONE = WordCounter()
