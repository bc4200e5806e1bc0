"""Joins each comment to its parent in SQLite, so that a file may be larger than memory and in any order."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from spacy_impoliteness.corpus.comments import Comment
from spacy_impoliteness.corpus.ids import UNKNOWN, name_of

_CREATE = """CREATE TABLE comments (
    number INTEGER PRIMARY KEY, tree, key, kind, parent_kind, parent_key, second_key, third_key,
    text, rest)"""
_PARENT = f"""(
    SELECT min(first.number) FROM firsts AS first
    WHERE first.key = {{key}} AND first.tree = child.tree AND first.number != child.number
      AND (child.parent_kind IN ({UNKNOWN}, first.kind) OR first.kind = {UNKNOWN})
)"""
_LINK = f"""
CREATE TABLE firsts (key, tree, kind, number, PRIMARY KEY (key, tree, kind)) WITHOUT ROWID;
INSERT INTO firsts SELECT key, tree, kind, min(number) FROM comments WHERE key NOT NULL GROUP BY 1, 2, 3;
CREATE TABLE links (number INTEGER PRIMARY KEY, parent);
INSERT INTO links SELECT number, coalesce(
    {_PARENT.format(key="child.parent_key")},
    {_PARENT.format(key="child.second_key")},
    {_PARENT.format(key="child.third_key")}
) FROM comments AS child;
"""
_SELECT = """
SELECT links.number, links.parent, child.text, parent.text, child.rest FROM links
JOIN comments AS child ON child.number = links.number
LEFT JOIN comments AS parent ON parent.number = links.parent
"""


class Linked(NamedTuple):
    """Rows count from 0. `parent` is None for a root, and for a reply whose parent is not in the file."""

    number: int
    parent: int | None
    comment: Comment


def _stored(number: int, comment: Comment) -> tuple[Any, ...]:
    # The pickle never leaves this process's own temporary file.
    rest = pickle.dumps((*comment[:2], *comment[3:]))
    own, parent = name_of(comment.id, comment.parent_id, comment.is_post), name_of(comment.parent_id)
    return number, comment.tree, *own, parent.kind, *parent.keys, comment.text, rest


def _linked(
    number: int, parent: int | None, text: str | None, parent_text: str | None, rest: bytes
) -> Linked:
    line, id, parent_id, given_parent_text, *others = pickle.loads(rest)
    return Linked(
        number, parent, Comment(line, id, text, parent_id, given_parent_text or parent_text, *others)
    )


class LinkedComments:
    """The comments in input order, each with its parent's number and text. Of equal ids, the first counts."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def __len__(self) -> int:
        return int(self._database.execute("SELECT coalesce(max(number) + 1, 0) FROM links").fetchone()[0])

    def __iter__(self) -> Iterator[Linked]:
        for row in self._database.execute(f"{_SELECT} ORDER BY links.number"):
            yield _linked(*row)

    def __getitem__(self, number: int) -> Linked:
        row = self._database.execute(f"{_SELECT} WHERE links.number = ?", (number,)).fetchone()
        if row is None:
            raise IndexError(number)
        return _linked(*row)

    def parents(self) -> Iterator[int | None]:
        """Each row's parent, without reading the texts. Replies may form a cycle."""
        for (parent,) in self._database.execute("SELECT parent FROM links ORDER BY number"):
            yield parent


@contextmanager
def join_parents(comments: Iterable[Comment]) -> Iterator[LinkedComments]:
    """Reads all the comments into a temporary file, which goes when the process does, however it ends."""
    with closing(sqlite3.connect("")) as database:
        try:
            database.executescript(f"PRAGMA journal_mode = OFF; {_CREATE}")
            rows = (_stored(number, comment) for number, comment in enumerate(comments))
            database.executemany("INSERT INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
            database.executescript(_LINK)
        except sqlite3.OperationalError as error:
            raise OSError(
                f"can't join parents: {error}; set TMPDIR to a folder with room for the input"
            ) from None
        yield LinkedComments(database)
