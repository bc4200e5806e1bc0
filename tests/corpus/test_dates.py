from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_impoliteness.corpus.dates import DateReader

FORMS = [
    *(
        "%Y-%m-%dT%H:%M:%SZ",
        "%Y-%m-%d %H:%M:%S.%f UTC",
        "%Y/%m/%d %H:%M:%S",
        "%Y%m%d%H%M%S",
        "%Y%m%dT%H%M%SZ",
    ),
    *("%a %b %d %H:%M:%S +0000 %Y", "%a, %d %b %Y %H:%M:%S GMT", "%B %d, %Y at %I:%M:%S %p"),
    *("%H:%M:%S, %d %B %Y (UTC)", "%d-%b-%Y %H:%M:%S", "%Y.%m.%d %H:%M:%S"),
]
MOMENTS = st.integers(400_000_000, 2_000_000_000).map(lambda n: datetime(1970, 1, 1) + timedelta(seconds=n))


@given(MOMENTS)
def test_any_moment_in_any_form(moment):
    seconds = int(moment.replace(tzinfo=UTC).timestamp())
    cells = [*map(moment.strftime, FORMS), moment, seconds, f"{seconds}.0", seconds * 1000, seconds * 10**6]
    cells.append(25569 + seconds / 86_400)
    assert {cell: DateReader()(cell) for cell in cells} == dict.fromkeys(cells, moment)
    assert DateReader("day-first")(moment.strftime("%d.%m.%Y %H:%M:%S")) == moment
    assert DateReader("month-first")(moment.strftime("%m/%d/%y, %I:%M:%S %p")) == moment


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("Tue Jul 09 2024 08:30:00 GMT+0200 (Central European Summer Time)", "2024-07-09 06:30"),
        ("2024-07-09 23:45 -05:30", "2024-07-10 05:15"),
        ("9th July 2024 8:30pm EDT", "2024-07-10 00:30"),
        ("2024-07-09T08:30+02:00[Europe/Paris]", "2024-07-09 06:30"),
        ("202407090830", "2024-07-09 08:30"),
        (20240709, "2024-07-09"),
        (date(2024, 7, 9), "2024-07-09"),
        ("July 2024", "2024-07-01"),
        ("2024-07", "2024-07-01"),
        ("25/7/2024", "2024-07-25"),
        ("7/7/2024", "2024-07-07"),
    ],
)
def test_dates_as_people_write_them(cell, moment):
    assert DateReader()(cell) == datetime.fromisoformat(moment)


@pytest.mark.parametrize(
    "cell",
    ["soon", "9 July", "12:30", 17, "1.72E+09", "2024-02-30", "13/13/2024", "2024-07-09 8:30 XYZ", "9" * 99],
)
def test_nothing_is_made_up(cell):
    reader = DateReader()
    assert reader(cell) is None
    with pytest.warns(UserWarning, match="can't be read as dates"):
        reader.warn("when")


def test_two_readings_need_an_order_or_a_cell_that_shows_it():
    reader = DateReader(column=lambda: ["9/7/2024", None])
    assert (reader("9/7/2024"), reader("")) == (None, None)
    with pytest.warns(UserWarning, match=r"'9/7/2024' \(1 in all\).*--dates day-first"):
        reader.warn("when")
    assert DateReader(column=lambda: ["7/25/2024"])("9/7/2024") == datetime(2024, 9, 7)
    assert DateReader(column=lambda: ["7/25/2024", "25/7/2024"])("9/7/2024") is None
