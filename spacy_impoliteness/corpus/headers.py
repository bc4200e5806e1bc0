"""Finds the header in a grid of cells, below any title, and names the cells of each row by it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spacy_impoliteness.corpus.columns import SURE_TEXT, TEXT_NAMES, name_key, numbered_column
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.errors import ImpolitenessError

_MOST_TITLE_ROWS = 20
_DATE_OR_LINK = re.compile(r"\s*(\d+[-/.]\d+[-/.]\d+|https?://)")


class Record(NamedTuple):
    line: int
    cells: list[str]
    problem: str | None = None


@dataclass(frozen=True)
class HeaderHints:
    """`names` are the columns that the user named, the text first. `is_present` is the user's word on it."""

    file: str
    names: Sequence[str | None]
    is_present: bool | None

    @property
    def text(self) -> str | None:
        return self.names[0] if self.names else None

    def knows(self, cells: list[str], usual: Sequence[str] = TEXT_NAMES) -> bool:
        known = {name_key(name) for name in (*self.names, *(() if self.text else usual)) if name}
        return any(name_key(text).strip('"') in known for text in cells)


class Header(NamedTuple):
    """With no header in the file, `line` is the one before the first row."""

    cells: list[str]
    line: int
    has_known_name: bool
    share_that_fits: float
    is_doubtful: bool = False


def filled(cells: list[str]) -> set[int]:
    return {place for place, text in enumerate(cells) if text.strip()}


def _is_doubtful(header: Record, above: list[Record], hints: HeaderHints) -> bool:
    """Whether it may be a row, or the lines above it may. Either would be lost unseen."""
    is_sure = hints.knows(header.cells, SURE_TEXT) and not (hints.text or "").isdigit()
    if len(header.cells) == 1:
        return bool(above) and not (is_sure and header.line > above[-1].line + 1)
    # pandas numbers columns from 0 when they have no names.
    is_row = header.cells[0].strip().isdigit() and header.cells[:2] != ["0", "1"]
    return not is_sure and (is_row or any(map(_DATE_OR_LINK.match, header.cells)))


def find_header(sample: Iterable[Record], hints: HeaderHints) -> Header:
    records = [record for record in sample if filled(record.cells)]
    if not records:
        return Header([], 0, False, 0)
    widths = Counter(len(record.cells) for record in records)
    width = max(widths, key=lambda width: (widths[width], width))
    if hints.is_present is False:
        names = list(map(numbered_column, range(1, width + 1)))
        return Header(names, records[0].line - 1, False, widths[width] / len(records))
    used = set().union(*(filled(record.cells) for record in records if len(record.cells) == width))

    # A title leaves cells empty, so the header is no later than the first full row.
    candidates = []
    for record in records[: 1 if hints.is_present else _MOST_TITLE_ROWS]:
        candidates.append(record)
        if len(used) > 1 and filled(record.cells) >= used:
            break
    named = [record for record in candidates if hints.knows(record.cells)]
    header = next(
        (record for record in named or candidates if 2 * len(filled(record.cells) | {0}) > len(used)),
        (named or candidates)[0],
    )
    fits = [len(record.cells) == len(header.cells) for record in records if record.line >= header.line]
    is_doubtful = not hints.is_present and _is_doubtful(header, records[: records.index(header)], hints)
    return Header(header.cells, header.line, bool(named), sum(fits) / len(fits), is_doubtful)


def read_grid(
    records: Iterator[Record], header: Header, hints: HeaderHints
) -> tuple[list[str], Iterator[Row]]:
    """The column names and the rows. A row that stops short lacks its last columns."""
    if header.is_doubtful:
        raise ImpolitenessError(
            f"can't tell whether line {header.line} of {hints.file} is a header. If the file has none, pass "
            "--no-header, and the text's column as a number, such as --text 2. If its first row is one, "
            "pass --header. If lines above the header are a title, delete them."
        )
    columns = [name.strip().strip('"') or numbered_column(n) for n, name in enumerate(header.cells, 1)]
    return columns, _rows(records, header, columns)


def _rows(records: Iterator[Record], header: Header, columns: list[str]) -> Iterator[Row]:
    width = len(columns)
    for line, cells, problem in records:
        if line <= header.line:
            continue
        if problem:
            yield Row(line, {}, problem)
        elif len(cells) > width and filled(cells[width:]):
            yield Row(line, {}, f"it has {len(cells)} cells, but the table has {width} columns")
        elif width == 1:
            if cells:  # A quoted empty cell is an empty text, and no empty row.
                yield Row(line, {columns[0]: cells[0]})
        elif any(map(str.strip, cells)) and cells != header.cells:
            yield Row(line, dict(zip(columns, cells, strict=False)))
