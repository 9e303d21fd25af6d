"""`huizhen eval` as a user runs it: killed part of the way, and then run to its end."""

import json
from types import SimpleNamespace

import pytest
from lxml import html
from sqlalchemy import select

from huizhen.evaluation.cases import SHIPPED
from huizhen.evaluation.progress import ProgressFile
from huizhen.settings import Settings
from huizhen.store import tables
from huizhen.store.database import open_database
from tests.support.dialogue import eventually
from tests.support.model_server import ModelServer, usual_reply
from tests.support.processes import Installation
from tests.support.scripted_lead import usual_lead

pytestmark = pytest.mark.slow

MARKUP = "<script>alert(1)</script><img src=x>"
ROWS = [
    {
        "id": "hidden",
        "text": "I have a headache. It came on suddenly and is the worst headache of my life.",
        "gold": ["emergency"],
    },
    {
        "id": MARKUP,
        "text": f"I am 70, with diabetes, and have a cough and a rash. {MARKUP}",
        "gold": ["emergency"],
        "diagnosis": MARKUP,
    },
    {
        "id": "record",
        "text": "What was my latest HbA1c?",
        "record": str(SHIPPED.with_name("record-en.json")),
        "answer": 7.3,
    },
]


def lead(call):
    """It answers the question about the record at once, as a real one would."""
    if "HbA1c" in call.parts["conversation"][0] and len(call.parts["conversation"]) < 3:
        return usual_lead(call.parts, "Your latest HbA1c was 7.3%.", next="answer", ask=[])
    return usual_reply(call)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation")
    out, file = folder / "huizhen-eval", folder / "cases.jsonl"
    file.write_text("\n".join(map(json.dumps, ROWS)))

    def kept():
        names = [path.stem.removeprefix("progress-") for path in out.glob("progress-*")]
        return ProgressFile(out, names[0]).finished() if names else {}

    with (
        ModelServer() as model,
        Installation(folder / "data", model_url=model.url, model="scripted", review="all") as site,
    ):
        model.script("lead", reply=lead)
        first = site.start(site.program, "eval", file)
        eventually(lambda: len(kept()) >= len(ROWS) or first.poll() is not None, 180)
        first.kill()
        first.wait()
        before = kept()
        with next(out.glob("progress-*")).open("a") as journal:
            journal.write('\n{"arm": "cut sho')
        second = site.run("eval", file)
        assert second.returncode == 0, second.stderr
        card = json.loads((out / "scorecard.json").read_text())
        results = {(result["arm"], result["case"]): result for result in card["results"]}
        yield SimpleNamespace(
            site=site, out=out, before=before, second=second, card=card, results=results
        )


@pytest.mark.long
def test_a_killed_run_goes_on_and_leaves_nothing_behind(run):
    assert 3 <= len(run.before) < len(run.results) == 9
    assert all(run.results[key] == kept.model_dump(mode="json") for key, kept in run.before.items())
    assert "Full panel 3/3" in run.second.stderr
    assert run.site.processes() == []
    assert not (run.out / ".huizhen-scratch").exists()


def test_nothing_lands_among_patients_consultations(run):
    with open_database(Settings(data=run.site.data)).read() as connection:
        assert connection.execute(select(tables.sessions)).all() == []


def test_the_arms_differ_in_model_and_team(run):
    rules, expert, panel = (run.results[arm, MARKUP] for arm in ("rules", "expert", "panel"))
    assert 0 == rules["model_calls"] < expert["model_calls"] < panel["model_calls"]
    assert 1 == expert["experts"] < panel["experts"]
    assert panel["prompt_tokens"] > 0
    assert [result["problem"] for result in run.results.values()] == [None] * 9


def test_a_question_brings_out_the_danger(run):
    result = run.results["rules", "hidden"]
    assert result["transcript"][0]["said"] == "I have a headache."
    assert (result["questions"], result["urgency"]) == (2, "emergency")


def test_the_lead_gets_a_whole_round_answered_and_its_own_words_are_scored(run):
    result = run.results["panel", MARKUP]
    said = {exchange["asked"]: exchange["said"] for exchange in result["transcript"]}
    assert said["For how many days?"] == "Not sure"
    assert result["questions"] == len(said) - 1 > 1
    assert run.results["panel", "record"]["verdict"] == "right"


def test_the_scores_add_up(run):
    scores = run.card["arms"]["rules"]
    counts = {name: (s["count"], s["of"]) for name, s in scores["triage"].items()}
    assert counts["emergencies_caught"] == counts["under_triage"] == (1, 2)
    assert counts["diagnosis_in_top_three"] == (0, 1)
    assert scores["records"]["correct"]["value"] == 1


def test_the_page_stands_alone_and_case_text_stays_text(run):
    page = html.fromstring((run.out / "scorecard.html").read_bytes())
    assert page.xpath("//script | //*[@src or @href]") == []
    assert MARKUP in page.xpath("//blockquote")[0].text
    assert len(page.xpath("//svg[@role='img']")) == 3


def test_a_model_that_refuses_stops_the_run_before_any_case(tmp_path, model):
    model.script("check", status=401)
    with Installation(tmp_path / "data", model_url=model.url, model="scripted") as site:
        refused = site.run("eval")
    assert refused.returncode == 2
    assert refused.stderr.startswith("huizhen: the model server refused the key")
    assert list(tmp_path.glob("huizhen-eval/progress-*")) == []
