"""Opens any supported input as a stream of rows, or reads it whole into pandas."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from spacy_impoliteness.corpus.columns import TEXT_NAMES, as_id, cell, column_names, is_id_column
from spacy_impoliteness.corpus.delimited import SAMPLED_LINES, find_layout, read_delimited
from spacy_impoliteness.corpus.json_rows import NOT_UTF8, read_json, read_json_lines
from spacy_impoliteness.corpus.reddit import with_post_text
from spacy_impoliteness.corpus.row import Row
from spacy_impoliteness.corpus.streams import COMPRESSIONS, naming_bad_text, open_stream
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    import pandas

STANDARD_STREAM = "-"
FORMATS = ("csv", "tsv", "jsonl", "json", "parquet", "lines")
_SUFFIXES = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl", ".tab": "tsv", ".pq": "parquet"}
_SAMPLED_ROWS = 1000
_FIRST_LINE_ENDS_IN_CR = re.compile(rb"[^\r\n]*\r+[^\r\n]")
_JSON_ARRAY = re.compile(rb'\s*\[\s*(\{|"|\]\s*$)')
_JSON_OBJECT = re.compile(rb'\s*\{\s*"')
_OBJECT_ON_ONE_LINE = re.compile(rb'(?m)^\{[ \t]*".*\}\s*$|\A\s*\{[ \t]*"[^\n]*\Z')


@dataclass
class Table:
    """An open input. `rows` can be read once. The columns of JSON are those of its first rows.

    Columns added to `needed` before the first row is read let Parquet skip the others.
    """

    name: str
    format: str
    columns: list[str]
    rows: Iterator[Row]
    share_read: Callable[[], float | None]
    needed: set[str]


def input_file(path: str | Path) -> Path:
    """The file that holds the rows: in a ConvoKit folder, its utterances."""
    path = Path(path)
    if not path.is_dir():
        return path
    for name in ("utterances.jsonl", "utterances.json"):
        if (path / name).is_file():
            return path / name
    raise ImpolitenessError(f"{path} is a folder, but not ConvoKit's: it has no utterances.jsonl")


@contextmanager
def open_table(
    path: str | Path,
    *,
    format: str | None = None,
    encoding: str | None = None,
    names: Iterable[str | None] = (),
    join_posts: bool = True,
) -> Iterator[Table]:
    """Opens a file, a ConvoKit folder, or standard input for "-".

    Args:
        format: One of `FORMATS`. By default the file's name tells it, or else its first lines.
        encoding: That of a text file that is not UTF-8.
        names: The columns that the user named, which help to find a header below a title.
        join_posts: Whether a Reddit post's title and selftext make a `body`.
    """
    if format not in (None, *FORMATS):
        raise ImpolitenessError(f"there is no input format {format!r}; choose from {', '.join(FORMATS)}")
    is_piped = str(path) == STANDARD_STREAM
    source = Path(path) if is_piped else input_file(path)
    name = "standard input" if is_piped else str(source)
    compression = source.suffix.lower() if source.suffix.lower() in COMPRESSIONS else ""
    format = format or _SUFFIXES.get(Path(source.stem if compression else source).suffix.lower())
    needed: set[str] = set()
    with nullcontext(sys.stdin.buffer) if is_piped else source.open("rb") as file:
        if format == "parquet":
            from spacy_impoliteness.corpus.parquet_rows import read_parquet

            columns, rows, share_read = read_parquet(file, name, needed)
        else:
            head, stream = open_stream(file, name, compression, encoding)
            format, columns, rows = _read_text(head, stream, name, format, list(filter(None, names)))
            size = source.stat().st_size if not is_piped and source.is_file() else 0
            share_read = lambda: file.tell() / size if size else None  # noqa: E731
        if join_posts:
            columns, rows = with_post_text(columns, rows, is_json="json" in format)
        yield Table(name, format, columns, rows, share_read, needed)


def _format_of(head: bytes, format: str | None, names: list[str]) -> str:
    if format not in (None, "json", "jsonl"):
        return format
    if _JSON_ARRAY.match(head):
        return "json"
    if format or _JSON_OBJECT.match(head):
        return "jsonl" if _OBJECT_ON_ONE_LINE.search(head) or not _JSON_OBJECT.match(head) else "json"
    sample = list(islice(io.StringIO(head.decode(errors="replace"), newline=""), SAMPLED_LINES))
    layout = find_layout(sample, names or TEXT_NAMES)
    is_table = layout.has_known_name and len(layout.header) > 1 and layout.share_that_fits > 0.5
    return "csv" if is_table or set(names) - {"text"} else "lines"


def _read_text(
    head: bytes, stream: IO[bytes], name: str, format: str | None, names: list[str]
) -> tuple[str, list[str], Iterator[Row]]:
    if b"\0" in head[:16].lstrip(b"\0"):
        raise ImpolitenessError(
            f"can't read {name}: {NOT_UTF8}. Save a workbook as CSV; an archive needs its suffix."
        )
    format = _format_of(head, format, names)
    if format in ("csv", "tsv"):
        return format, *read_delimited(_lines(head, stream, name), names or TEXT_NAMES)
    if format == "lines":
        texts = (line.rstrip("\r\n") for line in _lines(head, stream, name))
        return format, ["text"], (Row(number, {"text": text}) for number, text in enumerate(texts, 1))
    is_array = bool(_JSON_ARRAY.match(head))
    rows = read_json(stream, name, is_array=is_array) if format == "json" else read_json_lines(stream)
    sample = list(islice(rows, _SAMPLED_ROWS))
    if sample and all(row.problem for row in sample):
        raise ImpolitenessError(f"can't read {name}: line {sample[0].line}: {sample[0].problem}")
    return format, _columns_of(sample), chain(sample, rows)


def _lines(head: bytes, stream: IO[bytes], name: str) -> Iterator[str]:
    """A CR on its own ends a line only in a file whose first line ends so. Elsewhere it is part of a text."""
    newline = "" if _FIRST_LINE_ENDS_IN_CR.match(head) else "\n"
    with naming_bad_text(name, None):
        yield from io.TextIOWrapper(stream, encoding="utf-8", newline=newline)


def _columns_of(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in column_names(row.values)))


def good_rows(table: Table) -> Iterator[Row]:
    """The rows, for work that can't do without one: a bad line is an error."""
    for row in table.rows:
        if row.problem:
            raise ImpolitenessError(f"{table.name}, line {row.line}: {row.problem}")
        yield row


def read_table(
    path: str | Path,
    *,
    format: str | None = None,
    encoding: str | None = None,
    names: Iterable[str | None] = (),
) -> "pandas.DataFrame":
    """The whole input, with the arguments of `open_table`. The index is each row's line in the file.

    Nothing is guessed: CSV cells are strings, "" when empty, and ids are strings in every format.
    """
    import pandas

    with open_table(path, format=format, encoding=encoding, names=names) as table:
        rows = list(good_rows(table))
    columns = list(dict.fromkeys(table.columns + _columns_of(rows)))
    data: dict[str, list[Any]] = {column: [cell(row.values, column) for row in rows] for column in columns}
    if table.format not in ("csv", "tsv"):
        data |= {column: list(map(as_id, data[column])) for column in columns if is_id_column(column)}
    return pandas.DataFrame(data, index=pandas.Index([row.line for row in rows], name="line"), dtype=object)
