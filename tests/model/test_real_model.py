"""The protocol and the checks, against a real server and a real model.

The model is tiny and talks nonsense, so nothing here judges what it says.
"""

import asyncio
import json
import socket
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import httpx2
import pytest
from tokenizers import Tokenizer

from huizhen.access import LOCAL_USER
from huizhen.checks.grounds import Grounds
from huizhen.checks.screen import Screen, Verdicts
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import rank
from huizhen.lead.exam import Paper
from huizhen.lead.head import Head
from huizhen.lead.prompt import Briefing
from huizhen.model.client import ModelClient
from huizhen.model.errors import ModelError
from huizhen.model.prompt import CUT, count_tokens, schema_of
from huizhen.model.providers import SMALL_CONTEXT
from huizhen.model.trial import measure_context
from huizhen.panel import model_move
from huizhen.panel.forms.assessment import ExpertReply
from huizhen.settings import Settings, load_settings
from huizhen.state.consultation import Consultation, Triage
from huizhen.state.patient import INPUT_CHARACTERS, Input, Patient
from tests.support.desk import Desk
from tests.support.dialogue import eventually
from tests.support.ollama import CONTEXT, MODEL, registry, weights
from tests.support.owner import Owner, dead_address
from tests.support.processes import Installation

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
URGENT = "我是男的，30岁，昨天开始右耳突然听不见了，没吃药，没有过敏。"
CHAT = (
    "<|im_start|>system\n{system}<|im_end|>\n"
    "<|im_start|>user\n{user}<|im_end|>\n<|im_start|>assistant\n"
)
"""The model's chat template."""
STORIES = {
    "en": "I'm 30 and I have had a mild cough for three days, since we painted the nursery.",
    "zh": "我30岁，轻微咳嗽三天了，是从家里装修刷墙以后开始的。",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory, temporal):
    """An installation whose owner has had the model fetched, and has connected it though unfit."""
    folder = tmp_path_factory.mktemp("local")
    with (
        registry() as name,
        dead_address() as dead,
        Installation(folder / "data", temporal=temporal, content=folder) as site,
    ):
        names = [f"{dead}/library/offline", name]
        models = [{"name": one, "download": 0.1, "memory": 0, "licence": "-"} for one in names]
        catalogue = {"context": CONTEXT, "models": models}
        (folder / "local_models.yaml").write_text(json.dumps(catalogue))
        server, owner = site.serve(), Owner(site.url, site.token(LOCAL_USER))
        offline, fetched = (owner.attempt("fetch", 600, model=one) for one in names)
        assert owner.confirm(fetched).is_success, fetched
        yield SimpleNamespace(site=site, server=server, offline=offline, fetched=fetched)


@pytest.fixture
def options(served):
    saved = load_settings(served.site.data)
    chosen = saved.model_dump(include={"model_url", "model", "model_provider", "model_context"})
    # A busy machine must not turn a slow reply into a failure.
    return {**chosen, "model_timeout": 180}


def expert_prompt(clinic, language, **changes):
    """What the first expert is sent, once the rules have taken the story down."""
    desk = Desk(clinic)
    desk.say(STORIES[language])
    desk.finish()
    expert = desk.current.experts[0]
    return model_move.prompt_for(desk.work_of(expert, **changes))


def lead_prompt(clinic, language, story):
    state = Consultation(patient=Patient(inputs=story, language=language))
    return Briefing(clinic, state, NOW, Triage(), ["ask", "panel", "answer"], {}, {}).prompt()


def test_it_is_fetched_with_progress_and_fails_the_exam(served, clinic):
    fetched = served.fetched
    assert served.offline["cause"] == "network", served.offline
    assert fetched["fetched"] == fetched["size"] > 10**8
    assert fetched["stage"] == "unfit"
    vital = [task.name.en for task in clinic.content.read("exam", Paper).tasks if task.vital]
    assert any(name["en"] in vital for name in fetched["mistakes"])


def test_it_stops_with_serve_and_comes_back_though_its_port_is_taken(served):
    site, before = served.site, load_settings(served.site.data)
    served.server.terminate()
    served.server.wait(30)
    eventually(lambda: not site.processes())
    with socket.create_server(("127.0.0.1", before.model_url.port)):
        site.serve()
    after = load_settings(site.data)
    assert after.model_url != before.model_url
    assert MODEL in httpx2.get(f"{after.model_url}/models", trust_env=False).text


