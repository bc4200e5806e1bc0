"""What the user asks of a scan, and the pass over it that the table and the page share."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from spacy_impoliteness.components.status import DELETED, EMPTY, OK, REMOVED, status_of
from spacy_impoliteness.corpus.columns import as_id, cell, parent_id_column
from spacy_impoliteness.corpus.comments import Comment
from spacy_impoliteness.corpus.dates import DateReader
from spacy_impoliteness.corpus.parents import join_parents
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.labelling.answers import read_answers
from spacy_impoliteness.report.labelling.corrections import Corrections
from spacy_impoliteness.report.measures import MeasureCounts, Measures
from spacy_impoliteness.report.scans import ScanReader, group_of
from spacy_impoliteness.report.times import PERIODS, hour_of

_USUAL_GROUPS = ("subreddit", "meta.subreddit", "community")
_USUAL_TIMES = ("created_utc", "created_at", "timestamp", "date", "time", "datetime", "created")


@dataclass(frozen=True)
class RateSettings:
    """The arguments of `rates`."""

    by: str | Sequence[str] = ()
    period: str | None = None
    time: str | None = None
    dates: str | None = None
    likely_only: bool = False
    thresholds: Mapping[str, float] | None = None
    labels: str | Path | Sequence[str | Path] = ()
    design: str | Path | None = None
    cluster: str | None = None
    by_parent: str | None = None
    against: str | None = None

    @property
    def sheets(self) -> list[Path]:
        return list(map(Path, [self.labels] if isinstance(self.labels, str | Path) else self.labels or ()))


class Entry(NamedTuple):
    """An analysed comment. `groups` has a value for each of the study's columns."""

    row: dict[str, Any]
    groups: tuple[str, ...]
    hour: int | None
    cluster: str | None
    found: MeasureCounts
    words: int


class Study:
    """
    Args:
        is_page: Whether to use the usual columns of groups and times unasked.

    Attributes:
        statuses: How many rows have each status. Only those that are "ok" are in a rate's denominator.
    """

    def __init__(self, scan: ScanReader, settings: RateSettings, *, is_page: bool = False) -> None:
        if settings.against is not None:  # A table's groups may be numbers.
            settings = replace(settings, against=str(settings.against))
        self.scan, self.settings = scan, settings
        self.measures = Measures(scan, settings.thresholds or {})
        self.statuses: Counter[str] = Counter()
        by = [settings.by] if isinstance(settings.by, str) else settings.by
        self._by = list(dict.fromkeys(map(scan.column, by)))
        if is_page and not (by or settings.by_parent) and (usual := scan.usual_column(*_USUAL_GROUPS)):
            self._by = [usual]
        self._by_parent = scan.column(settings.by_parent) if settings.by_parent else None
        self.columns = [*self._by, *[f"parent_{self._by_parent}"] * bool(self._by_parent)]
        if settings.against is not None and not self.columns:
            raise ImpolitenessError("--against names a group, so name its column with --by")
        self.cluster = scan.column(settings.cluster) if settings.cluster else None
        self.time = self._time_column() if is_page or settings.period or settings.time else None
        self.corrections = (
            Corrections(read_answers(settings.sheets, settings.design, scan.paths), scan.name)
            if settings.sheets
            else None
        )

    def _time_column(self) -> str | None:
        scan, period, name = self.scan, self.settings.period, self.settings.time
        if period not in (None, *PERIODS):
            raise ImpolitenessError(f"there is no period {period!r}; choose from {', '.join(PERIODS)}")
        column = scan.column(name) if name else scan.usual_column(*_USUAL_TIMES)
        if period and not column:
            raise ImpolitenessError(
                f"can't tell which column of {scan.name} holds the time; name it with --time"
            )
        return column

    def read(self, add: Callable[[Entry], object]) -> None:
        """Hands over each analysed comment. A second pass gives the same, and warns of nothing again."""
        is_first, time, by, cluster = not self.statuses, self.time, self._by, self.cluster
        corrections = self.corrections if is_first else None
        dates = DateReader(self.settings.dates, lambda: (cell(row, time or "") for row in self.scan.rows()))
        parents = self._parent_groups(self._by_parent) if self._by_parent else None
        statuses: Counter[str] = Counter()
        has_times = False

        def take(row: dict[str, Any]) -> None:
            nonlocal has_times
            statuses[row["status"]] += 1
            answered = (next(parents),) if parents else ()
            entry = None
            if row["status"] == OK:
                hour = hour_of(dates(cell(row, time))) if time else None
                has_times = has_times or hour is not None
                groups = (*[group_of(row, column) for column in by], *answered)
                unit = _cluster_of(row, cluster) if cluster else None
                entry = Entry(row, groups, hour, unit, self.measures.of(row), int(row.get("words") or 0))
                add(entry)
            if corrections:
                corrections.notice(row, entry)

        self.scan.read(take)
        if not is_first:
            return
        self.statuses = statuses
        if time:
            dates.warn(time)
        if time and (self.settings.period or self.settings.time) and statuses[OK] and not has_times:
            raise ImpolitenessError(f"the column {time!r} holds no Unix time or date that can be read")
        if (written := self.scan.metadata.get("rows")) not in (None, statuses.total()):
            message = f"{self.scan.name} has {statuses.total():,} rows, but the scan wrote {written:,}."
            warnings.warn(message, stacklevel=2)
        if corrections:
            corrections.check(statuses)

    def _parent_groups(self, column: str) -> Iterator[str]:
        """For each row, the group of the comment that it answers."""
        name = (self.scan.metadata.get("input_columns") or {}).get("parent_id")
        parent_id = self.scan.column(name or parent_id_column(self.scan.groups["kept"]) or "parent_id")
        comments = (
            Comment(line, as_id(row.get("id")), group_of(row, column), as_id(cell(row, parent_id)))
            for line, row in enumerate(self.scan.rows())
        )
        with join_parents(comments) as linked:
            yield from (link.comment.parent_text or "" for link in linked)

    def check_baseline(self, groups: Counter[str]) -> None:
        if self.settings.against not in (None, *groups):
            largest = ", ".join(repr(name[:40]) for name, _ in groups.most_common(10))
            raise ImpolitenessError(
                f"no comment has the {self.columns[0]} {self.settings.against!r}; the commonest are {largest}"
            )


def _cluster_of(row: Mapping[str, Any], column: str) -> str | None:
    """Comments whose author is missing or "[deleted]" are not one person's."""
    name = group_of(row, column)
    return None if status_of(name) in (EMPTY, DELETED, REMOVED) else name
