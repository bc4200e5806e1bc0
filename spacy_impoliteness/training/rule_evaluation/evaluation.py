"""Runs one component's rules over labelled texts and compares their spans with the labels."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from spacy_impoliteness.components.status import NOT_ENGLISH, OK, as_text, status_of
from spacy_impoliteness.corpus.columns import text_column
from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.corpus.label_values import YES
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.training.annotations import read_labelled
from spacy_impoliteness.training.intervals import Bootstrap
from spacy_impoliteness.training.labels import (
    AMBIGUOUS,
    has_spans,
)
from spacy_impoliteness.training.rows import Rows, column_of, rows_by_value, several
from spacy_impoliteness.training.rule_evaluation.gold import read_gold
from spacy_impoliteness.training.rule_evaluation.offsets import compare_offsets
from spacy_impoliteness.training.rule_evaluation.results import FoundSpan, Mistake, RuleEvaluation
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
    weights: Iterable[Any] | None = None,
    by: Iterable[Any] | None = None,
    rules: StrPath | Iterable[StrPath] = (),
    disable: Sequence[str] = (),
    parser: str | None = DEFAULT_PARSER,
    seed: int = 0,
    lines: Sequence[int] | None = None,
) -> RuleEvaluation:
    """Precision, recall and F1 of one component, with its errors.

    Args:
        labels: For each text yes or no, or its rule labels, as a list or joined by "|", or a list of
            its spans, each as (start, end, label).
        component: Needed unless the labels or `only` show it.
        positive: The value or values that mean yes, if not yes, true or 1.
        ambiguous: Values for which a span is right, and no span is no miss.
        only: Count only the spans of these labels, rule ids or id prefixes.
        certainty: The least certainty that counts: "possible" or "likely".
        groups: For each text its thread, say. Intervals then resample whole groups.
        weights: For each text, how many of the corpus it stands for, if the sample was not drawn evenly.
        by: For each text a value, such as its forum, to give figures for.
        rules: As in `load`, like `disable` and `parser`.
        lines: The rows' lines in their file.
    """
    rows, labels = Rows(texts, lines), list(labels)
    selection = Selection(read_sources(rules), several(disable), several(only), certainty)
    gold, meanings = read_gold(
        rows.of("labels", labels), selection.known_labels, several(positive), several(ambiguous)
    )
    component = selection.component(component, () if meanings else set().union(*gold))
    names, ruleset = selection.labels[component], selection.rulesets[component]

    statuses = list(map(status_of, rows.texts))
    readings = [
        Reading(as_text(text) or "" if own == OK else "")
        for text, own in zip(rows.texts, statuses, strict=True)
    ]
    for row, reading in enumerate(readings):
        if meanings and gold[row][0] not in meanings:
            statuses[row] = UNLABELLED
        elif not reading.is_english:
            statuses[row] = NOT_ENGLISH
    if OK not in statuses:
        raise ImpolitenessError("no row has both a text and a label")
    rows.keep(is_kept := np.array(statuses) == OK)
    readings, gold = list(compress(readings, is_kept)), list(compress(gold, is_kept))

    parser = if_installed(parser)
    found = [
        [
            FoundSpan(rule.info.label, rule.info.id, rule.info.certainty, *reading.char_range(start, end))
            for rule, start, end in findings
            if selection.counts(rule)
        ]
        for reading, findings in zip(readings, find_all(ruleset, readings, parser), strict=True)
    ]
    flagged = _table(([span.label for span in own] for own in found), names)
    if meanings:  # A span of any label is right in a text that is labelled yes.
        wanted, tolerated = (
            np.array([[meanings[value] == kind] * len(names) for [value] in gold])
            for kind in (YES, AMBIGUOUS)
        )
    else:
        wanted, tolerated = _table(gold, names), np.zeros_like(flagged)

    false_alarms, misses = [], []
    for at, (line, reading, own) in enumerate(zip(rows.lines, readings, found, strict=True)):
        expected = [name for name in gold[at] if name in names or (meanings and name)]
        if wrong := [span for span in own if not (wanted[at] | tolerated[at])[names.index(span.label)]]:
            false_alarms.append(Mistake(line, reading.text, expected, wrong))
        missed = [name for name in expected if not any(meanings or span.label == name for span in own)]
        if missed and wanted[at].any():
            misses.append(Mistake(line, reading.text, missed, own))

    numbers, sampling = rows.groups(groups), rows.weights(weights)
    bootstrap = Bootstrap(numbers.tolist(), seed, sampling)
    overall: Any = np.array([flagged, wanted, tolerated]).any(axis=2)
    label_of = dict(sorted({(span.rule, names.index(span.label)) for own in found for span in own}))
    fired = _table(([span.rule for span in own] for own in found), list(label_of))
    return RuleEvaluation(
        component=component,
        rules_digest=ruleset.digest,
        parse="unused" if not ruleset.needs_parse else "on_demand" if parser else "off",
        texts=len(readings),
        skipped=dict(Counter(status for status in statuses if status != OK)),
        meanings=meanings,
        overall=bootstrap.scores(*overall),
        micro=None if meanings else bootstrap.scores(flagged, wanted),
        spans=compare_offsets(found, rows.of("labels", labels), None if meanings else names, bootstrap)
        if has_spans(labels)
        else None,
        by_label={
            name: bootstrap.scores(flagged[:, at], wanted[:, at], tolerated[:, at])
            for at, name in enumerate(names)
        },
        by_rule={
            rule: bootstrap.scores(own, wanted[:, at], tolerated[:, at])
            for own, (rule, at) in zip(fired.T, label_of.items(), strict=True)
        },
        by_value={
            value: Bootstrap(numbers[own].tolist(), seed, sampling[own]).scores(*overall[:, own])
            for value, own in rows_by_value([] if by is None else rows.of("values", by)).items()
        },
        false_alarms=false_alarms,
        misses=misses,
    )


def evaluate_file(
    path: Input,
    *,
    text: str | None = None,
    label: str = "label",
    group: str | None = None,
    weight: str | None = None,
    by: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    **settings: Any,
) -> RuleEvaluation:
    """`evaluate_rules` on the named columns of a file. An error's row is its line."""
    files = Files.of(path)
    files = replace(files, format=format or files.format, encoding=encoding or files.encoding)
    table = read_labelled(
        files,
        {
            "text": text,
            "label": label,
            "group": group,
            "weight": weight,
            "positive": settings.get("positive"),
        },
    )
    return evaluate_rules(
        table[text_column(table.columns, text)],
        column_of(table, label),
        groups=column_of(table, group),
        weights=column_of(table, weight),
        by=column_of(table, by),
        lines=list(table.index),
        **settings,
    )


def _table(rows: Iterable[Iterable[str]], columns: Sequence[str]) -> Array:
    return np.array([[name in row for name in columns] for row in map(set, rows)], dtype=bool)
