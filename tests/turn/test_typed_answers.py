"""Ordinary typed replies go smoothly."""

import pytest

COUGH = "I'm 35 and I have had a cough for 3 days"


@pytest.mark.parametrize(
    "text",
    [
        "I have a rash on my arm",
        "我肚子疼",
        "I have a cough. I'm 35, it started 3 days ago, no other symptoms, no allergies.",
        "3 days",
        "zxqv",
        "yes",
    ],
)
def test_intake_ends_whatever_is_repeated(desk, text):
    desk.say("I have a sore throat")
    for _ in range(25):
        while desk.current.running:  # an expert may ask while its colleagues are at work
            desk.handle(desk.result_of(desk.current.running[0]))
        if desk.last_reply()["event"] != "question":
            return
        desk.say(text)
    raise AssertionError("the questions never ended")


@pytest.mark.parametrize(
    "text",
    [
        "No, none of those.",
        "No other symptoms",
        "I have no other symptoms",
        "None of these apply to me",
        "None of the above. No fever.",
        "No fever, no chest pain, nothing else",
        "没有，不发烧",
        "无其他不适",
        "就是咳嗽，别的没有",
        "其他都正常",
    ],
)
def test_a_denial_closes_the_checklist(desk, text):
    desk.say(COUGH)
    signs = desk.current.open_request.concepts
    desk.say(text)
    assert {desk.facts()[sign]["status"] for sign in signs} == {"absent"}


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("penicillin", "present"),
        ("yes, zorbatrex", "present"),
        ("磺胺", "present"),
        ("no allergies", "absent"),
        ("没有", "absent"),
        *(
            (text, None)
            for text in ["yes", "No other symptoms", "I'm 35", "Please continue", "继续"]
        ),
    ],
)
def test_only_an_answer_about_allergies_is_taken_for_one(desk, text, status):
    desk.say(f"{COUGH}. I take cetirizine")
    desk.reach_expert_question()
    desk.say(text)
    assert desk.facts().get("drug_allergy", {}).get("status") == status


@pytest.mark.parametrize(
    "text",
    [
        "what do you mean by confusion?",
        "what does anaphylaxis mean?",
        "意识模糊是指什么？",
        "can high blood pressure cause a stroke?",
        "will it turn into a heart attack?",
        "头痛会引起中风吗",
    ],
)
def test_asking_about_a_danger_does_not_report_it(desk, text):
    desk.say("I have a headache")
    assert "warning" not in desk.say(text).kinds


@pytest.mark.parametrize("text", ["the fall caused a seizure", "摔倒以后引起抽搐"])
def test_telling_what_caused_a_danger_does(desk, text):
    assert "warning" in desk.say(text).kinds


@pytest.mark.parametrize("text", ["it's for my mother, she's 70", "是帮我妈问的，她70岁"])
def test_it_can_turn_out_to_be_for_someone_else(desk, text):
    desk.say("I have a headache for 2 days")
    desk.say(text)
    assert (desk.current.patient.who, desk.facts()["age"]["value"]) == ("mother", 70)
    assert "headache" in desk.facts()


@pytest.mark.parametrize(
    "text",
    [
        "My son had a cold and I think I got it from him",
        "my kid has the same cough",
        "我老公感冒了，可能是他传染的",
    ],
)
def test_a_sick_contact_does_not_take_the_consultation_over(desk, text):
    desk.say(COUGH)
    desk.say(text)
    assert desk.current.control.shelf == []


@pytest.mark.parametrize(
    "text",
    [
        "Actually, I want to ask about my rash instead",
        "forget that, my knee hurts",
        "算了，我想问下我膝盖疼",
    ],
)
def test_a_change_of_mind_is_a_new_request(desk, text):
    desk.say(COUGH)
    desk.say(text)
    assert (len(desk.current.control.shelf), "cough" in desk.facts()) == (1, False)


def test_a_worse_form_of_the_same_complaint_revises_the_report(desk):
    desk.say("我头疼两天了")
    desk.finish()
    desk.say("头疼死了")
    assert desk.current.control.shelf == []


def test_a_status_answer_does_not_reassure_before_the_dangers_are_ruled_out(desk):
    desk.say(COUGH)
    assert "at home" not in desk.say("how many more questions?").one("answer")["text"]


def test_a_change_of_language_reruns_no_finished_expert(desk):
    desk.say(COUGH)
    desk.finish()
    attempts = {name: expert["attempts"] for name, expert in desk.experts().items()}
    desk.say("对不起，我忘了说，我对阿司匹林过敏")
    desk.finish()
    assert desk.current.report.language == "zh"
    assert all(
        desk.experts()[name]["attempts"] == count
        for name, count in attempts.items()
        if "allergy" not in desk.experts()[name]["reads"]
    )
