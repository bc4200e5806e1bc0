"""Which files make up a corpus, and what the user says about their form."""

import glob
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spacy_impoliteness.errors import ImpolitenessError

STANDARD_STREAM = "-"
FORMATS = ("csv", "tsv", "jsonl", "json", "parquet", "xlsx", "lines")
Paths = str | Path | Sequence[str | Path]


@dataclass(frozen=True)
class Files:
    """One corpus.

    Attributes:
        paths: Files, globs, ConvoKit or Parquet folders, or "-" for standard input.
        format: One of `FORMATS`. By default a file's name tells it, or else its first lines.
        encoding: That of text files that are not UTF-8.
        rows_in: The key of the JSON list, or the name of the sheet, that holds the rows.
        header: Whether a table's first row names its columns. By default the header is looked for.
    """

    paths: Paths
    format: str | None = None
    encoding: str | None = None
    rows_in: str | None = None
    header: bool | None = None

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise ImpolitenessError(
                f"there is no input format {self.format!r}; choose from {', '.join(FORMATS)}"
            )
        if not self._given:
            raise ImpolitenessError("no input file is named")
        if self.is_piped and len(self._given) > 1:
            raise ImpolitenessError("standard input can't be read together with files")

    @classmethod
    def of(cls, input: Input) -> Files:
        return input if isinstance(input, Files) else cls(input)

    @property
    def _given(self) -> Sequence[str | Path]:
        return [self.paths] if isinstance(self.paths, str | os.PathLike) else self.paths

    @property
    def is_piped(self) -> bool:
        return STANDARD_STREAM in map(str, self._given)

    @property
    def name(self) -> str:
        """Without folders, so that it may stand in a file that is shared."""
        first, *others = self._given
        name = "standard input" if self.is_piped else Path(os.path.normpath(Path(first).absolute())).name
        return f"{name} and {len(others):,} more" if others else name

    def found(self) -> list[Path]:
        """Each file once, in the order given. Standard input is no file."""
        if self.is_piped:
            return []
        files = (file for given in self._given for path in _matches(given) for file in _files_in(path))
        return list({file.resolve(): file for file in files}.values())


Input = Paths | Files


def _in_counting_order(path: Path) -> list[str]:
    """page2 comes before page10."""
    return [re.sub("[0-9]+", lambda number: number[0].zfill(20), part) for part in path.parts]


def _matches(given: str | Path) -> list[Path]:
    if Path(given).exists() or not glob.has_magic(str(given)):
        return [Path(given)]
    if not (names := glob.glob(str(given), recursive=True)):  # noqa: PTH207 (Path.glob refuses absolute ones)
        raise ImpolitenessError(f"no file matches {given}")
    paths = sorted(map(Path, names), key=_in_counting_order)
    return [path for path in paths if not path.name.startswith("~$")] or paths  # Excel's mark of an open file


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    for name in ("utterances.jsonl", "utterances.json"):
        if (path / name).is_file():
            return [path / name]
    if (path / "_delta_log").is_dir():
        raise ImpolitenessError(f"{path} is a Delta table, whose files hold old rows too; save it as Parquet")
    # Spark and Arrow keep what is not data under names that start with "_" or ".".
    parts = [
        file
        for file in path.rglob("*.parquet")
        if file.is_file() and not any(part.startswith(("_", ".")) for part in file.relative_to(path).parts)
    ]
    if not parts:
        raise ImpolitenessError(
            f"{path} is a folder with no Parquet files and no utterances.jsonl; "
            f"name the files in it, such as '{path / '*.csv'}'"
        )
    return sorted(parts, key=_in_counting_order)
