"""Reads CSV and TSV as spreadsheets and scripts save them: any usual separator, quoted or not."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from spacy_impoliteness.corpus.headers import Header, HeaderHints, Record, find_header, read_grid
from spacy_impoliteness.corpus.row import Row

SAMPLED_LINES = 500
LONGEST_CELL = 2**26
_SEPARATORS = ",\t;|"
_NO_SEPARATOR = "\x1f"
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
# Some writers leave a cell with a CR unquoted, which csv refuses. No decoded text holds a surrogate.
_HIDDEN_CR = "\ud800"
_NUMBERED_ID = re.compile(r"([^\s\d]*)([0-9]{1,30})")
_LONG_ID = re.compile(r'(?=\D*\d)[^\s"]{5,}')


def _may_follow(id: str, next_id: str) -> bool:
    if len(id) == len(next_id) and _LONG_ID.fullmatch(id) and _LONG_ID.fullmatch(next_id):
        return True
    first, second = _NUMBERED_ID.fullmatch(id), _NUMBERED_ID.fullmatch(next_id)
    return bool(first and second and first[1] == second[1] and int(first[2]) < int(second[2]))


def _are_rows(lines: list[str], after: str, width: int, separator: str) -> bool:
    """Whether two stray quotes, which csv takes for the ends of one cell, have rows between them."""
    rows = [line.rstrip("\r\n").split(separator) for line in lines if line.strip()]
    if width < 2 or len(rows) < 2 or any(len(cells) < width for cells in rows):
        return False
    if separator == "\t":  # Texts seldom hold tabs, so it is enough that the lines are alike.
        return len({(bool(cells[0]), *map(str.isdigit, cells)) for cells in rows}) == 1
    ids = [cells[0] for cells in rows] + [after.partition(separator)[0]] * bool(after.strip())
    return len(ids) > 2 and all(_may_follow(*pair) for pair in pairwise(ids))


def _records(lines: Iterable[str], separator: str, *, is_spaced: bool = False) -> Iterator[Record]:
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

    def swallows_rows(width: int) -> bool:
        if separator not in taken[-1]:
            return False
        again.extend(islice(source, 0 if again else 1))
        return _are_rows(taken, again[0] if again else "", width, separator)

    number = 1
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=is_spaced):
                if len(taken) > 1 and swallows_rows(len(cells)):
                    raise csv.Error("it would join the next rows to this one")
                if hides_cr:
                    hides_cr, cells = False, [text.replace(_HIDDEN_CR, "\r") for text in cells]
                yield Record(number, cells)
                number += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            if separator in ("\t", _NO_SEPARATOR):  # Many programs write these with no quoting at all.
                yield Record(number, taken[0].rstrip("\r\n").split(separator))
            else:
                yield Record(number, [], f"a quotation mark is out of place ({error})")
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _layout(sample: list[str], hints: HeaderHints) -> tuple[str, Header]:
    """The separator and header that fit the first lines best."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    if sample and (declared := _EXCEL_SEPARATOR_LINE.fullmatch(sample[0])):
        return declared[1], find_header(islice(_records(sample, declared[1]), 1, None), hints)
    headers = {separator: find_header(_records(sample, separator), hints) for separator in _SEPARATORS}
    separator = max(
        headers,
        key=lambda s: (headers[s].has_known_name, len(headers[s].cells) > 1, headers[s].share_that_fits),
    )
    header = headers[separator]
    # With no header to go by, commas in some of the lines are the texts' own.
    if len(header.cells) > 1 and (hints.is_present is not False or header.share_that_fits > 0.8):
        return separator, header
    return _NO_SEPARATOR, find_header(_records(sample, _NO_SEPARATOR), hints)


def looks_delimited(sample: list[str], hints: HeaderHints) -> bool:
    """For a file whose name doesn't tell. The other choice is plain lines."""
    if hints.is_present is not None or set(hints.names) - {"text", None}:
        return True
    _, header = _layout(sample, hints)
    return header.has_known_name and len(header.cells) > 1 and header.share_that_fits > 0.5


def read_delimited(lines: Iterator[str], hints: HeaderHints) -> tuple[list[str], Iterator[Row]]:
    sample = list(islice(lines, SAMPLED_LINES))
    separator, header = _layout(sample, hints)
    # Only a header such as "id, text" shows that the space after a separator is no part of a cell.
    is_spaced = len(header.cells) > 1 and all(name.startswith(" ") for name in header.cells[1:])
    return read_grid(_records(chain(sample, lines), separator, is_spaced=is_spaced), header, hints)
