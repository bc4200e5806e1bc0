"""Counts the comments that have each measure, by group, and gives intervals for the rates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from math import sqrt
from statistics import NormalDist
from typing import Generic, TypeVar

from spacy_impoliteness.report.measures import Measure

Key = TypeVar("Key", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal one, it holds for the rare events counted here."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return middle - spread if count else 0.0, middle + spread if count < total else 1.0


class Breakdown(Generic[Key]):
    """Memory grows with the number of groups, not of rows."""

    def __init__(self) -> None:
        self.totals: Counter[Key] = Counter()
        self._counts: dict[Measure, Counter[Key]] = defaultdict(Counter)

    def add(self, key: Key, measures: Iterable[Measure]) -> None:
        self.totals[key] += 1
        for measure in measures:
            self._counts[measure][key] += 1

    def count(self, key: Key, measure: Measure) -> int:
        return self._counts[measure][key]

    def merged(self, coarser: Callable[[Key], Other]) -> "Breakdown[Other]":
        keys = {key: coarser(key) for key in self.totals}
        result: Breakdown[Other] = Breakdown()
        pairs = [(counts, result._counts[measure]) for measure, counts in self._counts.items()]
        for fine, coarse in [(self.totals, result.totals), *pairs]:
            for key, count in fine.items():
                coarse[keys[key]] += count
        return result
