"""Everything that the report's page shows."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import isfinite
from typing import Any

from spacy_impoliteness.names import SPANS
from spacy_impoliteness.report.counts import Breakdown
from spacy_impoliteness.report.intervals import Interval
from spacy_impoliteness.report.labelling.corrections import Corrected
from spacy_impoliteness.report.listing import Listing, shown_name
from spacy_impoliteness.report.measures import (
    ANY,
    PREDICTION,
    SCORE,
    Measure,
    book_of_learned,
    description_of,
)
from spacy_impoliteness.report.methods import methods_of
from spacy_impoliteness.report.study import Entry, Study
from spacy_impoliteness.report.times import fitting_period, period_of

MOST_GROUPS = 100
MOST_PERIODS = 1000


class Overview:
    def __init__(self, study: Study, sample: int | None) -> None:
        self._study = study
        self._whole: Breakdown[None] = Breakdown()
        self._groups: list[Breakdown[str]] = [Breakdown() for _ in study.columns]
        self._hours: Breakdown[int] = Breakdown()
        self._listing = Listing(study, sample)
        study.read(self._add)
        self._listed = study.measures.listed()
        self._measures = [
            [one._replace(likely_only=likely) for one in self._listed] for likely in (False, True)
        ]

    def _add(self, entry: Entry) -> None:
        _, groups, hour, cluster, found, words = entry
        self._whole.add(None, cluster, found, words)
        for breakdown, group in zip(self._groups, groups, strict=True):
            breakdown.add(group, cluster, found, words)
        if hour is not None:
            self._hours.add(hour, cluster, found, words)
        self._listing.add(entry)

    def data(self) -> dict[str, Any]:
        study, against = self._study, self._study.settings.against
        sizes = [groups.totals() for groups in self._groups]
        charted = [[name for name, _ in own.most_common(MOST_GROUPS)] for own in sizes]
        if against is not None:
            study.check_baseline(sizes[0])
            charted[0] += [against] * (against not in charted[0])
        return {
            "methods": methods_of(study),
            "statuses": list(study.statuses.items()),
            "analysed": self._whole.totals()[None],
            "treeRules": (study.scan.metadata.get("versions") or {}).get("tree_rules"),
            "hasText": "text" in study.scan.columns,
            "hasWords": "words" in study.scan.columns,
            "hasLabels": bool(study.corrections),
            "cluster": study.cluster,
            "against": against and shown_name(against),
            "likelyOnly": study.settings.likely_only,
            "thresholds": list(study.measures.thresholds.items()),
            "measures": list(map(_described, self._listed)),
            "whole": self._points(self._whole, self._whole.totals(), lambda _: None),
            "columns": [
                {
                    "name": name,
                    "size": len(sizes[at]),
                    "points": self._points(self._groups[at], charted[at], partial(_group_at, at)),
                }
                for at, name in enumerate(study.columns)
            ],
            "time": self._timeline() if study.time else None,
            **self._listing.data(self._listed, charted),
        }

    def _timeline(self) -> dict[str, Any]:
        totals = self._hours.totals()
        hours = max(totals, default=0) - min(totals, default=0)
        period = self._study.settings.period or fitting_period(hours, totals.total())
        periods = self._hours.merged(lambda hour: period_of(hour, period))
        names = sorted(periods.totals())
        return {
            "column": self._study.time,
            "period": period,
            "size": len(names),
            "undated": self._whole.totals()[None] - totals.total(),
            "points": self._points(periods, names[-MOST_PERIODS:]),
        }

    def _points(
        self,
        breakdown: Breakdown[Any],
        keys: Iterable[Any],
        key_of: Callable[[Entry], Hashable] | None = None,
    ) -> list[dict[str, Any]]:
        """For each key, each measure's figures: of all findings, then of the likely ones."""
        study, points = self._study, []
        correct = key_of and study.corrections and study.corrections.by(key_of, bool(study.cluster))
        for key in keys:
            counts, cells, labelled = breakdown.of(key), [], []
            for measures in self._measures:
                cells.append(
                    [
                        [
                            counts.counts[m],
                            *_short(counts.rate(m)),
                            counts.findings[m],
                            *_short(counts.word_rate(m)),
                        ]
                        for m in measures
                    ]
                )
                corrected = correct(key, counts, measures) if correct else {}
                labelled.append({measures.index(m): _labelled(own) for m, own in corrected.items()})
            sizes = {"comments": counts.comments, "words": counts.words}
            points.append({"name": shown_name(key or ""), **sizes, "cells": cells, "labelled": labelled})
        return points


def _group_at(column: int, entry: Entry) -> str:
    return entry.groups[column]


def _described(measure: Measure) -> dict[str, Any]:
    """A family is a card on the page. Its total, if it has one, comes first."""
    component, label, _ = measure
    book = book_of_learned(label) if component == SPANS else None
    return {
        "component": component,
        "label": label,
        "family": f"learned_{book}" if book else component,
        "isTotal": label == book or (label == ANY and component not in (SCORE, PREDICTION)),
        "about": description_of(component, label),
    }


def _short(interval: Interval | None) -> list[float | None]:
    """JSON has no infinity."""
    return [float(f"{end:.5g}") if isfinite(end) else None for end in interval or ()]


def _labelled(corrected: Corrected) -> dict[str, Any]:
    intervals = {name: _short(getattr(corrected, name)) for name in ("rate", "precision", "recall")}
    return intervals | {"labels": corrected.labelled, "agreement": corrected.agreement}
