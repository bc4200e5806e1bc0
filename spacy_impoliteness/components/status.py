"""Decides whether a cell holds a text to analyse."""

import re
import sys
from typing import Any

OK = "ok"
EMPTY = "empty"
DELETED = "deleted"
REMOVED = "removed"
TOO_LONG = "too_long"
BAD_LINE = "bad_line"

LONGEST_TEXT = 200_000
_PLACEHOLDERS = {"": EMPTY, "[deleted]": DELETED, "[removed]": REMOVED, "[ Removed by Reddit ]": REMOVED}
_SURROGATE = re.compile("[\ud800-\udfff]")


def storable(text: str) -> str:
    """Half an emoji, which JSON can hold and UTF-8 can't, becomes U+FFFD. Offsets stay as they are."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def as_text(value: Any) -> str | None:
    """None for None, NaN and pandas' NA. A spreadsheet or JSON may hold the comment "42" as a number."""
    if isinstance(value, str):
        return storable(str(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    pandas = sys.modules.get("pandas")
    is_missing = value is None or (pandas.isna(value) is True if pandas else value != value)
    return None if is_missing else str(value)


def status_of(value: Any, longest: int = LONGEST_TEXT) -> str:
    text = value if isinstance(value, str) else as_text(value) or ""
    return TOO_LONG if len(text) > longest else _PLACEHOLDERS.get(text.strip(), OK)
