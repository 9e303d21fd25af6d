"""Allergies to what is no medicine, and those that are told by their reaction."""

import pytest


def told(reader, text, expecting=None):
    """Each fact as `concept:quote`, or `-concept` if denied, less the condition that follows."""
    facts = reader.read(text, expecting=expecting).facts
    return {
        f"{f.concept.removesuffix('_allergy')}:{f.quote}"
        if f.status == "present"
        else f"-{f.concept}"
        for f in facts
        if f.concept != "food_allergy"
    }


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("No medicines, but yam gives me hives", {"-drug_allergy", "other:yam gives me hives"}),
        ("no meds", {"-drug_allergy"}),
        ("not to medicines, just rambutan", {"-drug_allergy", "other:rambutan"}),
        ("honey and shrimp", {"-drug_allergy", "other:honey", "other:shrimp"}),
        ("peanuts, Zorbex", {"other:peanuts", "drug:Zorbex"}),
        ("penicillin gives me a rash", {"drug:penicillin gives me a rash"}),
        ("milk gives me diarrhoea", {"-drug_allergy", "other:milk gives me diarrhoea"}),
        ("no medicines except penicillin", {"drug:no medicines except penicillin"}),
        ("no allergies and no medicines", {"-drug_allergy", "-takes_medicines"}),
        ("I don't take any medicines", {"-takes_medicines"}),
        ("药物没有，但是吃山药就起疹子", {"-drug_allergy", "other:吃山药就起疹子"}),
        ("药物不过敏，海鲜过敏", {"-drug_allergy", "other:海鲜过敏"}),
        ("没有，就是山药不能吃", {"-drug_allergy", "other:山药不能吃"}),
        ("虾和青霉素", {"other:虾", "drug:青霉素"}),
    ],
)
def test_answers_to_the_question(reader, text, facts):
    assert told(reader, text, "drug_allergy") == facts


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("a cough, and honey gives me hives", {"cough:cough", "other:honey gives me hives"}),
        ("allergic to shrimp and penicillin", {"other:allergic to shrimp", "drug:penicillin"}),
        ("allergic to latex and dust", {"other:allergic to latex", "other:dust"}),
        ("I have a nut allergy", {"other:nut allergy"}),
        ("I get hives when I eat rambutan", {"other:hives when I eat rambutan"}),
        ("我对虾、蟹和芒果过敏", {"other:虾", "other:蟹", "other:芒果过敏"}),
        ("对青霉素和海鲜过敏", {"drug:青霉素", "other:海鲜过敏"}),
        ("对莲雾过敏", {"other:莲雾过敏"}),
        ("山药一吃就浑身痒", {"other:山药一吃就浑身痒"}),
        ("喝了蜂蜜，青霉素过敏", {"drug:青霉素过敏"}),
        ("I'm not allergic to honey", set()),
        ("Am I allergic to honey?", set()),
        ("我对蜂蜜不过敏", set()),
        ("是不是对虾过敏", set()),
    ],
)
def test_told_unasked(reader, text, facts):
    assert told(reader, text) == facts


@pytest.mark.parametrize(
    "text",
    [
        "The shrimp gave me hives",
        "I have hives from shrimp",
        "Peanuts give me hives and I am wheezing",
        "Peanuts give me hives and I just ate some",
        "amoxicillin gives me a rash",
        "吃了虾就起疹子了",
        "吃虾就起疹子，喘不上气",
    ],
)
def test_a_reaction_that_may_be_under_way_is_still_a_symptom(reader, text):
    assert {"hives", "rash"} & {fact.concept for fact in reader.read(text).facts}
