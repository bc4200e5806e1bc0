"""A selection of bounded size from a stream, in which rare strata are whole."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from heapq import heappush, heappushpop
from math import inf
from operator import gt
from typing import Any


class Reservoir[Item]:
    """Keeps from each stratum the `quota` items that are highest by each of their priorities.

    The quota is the largest that fits `size`. A random priority gives a uniform sample of the stratum.
    """

    def __init__(self, size: int, quota: int | None = None) -> None:
        self._size = size
        self.quota = size if quota is None else min(quota, size)
        self._heaps: dict[Hashable, list[list[tuple[float, int, Item]]]] = {}
        self._floors: dict[Hashable, list[float]] = {}  # What it takes to get in. Most items stop here.
        self._admitted = 0

    def offer(self, number: int, item: Item, stratum: Hashable, priorities: Sequence[float]) -> None:
        if (floors := self._floors.get(stratum)) is None:
            floors = self._floors[stratum] = [-inf if self.quota else inf] * len(priorities)
            self._heaps[stratum] = [[] for _ in priorities]
        if not any(map(gt, priorities, floors, strict=True)):
            return
        for place, heap in enumerate(self._heaps[stratum]):
            if priorities[place] > floors[place]:
                (heappush if len(heap) < self.quota else heappushpop)(heap, (priorities[place], number, item))
                floors[place] = heap[0][0] if len(heap) == self.quota else -inf
        self._admitted += 1
        if self._admitted >= self._size:
            self.trimmed({})

    def keep_only(self, is_wanted: Callable[[Any], bool]) -> None:
        for stratum in [stratum for stratum in self._heaps if not is_wanted(stratum)]:
            del self._heaps[stratum], self._floors[stratum]

    def trimmed(self, others: Mapping[int, Item]) -> dict[int, Item]:
        """The items by number: `others`, then each heap's best, then its next while there is room."""
        heaps = [heap for own in self._heaps.values() for heap in own]
        for heap in heaps:
            heap.sort()  # A sorted list is a heap.
        kept = dict(others)
        for rank in range(max(map(len, heaps), default=0)):
            new = {heap[~rank][1]: heap[~rank][2] for heap in heaps if rank < len(heap)}
            if rank and len(kept) + sum(number not in kept for number in new) > self._size:
                self.quota = rank
                break
            kept |= new
        for heap in heaps:
            del heap[: -self.quota]
        self._admitted = 0
        return kept
