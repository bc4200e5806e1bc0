"""Widens a stretch of text to whole tokens, as a Doc's spans are, without tokenizing the text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from threading import Lock

from spacy.tokens import Doc

from spacy_impoliteness.analysis.found import Found
from spacy_impoliteness.text.cache import WordCache

_SPACE = re.compile(r"\s|\Z")


class TokenEdges:
    """For one text. spaCy cuts each chunk between white space on its own, so only edges need cutting."""

    def __init__(self, text: str, cuts: Cuts) -> None:
        self._text = text
        self._cuts = cuts
        self._chunk: tuple[int, int, tuple[int, ...]] = 0, 0, ()

    def _cuts_around(self, at: int) -> tuple[int, tuple[int, ...]]:
        if not self._chunk[0] <= at < self._chunk[1]:
            text, start = self._text, at
            while start and not text[start - 1].isspace():
                start -= 1
            end = _SPACE.search(text, at).start()  # type: ignore[union-attr]
            self._chunk = start, end, self._cuts.of[text[start:end]]
        return self._chunk[0], self._chunk[2]

    def widened(self, found: Found) -> tuple[int, int]:
        text, start, end = self._text, found.start, found.end
        if start and not (text[start - 1].isspace() or text[start].isspace()):
            offset, cuts = self._cuts_around(start)
            start = offset + cuts[bisect_right(cuts, start - offset) - 1]
        if end < len(text) and not (text[end - 1].isspace() or text[end].isspace()):
            offset, cuts = self._cuts_around(end)
            end = offset + cuts[bisect_left(cuts, end - offset)]
        return start, end


class Cuts:
    """`of[chunk]` gives the places at which its tokens start, and its end."""

    def __init__(self, tokenize: Callable[[str], Doc]) -> None:
        self._tokenize = tokenize
        self._lock = Lock()
        self.of = WordCache(self._cut, size=20_000)

    def _cut(self, chunk: str) -> tuple[int, ...]:
        with self._lock:
            return (*(token.idx for token in self._tokenize(chunk)), len(chunk))
