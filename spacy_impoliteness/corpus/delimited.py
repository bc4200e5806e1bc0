"""Reads CSV and TSV as spreadsheets save them: any usual separator, a title above the header, empty rows."""

import csv
import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from spacy_impoliteness.corpus.columns import name_key
from spacy_impoliteness.corpus.row import Row

SAMPLED_LINES = 500
LONGEST_CELL = 2**26
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
# Some writers leave a cell with a CR unquoted, which csv refuses. No decoded text holds a surrogate.
_HIDDEN_CR = "\ud800"
_MOST_TITLE_ROWS = 20


class _Record(NamedTuple):
    line: int
    cells: list[str]
    problem: str | None = None


class Layout(NamedTuple):
    separator: str
    header: list[str]
    header_line: int
    has_known_name: bool
    share_that_fits: float


def _records(lines: Iterable[str], separator: str, *, is_spaced: bool = False) -> Iterator[_Record]:
    """A stray quote costs its own line: the lines that it swallowed are read again."""
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []
    hides_cr = False

    def feed() -> Iterator[str]:
        nonlocal hides_cr
        while line := again.popleft() if again else next(source, ""):
            taken.append(line)
            if "\r" in (inner := line.rstrip("\r\n")):
                hides_cr, line = True, inner.replace("\r", _HIDDEN_CR) + line[len(inner) :]
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=is_spaced):
                if hides_cr:
                    hides_cr, cells = False, [text.replace(_HIDDEN_CR, "\r") for text in cells]
                yield _Record(number, cells)
                number += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            if separator in ("\t", _NO_SEPARATOR):  # Many programs write these with no quoting at all.
                yield _Record(number, taken[0].rstrip("\r\n").split(separator))
            else:
                yield _Record(number, [], f"a quotation mark is out of place ({error})")
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _filled(cells: list[str]) -> set[int]:
    return {place for place, text in enumerate(cells) if text.strip()}


def _layout(sample: list[str], separator: str, known: Collection[str], start: int) -> Layout:
    records = [r for r in _records(sample, separator) if r.line > start and _filled(r.cells)]
    if not records:
        return Layout(separator, [], len(sample), False, 0)
    widths = Counter(len(record.cells) for record in records)
    width = max(widths, key=lambda width: (widths[width], width))
    used = set().union(*(_filled(record.cells) for record in records if len(record.cells) == width))

    # A title leaves cells empty, so the header is no later than the first full row.
    candidates = []
    for record in records[:_MOST_TITLE_ROWS]:
        candidates.append(record)
        if len(used) > 1 and _filled(record.cells) >= used:
            break
    named = [
        record for record in candidates if any(name_key(text).strip('"') in known for text in record.cells)
    ]
    header = next(
        (record for record in named or candidates if 2 * len(_filled(record.cells) | {0}) > len(used)),
        (named or candidates)[0],
    )
    fits = [len(record.cells) == len(header.cells) for record in records if record.line >= header.line]
    return Layout(separator, header.cells, header.line, bool(named), sum(fits) / len(fits))


def find_layout(sample: list[str], names: Iterable[str]) -> Layout:
    """The separator and header that fit the first lines best. A header is likely to hold one of `names`."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    known = set(map(name_key, names))
    if sample and (declared := _EXCEL_SEPARATOR_LINE.fullmatch(sample[0])):
        return _layout(sample, declared[1], known, start=1)
    best = max(
        (_layout(sample, separator, known, start=0) for separator in _SEPARATORS),
        key=lambda layout: (layout.has_known_name, len(layout.header) > 1, layout.share_that_fits),
    )
    return best if len(best.header) > 1 else best._replace(separator=_NO_SEPARATOR)


def read_delimited(lines: Iterator[str], names: Iterable[str]) -> tuple[list[str], Iterator[Row]]:
    """The column names and the rows. A row that stops short lacks its last columns."""
    sample = list(islice(lines, SAMPLED_LINES))
    layout = find_layout(sample, names)
    columns = [name.strip().strip('"') or f"column_{place}" for place, name in enumerate(layout.header, 1)]
    # Only a header such as "id, text" shows that the space after a separator is no part of a cell.
    is_spaced = len(columns) > 1 and all(name.startswith(" ") for name in layout.header[1:])
    records = _records(chain(sample, lines), layout.separator, is_spaced=is_spaced)
    return columns, _rows(records, layout, columns)


def _rows(records: Iterator[_Record], layout: Layout, columns: list[str]) -> Iterator[Row]:
    width = len(columns)
    for line, cells, problem in records:
        if line <= layout.header_line:
            continue
        if problem:
            yield Row(line, {}, problem)
        elif len(cells) > width and _filled(cells[width:]):
            yield Row(line, {}, f"it has {len(cells)} cells, but the header has {width}")
        elif width == 1:
            if cells:  # A quoted empty cell is an empty text, and no empty row.
                yield Row(line, {columns[0]: cells[0]})
        elif any(map(str.strip, cells)) and cells != layout.header:
            yield Row(line, dict(zip(columns, cells, strict=False)))
