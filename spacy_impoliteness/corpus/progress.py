"""Shows on standard error how far a scan is, and the lines that it could not use."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy_impoliteness.corpus.tally import Tally
from spacy_impoliteness.printable import printable

_SECONDS_BETWEEN_LOG_LINES = 30
_MOST_SHOWN_PROBLEMS = 20


def _new_bar() -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # No thread may run when the workers are forked.

    return Bar(unit=" rows", unit_scale=True, leave=False)


class Progress:
    """A bar on a terminal, and a line now and then in a log. Problems are shown even when it is quiet."""

    def __init__(self, share_read: Callable[[], float | None], *, quiet: bool) -> None:
        self.total: int | None = None
        self._share_read = share_read
        self._quiet = quiet
        self._bar = _new_bar() if not quiet and sys.stderr.isatty() else None
        self._logged_at = time.monotonic()
        self._problems_shown = 0
        self._rows_read = 0

    def say(self, message: str) -> None:
        if not self._quiet:
            self._write(message)

    def _write(self, message: str) -> None:
        (print if self._bar is None else self._bar.write)(printable(message), file=sys.stderr)

    def reading[Item](self, items: Iterable[Item]) -> Iterator[Item]:
        """Counts the rows as they are read, which with the share of the file gives the likely total."""
        for self._rows_read, item in enumerate(items, 1):
            yield item

    def counting[Item](self, items: Iterable[Item], task: str) -> Iterator[Item]:
        """Shows a pass that comes before the scan itself."""
        for rows, item in enumerate(items, 1):
            if rows % 10_000 == 0:
                self._update(rows, task)
            yield item
        self.restart(0)

    def restart(self, rows: int) -> None:
        """Leaves the time so far out of the rate."""
        if self._bar is not None:
            self._bar.reset()
            self._bar.initial = self._bar.n = self._bar.last_print_n = rows

    def show(self, tally: Tally) -> None:
        for problem in tally.problems[self._problems_shown : _MOST_SHOWN_PROBLEMS]:
            self._write(f"Warning: {problem}")
            self._problems_shown += 1
        self._update(tally.rows, "Scanning")

    def _update(self, rows: int, task: str) -> None:
        share = self._share_read()
        total = self.total or (round(self._rows_read / share) if share else None)
        if self._bar is not None:
            self._bar.total, self._bar.desc = total, task
            self._bar.update(rows - self._bar.n)
        elif time.monotonic() - self._logged_at > _SECONDS_BETWEEN_LOG_LINES:
            self._logged_at = time.monotonic()
            self.say(f"{task}: {rows:,} rows" + (f", about {rows / total:.0%}" if total else ""))

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
