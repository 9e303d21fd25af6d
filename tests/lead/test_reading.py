"""What the lead reads counts, with a quote, and the rules' guesses do not."""

import pytest

from tests.lead.conftest import said, tap_all


def hint(parts, concept):
    return next(line.split(":")[0] for line in parts["hints"] if f": {concept} " in line)


def test_it_overrules_a_guess_and_keeps_a_fact_that_has_no_concept(desk, lead):
    zaps = {"label": "shock-like cheek pain", "quote": "Electric shocks in my cheek"}
    lead.then(right=[], wrong=["h1"], facts=[zaps], next="answer")
    desk.say("electric shocks in my cheek")
    assert hint(lead.prompts[0], "electric_shock") == "h1"
    (fact,) = desk.facts().values()
    assert (fact["label"], fact["certainty"]) == ("shock-like cheek pain", "read")
    assert fact["quote"] == "electric shocks in my cheek"


def test_a_fact_or_a_correction_needs_words_that_were_said(desk, lead):
    desk.say("I have a cough")
    cough = desk.facts()["cough"]["id"]
    invented = {"concept": "seizure", "quote": "I had a seizure"}
    lead.then(facts=[invented], corrections=[{"fact": cough, "quote": "no cough after all"}])
    desk.say("nothing more to add")
    assert set(desk.facts()) == {"cough"}
    lead.then(right=[], corrections=[{"fact": cough, "quote": "that was a typo"}])
    desk.say("sorry, that was a typo")
    assert desk.facts() == {}


def test_code_reads_a_measure_and_the_model_may_only_work_out_an_age(desk, lead):
    facts = [
        {"concept": "temperature", "quote": "100.4 F", "value": 41},
        {"concept": "age", "quote": "born in 1990", "value": 36},
    ]
    lead.then(right=[], facts=facts)
    desk.say("born in 1990, thermometer says 100.4 F")
    assert [desk.facts()[name]["value"] for name in ("temperature", "age")] == [38, 36]


def test_a_medicine_is_checked_by_its_name_though_the_quote_is_a_yes(desk, lead):
    lead.then(next="ask", ask=[{"text": "Do you take warfarin?", "options": ["Yes", "No"]}])
    desk.say("my knee hurts")
    warfarin = {"concept": "takes_medicines", "label": "warfarin", "quote": "Yes"}
    lead.then("Try ibuprofen. Rest it.", facts=[warfarin], next="answer")
    reply = said(tap_all(desk))
    assert "Try ibuprofen" not in reply and "bleeding" in reply and reply.endswith("Rest it.")
    assert desk.facts()["takes_medicines"]["certainty"] == "confirmed"
    assert "anticoagulant" in desk.facts()


def test_a_question_under_a_warning_is_answered_and_is_no_fact(desk, lead):
    desk.say("my dad has crushing chest pain and is sweating")
    lead.then("Yes: have him chew one 300 mg aspirin.", right=[])
    events = desk.say("can he take aspirin while we wait?")
    assert events.kinds[0] == "warning" and "300 mg aspirin" in said(events)
    assert not {"takes_medicines", "aspirin", "antiplatelet"} & set(desk.facts())
    desk.click("handover")
    assert "aspirin" not in desk.section("told")


def test_guesses_that_came_with_a_warning_give_way_to_its_reading(desk, lead):
    lead.then(right=[])
    events = desk.say("crushing chest pain and sweating, can I take ibuprofen")
    assert events.kinds.count("warning") == events.kinds.count("done") == 1
    assert events.kinds[0] == "warning" and events.kinds[-1] == "done"
    assert "chest_pressure" in desk.facts() and "nsaid" not in desk.facts()


def test_ignoring_a_guess_that_makes_a_case_urgent_does_not_calm_it(desk, lead):
    lead.then(right=[], next="answer").then(right=[], next="answer", urgency="self_care")
    events = desk.say("it burns when I pee and I have a fever")
    assert desk.current.triage.level == "urgent" and "within 24 hours" in said(events)
    assert {fact["certainty"] for fact in desk.facts().values()} == {"guessed"}


@pytest.mark.parametrize("head", [{"message": "replaces"}, {"who": "self"}])
def test_another_person_after_a_report_gets_a_record_of_their_own(desk, lead, head):
    desk.say("my son has a cough")
    desk.finish()
    sons = desk.current.id
    lead.then(**{"who": "self", **head})
    desk.say("现在问我自己的，我头痛")
    assert desk.current.patient.who == "self" and set(desk.facts()) == {"headache"}
    assert "headache" not in {fact.concept for fact in desk.archive[sons].patient.known}

    lead.then(resume=sons).then(who="son", next="answer")
    desk.say("back to him: is he infectious?")
    assert desk.current.id == sons and "cough" in str(lead.prompts[-1]["facts"])


def test_the_history_of_an_earlier_consultation_is_checked_against(desk, lead):
    desk.say("I have a cough. I am allergic to ibuprofen")
    desk.finish()
    desk.click("new")
    lead.then("Try ibuprofen.", right=[], next="answer")
    assert "Try ibuprofen" not in said(desk.say("what is good for a bruise?"))


def test_a_long_message_is_given_whole_in_later_turns_too(desk, lead):
    desk.say("I have a cough. " + "It is a long story. " * 150 + "The end is marmalade.")
    tap_all(desk)
    assert "marmalade" in str(lead.prompts[-1]["conversation"])


def test_a_relatives_pregnancy_is_not_checked_against_the_patients_medicines(desk, lead):
    desk.say("I have a rash and take lisinopril. My daughter is pregnant")
    (parts,) = lead.prompts[:1]
    assert "of the user's daughter" in str(parts["hints"]) and "results" not in parts


def test_a_blood_pressure_may_be_quoted_number_by_number(desk, lead):
    facts = [{"concept": "systolic", "quote": "128"}, {"concept": "diastolic", "quote": "82"}]
    lead.then(right=[], facts=facts, next="answer")
    desk.say("top one 128 and the other 82")
    assert [desk.facts()[name]["value"] for name in ("systolic", "diastolic")] == [128, 82]
