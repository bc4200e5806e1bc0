"""Counts that depend on how a word is written, which its normal form no longer shows."""

import html
import re
from itertools import chain, compress, count
from operator import itemgetter
from typing import NamedTuple

from spacy_impoliteness.features.names import Hit
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CHUNKS, MARKS

_COUNTED_MARKS = {"<url>": "urls", "<mention>": "mentions"}
_HASH_SIGN = re.compile(r"(?<![\w&#])#\Z")
_QUESTION_MARK = re.compile("[?？⁇⁈⁉﹖]")
_EXCLAMATION_MARK = re.compile("[!！‼⁈⁉﹗]")
_SPELLING, _FEATURES = itemgetter(0), itemgetter(1)


class Style(NamedTuple):
    # One entry for each of `reading.words`. "Don't" gives "Don't" and ""; a mark gives "".
    spellings: list[str]
    hits: list[Hit]


def style_of(reading: Reading) -> Style:
    style: Style | None = reading.memo.get(Style)
    if style is None:
        words = list(chain.from_iterable(map(_STYLED.__getitem__, reading.own_text.split(" "))))
        hits = [
            Hit(index, index + 1, name)
            for index in compress(count(), map(_FEATURES, words))
            for name in words[index][1]
        ]
        style = reading.memo[Style] = Style(list(map(_SPELLING, words)), hits)
    return style


def _style(chunk: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """The spelling of each normal word of a chunk, and the features that it adds to."""
    words, bounds = CHUNKS[chunk]
    styled = []
    following = 0
    for index, (word, (start, end)) in enumerate(zip(words, bounds, strict=True)):
        if index < following:
            styled.append(("", _NONE))
        elif word in MARKS:
            styled.append(("", _mark_features(word, _unescaped(chunk[start:end]))))
        else:
            following = index + 1
            while following < len(words) and words[following] not in MARKS and bounds[following][0] <= end:
                end = bounds[following][1]
                following += 1
            spelling = _unescaped(chunk[start:end])
            if start and spelling[0].isalpha() and _HASH_SIGN.search(chunk, start - 1, start):
                styled.append((f"#{spelling}", ("hashtags",)))
            else:
                styled.append((spelling, ("capital_words",) if _is_capital(spelling) else _NONE))
    return tuple(styled)


def _unescaped(written: str) -> str:
    return html.unescape(html.unescape(written))


def _is_capital(spelling: str) -> bool:
    """ "I" and "A" are capitals in calm writing too."""
    return spelling.isupper() and sum(map(str.isalpha, spelling)) > 1


def _mark_features(mark: str, written: str) -> tuple[str, ...]:
    if mark in _COUNTED_MARKS:
        return (_COUNTED_MARKS[mark],)
    questions, exclamations = len(_QUESTION_MARK.findall(written)), len(_EXCLAMATION_MARK.findall(written))
    return ("question_marks",) * questions + ("exclamation_marks",) * exclamations


_NONE: tuple[str, ...] = ()
_STYLED = WordCache(_style)
