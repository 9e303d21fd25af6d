"""Files in a conversation: whose they are, what they lead to, and why one cannot be read."""

import io
import json
import zipfile
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from PIL import Image

from huizhen.documents import ocr
from huizhen.documents.layout import Cell, Line
from tests.labs.reports.files import saved
from tests.turn.records import bundle, glucose, person

SHEET = b"Test,Result,Unit,Range\nALT,95,U/L,7-40\nSodium,140,mmol/L,135-145\n"
SUGAR = "how is my blood sugar?"


def zipped():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("record.json", json.dumps(bundle()))
    return data.getvalue()


def photo(desk, monkeypatch, *texts):
    lines = [Line(tuple(map(Cell, text.split("|"))), by_ocr=True) for text in texts]
    monkeypatch.setattr(ocr, "read_picture", lambda image: lines)
    return desk.upload(saved(Image.new("RGB", (9, 9)), "JPEG", comment=uuid4().hex), "photo.jpg")


@pytest.mark.parametrize("opening", ["I am a man with a cough", "I am 25 years old with a cough"])
@pytest.mark.parametrize("choice", ["yes", "no"])
def test_a_record_of_another_sex_or_age_waits_for_a_yes(desk, opening, choice):
    desk.say(opening)
    desk.say(attachments=[desk.upload(bundle())])
    assert "Ann Lee" in desk.question["text"] and not desk.current.patient.files
    desk.click(choice)
    assert bool(desk.current.patient.files) == (choice == "yes")


def test_a_second_record_under_another_name_is_asked_about(desk):
    desk.say(SUGAR, attachments=[desk.upload(bundle())])
    desk.say(attachments=[desk.upload(bundle(person(name="Bea Wong"), glucose(9.9)))])
    assert "Bea Wong" in desk.question["text"]
    desk.click("yes")
    assert [file.of for file in desk.current.patient.files] == ["Bea Wong"]
    assert "9.9" in desk.section("record") and "6.5" not in desk.section("record")


def test_a_record_that_fits_is_used_at_once_and_fills_the_interview(desk):
    desk.say("I have a cough", attachments=[desk.upload(bundle())])
    desk.finish()
    assert not {"record", "age", "sex"} & {request.slot for request in desk.current.requests}


def test_of_several_patients_only_the_chosen_one_is_read(desk):
    both = bundle(person(), glucose(6.5), person("q", "Bob Ray", "male"), glucose(9.9, of="q"))
    desk.say(SUGAR, attachments=[desk.upload(both)])
    assert ["Bob Ray" in option["label"] for option in desk.question["options"]][:2] == [0, 1]
    desk.click("p2")
    assert "9.9" in desk.section("record") and "6.5" not in desk.section("record")


@pytest.mark.parametrize(("text", "interviewed"), [("", False), ("I feel tired", True)])
def test_a_lab_report_is_read_with_or_without_a_complaint(desk, text, interviewed):
    desk.say(text, attachments=[desk.upload(SHEET, "labs.csv")])
    desk.finish()
    assert "ALT 95 U/L is high" in desk.section("labs")
    assert ("symptoms" in desk.current.control.modes) == interviewed


def test_a_critical_value_warns_before_any_question(desk):
    events = desk.say(attachments=[desk.upload(SHEET + b"Potassium,7.1,mmol/L,3.5-5\n", "a.csv")])
    assert "7.1" in events.one("warning")["text"] and "question" not in events.kinds


@pytest.mark.parametrize(("retyped", "warns"), [("4.1", False), ("7.1", True)])
def test_a_misread_photo_warns_at_once_and_can_be_put_right(desk, monkeypatch, retyped, warns):
    picture = photo(desk, monkeypatch, "Potassium|7.1|mmol/L|3.5-5.3", "Sodium|140|mmol/L|135-145")
    assert "warning" in desk.say(attachments=[picture]).kinds
    desk.click("mistake")
    desk.click("yes")
    desk.answer_until(lambda: "7.1" in desk.question["text"] and desk.question["asked_by"])
    desk.say(f"Potassium {retyped} mmol/L")
    assert (desk.finish()["event"] == "warning") == warns
    assert (desk.current.triage.level == "emergency") == warns


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("record.zip", zipped()[:-40], "zip"),
        ("labs.pdf", b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog", "PDF"),
        ("record.json", json.dumps(bundle()).encode()[:-30], "JSON"),
        ("notes.txt", b"milk, eggs and bread", "no health record"),
        ("empty.txt", b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_its_cause(desk, name, data, cause):
    said = desk.say(attachments=[desk.upload(data, name)]).of("answer")[0]["text"]
    assert said.startswith(f"{name} was not read") and cause in said.removeprefix(name)


@pytest.mark.parametrize(("unit", "factor"), [("mmol/L", 1), ("mg/dL", 18.016)])
def test_two_of_three_readings_over_their_limits_is_poor_control(desk, unit, factor):
    readings = [(6.5, "01", "fasting"), (10.2, "15", "after a meal"), (7.8, "26", "fasting")]
    record = bundle(
        person(),
        *(glucose(round(v * factor, 1), f"2023-10-{d}", t, unit=unit) for v, d, t in readings),
    )
    desk.now = datetime(2023, 11, 1, tzinfo=UTC)
    question = "how was my blood sugar over the last three months?"
    assert "report" in desk.say(question, attachments=[desk.upload(record)]).kinds
    assert "poor" in desk.section("record") and "2 of 3" in desk.section("record")
