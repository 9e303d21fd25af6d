"""A patient who tells only what is asked still reaches the right level."""

import pytest

from huizhen.clinical.findings import Findings
from huizhen.evaluation.patient import SimulatedPatient

CASES = {
    "emergency": [
        "I cut my foot on a nail 9 days ago. I am 58. My jaw is hard to open.",
        "I keep getting muscle spasms. I am 70. My jaw is stiff.",
        "我全身肌肉痉挛，今年60岁，嘴张不开。",
        "I am so thirsty. I am 19. I have diabetes. I feel nauseous. My glucose is 21 mmol/L.",
        "I am so thirsty. I am 40. I have diabetes. I feel nauseous. My belly hurts.",
        "I have leg cramps. I have kidney disease. My bloods were abnormal. Potassium 6.8.",
    ],
    "urgent": [
        "I am tired. I am 45. My bloods were abnormal. The lab says the result is critical.",
        "I have leg cramps. I am 66. I have kidney disease. My bloods were abnormal.",
        "I have a headache. I am 72. Chewing makes my jaw ache.",
        "My jaw hurts. I am 72. My temple is sore when I touch it.",
        "I have a rash. I am 78. It is blistering.",
        "I have a rash. I am 35. It is a band of spots on one side.",
        "My back aches. I am 61. I have lost weight without trying.",
        "I have diarrhoea. I am 30. I have had 12 watery stools today.",
        "我拉肚子，今年30岁，今天拉了十次。",
    ],
    "self_care": [
        "I have a cut on my finger. I am 30. It happened 2 days ago.",
        "I have leg cramps. I am 30. They began 2 days ago.",
        "I have diarrhoea. I am 30. It began 1 day ago.",
    ],
}


@pytest.mark.parametrize(
    ("level", "story"), [(level, story) for level, stories in CASES.items() for story in stories]
)
def test_the_questions_bring_out_the_danger(clinic, desk, level, story):
    patient = SimulatedPatient(clinic, story)
    desk.say(patient.complaint())
    while desk.last_reply()["event"] == "question":
        reply = patient.answer(desk.current.open_request)
        desk.say(option=reply.option) if reply.option else desk.say(reply.words)
    assert desk.current.triage.level == level


@pytest.mark.parametrize(
    ("text", "concept", "present"),
    [
        ("It stings when I wee, and I keep needing to go", "urinary_frequency", True),
        ("I keep needing to pee", "urinary_frequency", True),
        ("I keep needing to go to work early", "urinary_frequency", False),
        ("I have a painful blistering rash", "blisters", True),
        ("手上脚上有疹子", "hand_foot_rash", True),
        ("I have swollen ankles", "joint_swelling", False),
        ("两个脚踝都肿了", "leg_swelling", True),
        ("My left ankle is swollen", "joint_swelling", True),
        ("ten loose stools a day", "profuse_diarrhoea", True),
        ("10 days of loose stools", "profuse_diarrhoea", False),
        ("I am 12 and have loose stools", "profuse_diarrhoea", False),
    ],
)
def test_everyday_words(clinic, text, concept, present):
    findings = Findings(clinic.reader.read(text).facts, clinic.vocabulary)
    assert bool(findings.holds(concept)) == present
