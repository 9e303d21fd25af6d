"""Whom a message and each of its facts are about."""

import pytest


@pytest.mark.parametrize(
    ("text", "subject", "about"),
    [
        ("chest pain", None, {"chest_pain": None}),
        ("pain in my chest", "self", {"chest_pain": "self"}),
        ("I am a 45 year old man with a cough", "self", {"age": "self", "male": "self"}),
        ("45 year old woman here. I have a cough", "self", {"age": "self", "cough": "self"}),
        ("my mom says her chest hurts", "mother", {"chest_pain": "mother", "female": "mother"}),
        ("I'm worried, she has a fever", "someone", {"fever": "someone", "female": "someone"}),
        ("my 3 year old has a rash", "child", {"age": "child", "rash": "child"}),
        ("my 80 year old mother has a rash", "mother", {"age": "mother"}),
        ("My son has a fever. I gave him water. Still vomiting.", "son", {"vomiting": "son"}),
        ("My son has a cold and now I have a cough", "self", {"common_cold": "son"}),
        ("my son is not breathing and I'm so anxious", "son", {"not_breathing": "son"}),
        ("my father had a stroke in 2010", None, {"stroke": "father"}),
        ("I have a cough. My son had a cold last week. Now a rash.", "self", {"rash": "self"}),
        ("I'm 30 weeks pregnant, the baby is fine. Fever today", "self", {"fever": "self"}),
        ("I have 2 kids and a cough", "self", {"cough": "self"}),
        ("sorry, I meant my mother", "mother", {}),
        (
            "A 45-year-old man presents with fever. His father had a stroke. He has a cough.",
            "someone",
            {"age": "someone", "stroke": "relative", "cough": "someone"},
        ),
        (
            "A 3-year-old boy is brought by his mother with fever. She says he is vomiting.",
            "someone",
            {"fever": "someone", "vomiting": "someone"},
        ),
        ("我想问一下孩子发烧", "child", {"fever": "child"}),
        ("我5岁的儿子咳嗽，孩子还发烧", "son", {"age": "son", "fever": "son"}),
        ("我妈今年70岁，我很担心，胸口疼", "mother", {"age": "mother", "chest_pain": "mother"}),
        ("我爸有高血压，我今天头晕", "self", {"hypertension": "father", "dizziness": "self"}),
        ("我胸口疼，老婆说没事，还咳嗽", "self", {"cough": "self"}),
        ("患者女，68岁，胸痛", "someone", {"female": "someone", "chest_pain": "someone"}),
    ],
)
def test_subject_and_owner_of_each_fact(reader, text, subject, about):
    reading = reader.read(text)
    assert reading.subject == subject
    for concept, person in about.items():
        assert {fact.about for fact in reading.facts if fact.concept == concept} == {person}


def test_relations_are_named_in_both_languages(reader):
    assert reader.relations["self"].label["zh"] == "您"
    assert reader.relations["someone"].label["en"] == "the person you describe"
    assert reader.relations["mother"].unique
    assert not reader.relations["son"].unique
