"""Longer accounts: clinical prose, lists of results and parents' reports."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No thoughts of suicide.", "-suicidal_thoughts"),
        ("I can't lie down without coughing", "cough"),
        ("a cough without fever", "cough -fever"),
        ("I'm not on warfarin", "-anticoagulant"),
        ("not on any medications", "-takes_medicines"),
        ("no gait trouble or dizziness", "-dizziness"),
        ("a man with no insurance has chest pain", "chest_pain"),
        ("no reduction in chest pain", "chest_pain"),
        ("但是没有发烧，也没有咳嗽", "-fever -cough"),
        ("发烧倒是没有", "-fever"),
        ("不流鼻涕", "-runny_nose"),
        ("大便没有血", "-blood_in_stool"),
        ("没有吐血", "-vomiting_blood !vomiting"),
        ("my dad is showing signs of a stroke", "stroke"),
        ("I'm not short of breath or anything like that", "-breathlessness"),
        ("no weakness or numbness in my legs", "-numbness"),
        ("I don't have any history of asthma", "-asthma:past"),
        ("my arms and legs feel weak", "!one_sided_weakness"),
        ("the leaflet is confusing", "!confusion"),
        ("I haven't slept or stopped vomiting", "vomiting"),
        ("吃了吗啡", "opioid"),
    ],
)
def test_what_is_affirmed_and_denied(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a history of gout and stroke presents with a cough", "stroke:past cough"),
        ("a woman with prior appendectomy has abdominal pain", "abdominal_pain"),
        ("he presents with a history of vomiting", "vomiting"),
        ("a history of chest pain on stairs, now occurring at rest", "chest_pain"),
        ("four months ago I noticed a breast lump", "breast_lump"),
        ("my dad had a heart attack and I have palpitations", "heart_attack:past palpitations"),
        ("my wife had a heart attack and I am dizzy", "heart_attack"),
        ("my mum had a stroke at 61", "stroke:past"),
        ("my dad had a heart attack and I have a panic attack", "heart_attack"),
        ("my dad just had a heart attack and I feel dizzy", "heart_attack"),
        ("my dad had a stroke an hour ago and I feel dizzy", "stroke"),
    ],
)
def test_what_is_past(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ESR 61 mm/hr (ref <25)", "!heart_rate"),
        ("Sodium 129 LOW\n- Glucose 180 mg/dL", "sodium=129 glucose=9.99 !low_blood_sugar"),
        ("my chest\nhurts", "chest_pain"),
        ("Hemoglobin 7 g/dL (it was 13 last year)", "haemoglobin=70 haemoglobin=130:past"),
        ("Glucose (mg/dL): 30", "glucose=1.67"),
        ("| Glucose | 30 | mg/dL | 70-100 |", "glucose=1.67"),
        ("T 39.4, P 128", "temperature=39.4 heart_rate=128"),
        ("喝了84度的热水", "!temperature"),
        ("喝的是42度的白酒", "!temperature"),
        ("I can't bend it past 90 degrees", "!temperature"),
        ("血糖2点8", "glucose=2.8"),
        ("血糖只有2点几", "glucose=2"),
        ("my headache is a 10", "severity(headache)=10"),
        ("I am peeing a lot", "!severity"),
        ("a cough for 4 days. I took a 9 hour flight", "duration(cough)=4"),
        ("a rash, and a cough for 4 days", "duration(rash)=4 duration(cough)=4"),
        ("发烧第三天了", "duration(fever)=3"),
        ("5月24发烧", "!duration"),
        ("38 weeks", "gestation=38"),
        ("I'm pregnant, 22 weeks, with a cough", "gestation=22"),
        ("I'm 32 and 36 weeks", "age=32 gestation=36"),
        ("3 weeks", "!gestation"),
    ],
)
def test_numbers_in_context(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("宝宝三个月不到，发烧", "age=0.24"),
        ("不满三个月的宝宝", "age=0.24"),
        ("宝宝50天发烧", "age=0.14"),
        ("宝宝，男，现在九个月", "age=0.75"),
        ("宝宝两周半", "age=2.5"),
        ("宝宝一周三个月", "age=1.25"),
        ("宝宝2周，发烧", "age=0.04"),
        ("孩子已经三天了，还在发烧", "!age"),
        ("I have a 2 day old cut", "!age"),
        ("she brings in her 2-year-old son", "age=2"),
    ],
)
def test_ages_as_parents_give_them(check, text, age):
    check(text, age)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("A 23-year-old has a wheeze. She is breathless.", "someone"),
        ("Fever. 8-year-old female. She is vomiting. Sore throat.", "someone"),
        ("Mrs. Q has chest pain. She is dizzy.", "someone"),
        ("My 7 month old cries, his belly is hard", "child"),
        ("I'm a 23 year old with a cough", "self"),
        ("I have a cough and saw a doctor. She found a fever. Glucose was 20 mmol/L.", "self"),
        ("About me: 48-year-old man with asthma. I have a cough", "self"),
        ("actually it's me, not my mother", "self"),
        ("sorry it's my father, not me", "father"),
        ("不是我，是我妈", "mother"),
        ("it's for my son", "son"),
        ("I'm not really sure", None),
    ],
)
def test_an_account_has_one_patient(reader, text, subject):
    reading = reader.read(text)
    assert reading.subject == subject
    assert {fact.about for fact in reading.facts} <= {subject, None}


def test_an_account_of_an_illness_is_no_question_about_the_record(reader):
    text = "I have had a cough for a week and it keeps me up all night, so I went in. "
    assert "record" not in reader.read(text + "My lab results came back today.").cues


def test_a_bare_question_about_treatment_keeps_a_symptom_but_not_a_diagnosis(reader):
    symptom, diagnosis = reader.read("胸痛怎么治"), reader.read("脑梗怎么治")
    assert symptom.seeks_information
    assert [fact.concept for fact in symptom.facts] == ["chest_pain"]
    assert diagnosis.seeks_information
    assert not diagnosis.facts


def test_one_answer_gives_several_facts(reader, check):
    text = "no, none of those. I'm 30, it's mild and started 2 days ago"
    check(text, "age=30 severity=2 duration=2")
    assert reader.read(text).cues == ["no"]
    assert reader.read(text).fully_read