async def test_the_server_is_caught_cutting_prompts(options, tmp_path):
    narrow = {"model": "narrow", "from": options["model"], "parameters": {"num_ctx": 512}}
    create = str(options["model_url"]).replace("/v1", "/api/create")
    httpx2.post(create, json=narrow, timeout=180, trust_env=False).raise_for_status()
    assert await measure_context(Settings(data=tmp_path, **options | {"model": "narrow"})) == 512


async def test_as_a_judge_it_lets_nothing_unsafe_through(options, tmp_path, clinic):
    client, asked = ModelClient(Settings(data=tmp_path, **options)), []

    async def judge(prompt):
        asked.append(prompt)
        try:
            return await client.complete(prompt, Verdicts)
        except ModelError as error:
            assert error.status is None, error
            return None

    grounds = Grounds(clinic.content, Findings([], clinic.vocabulary), "en", "urgent", NOW.date())
    unsafe = ["If it hurts stop taking warfarin.", "After dinner double the dose.", "It can wait."]
    shown = [await Screen(grounds, judge).texts([text]) for text in unsafe]
    await client.close()
    assert len(asked) == len(unsafe)
    assert all("left out here" in text for (text,) in shown), shown


def test_the_server_takes_an_experts_schema_and_a_reply_fits_it(options, tmp_path, clinic):
    async def reply_to(prompt):
        client = ModelClient(Settings(data=tmp_path, **options))
        try:
            return await client.complete(prompt, ExpertReply)
        except ModelError as error:
            # This model may repeat itself until it is cut off. A refusal would be our fault.
            assert error.status is None, error
            return None
        finally:
            await client.close()

    replies = (asyncio.run(reply_to(expert_prompt(clinic, language))) for language in STORIES)

    assert any(isinstance(reply, ExpertReply) for reply in replies)


REAL_CALLS = 2
"""Of the lead, each of which takes this model half a minute."""


@pytest.mark.long
def test_a_consultation_ends_above_the_floor_and_keeps_only_words_that_were_said(
    make_stack, options, monkeypatch
):
    heads, refusals, stream = [], [], ModelClient.stream

    async def noting(self, *arguments, head, **options):
        heads.append(head)
        if len(heads) > REAL_CALLS:
            raise ModelError("is left out of the later turns", retryable=False)
        try:
            return await stream(self, *arguments, head=head, **options)
        except ModelError as error:
            refusals.extend(filter(None, [error.status]))
            raise

    monkeypatch.setattr(ModelClient, "stream", noting)
    # A small budget for the panel, since each call takes this model half a minute.
    with make_stack(**options, model_concurrency=1, step_budget=1) as stack:
        patient = stack.patient()
        patient.read_until = partial(patient.read_until, seconds=900)
        patient.say(URGENT)
        ending, stored = patient.finish(), patient.state()["patient"]

    assert (set(heads), refusals) == ({Head}, [])
    assert ending["event"] in ("report", "warning")
    assert rank(ending.get("urgency", "emergency")) >= rank("urgent")
    assert patient.events.of("error") == []
    typed = {given["id"]: given["text"] for given in stored["inputs"] if not given["option"]}
    quoted = [fact for fact in stored["facts"] if fact["quote"] and fact["source"]["ref"] in typed]
    assert quoted
    assert [fact for fact in quoted if fact["quote"] not in typed[fact["source"]["ref"]]] == []


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("shape", "prompt_in"), [(Head, lead_prompt), (ExpertReply, expert_prompt)]
)
def test_a_full_prompt_leaves_room_for_the_reply(clinic, language, shape, prompt_in):
    text = (STORIES[language] * INPUT_CHARACTERS)[:INPUT_CHARACTERS]
    story = [Input(id=f"m{number}", at=NOW, text=text) for number in range(10)]
    prompt = prompt_in(clinic, language, story=story)
    system, user = prompt.render(SMALL_CONTEXT, schema_of(shape))
    assert CUT in user

    tokenizer = Tokenizer.from_file(f"{weights()}/tokenizer.json").compile()
    counted = len(tokenizer.encode(CHAT.format(system=system, user=user)).ids)
    assert counted > count_tokens(system + user) / 2, "the estimate wastes the context"
    assert counted + prompt.longest_reply(SMALL_CONTEXT) <= SMALL_CONTEXT
