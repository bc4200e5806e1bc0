"""Groups the times of comments into periods, in UTC."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache

_EPOCH = datetime(1970, 1, 1)
_HOUR = timedelta(hours=1)
_MOST_PERIODS = 100

# The first moment of the period that holds a moment, and the period's usual length in hours.
PERIODS: dict[str, tuple[Callable[[datetime], str], int]] = {
    "hour": (lambda at: at.isoformat(timespec="minutes"), 1),
    "day": (lambda at: at.date().isoformat(), 24),
    "week": (lambda at: (at.date() - timedelta(at.weekday())).isoformat(), 168),
    "month": (lambda at: at.date().isoformat()[:7], 730),
    "year": (lambda at: at.date().isoformat()[:4], 8766),
}


def hour_of(moment: datetime | None) -> int | None:
    """Hours since 1970."""
    return None if moment is None else (moment - _EPOCH) // _HOUR


@lru_cache(20_000)
def period_of(hour: int, period: str) -> str:
    return PERIODS[period][0](_EPOCH + hour * _HOUR)


def fitting_period(hours: int, comments: int) -> str:
    """The finest period of which a chart can show all, with enough comments in each for a rate."""
    most = min(_MOST_PERIODS, max(comments // 500, 12))
    return next((name for name, (_, length) in PERIODS.items() if hours <= most * length), "year")
