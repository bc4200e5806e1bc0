"""Joins the labels to a scan, and gives each group's corrected rates, precision, recall and agreement."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from math import hypot
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from spacy_impoliteness.components.status import OK
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.counts import GroupCounts
from spacy_impoliteness.report.intervals import Interval, wilson_interval
from spacy_impoliteness.report.labelling.answers import Answers
from spacy_impoliteness.report.labelling.designs import text_mark
from spacy_impoliteness.report.labelling.estimator import (
    Values,
    joined_weighting,
    next_weight,
    weighted_share,
    weighting_of,
)
from spacy_impoliteness.report.measures import Measure
from spacy_impoliteness.report.scans import group_of

if TYPE_CHECKING:
    from spacy_impoliteness.report.study import Entry


class Agreement(NamedTuple):
    """Of the `comments` with two labels or more. `alpha` is Krippendorff's, or None if all are alike."""

    comments: int
    share: float
    alpha: float | None


class Corrected(NamedTuple):
    """Of the measures of one subject, such as its rules and its score, only the first has a `rate`."""

    labelled: int | None = None
    rate: Interval | None = None
    precision: Interval | None = None
    recall: Interval | None = None
    agreement: Agreement | None = None


class _Labelled:
    """The comments that have a label for one subject. One on which coders differ counts in part."""

    def __init__(self, subject: str, draws: list[Answers], entries: dict[tuple[str, int], Entry | None]):
        parts, self.entries = [], []
        draws = [draw for draw in draws if subject in draw.coders]
        for design, _, coders in draws:
            strata = np.array([comment.stratum for comment in design.comments])
            parts.append(
                weighting_of(design.strata, np.bincount(strata).tolist(), strata[coders[subject] > 0])
            )
            comments = (design.comments[place] for place in np.flatnonzero(coders[subject]))
            self.entries += [entries[comment.id, comment.repeat] for comment in comments]
        self._weighting = joined_weighting(parts)
        spoke = np.concatenate([draw.coders[subject] for draw in draws])
        self._coders = spoke[spoke > 0]
        self._truth = np.concatenate([draw.yes[subject] for draw in draws])[spoke > 0] / self._coders

    def correct(
        self, places: list[int], counts: GroupCounts, measures: list[Measure], is_clustered: bool
    ) -> dict[Measure, Corrected]:
        weighting, members = self._weighting, np.zeros(len(self.entries))
        members[places] = 1
        truth, heaviest = self._truth * members, next_weight(weighting, members, counts.comments)
        found = {place: dict(entry.found) for place in places if (entry := self.entries[place])}
        figures = {}
        for measure in measures:
            flagged = np.zeros(len(members))
            flagged[places] = [measure in found[place] for place in places]
            heaviest_flagged = next_weight(weighting, flagged, counts.counts[measure])
            figures[measure] = Corrected(
                len(places),
                precision=weighted_share(
                    weighting, truth * flagged, flagged, heaviest_flagged, heaviest_flagged
                ),
                recall=weighted_share(weighting, truth * flagged, truth, heaviest_flagged, heaviest),
            )
        rate = weighted_share(weighting, truth, members, heaviest, heaviest)
        if rate and is_clustered:
            rate = self._beyond_the_scan(rate, places, counts, measures[0])
        figures[measures[0]] = figures[measures[0]]._replace(rate=rate, agreement=self._agreement(places))
        return figures

    def _beyond_the_scan(
        self, rate: Interval, places: list[int], counts: GroupCounts, measure: Measure
    ) -> Interval:
        """Adds how the true rate would vary with other clusters, by the findings or by pairs of labels."""
        value, weights = rate.value, self._weighting.weights[places]
        residuals = weights * (self._truth[places] - value) / weights.sum()
        sums: dict[Hashable, float] = defaultdict(float)
        for place, residual in zip(places, residuals, strict=True):
            entry = self.entries[place]
            sums[(entry and entry.cluster) or place] += residual
        by_labels = float(sum(total**2 for total in sums.values()) - residuals @ residuals)
        added = max(by_labels, counts.cluster_spread(measure) * value**2)
        effect = 1 + added * counts.comments / (value * (1 - value)) if 0 < value < 1 else 1
        _, low, high = wilson_interval(value * counts.comments, counts.comments, effect * counts.few_clusters)
        below, above = hypot(value - rate.low, value - low), hypot(rate.high - value, high - value)
        return Interval(value, max(value - below, 0), min(value + above, 1))

    def _agreement(self, places: list[int]) -> Agreement | None:
        coders: Values = self._coders[places]
        yes = (self._truth[places] * coders)[coders > 1]
        if not len(coders := coders[coders > 1]):
            return None
        differing = 2 * yes * (coders - yes) / (coders - 1)
        expected = 2 * yes.sum() * (coders - yes).sum() / (coders.sum() - 1)
        alpha = float(1 - differing.sum() / expected) if expected else None
        return Agreement(len(coders), float(1 - (differing / coders).mean()), alpha)


