"""Threads with their gold tags, for training, evaluation and analysis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from spacy_impoliteness.components.status import (
    BAD_LINE,
    DELETED,
    EMPTY,
    OK,
    REMOVED,
    TOO_LONG,
    as_text,
    status_of,
)
from spacy_impoliteness.corpus.columns import find_column, optional_column
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.forest import ROOT, Forest
from spacy_impoliteness.threads.observer import Observation, Observer
from spacy_impoliteness.threads.posts import Post, Source, open_threads
from spacy_impoliteness.threads.turns import reading_of
from spacy_impoliteness.training.labels import listed_labels

_FLAGS = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False}
# A column that is nearly all 0 and 1 is a tag with a typing error, and must not be dropped in silence.
_MOSTLY = 0.9
_NO_TEXT = (EMPTY, DELETED, REMOVED, TOO_LONG, BAD_LINE)
# What `threads tag` writes beside the tags.
PROBABILITY = " probability"
OTHER_COLUMNS = ("id", "parent_id", "tree_id", "status", "deterioration_risk", "deteriorating", "evidence")


@dataclass
class LabelledThreads:
    """
    Attributes:
        truth: A row for each post and a column for each of `tags`.
        is_labelled: False for a post that is only context: it has no text, or all its 0/1 cells are empty.
        trees: Posts with equal numbers stay on one side of a split.
    """

    posts: list[Post]
    forest: Forest
    trees: Array
    tags: list[str]
    truth: Array
    is_labelled: Array
    has_text: Array
    _observed: dict[Observer, list[Observation]] = field(default_factory=dict, repr=False)

    @cached_property
    def texts(self) -> Texts:
        return Texts([reading_of(post.text) for post in self.posts])

    def observations(self, observer: Observer) -> list[Observation]:
        if observer not in self._observed:
            seen: dict[int, Observation] = {}
            for number, depth in self.forest.walk():
                branch = seen[self.forest.parents[number]].branch if depth else ()
                seen[number] = observer.observe(
                    self.texts.readings[number], self.posts[number].author, branch
                )
            self._observed[observer] = [seen[number] for number in range(len(seen))]
        return self._observed[observer]

    def features(self, observer: Observer) -> list[dict[str, float]]:
        return [post.features for post in self.observations(observer)]

    def take(self, chosen: Array) -> "LabelledThreads":
        """The posts for which `chosen` is true."""
        rows = np.flatnonzero(chosen).tolist()
        places = {row: place for place, row in enumerate(rows)}
        forest = Forest(places.get(self.forest.parents[row]) for row in rows)
        posts = [self.posts[row] for row in rows]
        part = LabelledThreads(
            posts,
            forest,
            self.trees[rows],
            self.tags,
            self.truth[rows],
            self.is_labelled[rows],
            self.has_text[rows],
        )
        part.texts = self.texts.take(rows)
        return part

    def with_tags(self, tags: Sequence[str]) -> "LabelledThreads":
        """A tag that this file lacks is on no post."""
        truth = np.zeros((len(self.posts), len(tags)), bool)
        columns = {tag.casefold(): column for column, tag in enumerate(self.tags)}
        for place, tag in enumerate(tags):
            if tag.casefold() in columns:
                truth[:, place] = self.truth[:, columns[tag.casefold()]]
        return LabelledThreads(
            self.posts, self.forest, self.trees, list(tags), truth, self.is_labelled, self.has_text
        )

    def commonest(self, count: int) -> "LabelledThreads":
        kept = np.argsort(-self.truth[self.is_labelled].sum(axis=0), kind="stable")[:count]
        return self.with_tags([self.tags[column] for column in sorted(kept)])

    def ancestors(self, distance: int) -> Array:
        """For each post, the one so many steps up its branch, or ROOT if there is none or it has no text."""
        parents, found = np.append(self.forest.parents, ROOT).astype(int), np.arange(len(self.posts))
        for _ in range(distance):
            found = parents[found]
        return np.where(self.has_text[found], found, ROOT)


def read_labelled(
    source: Source, tags: Sequence[str] = (), tags_column: str | None = None, *, needs_text: bool = True
) -> LabelledThreads:
    """The tags are in `tags_column` or a column called `tags`, split on "|", or else in the 0/1 columns."""
    with open_threads(source, keep=None, needs_text=needs_text) as threads:
        comments = [linked.comment for linked in threads.comments]
        forest = threads.forest
    if not comments:
        raise ImpolitenessError(f"{threads.name} holds no posts")
    if bad := next((comment for comment in comments if comment.problem), None):
        raise ImpolitenessError(f"{threads.name}, line {bad.line}: {bad.problem}")
    rows = list(map(threads.cells, comments))
    has_text = np.array([status_of(comment.text) == OK for comment in comments])
    if not needs_text:  # In the output of `threads tag`, the status tells which posts had a text.
        has_text = np.array([row.get("status") not in _NO_TEXT for row in rows])
    listed = (
        find_column(threads.others, tags_column) if tags_column else optional_column(threads.others, "tags")
    )
    if listed and (tags_column or not tags or not optional_column(threads.others, *tags)):
        _, names, truth, is_labelled = listed_labels([row[listed] for row in rows], None)
    else:
        columns = [find_column(threads.others, tag) for tag in tags]
        places = (f"{threads.name}, line {comment.line}" for comment in comments)
        names, truth, is_labelled = _flagged(rows, list(places), columns, threads.others)
    # The tree of a branch's first post counts, so that no branch is split.
    trees = [threads.tree(comments[root]) or f"root {root}" for root in forest.roots()]
    numbers = np.unique(trees, return_inverse=True)[1]
    data = LabelledThreads(
        list(map(threads.post, comments)), forest, numbers, names, truth, is_labelled & has_text, has_text
    )
    for tag in tags:
        if not optional_column(names, tag):
            raise ImpolitenessError(f"no post has the tag {tag!r}; the tags are {', '.join(names)}")
    return data.with_tags([find_column(names, tag) for tag in tags]) if tags else data


def _written(value: Any) -> str:
    return (as_text(value) or "").strip().lower()


def _is_flags(cells: Iterable[Any]) -> bool:
    filled = list(filter(None, map(_written, cells)))
    return bool(filled) and sum(cell in _FLAGS for cell in filled) >= min(
        _MOSTLY * len(filled), len(filled) - 1 or 1
    )


def _flagged(
    rows: list[dict[str, Any]], places: list[str], named: list[str], others: list[str]
) -> tuple[list[str], Array, Array]:
    names = named or [
        name
        for name in others
        if name not in OTHER_COLUMNS
        and not name.endswith(PROBABILITY)
        and _is_flags(row[name] for row in rows)
    ]
    if not names:
        raise ImpolitenessError(
            "found no tags: give a 0/1 column for each tag, or a column 'tags' with names joined by '|'"
        )
    cells = [[_written(row[name]) for name in names] for row in rows]
    for place, row in zip(places, cells, strict=True):
        for name, cell in zip(names, row, strict=True):
            if cell and cell not in _FLAGS:
                raise ImpolitenessError(
                    f"{place}: the tag {name!r} is {cell!r}, not 0 or 1. To leave it out, use --tag"
                )
    truth = np.array([[_FLAGS.get(cell, False) for cell in row] for row in cells])
    # Some sheets mark a tag with 1 and leave the rest empty; there an empty row is a post without tags.
    has_zeros = any(_FLAGS.get(cell) is False for row in cells for cell in row)
    return names, truth, np.array([any(row) or not has_zeros for row in cells])
