"""Which comment an id names. Reddit numbers comments (t1_) and posts (t3_) apart, and may drop the prefix."""

import re
import string
from typing import NamedTuple

UNKNOWN, _COMMENT, _POST = 0, 1, 3
_FULL_NAME = re.compile(r"t([13])_(.+)")
_LONG_NUMBER = re.compile(r"[0-9]{5,14}")
_WHOLE_FLOAT = re.compile(r"([0-9].*)\.0")


def _in_base_36(key: str) -> str | None:
    """None for a result that could be another comment's decimal id."""
    number, digits = int(key) if _LONG_NUMBER.fullmatch(key) else 0, ""
    while number:
        number, place = divmod(number, 36)
        digits = (string.digits + string.ascii_lowercase)[place] + digits
    return digits if len(digits) > 6 or not (digits or "0").isdigit() else None


class Name(NamedTuple):
    """Two names are of one comment if their keys are equal, and their kinds are too or one is unknown."""

    key: str | None
    kind: int

    def may_be(self, kind: int) -> bool:
        return self.kind == kind or UNKNOWN in (self.kind, kind)

    @property
    def keys(self) -> tuple[str | None, str | None, str | None]:
        """What a parent id may stand for, in the order to try.

        pandas saves 7 as 7.0 in a column with gaps, and Pushshift has some base-36 ids as numbers.
        """
        found = _WHOLE_FLOAT.fullmatch(self.key or "")
        return self.key, found[1] if found else None, _in_base_36(found[1] if found else self.key or "")


def name_of(id: str | None, parent_id: str | None = None, is_post: bool = False) -> Name:
    if full_name := _FULL_NAME.fullmatch(id or ""):
        return Name(full_name[2], int(full_name[1]))
    return Name(id, _COMMENT if _FULL_NAME.fullmatch(parent_id or "") else _POST if is_post else UNKNOWN)
