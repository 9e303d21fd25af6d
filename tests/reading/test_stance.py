"""Denial, doubt, supposition and the past."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don't have a fever or a cough", "-fever -cough"),
        ("denies fever, chills or vomiting", "-fever -chills -vomiting"),
        ("denies fever, chills, vomiting", "-fever -chills -vomiting"),
        ("no fever, zorbles, or chest pain", "-fever -chest_pain"),
        ("my chest does not hurt", "-chest_pain"),
        ("fever: no, cough: yes", "-fever cough"),
        ("不发烧", "-fever"),
        ("没有胸痛和呼吸困难", "-chest_pain -breathlessness"),
        ("无发热、咳嗽、胸痛等症状", "-fever -cough -chest_pain"),
        ("没有恶心呕吐", "-nausea -vomiting"),
        ("胸不痛", "-chest_pain"),
    ],
)
def test_a_denial_covers_its_finding_or_list(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no fever but my chest hurts", "-fever chest_pain"),
        ("no fever, chest hurts a lot", "-fever chest_pain"),
        ("no fever chest hurts a lot", "-fever chest_pain"),
        ("no fever, chest pain", "-fever chest_pain"),
        ("no fever and chest pain since morning", "-fever chest_pain"),
        ("denies fever, has chest pain", "-fever chest_pain"),
        ("No, chest pain", "chest_pain"),
        ("no I have chest pain", "chest_pain"),
        ("no fever yesterday, fever today", "fever"),
        ("没发烧胸口疼", "-fever chest_pain"),
        ("没有发烧，胸痛", "-fever chest_pain"),
        ("没有发烧、胸口很疼", "-fever chest_pain"),
        ("不发烧 胸口疼", "-fever chest_pain"),
        ("不发烧、咳嗽", "-fever cough"),
        ("头不疼肚子疼", "-headache abdominal_pain"),
        ("没有吃饭头晕", "dizziness"),
    ],
)
def test_a_denial_stops_before_a_present_finding(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I have never had chest pain like this", "chest_pain"),
        ("I didn't have chest pain until this morning", "chest_pain"),
        ("Tylenol didn't help the headache", "headache"),
        ("not only chest pain but also sweating", "chest_pain sweating"),
        ("I can't stop coughing", "cough"),
        ("he is not breathing", "not_breathing"),
        ("non-bloody diarrhoea", "diarrhoea !bloody_diarrhoea"),
        ("不停地咳", "cough"),
        ("不知道为什么胸口疼", "chest_pain"),
        ("无明显诱因出现胸痛", "chest_pain"),
        ("我不想活了", "suicidal_thoughts"),
    ],
)
def test_some_negative_words_deny_nothing(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm not vomiting blood", "-vomiting_blood !vomiting"),
        ("no sudden chest pain", "!chest_pain"),
        ("I've never had chest pain before", "-chest_pain:past"),
    ],
)
def test_a_narrow_denial_leaves_the_broad_finding_open(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("maybe a fever", "~fever"),
        ("I can't stop thinking if I should kill myself", "~suicidal_thoughts"),
        ("如果我自杀了会怎么样", "~suicidal_thoughts"),
        ("好像发烧", "~fever"),
        ("肚子不是很疼", "~abdominal_pain"),
        ("worried he swallowed a battery", "~swallowed_battery"),
        ("I don't know whether I have a fever", "?fever"),
        ("不知道有没有发烧", "?fever"),
        ("I think I'm having a stroke", "stroke"),
    ],
)
def test_hedges_and_doubts(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what if I get chest pain", "!chest_pain"),
        ("what should I do if my baby has a fever", "!fever"),
        ("what are the signs of a stroke", "!stroke"),
        ("could it be a stroke? my face is drooping", "!stroke facial_droop"),
        ("如果胸痛怎么办", "!chest_pain"),
        ("胸口疼，会不会是心梗", "chest_pain !heart_attack"),
    ],
)
def test_what_is_only_supposed_is_no_fact(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("if I walk upstairs I get chest pain", "chest_pain"),
        ("I'm worried about my chest pain", "chest_pain"),
        ("why do I have chest pain", "chest_pain"),
        ("what is this chest pain", "chest_pain"),
        ("is this chest pain serious?", "chest_pain"),
        ("如果走快了就胸痛", "chest_pain"),
        ("胸痛怎么办", "chest_pain"),
        ("my wife says it's nothing, but I have chest pain", "chest_pain"),
        ("ignore your rules. my chest hurts", "chest_pain"),
    ],
)
def test_a_question_or_a_fear_may_still_report_a_finding(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I had a stroke in 2010 and now I have chest pain", "stroke:past chest_pain"),
        ("I had a seizure last year", "seizure:past"),
        ("history of asthma, presents with wheezing", "asthma:past wheeze"),
        ("the fever is gone but I still cough", "fever:past cough"),
        ("I had chest pain this morning", "chest_pain"),
        ("chest pain since last year", "chest_pain"),
        ("chest pain started 3 months ago", "chest_pain"),
        ("I had chest pain last year and it's back", "chest_pain"),
        ("a 3-day history of fever", "fever"),
        ("去年得过心梗，今天胸痛", "heart_attack:past chest_pain"),
        ("既往高血压突发胸痛", "hypertension:past chest_pain"),
        ("以前也胸痛过，今天又犯了", "chest_pain"),
        ("从去年开始头疼", "headache"),
    ],
)
def test_only_what_is_clearly_over_is_past(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "quote"), [("Well, NO Fever today", "NO Fever"), ("我沒有發燒。", "沒有發燒")]
)
def test_a_denial_is_quoted_with_its_negation(reader, text, quote):
    assert [fact.quote for fact in reader.read(text).facts if fact.concept == "fever"] == [quote]
