"""Turns the labels of a table into classes and targets."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import LABEL_SEPARATOR, Array, Task
from spacy_impoliteness.printable import printable

# The tone-policing paper's three-class, two-class, precision-oriented and recall-oriented tasks.
AMBIGUOUS = ("keep", "drop", "negative", "positive")
MOST_CLASSES = 200

_YES = re.compile(r"\+?1|true|y|pos|positive|yes([\W_].*)?", re.IGNORECASE)
_NO = re.compile(r"0|-1|false|n|neg|negative|none|(no|not|non)([\W_].*)?", re.IGNORECASE)


class Labels(NamedTuple):
    task: Task
    classes: list[str]
    truth: Array  # True or False for each row and each of the head's columns.
    kept: Array  # False for a row that is left out.


def _name(value: Any) -> str:
    """A spreadsheet or pandas may have made 1.0 of 1."""
    return re.sub(r"^(-?\d+)\.0+$", r"\1", " ".join(printable(as_text(value) or "").split()))


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """For each class in lower case, its commonest spelling: "Yes" and "yes" are one class."""
    spellings = {name.casefold(): name for name, _ in reversed(Counter(names).most_common())}
    if len(spellings) > MOST_CLASSES:
        raise ImpolitenessError(
            f"the labels have {len(spellings):,} classes, and at most {MOST_CLASSES} can be trained; "
            "is this the right column?"
        )
    return spellings


def _find(what: str, name: Any, classes: Sequence[str]) -> str:
    for known in classes:
        if known.casefold() == _name(name).casefold():
            return known
    raise ImpolitenessError(f"no row has the {what} label {name!r}; the labels are {', '.join(classes)}")


def _positive_of(classes: list[str], names: list[str]) -> str:
    """The class that says yes, or doesn't say no, or else is the rarer."""
    return max(
        classes, key=lambda name: (bool(_YES.fullmatch(name)), not _NO.fullmatch(name), -names.count(name))
    )


def single_labels(
    values: Sequence[Any], places: Sequence[str], positive: Any, ambiguous: str, ambiguous_label: str
) -> Labels:
    """One class for each row. `places` name the rows in messages."""
    if ambiguous not in AMBIGUOUS:
        raise ImpolitenessError(f"--ambiguous must be one of {', '.join(AMBIGUOUS)}, not {ambiguous!r}")
    names = list(map(_name, values))
    if "" in names:
        raise ImpolitenessError(
            f"{places[names.index('')]}: the label is empty (rows without one: {names.count('')}); "
            "label or remove them. If a cell lists any number of classes, pass --separator"
        )
    spellings = _spellings(names)
    names = [spellings[name.casefold()] for name in names]
    classes = sorted(spellings.values())
    is_unsure = np.zeros(len(names), bool)
    if ambiguous != "keep":
        unsure = _find("ambiguous", ambiguous_label, classes)
        is_unsure = np.array([name == unsure for name in names])
        classes.remove(unsure)
    if len(classes) < 2:
        raise ImpolitenessError(f"the labels have only one class, {names[0]!r}; at least two are needed")
    kept = ~is_unsure if ambiguous == "drop" else np.ones(len(names), bool)
    if positive is None and len(classes) > 2:
        if ambiguous in ("negative", "positive"):
            raise ImpolitenessError(f"--ambiguous {ambiguous} needs --positive, one of {', '.join(classes)}")
        truth = np.array([[name == known for known in classes] for name in names])
        return Labels("multiclass", classes, truth, kept)
    yes = _positive_of(classes, names) if positive is None else _find("positive", positive, classes)
    classes.remove(yes)
    truth = np.array([name == yes for name in names]) | (is_unsure & (ambiguous == "positive"))
    return Labels("binary", [classes[0] if len(classes) == 1 else f"not_{yes}", yes], truth[:, None], kept)


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset | np.ndarray)


def listed(value: Any, separator: str | None = None) -> list[str]:
    names = value if is_list(value) else _name(value).split(separator or LABEL_SEPARATOR)
    return list(dict.fromkeys(filter(None, map(_name, names))))


def listed_labels(values: Sequence[Any], separator: str | None) -> Labels:
    """Any number of classes for each row, as a list or in one cell."""
    rows = [listed(value, separator) for value in values]
    classes = sorted(_spellings(name for row in rows for name in row).values())
    folded = [set(map(str.casefold, row)) for row in rows]
    return _multilabel(classes, [[name.casefold() in row for row in folded] for name in classes])


def flagged_labels(columns: Mapping[str, Sequence[Any]], places: Sequence[str]) -> Labels:
    """A yes-or-no column for each class."""
    flags = []
    for column, values in columns.items():
        names = list(map(_name, values))
        for name, place in zip(names, places, strict=True):
            if not (_YES.fullmatch(name) or _NO.fullmatch(name)):
                found = f"is {name!r}" if name else "is empty"
                raise ImpolitenessError(
                    f"{place}: the label {column!r} {found}; it must be 1 or 0, or yes or no"
                )
        flags.append([bool(_YES.fullmatch(name)) for name in names])
    return _multilabel(list(map(str, columns)), flags)


def _multilabel(classes: list[str], flags: list[list[bool]]) -> Labels:
    if not classes:
        raise ImpolitenessError("every label is empty")
    for name, column in zip(classes, flags, strict=True):
        if len(set(column)) < 2:
            raise ImpolitenessError(f"the label {name!r} has only one class: it is the same in every row")
    return Labels("multilabel", classes, np.array(flags).T, np.ones(len(flags[0]), bool))


def soft_targets(labels: Labels, confidence: Sequence[Any], places: Sequence[str]) -> Array:
    """A row's label gets its confidence, and the other classes share the rest."""
    sure = np.array([_confidence(value, place) for value, place in zip(confidence, places, strict=True)])[
        :, None
    ]
    others = len(labels.classes) - 1 if labels.task == "multiclass" else 1
    if sure.max() <= 1 / (others + 1):
        raise ImpolitenessError("no confidence is above chance; give the share of coders who chose the label")
    return np.where(labels.truth, sure, (1 - sure) / others)


def _confidence(value: Any, place: str) -> float:
    written = _name(value)
    try:
        number = float(written.removesuffix("%").replace(",", ".")) / (100 if written.endswith("%") else 1)
    except ValueError:
        number = -1
    if not 0 <= number <= 1:
        raise ImpolitenessError(f"{place}: the confidence is {written!r}; it must be a number from 0 to 1")
    return number
