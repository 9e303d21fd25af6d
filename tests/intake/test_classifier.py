"""The classifier of first messages: its weights, its training and what it is used for."""

import json
import random

import pytest

from huizhen.classifier.examples import Example, fingerprint, load_examples
from huizhen.classifier.training import train
from huizhen.classifier.weights import FILE, load_weights
from huizhen.content.loader import Content
from huizhen.errors import ContentError, InputError
from huizhen.intake.screening import Row, screen_row


def screened(clinic, text):
    return screen_row(clinic, Row(id=1, text=text))


def test_the_weights_come_of_the_examples_as_they_now_are(clinic):
    assert load_weights(clinic.content).trained_on == fingerprint(clinic.content), "make classifier"
    assert len(load_examples(clinic.content)) >= 6000


def test_a_site_adds_examples_and_its_own_weights_are_used(clinic, tmp_path):
    (tmp_path / "examples").mkdir()
    row = {"text": "blorp", "kind": "result", "department": ["eye"], "urgency": ["routine"]}
    row["protocol"] = "eye"
    (tmp_path / "examples" / "ours.jsonl").write_text(f"\n{json.dumps(row)}\r\n")
    site = Content(tmp_path)
    assert Example(**row) in load_examples(site)
    assert fingerprint(site) != fingerprint(clinic.content)

    other = {
        "kind": "symptom",
        "department": ["dental"],
        "urgency": ["urgent", "emergency", "self_care"],
    }
    examples = [
        Example(**row),
        Example(text="x", protocol="ear", **other),
        Example(text="hi", kind="other"),
    ] * 3
    train(examples, [["blorp"], ["zing"], ["hi"]] * 3, "ours").save(tmp_path / FILE)
    odds = load_weights(site).odds(["blorp", "never seen"])
    assert [next(iter(odds[question])) for question in ("kind", "department")] == ["result", "eye"]
    assert sum(odds["kind"].values()) == pytest.approx(1)


@pytest.mark.parametrize("change", [{"department": ["eyes"]}, {"protocol": "eyes"}, {"knd": "x"}])
def test_a_wrong_example_is_named_by_its_line(tmp_path, change):
    (tmp_path / "examples").mkdir()
    row = {"text": "blorp", "kind": "result", **change}
    (tmp_path / "examples" / "a.jsonl").write_text(f"\n{json.dumps(row)}")
    with pytest.raises(InputError, match=rf"a.jsonl, line 2: {next(iter(change))}"):
        load_examples(Content(tmp_path))


@pytest.mark.parametrize(
    ("text", "kind", "department"),
    [
        ("我有痔疮，需要手术吗", "condition", "surgery"),
        ("I tore my ACL last month, will I need surgery?", "condition", "orthopaedics"),
        ("B超说甲状腺有个结节，3类，是什么意思", "result", "endocrinology"),
        ("my gums bleed every time I brush", "symptom", "dental"),
        ("手脚冰凉，是不是阳虚，中医怎么调理", "tcm", "tcm"),
    ],
)
def test_it_tells_what_is_wanted_and_of_whom(clinic, text, kind, department):
    row = screened(clinic, text)
    assert (row.domain, row.kind, row.department) == ("medical", kind, department)


@pytest.mark.parametrize(
    "text",
    [
        "What diet is good for epilepsy?",
        "I had a stroke three years ago, what should I eat?",
        "I nearly fell this morning",
        "electric shock zaps in my cheek",
        "脸上像触电一样疼",
        "that bill gave me a heart attack lol",
        "血压压不住",
        "早上的药全吃了",
        "前年突然脑出血住院做了手术，现在在家康复，想问问饮食上有什么讲究，能不能吃鸡蛋",
    ],
)
def test_these_are_no_warning_and_no_injury(clinic, text):
    row = screened(clinic, text)
    assert row.alarm != "warning"
    assert not {"fall", "injury", "electric_shock"} & {fact.concept for fact in row.facts}


@pytest.mark.parametrize(
    "text",
    [
        "took a whole box of sertaline",
        "孩子把我的降压药吃了",
        "喉咙肿得快堵住了",
        "everyone would get on fine without me",
        "没有我大家会过得更好",
    ],
)
def test_these_are_never_routine(clinic, text):
    row = screened(clinic, text)
    assert row.alarm and row.urgency in ("urgent", "emergency")


def test_whatever_is_typed_it_is_an_emergency_only_with_a_warning(clinic):
    dice, texts = random.Random(15), [example.text for example in load_examples(clinic.content)]
    for _ in range(150):
        pieces = (text[dice.randrange(len(text)) :] for text in dice.sample(texts, 2))
        row = screened(clinic, dice.choice(["", " ", "\n", "🙂"]).join(pieces))
        assert (row.urgency == "emergency") == (row.alarm == "warning")
        assert 0 <= row.danger <= 1
        assert (row.domain == "medical") == bool(row.department) == (len(row.protocols) == 3)


def test_a_wish_not_to_wake_up_is_no_unconsciousness(clinic):
    facts = clinic.reader.read("sometimes wish i wouldn't wake up, but no plan").facts
    assert [fact.concept for fact in facts if fact.kind != "detail"][:1] == ["death_wish"]
    assert "unresponsive" not in {fact.concept for fact in facts}


@pytest.mark.parametrize("data", [b"", b"text", b"PK\x03\x04 cut off"])
def test_a_broken_file_of_weights_is_named(tmp_path, data):
    (tmp_path / FILE).write_bytes(data)
    with pytest.raises(ContentError, match=FILE):
        load_weights(Content(tmp_path))
