"""The stretches of a text that hold none of the writer's words, and the steps that blank them out.

Every step keeps the length of the text, so an offset into its result is an offset into the original.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

# Unicode non-characters, which stand in for a region while the text is split.
PLACEHOLDERS = {"quote": "\ufdd0", "code": "\ufdd1", "url": "\ufdd2", "mention": "\ufdd3", "emoji": "\ufdd4"}
# Neither is read, nor parts a word. The second also counts as part of the character before it.
INVISIBLE, CONTINUED = "\u200b", "\xad"
GREATER = r"(?:>|&(?:amp;)?gt;)"


class Region(NamedTuple):
    kind: str  # A key of `PLACEHOLDERS`, or "link" for the address behind a link's label, which is no word.
    start: int
    end: int


Rewrite = Callable[[re.Match[str], list[Region]], str]


class Step(NamedTuple):
    """`run` rewrites a text and adds the regions that it finds. It is skipped if none of `signs` occurs."""

    signs: tuple[str, ...]
    run: Callable[[str, list[Region]], str]


def step(signs: Iterable[str], pattern: str, rewrite: Rewrite) -> Step:
    """Rewrites each match of a verbose pattern, in which `^` and `$` are the edges of a line."""
    regex = re.compile(pattern, re.VERBOSE | re.MULTILINE)
    return Step(tuple(signs), lambda text, regions: regex.sub(lambda found: rewrite(found, regions), text))


def hidden(kind: str, start: int, end: int, regions: list[Region]) -> str:
    """Notes a region, and gives the text that takes its place."""
    regions.append(Region(kind, start, end))
    return PLACEHOLDERS[kind].ljust(end - start)


def hiding(kind: str) -> Rewrite:
    return lambda found, regions: hidden(kind, *found.span(), regions)


def blank(length: int) -> str:
    """Spaces alone at the start of a line would pass for the indent of code."""
    return "\v".ljust(length)[:length]


def outermost(regions: list[Region]) -> list[Region]:
    """In order, less those that lie within another."""
    kept: list[Region] = []
    for region in sorted(regions, key=lambda region: (region.start, -region.end)):
        if not kept or region.start >= kept[-1].end:
            kept.append(region)
    return kept
