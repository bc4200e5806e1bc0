"""A sample of bounded size from a stream, in which rare strata are whole."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappush, heappushpop, nlargest
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Sample(Generic[Item]):
    """Keeps from each stratum the `quota` items of highest priority, with the largest quota that fits `size`.

    With random priorities, that is a uniform sample of each stratum.
    """

    def __init__(self, size: int) -> None:
        self.quota = self._size = size
        self._heaps: dict[Hashable, list[tuple[float, int, Item]]] = defaultdict(list)
        self._numbers = count()
        self._admitted = 0

    def offer(self, priorities: Iterable[tuple[Hashable, float]], make: Callable[[], Item]) -> None:
        """`make` is called only for an item that is kept for now."""
        if not self._size:
            return
        number, item = next(self._numbers), None
        for stratum, priority in priorities:
            heap = self._heaps[stratum]
            if len(heap) < self.quota or priority > heap[0][0]:
                item = make() if item is None else item
                (heappush if len(heap) < self.quota else heappushpop)(heap, (priority, number, item))
        if item is not None:
            self._admitted += 1
            if self._admitted % self._size == 0:
                self._trim()

    def items(self) -> list[Item]:
        """In the order offered."""
        kept = self._trim()
        return [kept[number] for number in sorted(kept)]

    def _trim(self) -> dict[int, Item]:
        """Takes the best of each stratum, then the second best, and so on while there is room."""
        ranked = [nlargest(self.quota, heap) for heap in self._heaps.values()]
        kept: dict[int, Item] = {}
        for rank in range(max(map(len, ranked), default=0)):
            new = {entries[rank][1]: entries[rank][2] for entries in ranked if rank < len(entries)}
            if rank and len(kept) + sum(number not in kept for number in new) > self._size:
                self.quota = rank
                break
            kept |= new
        for stratum, entries in zip(self._heaps, ranked, strict=True):
            self._heaps[stratum] = entries[: self.quota][::-1]  # A sorted list is a heap.
        return kept
