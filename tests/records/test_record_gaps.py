"""Entries that must not be taken at face value."""

import pytest

from tests.support.records import observation
from tests.tools.calls import call, texts


def weight(id, value, date, **fields):
    return observation(id, "29463-7", "Weight", value, "kg", date, **fields)


def potassium(id, value, date):
    return observation(id, "2823-3", "Potassium", value, "mmol/L", date)


def outcome(**issue):
    return {"resourceType": "OperationOutcome", "issue": [{"severity": "warning", **issue}]}


@pytest.mark.parametrize(
    ("focus", "value", "left_out"),
    [
        ({"reference": "Patient/baby"}, 64, 1),
        ({"reference": "RelatedPerson/1"}, 64, 1),
        ({"display": "Fetus"}, 64, 1),
        ({"reference": "Condition/1"}, 3.2, 0),
    ],
)
def test_a_measure_of_someone_else_is_not_the_patients(focus, value, left_out):
    items = weight("a", 64, "2023-01-01"), weight("b", 3.2, "2023-02-01", focus=[focus])
    result = call("latest_observation", *items, test="weight")
    assert (result.value, result.gaps.not_theirs) == (value, left_out)


def test_a_result_dated_in_the_future_is_named_and_not_counted():
    items = potassium("a", 4.1, "2023-01-01"), potassium("b", 5.6, "2062-01-01")
    result = call("latest_observation", *items, test="potassium")
    assert result.value == 4.1
    assert "Dated in the future" in texts(result)[-1]
    assert "Potassium 5.6 mmol/L (2062-01-01)" in texts(result)[-1]
    assert len(call("trend", *items, test="potassium").points) == 1


def test_a_wrong_date_does_not_hide_a_critical_result():
    items = potassium("a", 4.1, "2023-01-01"), potassium("b", 7, "2062-01-01")
    result = call("latest_observation", *items, test="potassium")
    assert (result.level, len(result.gaps.misdated)) == ("emergency", 1)


def test_an_old_critical_result_must_have_been_followed_up():
    result = call("latest_observation", potassium("a", 7, "2019-01-01"), test="potassium")
    assert result.level == "routine"
    assert texts(result)[0].endswith("it needs care at once.")


@pytest.mark.parametrize("tool", ["allergies", "medications", "follow_up_summary"])
def test_what_the_server_withheld_is_a_gap(tool):
    forbidden = outcome(code="incomplete", expression=["AllergyIntolerance"])
    result = call(tool, weight("a", 64, "2023-01-01"), forbidden)
    assert "these may be missing: allergies." in " ".join(texts(result))


def test_a_search_that_found_nothing_is_no_gap():
    result = call("allergies", weight("a", 64, "2023-01-01"), outcome(code="not-found"))
    assert result.gaps.withheld == ()
