"""A text as a page shows it, in bounded space, with its findings marked."""

import html
import re
from collections.abc import Hashable, Sequence
from itertools import pairwise

LONGEST_SHOWN = 3000
GAP = " […] "
_MOST_FINDINGS = 30
_CONTEXT = 150
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{1,32};)")  # Dumps hold "&amp;#39;", and links "&copy=1".

Segment = tuple[str, list[int]]


def shown_findings(kinds: Sequence[Hashable]) -> list[int]:
    """The places of those to show. Of very many, the first of each kind stays, so that filters find it."""
    firsts = {kind: place for place, kind in reversed(list(enumerate(kinds)))}
    return sorted({*firsts.values(), *range(min(len(kinds), _MOST_FINDINGS))})


def as_read(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)


def segments(text: str, ranges: Sequence[tuple[int, int]]) -> list[Segment]:
    """`text` cut at the ends of the ranges, each piece with the numbers of the ranges that cover it.

    A script can't do this with our offsets: JavaScript counts an emoji as two characters.
    """
    cuts = sorted({0, len(text), *(min(max(cut, 0), len(text)) for bounds in ranges for cut in bounds)})
    return [
        (text[start:end], [number for number, (first, last) in enumerate(ranges) if first <= start < last])
        for start, end in pairwise(cuts)
    ]


def shown_text(text: str, ranges: Sequence[tuple[int, int]]) -> list[Segment]:
    """The segments as a reader saw them. A long text is cut to its start and the words around the ranges."""
    windows = [(0, len(text))]
    if len(text) > LONGEST_SHOWN:
        windows = [(0, max(LONGEST_SHOWN - 3 * _CONTEXT * len(ranges), _CONTEXT))]
        windows += [(start - _CONTEXT, min(end, start + _CONTEXT) + _CONTEXT) for start, end in ranges]
    shown: list[Segment] = []
    for piece, covering in segments(text, [*ranges, *windows]):
        if covering and covering[-1] >= len(ranges):
            shown.append((as_read(piece), [number for number in covering if number < len(ranges)]))
        elif shown[-1][0] is not GAP:
            shown.append((GAP, []))
    return shown


def shown_words(findings: Sequence[tuple[int, int, str | None]]) -> list[Segment]:
    """For a scan with no text: the words that each finding holds, once for findings at the same place."""
    pieces: dict[tuple[int, int], Segment] = {}
    for number, (start, end, words) in enumerate(findings):
        if words:
            pieces.setdefault((start, end), (as_read(words[: 2 * _CONTEXT]), []))[1].append(number)
    gap: Segment = GAP, []
    return [part for place in sorted(pieces) for part in (gap, pieces[place])][1:]
