import random

import pytest

from huizhen.clinical.conditions import parse
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings

TOLD = [
    Fact(concept="thunderclap_headache", label="", kind="symptom"),
    Fact(concept="cough", label="", kind="symptom", status="absent"),
    Fact(concept="seizure", label="", kind="symptom", when="past"),
    Fact(concept="age", label="", kind="demographic", value=40, upper=64),
    Fact(concept="duration", label="", kind="detail", value=3, of="thunderclap_headache"),
]


@pytest.mark.parametrize(
    ("source", "holds", "still_open"),
    [
        ("headache", True, set()),
        ("seizure", False, {"seizure"}),
        ("past(seizure) or rash", True, set()),
        ("no(productive_cough) or rash", True, set()),
        ("productive_cough and rash", False, set()),
        ("headache and (fever or rash)", False, {"fever", "rash"}),
        ("not (fever or rash)", True, set()),
        ("at_least(2, headache, cough, fever)", False, {"fever"}),
        ("at_least(3, headache, cough, fever)", False, set()),
        ("age >= 50 and age < 50", True, set()),
        ("age >= 65", False, set()),
        ("duration(headache) >= 3", True, set()),
        ("duration(fever) >= 3", False, {"duration", "duration/fever"}),
    ],
)
def test_a_condition_holds_fails_or_names_what_could_decide_it(clinic, source, holds, still_open):
    condition = parse(source)
    condition.judge(Findings([], clinic.vocabulary))  # what it remembers must not leak
    verdict = condition.judge(Findings(TOLD, clinic.vocabulary))
    assert (verdict.holds, verdict.open) == (holds, still_open)


def test_no_red_flag_that_holds_is_passed_over(clinic):
    chance, vocabulary, held = random.Random(0), clinic.vocabulary, 0
    for flag in clinic.guidelines.red_flags.values():
        concepts = sorted(flag.when.concepts)
        for _ in range(20):
            facts = [
                vocabulary.fact(
                    name, "en", chance.choice(["present"] * 3 + ["absent"]), ""
                ).changed(
                    value=chance.choice([0.1, 30, 200]), when=chance.choice(["now"] * 3 + ["past"])
                )
                for name in chance.sample(concepts, min(4, len(concepts)))
            ]
            findings = Findings(facts, vocabulary)
            held += (holds := flag.when.judge(findings).holds)
            assert flag.when.holds(findings) == holds, flag.when.source
    assert held > 500
