"""A selection of bounded size from a stream, in which rare strata are whole."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from heapq import heappush, heappushpop, nlargest
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")


class Reservoir(Generic[Item]):
    """Keeps from each stratum the `quota` items of highest priority, with the largest quota that fits `size`.

    With random priorities, that is a uniform sample of each stratum.
    """

    def __init__(self, size: int, quota: int | None = None) -> None:
        self._size = size
        self.quota = size if quota is None else min(quota, size)
        self._heaps: dict[Hashable, list[tuple[float, int, Item]]] = defaultdict(list)
        self._admitted = 0

    def offer(self, number: int, item: Item, priorities: Iterable[tuple[Hashable, float]]) -> None:
        if not self.quota:
            return
        is_kept = False
        for stratum, priority in priorities:
            heap = self._heaps[stratum]
            if len(heap) < self.quota or priority > heap[0][0]:
                (heappush if len(heap) < self.quota else heappushpop)(heap, (priority, number, item))
                is_kept = True
        self._admitted += is_kept
        if self._admitted >= self._size:
            self.trimmed({})

    def keep_only(self, is_wanted: Callable[[Any], bool]) -> None:
        self._heaps = defaultdict(list, {key: heap for key, heap in self._heaps.items() if is_wanted(key)})

    def trimmed(self, others: Mapping[int, Item]) -> dict[int, Item]:
        """The items by number: `others`, then each stratum's best, then its next while there is room."""
        ranked = [nlargest(self.quota, heap) for heap in self._heaps.values()]
        kept = dict(others)
        for rank in range(max(map(len, ranked), default=0)):
            new = {entries[rank][1]: entries[rank][2] for entries in ranked if rank < len(entries)}
            if rank and len(kept) + sum(number not in kept for number in new) > self._size:
                self.quota = rank
                break
            kept |= new
        for stratum, entries in zip(self._heaps, ranked, strict=True):
            self._heaps[stratum] = entries[: self.quota][::-1]  # A sorted list is a heap.
        self._admitted = 0
        return kept
