"""An open input, and one row of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# The formats in which every cell is a string.
GRIDS = ("csv", "tsv", "xlsx")


class Row(NamedTuple):
    """`line` is where it starts; in Parquet and JSON arrays it counts rows. A bad line has a `problem`."""

    line: int
    values: dict[str, Any]
    problem: str | None = None


@dataclass
class Table:
    """An open input. `rows` can be read once. The columns of JSON are those of its first rows.

    Columns added to `needed` before the first row is read let Parquet skip the others.
    """

    name: str
    format: str
    columns: list[str]
    rows: Iterator[Row]
    share_read: Callable[[], float | None] = lambda: None
    needed: set[str] = field(default_factory=set)
