"""What a scan has done so far: enough to resume it, and to sum it up."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

MOST_NAMED_LINES = 100


@dataclass
class Tally:
    """
    Attributes:
        input_digest: Stands for all the rows read, so that a resumed scan can tell that they are the same.
        problems: The first bad lines and refused texts, as "line N: why".
        kinds: The kinds of value met in each kept column.
    """

    rows: int = 0
    input_digest: str = ""
    statuses: dict[str, int] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    kinds: dict[str, list[str]] = field(default_factory=dict)

    def add(self, batch: Tally) -> None:
        self.rows += batch.rows
        self.input_digest = digest_of(self.input_digest + batch.input_digest)
        for status, count in batch.statuses.items():
            self.statuses[status] = self.statuses.get(status, 0) + count
        self.problems += batch.problems[: MOST_NAMED_LINES - len(self.problems)]
        for name, kinds in batch.kinds.items():
            self.kinds[name] = sorted({*self.kinds.get(name, ()), *kinds})

    def kind_of(self, column: str) -> str:
        """The one type that holds every value of a kept column."""
        kinds = self.kinds.get(column, [])
        return "float" if kinds == ["float", "int"] else kinds[0] if len(kinds) == 1 else "any"


def digest_of(value: Any) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def kind_of_value(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 53:  # Neither a float nor, perhaps, 64 bits hold it.
        return "any"
    return {str: "string", int: "int", float: "float", bool: "bool"}.get(type(value), "any")
