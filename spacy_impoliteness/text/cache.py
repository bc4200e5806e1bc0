"""A per-word cache that keeps memory flat over any number of texts."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

_LONGEST_KEY = 48


class WordCache[Value](dict[str, Value]):
    """`cache[word]` is `compute(word)`.

    Unlike `lru_cache`, a hit is a plain dict look-up and a long key is never kept. Threads may share
    one: at worst two of them compute the same value.
    """

    def __init__(self, compute: Callable[[str], Value], size: int = 60_000) -> None:
        self._compute = compute
        self._size = size

    def __missing__(self, word: str) -> Value:
        value = self._compute(word)
        if len(word) <= _LONGEST_KEY:
            if len(self) >= self._size:
                self._halve()
            self[word] = value
        return value

    def _halve(self) -> None:
        """Drops the newer half. The words that came first are mostly the common ones."""
        with suppress(KeyError):  # Other threads may have emptied it.
            while len(self) > self._size // 2:
                self.popitem()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._compute, self._size)
