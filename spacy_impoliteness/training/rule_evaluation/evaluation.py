"""Runs one component over labelled texts and compares its spans with the labels."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from spacy_impoliteness.components.pipeline import load
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.status import OK, as_text, status_of
from spacy_impoliteness.corpus.columns import as_id, find_column, text_column
from spacy_impoliteness.corpus.readers import read_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.training.rule_evaluation.gold import AMBIGUOUS, YES, Verdicts, read_gold
from spacy_impoliteness.training.rule_evaluation.intervals import Bootstrap
from spacy_impoliteness.training.rule_evaluation.results import Hit, Mistake, RuleEvaluation
from spacy_impoliteness.training.rule_evaluation.selection import Selection

UNLABELLED = "unlabelled"


def evaluate_rules(
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    component: str | None = None,
    positive: Any = (),
    ambiguous: Any = (),
    only: str | Sequence[str] = (),
    certainty: str = "possible",
    groups: Iterable[Hashable] | None = None,
    rules: StrPath | Iterable[StrPath] = (),
    disable: Sequence[str] = (),
    parser: str | None = DEFAULT_PARSER,
    seed: int = 0,
) -> RuleEvaluation:
    """Precision, recall and F1 of one component, with its errors.

    Args:
        labels: For each text yes or no, or its rule labels, as a list or joined by "|".
        component: Needed unless the labels or `only` show it.
        positive: The value or values that mean yes, if not yes, true or 1.
        ambiguous: Values for which a span is right, and no span is no miss.
        only: Count only the spans of these labels, rule ids or id prefixes.
        certainty: The least certainty that counts: "possible" or "likely".
        groups: For each text its thread, say. Intervals then resample whole groups.
        rules: As in `load`, like `disable` and `parser`.
    """
    texts, cells = list(texts), list(labels)
    groups = list(range(len(texts)) if groups is None else groups)
    for name, column in (("labels", cells), ("groups", groups)):
        if len(column) != len(texts):
            raise ImpolitenessError(f"there are {len(texts)} texts but {len(column)} {name}")
    rules = [rules] if isinstance(rules, str | PathLike) else list(rules)
    selection = Selection(rules, _several(only), certainty)
    gold = read_gold(cells, selection.known_labels, _several(positive), _several(ambiguous))
    component = selection.component(component, () if isinstance(gold, Verdicts) else set().union(*gold))
    names = selection.labels[component]

    statuses = list(map(status_of, texts))
    if isinstance(gold, Verdicts):
        statuses = [
            s if v in gold.meanings else UNLABELLED for s, v in zip(statuses, gold.values, strict=True)
        ]
    rows = [row for row, status in enumerate(statuses) if status == OK]
    if not rows:
        raise ImpolitenessError("no row has both a text and a label")
    kept = [as_text(texts[row]) or "" for row in rows]

    nlp = load([component], rules=rules, disable=disable, parser=parser)
    pipe = cast(RuleComponent, nlp.get_pipe(component))
    counted = selection.rule_ids(component)
    hits = [
        [
            Hit(span.label_, span.id_, span._.impoliteness_rule.certainty, span.start_char, span.end_char)
            for span in doc.spans[component]
            if span.id_ in counted
        ]
        for doc in nlp.pipe(kept)
    ]
    flagged = _table(([hit.label for hit in own] for own in hits), names)
    if isinstance(gold, Verdicts):
        meanings = np.array([gold.meanings[gold.values[row]] for row in rows])
        # A span of any label is right in a text that is labelled yes.
        wanted, tolerated = (np.tile((meanings == kind)[:, None], len(names)) for kind in (YES, AMBIGUOUS))
    else:
        wanted, tolerated = _table((gold[row] for row in rows), names), np.zeros_like(flagged)

    false_alarms, misses = [], []
    for at, (row, text, own) in enumerate(zip(rows, kept, hits, strict=True)):
        if isinstance(gold, Verdicts):
            expected = [gold.values[row]] if gold.values[row] else []
            missed = expected if wanted[at, 0] and not own else []
        else:
            expected = [name for name in names if name in gold[row]]
            missed = [name for name in expected if not flagged[at, names.index(name)]]
        if wrong := [hit for hit in own if not (wanted[at] | tolerated[at])[names.index(hit.label)]]:
            false_alarms.append(Mistake(row, text, expected, wrong))
        if missed:
            misses.append(Mistake(row, text, missed, own))

    bootstrap = Bootstrap((groups[row] for row in rows), seed)
    column_of = {hit.rule: names.index(hit.label) for own in hits for hit in own}
    fired = _table(([hit.rule for hit in own] for own in hits), ids := sorted(column_of))
    return RuleEvaluation(
        component=component,
        rules_digest=pipe.ruleset.digest,
        parse=nlp(kept[0]).spans[component].attrs["parse"],
        texts=len(rows),
        skipped=dict(Counter(status for status in statuses if status != OK)),
        meanings=gold.meanings if isinstance(gold, Verdicts) else {},
        overall=bootstrap.scores(*(np.asarray(table.any(axis=1)) for table in (flagged, wanted, tolerated))),
        micro=None if isinstance(gold, Verdicts) else bootstrap.scores(flagged, wanted, tolerated),
        by_label={
            name: bootstrap.scores(flagged[:, at], wanted[:, at], tolerated[:, at])
            for at, name in enumerate(names)
        },
        by_rule={
            rule: bootstrap.scores(fired[:, at], wanted[:, column_of[rule]], tolerated[:, column_of[rule]])
            for at, rule in enumerate(ids)
        },
        false_alarms=false_alarms,
        misses=misses,
    )


def evaluate_file(
    path: str | Path,
    *,
    text: str | None = None,
    label: str = "label",
    group: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    **settings: Any,
) -> RuleEvaluation:
    """`evaluate_rules` on the columns `text`, `label` and `group` of a file. An error's row is its line."""
    frame = read_table(path, format=format, encoding=encoding, names=[text, label, group])
    texts, labels = frame[text_column(frame.columns, text)], frame[find_column(frame.columns, label)]
    if group is not None:
        # A row that names no group stands alone.
        settings["groups"] = [
            as_id(id_) or at for at, id_ in enumerate(frame[find_column(frame.columns, group)])
        ]
    result = evaluate_rules(texts, labels, **settings)
    false_alarms, misses = (
        [replace(mistake, row=int(frame.index[mistake.row])) for mistake in mistakes]
        for mistakes in (result.false_alarms, result.misses)
    )
    return replace(result, false_alarms=false_alarms, misses=misses)


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _table(rows: Iterable[Iterable[str]], columns: Sequence[str]) -> NDArray[np.bool_]:
    return np.array([[name in row for name in columns] for row in map(set, rows)], dtype=bool)
