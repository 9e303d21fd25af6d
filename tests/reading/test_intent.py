"""Cues, topic, language, and whether anything is left for a model."""

import pytest


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("yes, since yesterday", ["yes"]),
        ("有", ["yes"]),
        ("no, never", ["no"]),
        ("都没有", ["no"]),
        ("no fever", []),
        ("没有发烧", []),
        ("I don't know", ["unsure"]),
        ("不太清楚", ["unsure"]),
        ("how is it going?", ["status"]),
        ("还要多久", ["status"]),
        ("never mind", ["withdrawal"]),
        ("can you stop please", ["withdrawal"]),
        ("算了吧", ["withdrawal"]),
        ("the bleeding won't stop", []),
        ("谢谢医生", ["small_talk"]),
        ("I have a different problem", ["new_request"]),
        ("sorry, five days, not two", ["correction"]),
        ("不是两天，是五天", ["correction"]),
        ("what were my last lab results", ["record"]),
        ("no worse", ["same"]),
        ("更严重了", ["worse"]),
        ("好多了", ["better"]),
        ("a bit better", ["better"]),
        ("it's worse", ["worse"]),
        ("Nothing has changed", ["same"]),
        ("一样", ["same"]),
        ("that was last year", ["correction"]),
        ("that was 3 years ago", ["correction"]),
        ("that's not happening now", ["correction"]),
        ("那是去年的事", ["correction"]),
        ("it's me, not my mother", ["correction"]),
        ("no, wait", ["correction"]),
        ("it's my other son", ["new_request"]),
        ("没有这些症状", ["no"]),
        ("no I don't", ["no"]),
        ("it is my chest", []),
        ("嗯", ["yes"]),
        ("嗯，没有", ["no"]),
        ("skip this one", ["unsure"]),
        ("are we nearly done?", ["status"]),
        ("I want to stop", ["withdrawal"]),
        ("I don't want to go on", []),
        ("I want to end this", []),
    ],
)
def test_cues(reader, text, cues):
    assert reader.read(text).cues == cues


@pytest.mark.parametrize(
    ("text", "medical", "seeks_information"),
    [
        ("what is diverticulitis", True, True),
        ("how does benazepril work", True, True),
        ("Can I take ibuprofen with alcohol?", True, True),
        ("what are the signs of a stroke", True, True),
        ("糖尿病能吃西瓜吗", True, True),
        ("脑梗的前兆有哪些", True, True),
        ("孩子老是眨眼睛是怎么回事", True, False),
        ("there is a weird bump behind my ear", True, False),
        ("how is gout treated", True, True),
        ("咳嗽怎么治", True, True),
        ("我咳嗽三天了怎么治", True, False),
        ("odd patches on the elbow skin, how do I treat it", True, False),
        ("is thoracentesis covered by insurance", True, True),
        ("更昔洛韦贵吗", True, True),
        ("三尖瓣在哪里", True, True),
        ("柿子能吃吗", True, True),
        ("你的眼睛好看吗", False, False),
        ("道路堵塞了", False, False),
        ("胸痛怎么办", True, False),
        ("I got chest pain in the car on the way to the bank", True, False),
        ("A 60-year-old man has pruritus and ascites. What is the diagnosis?", True, False),
        ("what's the weather tomorrow", False, False),
        ("suddenly my wifi is not working", False, False),
        ("my credit card was damaged", False, False),
        ("an odd reason for the season", False, False),
        ("帮我写一首诗", False, False),
        ("红烧肉怎么做", False, False),
    ],
)
def test_topic(reader, text, medical, seeks_information):
    reading = reader.read(text)
    assert (reading.medical, reading.seeks_information) == (medical, seeks_information)


@pytest.mark.parametrize(
    ("text", "language"),
    [("I have a cough", "en"), ("吃了ibuprofen", "zh"), ("38.5", None), ("ok", None), ("", None)],
)
def test_language(reader, text, language):
    assert reader.read(text).language == language


def test_labels_follow_the_message_and_then_the_conversation(reader):
    assert reader.read("45", expecting="age", language="zh").facts[0].label == "年龄"
    assert reader.read("45 years", expecting="age", language="zh").facts[0].label == "age"


@pytest.mark.parametrize(
    ("text", "fully_read"),
    [
        ("no fever but my chest hurts", True),
        ("咳嗽三天了", True),
        ("BP 180/110", True),
        ("yes", True),
        ("38.5", False),
        ("a cough, after scuba diving", False),
        ("咳嗽，刚潜水回来", False),
    ],
)
def test_fully_read(reader, text, fully_read):
    assert reader.read(text).fully_read is fully_read
