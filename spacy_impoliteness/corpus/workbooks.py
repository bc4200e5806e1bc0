"""Reads one sheet of a workbook, with the cells that it would have as CSV."""

from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from spacy_impoliteness.corpus.columns import optional_column
from spacy_impoliteness.corpus.headers import HeaderHints, Record, find_header, read_grid
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.errors import ImpolitenessError

_SAMPLED_ROWS = 500


def _as_written(value: Any) -> str:
    """A workbook holds every number as a float."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # Calamine drops empty first columns, which would shift their numbers.
    for number, values in enumerate(sheet.iter_rows(), 1):
        cells = [*margin, *map(_as_written, values)]
        yield Record(number, cells if any(cells) else [])


def read_workbook(file: IO[bytes], hints: HeaderHints, sheet: str | None) -> tuple[list[str], Iterator[Row]]:
    try:
        book = CalamineWorkbook.from_filelike(file)
        names = book.sheet_names
        if sheet and (sheet := optional_column(names, sheet) or sheet) not in names:
            raise ImpolitenessError(f"{hints.file} has no sheet {sheet!r}, but {', '.join(map(repr, names))}")
        sheets = {name: book.get_sheet_by_name(name) for name in ([sheet] if sheet else names)}
    except CalamineError as error:
        raise ImpolitenessError(f"{hints.file} is damaged or is not a workbook: {error}") from None
    headers = {name: find_header(islice(_records(sheets[name]), _SAMPLED_ROWS), hints) for name in sheets}
    used = [name for name in sheets if headers[name].cells]
    choices = [name for name in used if headers[name].has_known_name] or used
    if len(choices) > 1:
        listed = ", ".join(map(repr, choices))
        raise ImpolitenessError(f"{hints.file} has rows in several sheets; name one with --rows-in: {listed}")
    return read_grid(_records(sheets[choices[0]]), headers[choices[0]], hints) if choices else ([], iter(()))
