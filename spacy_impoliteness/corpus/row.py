"""One row of an input file."""

from typing import Any, NamedTuple


class Row(NamedTuple):
    """`line` is where it starts; in Parquet and JSON arrays it counts rows. A bad line has a `problem`."""

    line: int
    values: dict[str, Any]
    problem: str | None = None
