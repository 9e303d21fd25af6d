"""One person's record never answers for another, and its recent dangers are never missed."""

import pytest

from tests.turn.records import allergy, bundle, glucose, medicine, person, potassium

ANN = bundle(person(born="1960-03-01"), medicine("warfarin 5 mg"), glucose(9), allergy("Peanut"))
BOB = bundle(person("b", "Bob Ray", "male", "1990-01-01"), medicine("lisinopril", of="b"))
SHEET = (
    "Name: Bob Ray Sex: Male Age: 30\nHemoglobin 9.1 g/dL\nPotassium 4.1 mmol/L\nSodium 140 mmol/L"
)


@pytest.fixture
def served(desk):
    desk.charts = {"p": ANN, "b": BOB}
    return desk


@pytest.fixture
def ann(desk):
    desk.say("what am I taking?", attachments=[desk.upload(ANN)])
    return desk


def asks_for_a_record(events):
    return "report" not in events.kinds and "FHIR" in events.of("answer")[-1]["text"]


@pytest.mark.parametrize(
    "text",
    ["My husband is 70. What was his last HbA1c?", "我妈最近血糖怎么样？", "what is he taking?"],
)
def test_anothers_record_is_asked_for(ann, text):
    assert asks_for_a_record(ann.say(text))
    assert not ann.current.patient.files


@pytest.mark.parametrize(
    ("text", "section", "words"),
    [
        ("Can my 4 year old son take aspirin?", "medicines", "Reye"),
        ("我4岁的儿子能吃阿司匹林吗", "medicines", "瑞氏"),
        ("我女儿怀孕了，这个方子能吃吗：红花6g 当归10g", "herbs", "孕妇"),
    ],
)
def test_anothers_errand_has_its_own_consultation(ann, text, section, words):
    ann.say(text)
    ann.finish()
    assert words in ann.section(section) and "warfarin" not in ann.current.report.model_dump_json()


def test_anothers_file_has_its_own_consultation(ann):
    ann.say("What is my husband taking?", attachments=[ann.upload(BOB)])
    assert ann.current.patient.who == "husband" and "lisinopril" in ann.section("record")


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("what am I taking?", True),
        ("Can I take ibuprofen?", True),
        ("Can I give her ibuprofen?", False),
        ("what was her last glucose?", False),
    ],
)
def test_the_user_is_not_the_mother(desk, text, own):
    desk.say("what is my mother taking?", attachments=[desk.upload(ANN)])
    desk.say(text)
    assert ("anticoagulant" not in desk.facts()) == own


@pytest.mark.parametrize("text", ["what was her last glucose?", "Can I give him ibuprofen?"])
def test_a_clinicians_pronoun_is_the_chosen_patient(served, text):
    for words in ("what is she taking?", text):
        served.say(words, server_id="p", by_clinician=True)
    assert served.current.patient_on_server == "p" and not served.current.control.shelf


def test_the_tokens_record_is_not_a_relatives(served):
    assert asks_for_a_record(served.say("what is my husband taking?", server_id="p"))


def test_another_token_starts_afresh(served):
    served.say("I have asthma. what am I taking?", server_id="p")
    served.say("what am I taking?", server_id="b")
    assert served.current.patient_on_server == "b" and "lisinopril" in served.section("record")
    assert not {"anticoagulant", "asthma"} & served.facts().keys()
    served.say(
        option=f"{served.current.id}.restore.{served.current.control.shelf[0].id}", server_id="b"
    )
    assert served.current.patient_on_server == served.current.patient.server_id == "p"


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_pasted_sheet_of_anothers_waits_for_a_yes(ann, answer):
    assert "Bob Ray" in ann.say(SHEET).one("question")["text"]
    assert "male" not in ann.facts()
    ann.click(answer)
    assert ("male" in ann.facts()) == ann.current.patient.has("report") == (answer == "yes")


@pytest.mark.parametrize(
    ("text", "name", "doubted"),
    [
        ("My name is Mary Smith", "Ann Lee", True),
        ("my name is ann and I have a question", "Ann Lee", False),
        ("我叫王芳，想看看病历", "李秀英", True),
        ("我叫王芳", "王芳", False),
    ],
)
def test_a_stated_name_is_compared(desk, text, name, doubted):
    desk.say(text)
    desk.say(attachments=[desk.upload(bundle(person(name=name), glucose(6)))])
    assert desk.current.patient.has("record") != doubted


def test_the_users_name_is_not_the_mothers(desk):
    desk.say("My name is Mary Smith. What is my mother taking?", attachments=[desk.upload(ANN)])
    assert "warfarin" in desk.section("record")


@pytest.mark.parametrize(("subject", "doubted"), [("p", False), ("other", True)])
def test_entries_with_no_patient_are_known_by_their_subject(ann, subject, doubted):
    events = ann.say(attachments=[ann.upload(bundle(glucose(5, "2026-12-20", of=subject)))])
    assert ("question" in events.kinds) == doubted
    ann.finish()
    assert not any(call.error for call in ann.current.tool_calls)


@pytest.mark.parametrize("text", ["what am I taking?", "最近一次肝功能怎么样？"])
def test_a_question_with_no_record_asks_for_one(desk, text):
    assert asks_for_a_record(desk.say(text))


def test_the_question_is_answered_when_the_record_comes(desk):
    desk.say("what is my mother taking?")
    desk.say(attachments=[desk.upload(ANN)])
    assert desk.current.patient.who == "mother"
    assert "warfarin" in desk.section("record") and "lucose" not in desk.section("record")


def test_a_period_alone_repeats_the_question(desk):
    record = bundle(person(), potassium(4.1, "2026-03-01"), potassium(4.7, "2025-03-01"))
    desk.say("what was my potassium this year?", attachments=[desk.upload(record)])
    desk.say("and last year?")
    assert "4.1" in desk.section("record")
    desk.say("what about 2025?")
    assert "4.7" in desk.section("record") and "4.1" not in desk.section("record")


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([(7.1, "2027-01-03")], "emergency"),
        ([(7.1, "2026-11-03")], "self_care"),
        ([(7.1, "2027-01-01"), (4.2, "2027-01-03")], "self_care"),
        ([(6.1, "2027-01-03")], "urgent"),
    ],
)
def test_recent_results_are_screened(desk, results, level):
    record = bundle(person(born="1990-01-01"), *(potassium(*one) for one in results))
    desk.say("I have a sore throat", attachments=[desk.upload(record)])
    assert desk.current.triage.level == level


def test_a_fetched_record_warns_and_the_warning_can_be_lifted(served):
    served.charts["p"] = bundle(person(), potassium(7.1, "2027-01-03"))
    assert "7.1" in served.say("I have a sore throat", server_id="p").one("warning")["text"]
    assert "7.1" in served.click("mistake").one("question")["text"]
    served.click("yes")
    assert served.finish()["event"] == "report"
    assert "warning" not in served.say("what was my last potassium?", server_id="p").kinds
    assert served.current.report.urgency == "urgent"


def test_a_record_that_is_left_out_raises_nothing(ann):
    record = bundle(person("b", "Bob Ray", "male"), potassium(7.1, "2027-01-03", of="b"))
    ann.say(attachments=[ann.upload(record)])
    ann.click("no")
    assert ann.current.triage.level == "routine"
