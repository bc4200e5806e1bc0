"""Counts the comments, findings and words of each group, and gives their rates with intervals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from math import inf
from typing import NamedTuple

from spacy_impoliteness.report.intervals import Interval, poisson_interval, student_inflation, wilson_interval
from spacy_impoliteness.report.measures import Measure, MeasureCounts

# By cluster and findings: how many comments are so, and the sums of their words and of their words' squares.
_Cells = dict[tuple[str | None, MeasureCounts], list[int]]

WORDS_A_RATE = 10_000


class _Units(NamedTuple):
    """One cluster, or `copies` independent comments with the same `amounts`. Their sizes are summed."""

    copies: int
    size: int
    squared_size: int
    amounts: Mapping[Measure, int]
    is_cluster: bool


class _Ratios:
    """Each measure's amount over the total size, with the variance that leaving out each unit shows."""

    def __init__(self, units: list[_Units]) -> None:
        self.size = sum(unit.size for unit in units)
        self.amounts: Counter[Measure] = Counter()
        self._squares: dict[Measure, float] = defaultdict(float)
        self._products: dict[Measure, float] = defaultdict(float)
        self._squared_sizes = 0.0
        for copies, size, squared_size, amounts, is_cluster in units:
            lever = (1 - size / self.size) ** -2 if is_cluster and size < self.size else 1
            self._squared_sizes += lever * squared_size
            for measure, amount in amounts.items():
                self.amounts[measure] += copies * amount
                self._squares[measure] += lever * copies * amount**2
                self._products[measure] += lever * amount * size
        self.few_clusters = 1.0
        if self.size and any(unit.is_cluster for unit in units):
            # A few large clusters among many small ones count as few.
            effective = self.size**2 / sum(unit.squared_size for unit in units)
            freedom = float(f"{max(effective - 1, 1):.2g}")
            self.few_clusters = student_inflation(freedom) if effective > 1 else inf

    def design_effect(self, measure: Measure, *, is_share: bool) -> float:
        """The variance over the binomial's, or for a count the Poisson's. It is never taken to be less."""
        amount = self.amounts[measure]
        ratio = amount / self.size
        least = amount * (1 - ratio * is_share)
        if not least:
            return 1
        seen = self._squares[measure] - 2 * ratio * self._products[measure] + ratio**2 * self._squared_sizes
        return max(round(seen / least, 6), 1)


class GroupCounts:
    def __init__(self, cells: _Cells) -> None:
        by_comment, by_word = [], []
        clusters: dict[str, list[tuple[MeasureCounts, list[int]]]] = defaultdict(list)
        for (cluster, found), sums in cells.items():
            if cluster is None:
                comments = sums[0]
                by_comment.append(_Units(comments, comments, comments, {m: 1 for m, _ in found}, False))
                by_word.append(_Units(comments, sums[1], sums[2], dict(found), False))
            else:
                clusters[cluster].append((found, sums))
        for members in clusters.values():
            by_comment.append(_cluster(members, by_word=False))
            by_word.append(_cluster(members, by_word=True))
        self._by_comment, self._by_word = _Ratios(by_comment), _Ratios(by_word)
        self.comments, self.words = self._by_comment.size, self._by_word.size
        self.counts, self.findings = self._by_comment.amounts, self._by_word.amounts
        self.few_clusters = self._by_comment.few_clusters

    def rate(self, measure: Measure) -> Interval:
        inflation = self._by_comment.design_effect(measure, is_share=True) * self.few_clusters
        return wilson_interval(self.counts[measure], self.comments, inflation)

    def word_rate(self, measure: Measure) -> Interval | None:
        if not self.words:
            return None
        inflation = self._by_word.design_effect(measure, is_share=False) * self._by_word.few_clusters
        return poisson_interval(self.findings[measure], self.words / WORDS_A_RATE, inflation)

    def cluster_spread(self, measure: Measure) -> float:
        """The variance that clusters add to a rate, over its square. Missed findings don't change it."""
        count = self.counts[measure]
        excess = self._by_comment.design_effect(measure, is_share=True) - 1
        return excess * (1 / count - 1 / self.comments) if count else 0


def _cluster(members: Iterable[tuple[MeasureCounts, list[int]]], *, by_word: bool) -> _Units:
    size = 0
    amounts: dict[Measure, int] = {}
    for found, (comments, words, _) in members:
        size += words if by_word else comments
        for measure, findings in found:
            amounts[measure] = amounts.get(measure, 0) + comments * (findings if by_word else 1)
    return _Units(1, size, size**2, amounts, True)


class Breakdown[Key: Hashable]:
    """Memory grows with the number of groups and clusters, not of rows."""

    def __init__(self) -> None:
        self._cells: dict[Key, _Cells] = defaultdict(dict)

    def add(self, key: Key, cluster: str | None, found: MeasureCounts, words: int) -> None:
        cells = self._cells[key]
        if (sums := cells.get((cluster, found))) is None:
            cells[cluster, found] = [1, words, words * words]
        else:
            sums[0] += 1
            sums[1] += words
            sums[2] += words * words

    def totals(self) -> Counter[Key]:
        return Counter({key: sum(sums[0] for sums in cells.values()) for key, cells in self._cells.items()})

    def of(self, key: Key) -> GroupCounts:
        return GroupCounts(self._cells[key])

    def merged[Other: Hashable](self, coarser: Callable[[Key], Other]) -> Breakdown[Other]:
        result: Breakdown[Other] = Breakdown()
        for key, cells in self._cells.items():
            joined = result._cells[coarser(key)]
            for cell, sums in cells.items():
                joined[cell] = [a + b for a, b in zip(joined.get(cell, (0, 0, 0)), sums, strict=True)]
        return result
