"""Tells the format of one file, and opens it."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path

from spacy_impoliteness.corpus.delimited import SAMPLED_LINES, looks_delimited, read_delimited
from spacy_impoliteness.corpus.files import FORMATS, Files
from spacy_impoliteness.corpus.headers import HeaderHints
from spacy_impoliteness.corpus.json_rows import read_json
from spacy_impoliteness.corpus.row import Row, Table
from spacy_impoliteness.corpus.streams import (
    BLOCK,
    COMPRESSIONS,
    NOT_UTF8,
    Stream,
    naming_bad_text,
    open_live,
    open_stream,
    stream_of,
)
from spacy_impoliteness.errors import ImpolitenessError

_SUFFIXES = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl", ".tab": "tsv", ".pq": "parquet"}
_SUFFIXES |= dict.fromkeys((".xlsm", ".xls", ".ods"), "xlsx")
_FIRST_LINE_ENDS_IN_CR = re.compile(rb"[^\r\n]*\r+[^\r\n]")
_JSON_ARRAY = re.compile(rb'\s*\[\s*(\[\s*)*(\{|"|\]\s*(\[|$))')
_JSON_OBJECT = re.compile(rb'[\s\0\x1e]*\{\s*"')
_OBJECT_ON_ONE_LINE = re.compile(rb'(?m)^[\0\x1e]*\{[ \t]*".*\}[\s\0,]*$')
_ASSIGNMENT = re.compile(rb"\s*(?:(?:export +)?(?:var|let|const) +)?[\w$.]+\s*=\s*(?=[\[{]\s*[\[{\"\]])")
_LINE_OF_JSON = re.compile(
    rb"""[\[\]{},]+$  # Only brackets,
    | "\w+"\ ?:  # a key,
    | \[+[-\d.]*,?\ ?".*\],?$  # an array,
    | (?=.*[\]},]\)?;?$) .{0,80}? \{\ ?["']\w+["']\ ?:  # or an object after a log's prefix or in a call.
    """,
    re.VERBOSE,
)


def _format_of(head: bytes, name: str, format: str | None, hints: HeaderHints) -> str:
    if format not in (None, "json", "jsonl"):
        return format
    if _JSON_ARRAY.match(head):
        return "json"
    if _JSON_OBJECT.match(head):
        is_one_long_line = format == "jsonl" and b"\n" not in head
        return "jsonl" if is_one_long_line or _OBJECT_ON_ONE_LINE.search(head) else "json"
    lines = list(filter(None, map(bytes.strip, head.splitlines()[:SAMPLED_LINES])))
    if format or 2 * sum(bool(_JSON_OBJECT.match(line)) for line in lines) >= len(lines) > 0:
        return "jsonl"
    sample = list(islice(io.StringIO(head.decode(errors="replace"), newline=""), SAMPLED_LINES))
    if looks_delimited(sample, hints):
        return "csv"
    if head.startswith(b"<?xml") or 2 * sum(bool(_LINE_OF_JSON.match(line)) for line in lines) > len(lines):
        raise ImpolitenessError(
            f"{name} looks like XML, or like JSON with other text around it; save its rows as plain JSON, "
            "or pass --from lines if each line is a comment"
        )
    return "lines"


def _without_script(stream: Stream) -> Stream:
    """An archive's `window.tweets = [...];` is JSON but for its two ends."""
    if not (found := _ASSIGNMENT.match(stream.head)):
        return stream

    def blocks() -> Iterator[bytes]:
        stream.bytes.read(found.end())
        last = b""
        for block in iter(partial(stream.bytes.read, BLOCK), b""):
            yield last
            last = block
        yield last.rstrip(b"; \t\r\n")

    return Stream(stream.head[found.end() :], stream_of(blocks()))


def _lines(stream: Stream, name: str) -> Iterator[str]:
    """A CR on its own ends a line only in a file whose first line ends so. Elsewhere it is part of a text."""
    newline = "" if _FIRST_LINE_ENDS_IN_CR.match(stream.head) and not stream.is_live else "\n"
    with naming_bad_text(name, None):
        yield from io.TextIOWrapper(stream.bytes, encoding="utf-8", newline=newline)


def _live_rows(stream: Stream) -> Iterator[Row]:
    """One damaged message must not end a bot's pipe."""
    for number, line in enumerate(stream.bytes, 1):
        try:
            yield Row(number, {"text": line.decode().rstrip("\r\n")})
        except UnicodeDecodeError:
            yield Row(number, {}, NOT_UTF8)


def _read_text(
    stream: Stream, format: str | None, files: Files, hints: HeaderHints, *, as_stored: bool
) -> Table:
    name = hints.file
    if stream.head.startswith(b"PK\x03\x04"):
        raise ImpolitenessError(
            f"{name} is a zip archive: unpack it, or if it is a workbook, pass --from xlsx"
        )
    if b"\0" in stream.head[:16].lstrip(b"\0"):
        raise ImpolitenessError(f"can't read {name}: {NOT_UTF8}. A workbook or an archive needs its suffix.")
    if format in (None, "json"):
        stream = _without_script(stream)
    if not (stream.is_live and format == "jsonl"):  # A broken first line must not make it wait for the end.
        format = _format_of(stream.head, name, format, hints)
    if format in ("csv", "tsv"):
        return Table(name, format, *read_delimited(_lines(stream, name), hints))
    if format != "lines":
        found = read_json(stream, name, format, hints.text, files.rows_in, as_stored=as_stored)
        return Table(name, format, *found)
    if stream.is_live:
        return Table(name, format, ["text"], _live_rows(stream))
    rows = (Row(number, {"text": line.rstrip("\r\n")}) for number, line in enumerate(_lines(stream, name), 1))
    return Table(name, format, ["text"], rows)


@contextmanager
def open_file(
    path: Path | None,
    files: Files,
    names: Sequence[str | None],
    *,
    as_stored: bool,
    before_waiting: Callable[[], None] | None = None,
) -> Iterator[Table]:
    """Opens one of `files`, or standard input for None. The other arguments are those of `open_table`."""
    name = str(path or files.name)
    hints = HeaderHints(name, names, files.header)
    source = path or Path()
    compression = source.suffix.lower() if source.suffix.lower() in COMPRESSIONS else ""
    format = files.format or _SUFFIXES.get(Path(source.stem if compression else source).suffix.lower())
    with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
        # Its writers give Parquet many suffixes, or none.
        if format == "parquet" or (source.is_file() and file.peek(5).startswith(b"PAR1\x15")):  # type: ignore[union-attr]
            from spacy_impoliteness.corpus.parquet_rows import read_parquet

            table = read_parquet(file, source, name, hints.text, files.rows_in, as_stored=as_stored)
        elif format == "xlsx":
            from spacy_impoliteness.corpus.workbooks import read_workbook

            table = Table(name, format, *read_workbook(file, hints, files.rows_in))
        else:
            if before_waiting and not compression and not file.seekable():
                stream = open_live(file, name, files.encoding, before_waiting)
            else:
                stream = open_stream(file, name, compression, files.encoding)
            table = _read_text(stream, format, files, hints, as_stored=as_stored)
            if table.format != "json" and source.is_file() and (size := source.stat().st_size):
                table.share_read = lambda: file.tell() / size
        if files.rows_in and table.format not in ("json", "jsonl", "parquet", "xlsx"):
            raise ImpolitenessError(
                f"--rows-in is for JSON, Parquet and workbooks, but {name} is {table.format}"
            )
        yield table
