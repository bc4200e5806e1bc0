"""Threads with their gold tags, for training, evaluation and analysis."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from spacy_impoliteness.components.status import OK, STATUSES, status_of
from spacy_impoliteness.corpus.columns import find_column, optional_column
from spacy_impoliteness.corpus.label_values import NO, YES, label_key, label_name
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.forest import ROOT, Forest
from spacy_impoliteness.threads.observer import Observation, Observer
from spacy_impoliteness.threads.posts import ThreadFile, open_threads
from spacy_impoliteness.threads.turns import post_reading
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.labels import flagged_labels, listed_labels

# What `threads tag` writes beside the tags.
PROBABILITY = " probability"
OTHER_COLUMNS = ("id", "parent_id", "tree_id", "status", "deterioration_risk", "deteriorating", "evidence")
_PLATFORM_FLAGS = re.compile(
    "(is_?)?(edited|deleted|removed|gilded|stickied|pinned|locked|archived|verified|controversiality|submitter"
    "|self|op|bot|over_18|nsfw|spoiler|collapsed|score_hidden|no_follow|send_replies|can_gild|truncated)",
    re.IGNORECASE,
)
# A column that is nearly all yes and no is a tag with a typing error, and must not be dropped in silence.
_MOSTLY = 0.9


@dataclass(frozen=True, kw_only=True)
class LabelledThreads(Dataset):
    """`classes` are the tags and `groups` the trees. A post that is only context has the weight 0.

    Attributes:
        parent_rows: What `rows` holds for each post's parent, or ROOT.
    """

    parent_rows: Array
    authors: Array
    has_text: Array

    @property
    def is_labelled(self) -> Array:
        return np.asarray(self.weights > 0)

    @cached_property
    def forest(self) -> Forest:
        places = {row: place for place, row in enumerate(self.rows.tolist())}
        return Forest(map(places.get, self.parent_rows.tolist()))

    def observations(self, observer: Observer) -> list[Observation]:
        """Each stays with its reading, for other folds and settings."""
        readings = self.texts.readings
        for number, depth in self.forest.walk():
            if observer not in readings[number].memo:
                branch = readings[self.forest.parents[number]].memo[observer].branch if depth else ()
                readings[number].memo[observer] = observer.observe(
                    readings[number], self.authors[number], branch
                )
        return [reading.memo[observer] for reading in readings]

    def with_tags(self, tags: Sequence[str]) -> LabelledThreads:
        """A tag that this file lacks is on no post."""
        truth = self.truth @ np.array(
            [[own.casefold() == tag.casefold() for tag in tags] for own in self.classes]
        )
        return replace(self, classes=list(tags), truth=truth, targets=truth * 1.0)

    def commonest(self, count: int) -> LabelledThreads:
        kept = np.argsort(-self.weights @ self.truth, kind="stable")[:count]
        return self.with_tags([self.classes[column] for column in sorted(kept)])

    def ancestors(self, distance: int) -> Array:
        """For each post, the one so many steps up its branch, or ROOT if there is none or it has no text."""
        parents, found = np.append(self.forest.parents, ROOT).astype(int), np.arange(len(self))
        for _ in range(distance):
            found = parents[found]
        return np.where(self.has_text[found], found, ROOT)


def read_tagged(
    source: ThreadFile, tags: Sequence[str] = (), tags_column: str | None = None, *, needs_text: bool = True
) -> LabelledThreads:
    """The tags are in `tags_column` or a column called `tags`, split on "|", or else in yes-or-no columns."""
    with open_threads(source, keep=None, needs_text=needs_text) as threads:
        comments, forest = [linked.comment for linked in threads.comments], threads.forest
    if not comments:
        raise ImpolitenessError(f"{threads.name} holds no posts")
    if bad := next((comment for comment in comments if comment.problem), None):
        raise ImpolitenessError(f"{threads.name}, line {bad.line}: {bad.problem}")
    columns = dict(
        zip(threads.others, zip(*(threads.cells(own).values() for own in comments), strict=True), strict=True)
    )
    has_text = np.array([status_of(comment.text) == OK for comment in comments])
    if not needs_text:  # In the output of `threads tag`, the status tells which posts had a text.
        has_text = np.array(
            [own == OK or own not in STATUSES for own in columns.get("status", [OK] * len(comments))]
        )
    listed = find_column(columns, tags_column) if tags_column else optional_column(columns, "tags")
    if listed and (tags_column or not tags or not optional_column(columns, *tags)):
        labels = listed_labels(columns[listed])
    else:
        named = [find_column(columns, tag) for tag in tags] or _tag_columns(columns)
        places = [f"{threads.name}, line {comment.line}" for comment in comments]
        labels = flagged_labels({name: columns[name] for name in named}, places)
    # The tree of a branch's first post counts, so that no branch is split.
    trees = [threads.tree(comments[root]) or f"root {root}" for root in forest.roots()]
    weights = (labels.is_labelled & has_text) * 1.0
    data = LabelledThreads(
        Texts([post_reading(comment.text) for comment in comments]),
        labels.task,
        labels.classes,
        labels.truth,
        labels.truth * 1.0,
        weights,
        np.unique(trees, return_inverse=True)[1],
        np.arange(len(comments)),
        corpora=np.zeros(len(comments), int),
        calibration_weights=weights,
        parent_rows=np.array(forest.parents),
        authors=np.array([threads.post(comment).author for comment in comments], object),
        has_text=has_text,
    )
    for tag in tags:
        if not optional_column(data.classes, tag):
            raise ImpolitenessError(f"no post has the tag {tag!r}; the tags are {', '.join(data.classes)}")
    return data.with_tags([find_column(data.classes, tag) for tag in tags]) if tags else data


def _tag_columns(columns: Mapping[str, Sequence[Any]]) -> list[str]:
    """The yes-or-no columns, less a platform's own."""
    is_boolean = {}
    for name, cells in columns.items():
        if (
            name not in OTHER_COLUMNS
            and not name.endswith(PROBABILITY)
            and not _PLATFORM_FLAGS.fullmatch(name)
        ):
            filled = list(filter(None, map(label_name, cells)))
            flags = [cell.casefold() for cell in filled if label_key(cell) in (YES, NO)]
            if filled and len(flags) >= min(_MOSTLY * len(filled), len(filled) - 1 or 1):
                is_boolean[name] = set(flags) <= {"true", "false"}
    if not is_boolean:
        raise ImpolitenessError(
            "found no tags: give a 0/1 column for each tag, or a column 'tags' with names joined by '|'"
        )
    if len(set(is_boolean.values())) > 1:  # Exports write true and false, and coders seldom do.
        raise ImpolitenessError(f"can't tell which of {', '.join(is_boolean)} are tags; name each with --tag")
    return list(is_boolean)
