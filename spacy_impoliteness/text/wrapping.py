"""Joins the lines that a mail program or an editor broke, and leaves those that the writer did."""

import re
from itertools import pairwise

# Two lines prove little, so they must be as wide as mail is. More lines of one width may be narrower.
_NARROWEST, _NARROWEST_PAIR, _WIDEST = 28, 48, 120
_SLACK = 6  # Not every program fills a line as far as it could.
_INNER_BREAK = re.compile(r"\n(?<=[^\n]{20}\n)[ \t]*\S")
_PARAGRAPH = re.compile(r"^[ \t]*\S.*(?:\n[ \t]*\S.*)+", re.MULTILINE)
# A list item, a heading, a quote, or a line of a chat log.
_NEW_ITEM = re.compile(r"\s*(?:[-*+•#>|:=\v@<\[\ufdd0]|\w{1,2}[.)]\s|[\w.-]+:\s|\d\d?:\d\d)")
_ENDS_A_SENTENCE = re.compile(r"""[.!?:]["'”’)]*$""")
_CAPITAL = re.compile(r"""(?:\A|[.!?]\s)[\s"'“‘(*-]{0,9}[A-Z]""")
_GOES_ON = re.compile(r"""\s*["'“‘(]?(?:[a-z]|I\b)""")
_DANGLING = re.compile(r"(?:\b(?:a|an|the|and|or|but|of|if|because|than|my|your|our|their|whether)|,)$")


def unwrapped(text: str, original: str) -> str:
    """`text` with spaces for its hard wraps. A break that `original` lacks came from a tag, and stays."""
    if not _INNER_BREAK.search(text):
        return text
    return _PARAGRAPH.sub(lambda found: _unwrap(found[0], original[slice(*found.span())]), text)


def _unwrap(paragraph: str, original: str) -> str:
    lines = paragraph.split("\n")
    # A long address can't be broken, so its line says nothing of the width.
    width = max((len(line.rstrip()) for line in lines if "\ufdd2" not in line), default=0)
    if not (_NARROWEST_PAIR if len(lines) == 2 else _NARROWEST) <= width <= _WIDEST:
        return paragraph
    pairs = [(line.rstrip("\r"), following) for line, following in pairwise(lines)]
    full = [_is_full(line, following, width) for line, following in pairs]
    # Chat has long lines too, but seldom a sentence that runs from a capital, over a break, to a full stop.
    runs_on = any(is_full and _GOES_ON.match(pair[1]) for is_full, pair in zip(full, pairs, strict=True))
    has_stop = any(_ENDS_A_SENTENCE.search(line.rstrip()[-4:]) for line in lines[1:])
    signs_of_prose = has_stop + bool(_CAPITAL.search(paragraph)) + (len(full) > 2 and all(full))
    is_prose = runs_on and signs_of_prose > 1
    parts, position = [], -1
    for line, is_full in zip(lines, full, strict=False):
        position += len(line) + 1
        joins = is_full and original[position] == "\n" and (is_prose or _DANGLING.search(line.rstrip()[-9:]))
        parts.append(line.replace("\r", " ") + " " if joins else line + "\n")
    return "".join(parts) + lines[-1]


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word had no room on the line. Two spaces are Markdown's way to ask for a break."""
    if line.endswith("  ") or line.lstrip().startswith(("#", "\ufdd0")) or _NEW_ITEM.match(following):
        return False
    return len(line) + 1 + len(following.split(None, 1)[0]) > width - _SLACK
