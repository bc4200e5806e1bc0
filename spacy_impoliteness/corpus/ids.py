"""Which comment an id names. Reddit numbers comments (t1_) and posts (t3_) apart, and may drop the prefix."""

import re
from typing import NamedTuple

UNKNOWN, _COMMENT, _POST = 0, 1, 3
_FULL_NAME = re.compile(r"t([13])_(.+)")
_WHOLE_FLOAT = re.compile(r"([0-9].*)\.0")


class Name(NamedTuple):
    """Two names are of one comment if their keys are equal, and their kinds are too or one is unknown."""

    key: str | None
    kind: int

    def may_be(self, kind: int) -> bool:
        return self.kind == kind or UNKNOWN in (self.kind, kind)

    @property
    def second_key(self) -> str | None:
        """Tried if `key` names nothing: pandas saves 7 as 7.0 in a column with gaps, such as parent ids."""
        found = _WHOLE_FLOAT.fullmatch(self.key or "")
        return found[1] if found else None


def name_of(id: str | None, parent_id: str | None = None, is_post: bool = False) -> Name:
    if full_name := _FULL_NAME.fullmatch(id or ""):
        return Name(full_name[2], int(full_name[1]))
    return Name(id, _COMMENT if _FULL_NAME.fullmatch(parent_id or "") else _POST if is_post else UNKNOWN)