class Corrections:
    """The weights come from the draw alone, so the labels also serve a later scan of the same comments."""

    def __init__(self, draws: list[Answers], scan_name: str) -> None:
        self.draws = draws
        self._scan_name = scan_name
        self._marks = {(one.id, one.repeat): one.text_mark for draw in draws for one in draw.design.comments}
        self._repeats = {id: 0 for id, _ in self._marks}
        self._entries: dict[tuple[str, int], Entry | None] = {}
        self.subjects: dict[str, _Labelled] = {}

    def notice(self, row: dict[str, Any], entry: Entry | None) -> None:
        """Takes every row of the scan in turn. One that was not analysed has no entry."""
        if (id := group_of(row, "id")) not in self._repeats:
            return
        name = id, self._repeats[id]
        self._repeats[id] += 1
        if name in self._marks:
            if entry and row.get("text") and text_mark(row["text"]) != self._marks[name]:
                raise self._mismatch(f"its comment {id!r} has another text")
            self._entries[name] = entry

    def check(self, statuses: Counter[str]) -> None:
        """After the last row."""
        for design, _, _ in self.draws:
            if statuses.total() != design.rows or statuses[OK] > sum(design.strata):
                raise self._mismatch(
                    f"it has {statuses.total():,} rows and {statuses[OK]:,} analysed comments, "
                    f"not {design.rows:,} and {sum(design.strata):,}"
                )
        if missing := self._marks.keys() - self._entries.keys():
            raise self._mismatch(f"it lacks the comment {min(missing)[0]!r}")
        subjects = dict.fromkeys(subject for draw in self.draws for subject in draw.coders)
        self.subjects = {subject: _Labelled(subject, self.draws, self._entries) for subject in subjects}

    def _mismatch(self, cause: str) -> ImpolitenessError:
        return ImpolitenessError(f"the sheet was not drawn from {self._scan_name}: {cause}")

    def by(
        self, key_of: Callable[[Entry], Hashable], is_clustered: bool
    ) -> Callable[[Hashable, GroupCounts, Sequence[Measure]], dict[Measure, Corrected]]:
        """A function from a group to its figures. A measure that has no label in that group has none."""
        places: dict[tuple[str, Hashable], list[int]] = defaultdict(list)
        for subject, labelled in self.subjects.items():
            for place, entry in enumerate(labelled.entries):
                if entry:
                    places[subject, key_of(entry)].append(place)

        def correct(
            key: Hashable, counts: GroupCounts, measures: Sequence[Measure]
        ) -> dict[Measure, Corrected]:
            figures: dict[Measure, Corrected] = {}
            for subject, labelled in self.subjects.items():
                if (subject, key) in places:
                    if not (own := [measure for measure in measures if measure.subject == subject]):
                        raise ImpolitenessError(f"the sheet labels {subject}, which {self._scan_name} lacks")
                    figures |= labelled.correct(places[subject, key], counts, own, is_clustered)
            return figures

        return correct
