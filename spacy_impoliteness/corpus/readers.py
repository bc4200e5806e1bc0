"""Opens one or more files as a stream of rows, or reads them whole into pandas."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy_impoliteness.corpus.columns import (
    SOURCE_FILE,
    as_id,
    cell,
    id_column,
    is_id_column,
    joined_pieces,
    name_key,
    nearest_text,
    text_column,
)
from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.corpus.formats import open_file
from spacy_impoliteness.corpus.json_rows import columns_of
from spacy_impoliteness.corpus.row import GRIDS, Row, Table
from spacy_impoliteness.corpus.whole_texts import fill_texts
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    import pandas


@contextmanager
def open_table(
    input: Input,
    *,
    names: Iterable[str | None] = (),
    encoding: str | None = None,
    as_stored: bool = False,
    before_waiting: Callable[[], None] | None = None,
) -> Iterator[Table]:
    """The rows of all the files, in order. Those of several files have the column `SOURCE_FILE` too.

    Args:
        names: The columns that the user named, the text or None first. They help to find the rows.
        as_stored: Whether to leave rows nested, and the texts of posts and tweets as they are.
        before_waiting: Called whenever a pipe falls silent. With it, no row waits for a later one.
    """
    files, names = Files.of(input), list(names)
    files = replace(files, encoding=encoding or files.encoding)

    @contextmanager
    def open_one(path: Path | None, before_waiting: Callable[[], None] | None = None) -> Iterator[Table]:
        with open_file(path, files, names, as_stored=as_stored, before_waiting=before_waiting) as table:
            if not as_stored:
                fill_texts(table)
            yield table

    paths = files.found()
    if len(paths) > 1:
        with ExitStack() as stack:
            yield _joined(files.name, paths, open_one, names[0] if names else None, stack)
    else:
        with open_one(paths[0] if paths else None, before_waiting) as table:
            yield table


def _shared_names(tables: Sequence[Table], text: str | None) -> list[dict[str, str]]:
    """What each file's columns are called in the corpus: as in the first file that has their like."""
    first_names: dict[str, str] = {}
    renamings = []
    has_text = [bool(nearest_text(table.columns, text)) for table in tables]
    for table, found in zip(tables, has_text, strict=True):
        roles = {column: name_key(column) for column in table.columns}
        if table.columns and any(has_text):
            try:
                own_text = text_column(table.columns, text)
            except ImpolitenessError as error:
                if not found:
                    raise ImpolitenessError(f"{table.name}: {error}") from None
            else:
                roles |= {own_text: "the text", id_column(table.columns, text=own_text) or "": "the id"}
                roles.pop("", None)
        renamings.append({column: first_names.setdefault(role, column) for column, role in roles.items()})
    return renamings


def _joined(
    name: str,
    paths: list[Path],
    open_one: Callable[[Path], AbstractContextManager[Table]],
    text: str | None,
    stack: ExitStack,
) -> Table:
    """Every file is opened once beforehand, so that a faulty one is named before hours of work."""
    heads = []
    for path in paths:
        if path.exists() and not path.is_file():
            raise ImpolitenessError(f"{path} is a pipe, which can't be read together with other files")
        with open_one(path) as head:
            heads.append(Table(head.name, head.format, head.columns, iter(())))
    renamings = _shared_names(heads, text)
    sizes = [path.stat().st_size for path in paths]
    total = sum(sizes) or 1
    folder = os.path.commonpath([path.absolute().parent for path in paths])

    def rows() -> Any:
        done = 0
        for path, size, renaming in zip(paths, sizes, renamings, strict=True):
            source = path.absolute().relative_to(folder).as_posix()
            changed = {old: new for old, new in renaming.items() if old != new}
            with open_one(path) as part:
                whole.format = part.format
                whole.share_read = lambda: (done + size * (part.share_read() or 0)) / total  # noqa: B023
                part.needed.update(whole.needed, changed if whole.needed else ())
                for line, values, problem in part.rows:
                    values |= {new: cell(values, old) for old, new in changed.items()}
                    values.setdefault(SOURCE_FILE, source)
                    yield Row(line, values, problem and f"in {source}, {problem}")
                whole.share_read = lambda: done / total  # noqa: B023
            done += size

    columns = list({column: None for renaming in renamings for column in renaming.values()})
    columns += [SOURCE_FILE] * (bool(columns) and SOURCE_FILE not in columns)
    whole = Table(name, heads[0].format, columns, stack.enter_context(closing(rows())))
    return whole


def good_rows(table: Table) -> Iterator[Row]:
    """The rows, for work that can't do without one: a bad line is an error."""
    for row in table.rows:
        if row.problem:
            raise ImpolitenessError(f"{table.name}, line {row.line}: {row.problem}")
        yield row


def read_table(
    input: Input,
    *,
    names: Iterable[str | None] = (),
    encoding: str | None = None,
    as_stored: bool = False,
) -> pandas.DataFrame:
    """The whole input, with the arguments of `open_table`. The index is each row's line in its file.

    Nothing is guessed: CSV cells are strings, "" when empty, and ids are strings in every format.
    """
    import pandas

    names = list(names)
    with open_table(input, names=names, encoding=encoding, as_stored=as_stored) as table:
        rows = list(good_rows(table))
    is_joined = len(Files.of(input).found()) > 1
    columns = list(dict.fromkeys(table.columns + ([] if is_joined else columns_of(rows))))
    data: dict[str, list[Any]] = {column: [cell(row.values, column) for row in rows] for column in columns}
    if table.format not in GRIDS:
        data |= {column: list(map(as_id, data[column])) for column in columns if is_id_column(column)}
        if not as_stored and (text := nearest_text(columns, names[0] if names else None)):
            data[text] = list(map(joined_pieces, data[text]))
    lines = [f"{row.line} of {row.values[SOURCE_FILE]}" if is_joined else row.line for row in rows]
    if len(set(lines)) < len(lines):  # A page of JSON is one line.
        lines = [f"{line} (row {number})" for number, line in enumerate(lines, 1)]
    return pandas.DataFrame(data, index=pandas.Index(lines, name="line"), dtype=object)
