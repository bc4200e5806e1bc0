"""Reads what a column of labels says: yes or no for each text, or the rule labels that it should get."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.corpus.columns import name_key
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.syntax import did_you_mean
from spacy_impoliteness.training.labels import is_list

YES, AMBIGUOUS, NO = "yes", "ambiguous", "no"
_YES_VALUES = frozenset({"yes", "y", "true", "1"})
_NO_VALUES = frozenset({"no", "n", "false", "0", "none"})
_MISSING_VALUES = frozenset(
    {"na", "n/a", "#n/a", "nan", "null"}
)  # As R and spreadsheets write an empty cell.
_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0+")
_LABEL = re.compile(r"[^|,;\[\]'\"]+")  # Also takes apart a list that pandas wrote to CSV.
_SHOWN_VALUES = 12


@dataclass(frozen=True)
class Verdicts:
    """A yes-or-no column. `meanings` maps each value that counts as a label to yes, ambiguous or no."""

    values: list[str]
    meanings: dict[str, str]


def read_gold(
    cells: Iterable[Any], labels: Collection[str], positive: Sequence[Any], ambiguous: Sequence[Any]
) -> Verdicts | list[frozenset[str]]:
    """Verdicts, or for each cell those of `labels` that it names."""
    values = list(map(_value, cells))
    distinct = set(values) - {""}
    if not distinct:
        raise ImpolitenessError("no text has a label")
    if positive or ambiguous or distinct <= _YES_VALUES | _NO_VALUES:
        return _verdicts(values, set(map(_value, positive)), set(map(_value, ambiguous)))
    by_key = {name_key(label): label for label in labels}
    names = {value: set(map(name_key, _LABEL.findall(value))) - _NO_VALUES - {""} for value in set(values)}
    named = set().union(*names.values())
    if named.isdisjoint(by_key):
        raise _unclear(distinct)
    for value in sorted(distinct):
        if not names[value] <= by_key.keys():
            raise ImpolitenessError(
                f"{value[:60]!r} is not a label of any rule{did_you_mean(value.upper(), list(labels))}"
            )
    sets = {value: frozenset(by_key[key] for key in keys) for value, keys in names.items()}
    return [sets[value] for value in values]


def _value(cell: Any) -> str:
    """What "Yes " and "yes", or 1 and "1.0", have in common."""
    if is_list(cell):
        return "|".join(sorted(map(_value, cell)))
    value = (as_text(cell) or "").strip().casefold()
    if value in _MISSING_VALUES:
        return ""
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(value)) else value


def _verdicts(values: list[str], positive: set[str], ambiguous: set[str]) -> Verdicts:
    distinct = set(values) - {""}
    if absent := (positive | ambiguous) - distinct:
        raise ImpolitenessError(f"no text is labelled {min(absent)!r}; the values are {_listed(distinct)}")
    if both := positive & ambiguous:
        raise ImpolitenessError(f"{min(both)!r} can't be both positive and ambiguous")
    if not positive and not distinct - ambiguous <= _YES_VALUES | _NO_VALUES:
        raise _unclear(distinct)
    meanings = (
        dict.fromkeys(sorted(distinct), NO)
        | dict.fromkeys(positive or distinct & _YES_VALUES, YES)
        | dict.fromkeys(ambiguous, AMBIGUOUS)
    )
    # In a column of ticks, blanks are the only way to say no. Elsewhere they are not yet labelled.
    if NO not in meanings.values() and "" in values:
        meanings[""] = NO
    return Verdicts(values, meanings)


def _unclear(distinct: set[str]) -> ImpolitenessError:
    return ImpolitenessError(
        f"can't tell which labels mean yes; name them with --positive. The values are {_listed(distinct)}"
    )


def _listed(values: set[str]) -> str:
    shown = [repr(value[:40]) for value in sorted(values)[:_SHOWN_VALUES]]
    return ", ".join(shown) + (", ..." if len(values) > _SHOWN_VALUES else "")
