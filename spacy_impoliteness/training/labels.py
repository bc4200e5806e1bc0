"""The one reader of labels, for `train`, `evaluate` and `threads`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.corpus.label_values import NO, YES, label_key, label_name
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array, Task

AMBIGUOUS = "ambiguous"
# The tone-policing paper's three-class, two-class, precision-oriented and recall-oriented tasks.
TREATMENTS = ("keep", "drop", "negative", "positive")
MOST_CLASSES = 200

_SAYS_YES = re.compile(r"t|pos|positive|yes([\W_].*)?")
_SAYS_NO = re.compile(r"f|-1|neg|negative|(no|not|non)([\W_].*)?")
_WRITTEN_LIST = re.compile(r"""\[(\s*|['"].*['"]|[\d\s,]+)\]""")  # As pandas or JSON write one into a cell.
_SHOWN_CLASSES = 12


class MarkedSpan(NamedTuple):
    """`text[start:end]` has this label."""

    start: int
    end: int
    label: str


class Labels(NamedTuple):
    task: Task
    classes: list[str]
    truth: Array  # True or False for each row and each of the head's columns.
    is_labelled: Array
    is_dropped: Array | bool = False
    is_positive_inferred: bool = False  # It is the positive class only because the other says no.


def spellings(cells: Iterable[Any]) -> dict[str, str]:
    """For each label's key, its commonest spelling: "Yes", "y" and "TRUE" are one label."""
    counts = Counter(filter(None, map(label_name, cells)))
    return {label_key(name): name for name, _ in reversed(counts.most_common())}


def some_of(classes: Iterable[str]) -> str:
    names = [repr(name[:40]) for name in sorted(classes)]
    return ", ".join(names[:_SHOWN_CLASSES]) + (", ..." if len(names) > _SHOWN_CLASSES else "")


def says_yes(key: str) -> bool:
    return bool(_SAYS_YES.fullmatch(key))


def meanings_of(names: dict[str, str], has_blanks: bool, positive: Any, ambiguous: Any) -> dict[str, str]:
    """Whether each key of `names` means YES, NO or AMBIGUOUS. Empty if neither the user nor its words tell.

    In a column of ticks a blank is the only way to say no. Elsewhere it is a row that is not yet labelled.
    """
    yes, unsure = (set(map(label_key, named)) for named in (positive, ambiguous))
    for what, absent in (("positive", yes - set(names)), (AMBIGUOUS, unsure - set(names))):
        if absent:
            raise ImpolitenessError(
                f"no row has the {what} label {min(absent)!r}; the labels are {some_of(names.values())}"
            )
    if yes & unsure:
        raise ImpolitenessError(f"{min(yes & unsure)!r} can't be both positive and ambiguous")
    if not yes:
        rest = set(names) - unsure
        no = set(filter(_SAYS_NO.fullmatch, rest))
        yes = set(filter(says_yes, rest)) or (rest - no if no else set())
        if len(rest) > 2 or len(yes) > 1 or len(no) > 1 or not yes | no:
            return {}
    meanings = dict.fromkeys(sorted(names), NO) | dict.fromkeys(yes, YES) | dict.fromkeys(unsure, AMBIGUOUS)
    return meanings | ({"": NO} if has_blanks and NO not in meanings.values() else {})


def single_labels(cells: Sequence[Any], positive: Any, treatment: str, ambiguous_label: str) -> Labels:
    """One class for each row. Two classes of which neither is known as the positive one count alike."""
    if treatment not in TREATMENTS:
        raise ImpolitenessError(f"--ambiguous must be one of {', '.join(TREATMENTS)}, not {treatment!r}")
    names, keys = _classes(cells), np.array(list(map(label_key, cells)))
    unsure = [ambiguous_label] * (treatment != "keep")
    meanings = meanings_of(names, "" in keys, [positive] * (positive is not None), unsure)
    is_unsure = np.isin(keys, list(map(label_key, unsure)))
    is_dropped = is_unsure & (treatment == "drop")
    classes = sorted(set(names) - set(keys[is_unsure]), key=names.__getitem__)
    if len(classes) + ("" in meanings) < 2:
        raise ImpolitenessError(f"the labels have only one class, {some_of(names.values())}; two are needed")
    if not meanings:
        if treatment in ("negative", "positive"):
            raise ImpolitenessError(f"--ambiguous {treatment} needs --positive")
        return Labels(
            "multiclass", [names[key] for key in classes], keys[:, None] == classes, keys != "", is_dropped
        )
    [yes] = [key for key in classes if meanings[key] == YES]
    others = [names[key] for key in classes if key != yes]
    return Labels(
        "binary",
        [others[0] if len(others) == 1 else f"not_{names[yes]}", names[yes]],
        ((keys == yes) | (is_unsure & (treatment == "positive")))[:, None],
        np.isin(keys, list(meanings)),
        is_dropped,
        positive is None and not says_yes(yes),
    )


def _classes(cells: Iterable[Any]) -> dict[str, str]:
    if not (names := spellings(cells)):
        raise ImpolitenessError("no text has a label")
    if len(names) > MOST_CLASSES:
        raise ImpolitenessError(
            f"the labels have {len(names):,} classes, and at most {MOST_CLASSES} can be trained; "
            "is this the right column?"
        )
    return names


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset | np.ndarray)


def has_spans(cells: Iterable[Any]) -> bool:
    return any(is_list(cell) and any(map(is_list, cell)) for cell in cells)


def listed(cell: Any, separator: str = r"\|") -> list[str]:
    """The labels in a list, or in a cell that joins them by the pattern `separator`."""
    if not is_list(cell):
        name = label_name(cell)
        is_written = _WRITTEN_LIST.fullmatch(name)
        cell = (
            re.findall(r"""(?<=['"])[^,\s].*?(?=['"][\s,\]])|\d+""", name)
            if is_written
            else re.split(separator, name)
        )
    names = (label_name(item[-1] if is_list(item) else item) for item in cell)  # A span ends in its label.
    return list(dict.fromkeys(filter(None, names)))


def listed_labels(cells: Sequence[Any], separator: str = r"\|") -> Labels:
    """Any number of classes for each row. An empty cell, or "none", has none."""
    rows = [[name for name in listed(cell, separator) if name.casefold() != "none"] for cell in cells]
    classes = sorted(_classes(name for row in rows for name in row).values())
    keys, held = list(map(label_key, classes)), (set(map(label_key, row)) for row in rows)
    truth = np.array([[key in own for key in keys] for own in held])
    return Labels("multilabel", classes, truth, np.ones(len(rows), bool))


def flagged_labels(columns: Mapping[str, Sequence[Any]], places: Sequence[str]) -> Labels:
    """A yes-or-no column for each class. A blank is no among ticks, and elsewhere not yet labelled."""
    keys = np.array([list(map(label_key, cells)) for cells in columns.values()]).T
    for row, column in np.argwhere(~np.isin(keys, (YES, NO, "")))[:1].tolist():
        raise ImpolitenessError(
            f"{places[row]}: the label {list(columns)[column]!r} is {str(keys[row, column])[:40]!r}; "
            "it must be 1 or 0, or yes or no"
        )
    is_open = (keys == "") & (keys == NO).any(axis=0)
    return Labels(
        "multilabel", [label_name(name) or str(name) for name in columns], keys == YES, ~is_open.any(axis=1)
    )


def numbers_in(cells: Sequence[Any], places: Sequence[str], what: str, most: float = np.inf) -> Array:
    """Confidences or weights, which may have a decimal comma or a percent sign."""
    numbers = []
    for written, place in zip(map(label_name, cells), places, strict=True):
        try:
            number = float(written.removesuffix("%").replace(",", ".")) / (100 if "%" in written else 1)
        except ValueError:
            number = np.nan
        if not (np.isfinite(number) and 0 <= number <= most):
            wanted = "0 or more" if most == np.inf else f"from 0 to {most}"
            raise ImpolitenessError(f"{place}: the {what} is {written!r}; it must be a number, {wanted}")
        numbers.append(number)
    if not any(numbers):
        raise ImpolitenessError(f"every {what} is 0")
    return np.array(numbers)
