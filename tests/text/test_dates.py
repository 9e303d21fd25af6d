from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huizhen.text.dates import DATE, first_day, is_before, iso_date, last_day, months_before
from tests.support.texts import seeded


@seeded
@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)))
def test_a_date_is_the_same_however_it_is_written(day):
    for written in (
        f"{day:%Y-%m-%d}",
        f"{day.year}/{day.month}/{day.day}",
        f"{day.year}年{day.month}月{day.day}日",
        f"{day:%d-%b-%Y}",
        f"{day:%B} {day.day}, {day.year}",
    ):
        assert DATE.findall(f"Taken {written} at home") == [written]
        assert iso_date(written) == day.isoformat()


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("25/03/2025", "2025-03-25"),
        ("03/25/2025", "2025-03-25"),
        ("03/04/2025", None),
        ("2025-02-30", None),
    ],
)
def test_a_doubtful_date_is_not_guessed(written, expected):
    assert iso_date(written) == expected


def test_a_partial_date_covers_its_month_or_year():
    assert (first_day("2024-02"), last_day("2024-02")) == (date(2024, 2, 1), date(2024, 2, 29))
    assert last_day("2024") == date(2024, 12, 31)


def test_a_day_is_not_before_a_time_on_that_day():
    assert not is_before("2024-03-01", "2024-03-01T09:00:00Z")
    assert is_before("2024-02-29", "2024-03-01T09:00:00Z")


def test_counting_months_back_stays_on_the_calendar():
    assert months_before(date(2024, 3, 31), 1) == date(2024, 2, 29)
    assert months_before(date(2024, 3, 31), 100_000) == date.min
