"""Reads the times of comments and groups them into periods, in UTC."""

from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from typing import Any

from dateutil.parser import isoparse  # type: ignore[import-untyped]

_EPOCH = datetime(1970, 1, 1)
_HOUR = timedelta(hours=1)
# A smaller number is a year, a date such as 20240131, or a place in a sequence.
_FIRST_SECONDS, _LAST_SECONDS = 1e8, 1e10
_MOST_PERIODS = 100

# The first moment of the period that holds a moment, and the period's usual length in hours.
PERIODS: dict[str, tuple[Callable[[datetime], str], int]] = {
    "hour": (lambda at: at.isoformat(timespec="minutes"), 1),
    "day": (lambda at: at.date().isoformat(), 24),
    "week": (lambda at: (at.date() - timedelta(at.weekday())).isoformat(), 168),
    "month": (lambda at: at.date().isoformat()[:7], 730),
    "year": (lambda at: at.date().isoformat()[:4], 8766),
}


def hour_of(value: Any) -> int | None:
    """Hours since 1970, from ISO 8601 or from Unix time in seconds, milli-, micro- or nanoseconds."""
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        seconds = 0
    if _FIRST_SECONDS <= seconds < _LAST_SECONDS * 1e9:
        while seconds >= _LAST_SECONDS:
            seconds /= 1000
        return int(seconds // 3600) if seconds >= _FIRST_SECONDS else None
    try:
        moment: datetime = isoparse(
            value.isoformat() if isinstance(value, date) else str(value).strip().removesuffix(" UTC")
        )
        if moment.tzinfo:
            moment = moment.astimezone(timezone.utc).replace(tzinfo=None)
    except (ValueError, OverflowError):
        return None
    return (moment - _EPOCH) // _HOUR


def period_of(hour: int, period: str) -> str:
    return PERIODS[period][0](_EPOCH + hour * _HOUR)


def fitting_period(hours: int, comments: int) -> str:
    """The finest period of which a chart can show all, with enough comments in each for a rate."""
    most = min(_MOST_PERIODS, max(comments // 500, 12))
    return next((name for name, (_, length) in PERIODS.items() if hours <= most * length), "year")
