"""Reads labels as the rules are measured by them: yes or no for each text, or the labels it should get."""

from collections.abc import Collection
from typing import Any

from spacy_impoliteness.corpus.columns import name_key
from spacy_impoliteness.corpus.label_values import NO, YES, label_key
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.syntax import did_you_mean
from spacy_impoliteness.training.labels import has_spans, listed, meanings_of, says_yes, some_of, spellings


def read_gold(
    cells: list[Any], labels: Collection[str], positive: list[Any], ambiguous: list[Any]
) -> tuple[list[list[str]], dict[str, str]]:
    """For each cell, those of `labels` that it names. Or else its one value, and what each value means."""
    by_key = {name_key(label): label for label in labels}
    named = [[name for name in listed(cell, "[|,;]") if label_key(name) != NO] for cell in cells]
    every = {name for own in named for name in own}
    if has_spans(cells):  # A project may have labels beside ours, or only its own.
        if by_key.keys().isdisjoint(map(name_key, every)) and not (positive or ambiguous):
            return [[YES if own else NO] for own in named], {YES: YES, NO: NO}
        if positive or ambiguous:
            raise ImpolitenessError("--positive and --ambiguous don't apply to labels that are spans")
        named, every = [[name for name in own if name_key(name) in by_key] for own in named], {*labels}
    if not (positive or ambiguous or by_key.keys().isdisjoint(map(name_key, every))):
        for name in sorted(name for name in every if name_key(name) not in by_key):
            raise ImpolitenessError(
                f"{name[:60]!r} is not a label of any rule{did_you_mean(name.upper(), list(labels))}"
            )
        return [list(dict.fromkeys(by_key[name_key(name)] for name in own)) for own in named], {}
    cells = ["|".join(sorted(listed(cell))) for cell in cells]
    names, keys = spellings(cells), list(map(label_key, cells))
    if not names:
        raise ImpolitenessError("no text has a label")
    meanings = meanings_of(names, "" in keys, positive, ambiguous)
    # "civil" beside "not civil" is no reason to take it for what the rules find.
    if not meanings or not (positive or all(says_yes(key) for key in names if meanings[key] == YES)):
        raise ImpolitenessError(
            f"can't tell which labels mean yes; name them with --positive: {some_of(names.values())}"
        )
    return [[names.get(key, "")] for key in keys], {names.get(key, ""): meanings[key] for key in meanings}
