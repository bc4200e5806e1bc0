"""Reads dates and times as people and platforms write them, as UTC."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any

from dateutil import parser  # type: ignore[import-untyped]

from spacy_impoliteness.errors import ImpolitenessError

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
_UNIX_EPOCH, _SPREADSHEET_EPOCH = datetime(1970, 1, 1), datetime(1899, 12, 30)
# From 1982 to 2064, and from 1973 to 2100. Other numbers are places in a sequence.
_FIRST_DAY, _LAST_DAY = 30_000, 60_000
_FIRST_SECOND, _LAST_SECOND = 1e8, 4.1e9
_RUN_TOGETHER = re.compile(r"((?:19[7-9]|20\d)\d)(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:\d{3})?(?:\.0)?")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_ROUNDED = re.compile(r"\d(?:[.,]\d{0,5})?[eE]\+?\d+")  # As a spreadsheet shows, and saves, a Unix time.
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_CLOCK = re.compile(r"(?<![\d:+-])(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?")
# JavaScript's "GMT+0100 (Central European Time)" is an hour ahead, and dateutil would put it behind.
_NAME_OF_OFFSET = re.compile(r"(?:GMT|UTC) ?(?=[+-]\d)|\(.*\)$|\[.*\]$")
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_ZONES |= {"UTC": 0, "UT": 0, "GMT": 0, "Z": 0, "BST": 1, "CET": 1, "CEST": 2, "JST": 9, "AEST": 10}
_LONGEST = 100
_UNREADABLE = "can't be read as dates. Write them as 2024-03-04 12:00, or as whole Unix time."
_AMBIGUOUS = f"are ambiguous. Pass --dates {DAY_FIRST} or --dates {MONTH_FIRST}."


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _from_number(text: str) -> datetime | None:
    if found := _RUN_TOGETHER.fullmatch(text):
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
        # Ten digits are Unix time, and so are thirteen.
        if len(text.removesuffix(".0")) in (4, 6, 8, 12, 14, 17):
            with suppress(ValueError):
                return datetime(year, month if found[2] else 1, day if found[3] else 1, hour, minute, second)
    number = 0 if _ROUNDED.fullmatch(text) else float(text.replace(",", "."))
    if _FIRST_DAY <= number < _LAST_DAY:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for unit in (1, 1e3, 1e6, 1e9):
        if _FIRST_SECOND <= number / unit < _LAST_SECOND:
            return _UNIX_EPOCH + timedelta(seconds=number / unit)
    return None


def _offset_of(zone: str | None, offset: int | None) -> int | None:
    if offset is None and zone and zone not in _ZONES:
        raise ValueError(zone)
    return _ZONES[zone] * 3600 if offset is None and zone else offset


@lru_cache(maxsize=50_000)
def _parsed(text: str) -> datetime | None:
    """dateutil fills in what a text lacks, so two fillings must agree on the year and the month."""
    try:
        one, other = (
            parser.parse(text, default=datetime(year, month, 1), tzinfos=_offset_of)
            for year, month in ((2000, 1), (2004, 3))
        )
        return _in_utc(one) if one == other and one.year >= 1900 else None
    except ValueError, OverflowError, ArithmeticError:
        return None


def _from_words(text: str) -> datetime | None:
    text, within_hour = _NAME_OF_OFFSET.sub("", text), timedelta()
    if clock := _CLOCK.search(text):  # dateutil is slow, so it sees each hour once.
        within_hour = timedelta(minutes=int(clock[2]), seconds=int(clock[3] or 0))
        text = f"{text[: clock.end(1)]}:00:00{text[clock.end() :]}"
    hour = _parsed(text)
    return hour and hour + within_hour


def _order_shown(text: str) -> str | None:
    if not (found := _YEAR_LAST.search(text)) or (int(found[1]) > 12) == (int(found[3]) > 12):
        return None
    return DAY_FIRST if int(found[1]) > 12 else MONTH_FIRST


class DateReader:
    """Reads the cells of one column. One with no date, or with two readings, gives None.

    Args:
        order: "day-first" or "month-first", for a date such as 3/4/2024.
        column: Gives the column's cells afresh. With no `order`, those such as 25/4/2024 may settle it.
    """

    def __init__(self, order: str | None = None, column: Callable[[], Iterable[Any]] = tuple) -> None:
        if order not in (None, DAY_FIRST, MONTH_FIRST):
            raise ImpolitenessError(f"dates are {DAY_FIRST} or {MONTH_FIRST}, not {order!r}")
        self._order = order
        self._column = None if order else column
        self._failures: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def __call__(self, value: Any) -> datetime | None:
        if isinstance(value, date):
            value = value.isoformat()
        text = "" if value is None else str(value).strip()
        if text.lower() in ("", "nan", "nat", "null", "none", "na", "n/a"):
            return None
        failure = _UNREADABLE
        if len(text) > _LONGEST:
            moment = None
        elif _NUMBER.fullmatch(text):
            moment = _from_number(text)
        elif found := _YEAR_LAST.search(text):
            is_either = int(found[1]) == int(found[3]) or min(int(found[1]), int(found[3])) > 12
            if order := _order_shown(text) or (DAY_FIRST if is_either else self._settled_order()):
                day, month = found.group(1, 3) if order == DAY_FIRST else found.group(3, 1)
                year = found[4] if len(found[4]) == 4 else ("19" if found[4] >= "70" else "20") + found[4]
                moment = _from_words(text.replace(found[0], f"{year}-{month:0>2}-{day:0>2}", 1))
            else:
                moment, failure = None, _AMBIGUOUS
        else:
            try:
                moment = _in_utc(datetime.fromisoformat(text))
            except ValueError, OverflowError:
                moment = _from_words(text)
        if moment is None:
            self._failures[failure] += 1
            self._examples.setdefault(failure, text[:_LONGEST])
        return moment

    def _settled_order(self) -> str | None:
        if self._column:
            shown = {_order_shown(cell) for cell in self._column() if isinstance(cell, str)} - {None}
            self._order, self._column = shown.pop() if len(shown) == 1 else None, None
        return self._order

    def warn(self, column: str) -> None:
        """Tells of the cells so far that gave None, but for empty ones."""
        for failure, count in self._failures.items():
            cells = f"Cells of {column!r} such as {self._examples[failure]!r} ({count:,} in all)"
            warnings.warn(f"{cells} get no period, since they {failure}", stacklevel=2)
