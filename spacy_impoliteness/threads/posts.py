"""Posts, from Python or from any file that `scan` reads, joined to their parents."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.corpus.columns import (
    as_id,
    find_column,
    id_column,
    optional_column,
    parent_id_column,
    text_column,
)
from spacy_impoliteness.corpus.comments import Columns, Comment, read_comments
from spacy_impoliteness.corpus.files import Input
from spacy_impoliteness.corpus.parents import LinkedComments, join_parents
from spacy_impoliteness.corpus.readers import open_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.threads.forest import ROOT, Forest

_AUTHORS = ("author", "speaker", "user", "username", "user.login", "author_id", "user_id")
_TREES = ("tree_id", "conversation_id", "thread_id", "discussion_id", "group", "thread")
# These name a tree too, but Reddit's opening posts lack them, so they can't keep ids apart.
_REDDIT_TREES = ("link_id", "root")


class Post(NamedTuple):
    id: Any
    text: str | None
    parent_id: Any = None
    author: Any = None


@dataclass(frozen=True)
class ThreadFile:
    """A file, and the columns that the user named. The others are found by their usual names."""

    path: Input
    text: str | None = None
    id: str | None = None
    parent_id: str | None = None
    author: str | None = None
    tree: str | None = None


class Threads:
    """Joined posts, which stay on disk. `others` are the columns whose cells `cells` gives."""

    def __init__(
        self, linked: LinkedComments, name: str = "", others: Sequence[str] = (), *, has_trees: bool = False
    ) -> None:
        self.has_trees = has_trees
        self.name = name
        self.others = list(others)
        self.comments = linked

    @cached_property
    def forest(self) -> Forest:
        forest = Forest(self.comments.parents())
        if self.name and len(forest) > 1 and forest.parents.count(ROOT) == len(forest):
            named = (linked.comment.parent_id for linked in self.comments)
            if example := next((id for id in named if id not in (None, "-1", "0")), None):
                warnings.warn(
                    f"No parent id in {self.name}, such as {example!r}, is the id of a post, so each post "
                    "stands alone. Check --id, --parent-id and --tree.",
                    stacklevel=2,
                )
        return forest

    @staticmethod
    def post(comment: Comment) -> Post:
        return Post(comment.id, comment.text, comment.parent_id, as_id(comment.kept[0]))

    @staticmethod
    def tree(comment: Comment) -> str | None:
        return as_id(comment.kept[1])

    def cells(self, comment: Comment) -> dict[str, Any]:
        return dict(zip(self.others, comment.kept[2:], strict=True))


@contextmanager
def join_posts(posts: Iterable[Post]) -> Iterator[Threads]:
    comments = (
        Comment(number, as_id(id), as_text(text), as_id(parent_id), kept=(as_id(author), None))
        for number, (id, text, parent_id, author) in enumerate(posts, 1)
    )
    with join_parents(comments) as linked:
        yield Threads(linked)


def _named_or_usual(columns: list[str], name: str | None, usual: Sequence[str]) -> str | None:
    return find_column(columns, name) if name else optional_column(columns, *usual)


def _id_columns(columns: list[str], source: ThreadFile, text: str) -> tuple[str, str]:
    parent_id = parent_id_column(columns, source.parent_id) or optional_column(columns, "parent")
    id = id_column(columns, source.id, text=text)
    # In the paper's layout, `parent` holds a row's `index`. pandas saves that column without a name.
    is_paper_layout = parent_id == optional_column(columns, "parent") and optional_column(columns, "node_id")
    if is_paper_layout and not source.id:
        id = optional_column(columns, "index", "column_1", "Unnamed: 0") or id
    if not id or not parent_id:
        missing = "parent ids; name it with --parent-id" if id else "ids; name it with --id"
        raise ImpolitenessError(
            f"can't tell which column holds the {missing}. The columns are {', '.join(map(repr, columns))}"
        )
    return id, parent_id


@contextmanager
def open_threads(
    source: ThreadFile, keep: Sequence[str] | None = (), *, needs_text: bool = True
) -> Iterator[Threads]:
    """`keep` names further columns to read. None reads them all."""
    names = [source.text] if needs_text else [source.id or "id", source.parent_id or "parent_id", "parent"]
    with open_table(source.path, names=names) as table, ExitStack() as stack:
        columns = table.columns or ["text", "id", "parent_id"]  # An empty input has no columns to miss.
        text = text_column(columns, source.text) if needs_text else ""
        id, parent_id = _id_columns(columns, source, text)
        text = text or id
        author = _named_or_usual(columns, source.author, _AUTHORS)
        tree = _named_or_usual(columns, source.tree, _TREES)
        reddit_tree = optional_column(columns, *_REDDIT_TREES)
        if keep is None:
            others = [
                name for name in columns if name not in (text, id, parent_id, author, tree, reddit_tree)
            ]
        else:
            others = list(dict.fromkeys(find_column(columns, name) for name in keep))
        kept = [author or "", tree or reddit_tree or "", *others]
        comments = read_comments(table, Columns(text, id, parent_id, kept=kept))
        has_trees = tree not in (None, reddit_tree)
        linked = stack.enter_context(
            join_parents(map(_in_its_tree, comments) if source.tree and has_trees else comments)
        )
        # A column that only looks like a tree's may cut across threads, so it counts only where ids repeat.
        if has_trees and not source.tree and _ids_repeat(linked):
            linked = stack.enter_context(join_parents(_in_its_tree(own.comment) for own in linked))
        yield Threads(linked, table.name, others, has_trees=has_trees)


def _in_its_tree(comment: Comment) -> Comment:
    return comment._replace(tree=Threads.tree(comment) or "", parent_text=None)


def _ids_repeat(linked: LinkedComments) -> bool:
    ids = np.fromiter((hash(own.comment.id) for own in linked if own.comment.id), np.int64)
    return len(np.unique(ids)) < len(ids)
