"""Everything that the report's page shows, gathered in one pass over a scan."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from random import Random
from typing import Any

from spacy_impoliteness.report import comments
from spacy_impoliteness.report.counts import Breakdown, wilson_interval
from spacy_impoliteness.report.measures import PREDICTION, SCORE, Measure
from spacy_impoliteness.report.sample import Sample
from spacy_impoliteness.report.source import Source, group_of
from spacy_impoliteness.report.times import fitting_period, hour_of, period_of
from spacy_impoliteness.rules.sources import shipped_books

MOST_GROUPS = 100
MOST_PERIODS = 1000


class Overview:
    def __init__(self, source: Source, by: Sequence[str], time: str | None, sample: int) -> None:
        self._source = source
        self._time = time
        self._scores = source.results.groups["scores"] + source.results.groups["probabilities"]
        self._whole: Breakdown[None] = Breakdown()
        self._groups: dict[str, Breakdown[str]] = {column: Breakdown() for column in by}
        self.hours: Breakdown[int] = Breakdown()
        self._rules: Counter[comments.Rule] = Counter()
        self._sample: Sample[dict[str, Any]] = Sample(sample)
        self._random = Random(0).random
        source.read(self._add)

    def _add(self, row: dict[str, Any], found: frozenset[Measure]) -> None:
        chance = self._random()
        self._whole.add(None, found)
        for column, groups in self._groups.items():
            groups.add(group_of(row, column), found)
        hour = hour_of(row.get(self._time)) if self._time else None
        if hour is not None:
            self.hours.add(hour, found)
        priorities: dict[Hashable, float] = {None: chance}
        for rule in set(map(comments.rule_of, row["spans"] or ())):
            self._rules[rule] += 1
            priorities[rule] = chance
        for column in self._scores:
            if row[column] is not None:
                priorities[column] = row[column]
        self._sample.offer(priorities.items(), partial(self._shown, row, hour, found))

    def _shown(self, row: dict[str, Any], hour: int | None, found: frozenset[Measure]) -> dict[str, Any]:
        """Only the columns that the charts use are copied, since a page gets passed around."""
        spans = comments.shown_findings(row["spans"] or ())
        return {
            "id": group_of(row, "id")[: comments.LONGEST_NAME],
            "groups": [group_of(row, column)[: comments.LONGEST_NAME] for column in self._groups],
            "day": None if hour is None else period_of(hour, "day"),
            "segments": comments.shown_text(row.get("text"), spans),
            "rules": list(map(comments.rule_of, spans)),
            "spanScores": [span.get("score") for span in spans],
            "more": len(row["spans"] or ()) - len(spans),
            "scores": [row[column] for column in self._scores],
            "decided": {measure[:2] for measure in found if measure.component in (SCORE, PREDICTION)},
            "isCut": len(row.get("text") or "") > comments.LONGEST_SHOWN,
        }

    def data(self, period: str | None) -> dict[str, Any]:
        source, metadata = self._source, self._source.results.metadata
        listed = source.measures.listed()
        order = {pair: place for place, pair in enumerate(listed)}
        rules = sorted(self._rules, key=lambda rule: (order.get((rule.component, rule.label), -1), rule))
        numbers = {rule: number for number, rule in enumerate(rules)}
        shown = self._sample.items()
        for comment in shown:
            comment["rules"] = [numbers[rule] for rule in comment["rules"]]
            comment["decided"] = sorted(order[pair] for pair in comment["decided"] if pair in order)
        return {
            "scan": source.name,
            "input": metadata.get("input"),
            "versions": metadata.get("versions"),
            "statuses": list(source.statuses.items()),
            "analysed": self._whole.totals[None],
            "hasText": "text" in source.results.columns,
            "neutral": comments.QUESTIONS,
            "measures": [
                {"component": c, "label": label, "about": self._about(c, label)} for c, label in listed
            ],
            "whole": _points(self._whole, [("", None)] * bool(self._whole.totals), listed),
            "columns": [
                {
                    "name": column,
                    "size": len(groups.totals),
                    "points": _points(groups, _largest(groups), listed),
                }
                for column, groups in self._groups.items()
            ],
            "time": self._timeline(period, listed),
            "rules": [rule._asdict() | {"comments": self._rules[rule]} for rule in rules],
            "scores": self._scores,
            "thresholds": list(source.measures.thresholds.items()),
            "quota": self._sample.quota,
            "longest": comments.LONGEST_SHOWN,
            "comments": shown,
        }

    def _about(self, component: str, label: str) -> str:
        if component == SCORE:
            return "The share of comments whose score reaches its threshold."
        labels = shipped_books()[component]["labels"] if component in shipped_books() else {}
        return labels[label]["description"] if label in labels else ""

    def _timeline(self, period: str | None, listed: list[tuple[str, str]]) -> dict[str, Any] | None:
        totals = self.hours.totals
        if not self._time:
            return None
        chosen = period or fitting_period(max(totals, default=0) - min(totals, default=0), totals.total())
        periods = self.hours.merged(lambda hour: period_of(hour, chosen))
        names = sorted(periods.totals)
        return {
            "column": self._time,
            "period": chosen,
            "size": len(names),
            "undated": self._whole.totals[None] - totals.total(),
            "points": _points(periods, [(name, name) for name in names[-MOST_PERIODS:]], listed),
        }


def _largest(groups: Breakdown[str]) -> list[tuple[str, str]]:
    return [(name[: comments.LONGEST_NAME], name) for name, _ in groups.totals.most_common(MOST_GROUPS)]


def _points(
    breakdown: Breakdown[Any], keys: list[tuple[str, Any]], listed: list[tuple[str, str]]
) -> list[dict[str, Any]]:
    """For each named key, each measure's count and interval: of all findings, then of the likely ones."""
    points = []
    for name, key in keys:
        total = breakdown.totals[key]
        counts = [
            [breakdown.count(key, Measure(*pair, likely)) for pair in listed] for likely in (False, True)
        ]
        cells = [[[n, *(round(end, 8) for end in wilson_interval(n, total))] for n in row] for row in counts]
        points.append({"name": name, "total": total, "cells": cells})
    return points
