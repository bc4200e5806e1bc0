"""Undoes UTF-8 that was read as cp1252 or Latin-1, without moving any character."""

import re

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.regions import CONTINUED

_FOLLOWING_BYTES = "\x80-\xbf" + bytes(range(0x80, 0xA0)).decode("cp1252", "ignore")
# The byte of a no-break space often became a plain space.
_SUSPECT = re.compile(f"[\xc2-\xf4](?:[{_FOLLOWING_BYTES}]|(?<=[ÂÃ]) )")
# ftfy judges by the letters around, too.
_RUN = re.compile(rf"[a-zA-Z]?{_SUSPECT.pattern}[^\x00-\x7f]{{0,200}}[a-zA-Z]?")
# cp1252 has no character for the last byte of a closing quotation mark, so programs drop or replace it.
_LOST_BYTE = re.compile(f"â€(?:[?\ufffd]|(?![{_FOLLOWING_BYTES}]))")


def repaired(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    text = _LOST_BYTE.sub(lambda found: "”".ljust(len(found[0]), CONTINUED), text)
    return _RUN.sub(lambda found: _REPAIRS[found[0]], text)


def _repair(run: str) -> str:
    from ftfy import fix_encoding

    fixed = fix_encoding(run)
    if fixed == run or len(fixed) > len(run):
        return run
    # Each character stood as its bytes, or as their bytes if it was misread twice.
    widths = [len(character.encode(errors="replace")) for character in fixed]
    if sum(widths) != len(run):
        last = max((at for at, width in enumerate(widths) if width > 1), default=0)
        widths = [1] * len(fixed)
        widths[last] += len(run) - len(fixed)
    return "".join(character.ljust(width, CONTINUED) for character, width in zip(fixed, widths, strict=True))


_REPAIRS = WordCache(_repair, size=5_000)
