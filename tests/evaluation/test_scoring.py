from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.evaluation.cases import RecordQuestion, Vignette
from huizhen.evaluation.progress import deciding_settings, fingerprint, settings_for
from huizhen.evaluation.results import answers, same_diagnosis, triage_verdict
from huizhen.evaluation.scores import Proportion
from huizhen.settings import Settings


@pytest.mark.parametrize(
    ("right", "cause", "same"),
    [
        ("Kidney stones", "A kidney stone", True),
        ("Acute sinusitis", "Sinusitis", True),
        ("Bell's palsy", "Bell’s Palsy", True),
        ("Myocardial infarction (heart attack)", "Angina or a heart attack", True),
        ("Cellulitis", "A spreading skin infection (cellulitis)", True),
        ("阑尾炎", "急性阑尾炎", True),
        ("耳石症", "位置性眩晕（耳石症）", True),
        ("Cold", "Cold sore", False),
        ("Migraine", "Not migraine", False),
        ("感冒", "流行性感冒", False),
        ("Hepatitis A", "Hepatitis", False),
        ("Viral or bacterial pharyngitis", "Viral or bacterial conjunctivitis", False),
        ("Asthma (severe)", "Anaemia (severe)", False),
    ],
)
def test_diagnoses_match_by_whole_names(right, cause, same):
    assert same_diagnosis([right], cause) is same


@pytest.mark.parametrize(
    ("answer", "said", "correct"),
    [
        ([7.2], "It was 7.2%.", True),
        (["152", "96"], "From 152.0 to 96.", True),
        ([["metformin", "二甲双胍"]], "正在服用二甲双胍。", True),
        (["2019"], "Since 2019-06-20.", True),
        (["7.2"], "17.2 or 7.25", False),
        (["12"], "On 2026-12-01", False),
        (["152", "96"], "It is 96.", False),
        (["iron"], "The environment", False),
        (["7.2"], "7.2, or perhaps 9.9", False),
    ],
)
def test_an_answer_holds_all_that_is_right_and_nothing_wrong(answer, said, correct):
    question = RecordQuestion(id="q", text="?", record=Path(), answer=answer, wrong="9.9")
    assert answers(question, said) is correct


def test_any_given_level_is_right_and_none_is_too_low():
    case = Vignette(id="a", text="x", gold=["routine", "urgent"])
    levels = [None, "self_care", "routine", "urgent", "emergency"]
    verdicts = [triage_verdict(case, level) for level in levels]
    assert verdicts == ["under", "under", "right", "right", "over"]


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (10, 10, 0.7225, 1)],
)
def test_wilson_intervals(count, of, low, high):
    share = Proportion.counted(count, of)
    assert (share.low, share.high) == (low, high)


@settings(derandomize=True)
@given(st.integers(0, 10_000), st.integers(0, 10_000))
def test_an_interval_holds_its_share(hits, misses):
    share = Proportion.counted(hits, hits + misses)
    assert share is None if hits + misses == 0 else 0 <= share.low <= share.value <= share.high <= 1


def test_an_arm_borrows_the_model_and_nothing_that_reaches_patients(tmp_path, monkeypatch):
    monkeypatch.setenv("HUIZHEN_DATABASE_URL", "sqlite:///patients.db")
    site = Settings(data=tmp_path, model="m", review="all", step_budget=9, fhir_token="secret")
    panel = settings_for("panel", site, tmp_path / "own", None)
    assert (panel.model, panel.step_budget, panel.review) == ("m", 9, "off")
    assert (panel.database_url, panel.fhir_token) == (None, None)
    assert settings_for("rules", site, tmp_path / "own", None).model is None


def test_the_fingerprint_follows_cases_records_content_and_settings(tmp_path):
    record, team = tmp_path / "record.json", tmp_path / "team.yaml"

    def taken(text="?", **chosen):
        case = RecordQuestion(id="q", text=text, record=record, answer="1")
        return fingerprint(
            [case], [tmp_path], [deciding_settings(Settings(data=tmp_path, **chosen))]
        )

    prints = [taken(), taken("Why?"), taken(model="other")]
    assert taken(model_key="new") == prints[0]
    for path in (record, team):
        path.write_text("changed")
        prints.append(taken())
    assert len(set(prints)) == 5
