"""Reads one sheet of a workbook, with the cells that it would have as CSV."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from python_calamine import CalamineError, CalamineWorkbook, MergedCellsNotSupported, SheetVisibleEnum

from spacy_impoliteness.corpus.columns import optional_column
from spacy_impoliteness.corpus.headers import HeaderHints, Record, find_header, read_grid
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.errors import ImpolitenessError

_SAMPLED_ROWS = 500


def _as_written(value: Any) -> str:
    """A workbook holds every number as a float."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


class _Sheet:
    def __init__(self, book: CalamineWorkbook, name: str) -> None:
        try:
            self._cells = book.get_sheet_by_name(name, load_merged_cells=True)
            self._merged = self._cells.merged_cell_ranges
        except MergedCellsNotSupported:  # In .ods
            self._cells, self._merged = book.get_sheet_by_name(name, load_merged_cells=False), []

    def records(self) -> Iterator[Record]:
        if (start := self._cells.start) is None:
            return
        margin = [""] * start[1]  # Calamine drops empty first columns, which would shift their numbers.
        for number, values in enumerate(self._cells.iter_rows(), 1):
            cells = [*margin, *map(_as_written, values)]
            yield Record(number, cells if any(cells) else [])

    def filled_down(self, header_line: int) -> Iterator[Record]:
        """A cell that is merged over several rows, such as their thread, is stored in the first alone."""
        openings = defaultdict(list)
        for (top, column), (bottom, _) in self._merged:
            if top >= header_line:
                openings[top + 1].append((column, bottom + 1))
        held: dict[int, tuple[str, int]] = {}
        for record in self.records():
            if cells := record.cells:
                held |= {
                    at: (cells[at], last) for at, last in openings.get(record.line, ()) if at < len(cells)
                }
                for column, (value, last) in held.items():
                    if record.line <= last:
                        cells[column] = value
            yield record


def read_workbook(file: IO[bytes], hints: HeaderHints, sheet: str | None) -> tuple[list[str], Iterator[Row]]:
    try:
        book = CalamineWorkbook.from_filelike(file)
        names = book.sheet_names
        if sheet and (sheet := optional_column(names, sheet) or sheet) not in names:
            raise ImpolitenessError(f"{hints.file} has no sheet {sheet!r}, but {', '.join(map(repr, names))}")
        shown = [own.name for own in book.sheets_metadata if own.visible == SheetVisibleEnum.Visible]
        sheets = {name: _Sheet(book, name) for name in ([sheet] if sheet else names)}
    except CalamineError as error:
        raise ImpolitenessError(f"{hints.file} is damaged or is not a workbook: {error}") from None
    headers = {name: find_header(islice(sheets[name].records(), _SAMPLED_ROWS), hints) for name in sheets}
    used = [name for name in sheets if headers[name].cells]
    choices = [name for name in used if headers[name].has_known_name] or used
    choices = [name for name in choices if name in shown] or choices
    if len(choices) > 1:
        listed = ", ".join(map(repr, choices))
        raise ImpolitenessError(f"{hints.file} has rows in several sheets; name one with --rows-in: {listed}")
    if not choices:
        return [], iter(())
    header = headers[choices[0]]
    return read_grid(sheets[choices[0]].filled_down(header.line), header, hints)
