"""The shape of threads: who answers whom, in a few bytes for each post."""

from array import array
from collections.abc import Iterable, Iterator

ROOT = -1


class Forest:
    """Posts are numbered from 0, in any order. In a cycle, the first post becomes a root."""

    def __init__(self, parents: Iterable[int | None]) -> None:
        self.parents = array("q", (ROOT if parent is None else parent for parent in parents))
        self._break_cycles()

    def __len__(self) -> int:
        return len(self.parents)

    def _break_cycles(self) -> None:
        parents = self.parents
        reached_from = array("q", [ROOT]) * len(parents)
        for start in range(len(parents)):
            post = start
            while post != ROOT and reached_from[post] == ROOT:
                reached_from[post], post = start, parents[post]
            if post != ROOT and reached_from[post] == start:
                first, member = post, parents[post]
                while member != post:
                    first, member = min(first, member), parents[member]
                parents[first] = ROOT

    def walk(self) -> Iterator[tuple[int, int]]:
        """Each post with its depth, branch by branch: after its parent and before its replies."""
        # The extra last place, which ROOT indexes, holds the first root.
        first_reply = array("q", [ROOT]) * (len(self) + 1)
        next_sibling = array("q", [ROOT]) * len(self)
        for post in reversed(range(len(self))):
            next_sibling[post], first_reply[self.parents[post]] = first_reply[self.parents[post]], post
        waiting = [(first_reply[ROOT], 0)]
        while waiting:
            post, depth = waiting.pop()
            if post != ROOT:
                yield post, depth
                waiting += (next_sibling[post], depth), (first_reply[post], depth + 1)

    def roots(self) -> list[int]:
        """The post that opens each post's tree."""
        roots, root = [ROOT] * len(self), ROOT
        for post, depth in self.walk():
            roots[post] = root = root if depth else post
        return roots
