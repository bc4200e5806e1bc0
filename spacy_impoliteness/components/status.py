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
NOT_ENGLISH = "not_english"
STATUSES = (OK, EMPTY, DELETED, REMOVED, NOT_ENGLISH, TOO_LONG, BAD_LINE)

LONGEST_TEXT = 200_000
# What a platform leaves in place of a text. Anything that a writer may have added makes it a text again.
_NOTICE = re.compile(
    r"""\\?\[\s* (?:(?:this\s)?(?:comment|post|message|content)\s(?:has\sbeen\s|was\s)?)?
    (?:(?P<deleted>deleted)|removed|unavailable)
    (?:\sby\s(?:an?\s|the\s)?(?:reddit|mod(?:erator)?s?|admin(?:istrator)?s?|user|author|automoderator)
        (?:\s(?:on\saccount\sof|in\sresponse\sto|due\sto|for)\s.{0,200}?
            (?:policy|notice|request|rules?|guidelines)(?:\]\(\S*\))?)?)?
    \.?\s*\\?\]""",
    re.IGNORECASE | re.VERBOSE,
)
# The last line that a tool leaves when it overwrites a user's comments with filler.
_OVERWRITTEN = re.compile(
    r"[\s*^_]*this (?:post|comment) (?:was|has been) (?:mass deleted|overwritten|anonymi[sz]ed) "
    r"(?:and anonymi[sz]ed )?(?:with|by|using) (?:\[?redact\b|an? (?:open.source )?script\b).*",
    re.IGNORECASE,
)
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
    if len(text) > longest:
        return TOO_LONG
    if not (text := text.strip()):
        return EMPTY
    if text[-1] == "]" and (notice := _NOTICE.fullmatch(text)):
        return DELETED if notice["deleted"] else REMOVED
    return DELETED if _OVERWRITTEN.match(text, text.rfind("\n") + 1) else OK
