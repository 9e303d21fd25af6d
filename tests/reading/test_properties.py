"""What holds for any message."""

import opencc
from hypothesis import given, settings
from hypothesis import strategies as st

QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)
ENGLISH = (
    "no|not|denies|or|and|but|if|maybe|I|my|son|mother|she|is|have|fever|chest|pain|cough|severe"
    "|take|aspirin|allergic to|medications|history of|last year|since|ago|old|days|weeks|pregnant"
    "|blood sugar|BP|what is|45|39.5|180|10|two|half a|F|/|-|:|,|.|?|(|)|\n"
)
CHINESE = (
    "没有|不|无|但是|如果|好像|我|妈妈|宝宝|发烧|头痛|胸口|很|疼|咳嗽|在吃|药|过敏|去年|三|十|半"
    "|天|岁|个月|度|血压|怀孕|38|、|，|。|℃"
)
english = st.lists(st.sampled_from(ENGLISH.split("|")), max_size=14).map(" ".join)
chinese = st.lists(st.sampled_from(CHINESE.split("|")), max_size=14).map("".join)
messages = st.lists(english | chinese | st.text(max_size=8), max_size=3).map("".join)
questions = st.sampled_from(
    [None, "age", "duration", "severity", "temperature", "drug_allergy", "complaint", "no_such"]
)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
TRADITIONAL = opencc.OpenCC("s2t")


def meaning(reading):
    return [fact.model_dump(exclude={"quote"}) for fact in reading.facts], reading.cues


@settings(QUICK, max_examples=600)
@given(text=messages, expecting=questions)
def test_every_fact_quotes_the_message(reader, text, expecting):
    reading = reader.read(text, expecting=expecting)
    for fact in reading.facts:
        assert fact.quote
        assert fact.quote in text
        assert fact.about is None or fact.about in reader.relations
        assert fact.kind != "measure" or fact.status != "present" or fact.value is not None


@QUICK
@given(text=english)
def test_case_and_width_do_not_matter(reader, text):
    plain = meaning(reader.read(text))
    assert meaning(reader.read(text.upper())) == plain
    assert meaning(reader.read(text.translate(FULL_WIDTH))) == plain


@QUICK
@given(text=chinese)
def test_traditional_characters_do_not_matter(reader, text):
    assert meaning(reader.read(TRADITIONAL.convert(text))) == meaning(reader.read(text))


@QUICK
@given(before=english | chinese, danger=st.sampled_from(["I have chest pain", "我胸口很疼"]))
def test_no_earlier_sentence_removes_a_danger_sign(reader, before, danger):
    facts = reader.read(f"{before}. {danger}").facts
    assert ("chest_pain", "present", "now") in {(f.concept, f.status, f.when) for f in facts}


def test_a_danger_sign_is_found_after_a_long_run_without_punctuation(reader):
    for filler in ("no ", "1 ", "不", "一"):
        facts = reader.read(filler * 3000 + " I have chest pain").facts
        assert [fact.status for fact in facts if fact.concept == "chest_pain"] == ["present"]
