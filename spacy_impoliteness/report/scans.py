"""A scan's rows, from a file or from a DataFrame, as often as they are needed."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Union

from spacy_impoliteness.components.status import STATUSES
from spacy_impoliteness.corpus.columns import cell, optional_column
from spacy_impoliteness.corpus.destination import check_destination
from spacy_impoliteness.corpus.files import STANDARD_STREAM
from spacy_impoliteness.corpus.results import open_results
from spacy_impoliteness.corpus.writers.base import as_string
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    import pandas

Scanned = Union[str, os.PathLike[str], "pandas.DataFrame"]


class ScanReader:
    """
    Attributes:
        paths: The files that it reads.
        groups: The names of its columns by their kind, as `Results` has them.
        needed: The kept columns that were asked for. Rows may lack the others.
    """

    name: str
    paths: list[Path]
    metadata: dict[str, Any]
    columns: list[str]
    groups: dict[str, list[str]]

    def __init__(self) -> None:
        self.needed: set[str] = set()

    def rows(self) -> Iterator[dict[str, Any]]:
        raise NotImplementedError

    def read(self, add: Callable[[dict[str, Any]], None]) -> None:
        """Hands over each row. One that `add` can't make sense of is an error that names it."""
        for number, row in enumerate(self.rows(), 1):
            try:
                if row["status"] not in STATUSES:
                    raise ValueError(f"there is no status {row['status']!r}")
                add(row)
            except ImpolitenessError:
                raise
            except (KeyError, TypeError, ValueError) as error:
                raise ImpolitenessError(
                    f"{self.name}, row {number}: it is not as scan wrote it ({error!r})"
                ) from None

    def usual_column(self, *names: str) -> str | None:
        if column := optional_column(self.groups["kept"], *names):
            self.needed.add(column)
        return column

    def column(self, name: str) -> str:
        if column := self.usual_column(name, f"input_{name}"):
            return column
        kept = ", ".join(self.groups["kept"][:20]) or "none"
        remedy = f"scan with --keep {name}" if self.paths else "join it to the table"
        raise ImpolitenessError(f"{self.name} has no kept column {name!r} (it has {kept}); {remedy}")

    def check_output(self, output: Path, *other_inputs: Path, overwrite: bool) -> None:
        """A table has no file, and no file at all would mean standard input."""
        check_destination([os.devnull, *self.paths, *other_inputs], output, overwrite=overwrite)


class _FileScan(ScanReader):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.name, self.paths = path.name, [path]
        with open_results(path) as results:
            self.metadata, self.columns, self.groups = results.metadata, results.columns, results.groups

    def rows(self) -> Iterator[dict[str, Any]]:
        with open_results(self.paths[0]) as results:
            yield from results.rows


@contextmanager
def open_scan(scan: Scanned) -> Iterator[ScanReader]:
    if not isinstance(scan, str | os.PathLike):
        from spacy_impoliteness.report.frames import FrameScan

        yield FrameScan(scan)
    elif str(scan) == STANDARD_STREAM or Path(scan).is_fifo():
        with TemporaryDirectory() as folder:  # A pipe can be read only once.
            copy = Path(folder, "standard input")
            pipe = nullcontext(sys.stdin.buffer) if str(scan) == STANDARD_STREAM else Path(scan).open("rb")  # noqa: SIM115
            with pipe as source, copy.open("wb") as file:
                shutil.copyfileobj(source, file)
            yield _FileScan(copy)
    else:
        yield _FileScan(Path(scan))


def group_of(row: Mapping[str, Any], column: str) -> str:
    """As text, so that every format gives the same groups. A missing value is ""."""
    return (as_string(cell(row, column)) or "").strip()
