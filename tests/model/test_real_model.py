"""The protocol and the guards, against a real server and a real model.

The model is tiny and talks nonsense, so nothing here judges what it says.
"""

import asyncio
from functools import partial

import httpx2
import pytest
from dotenv import dotenv_values

from huizhen.intake import interpretation
from huizhen.intake.understanding import understand
from huizhen.model.client import ModelClient
from huizhen.model.errors import ModelError
from huizhen.model.prompt import CUT, count_tokens, schema_of
from huizhen.panel import model_move
from huizhen.panel.forms.assessment import ExpertReply
from huizhen.settings import Settings
from huizhen.state.inbox import Message
from huizhen.state.patient import INPUT_CHARACTERS, Input
from tests.support.desk import Desk
from tests.support.ollama import MODEL, WIDE_MODEL, ollama_server
from tests.support.processes import Installation

pytestmark = pytest.mark.slow

# The rules cannot read all of either, so the model is asked.
STORIES = {
    "en": "I'm 30 and I have had a mild cough for three days, since we painted the nursery.",
    "zh": "我30岁，轻微咳嗽三天了，是从家里装修刷墙以后开始的。",
}


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    with ollama_server(tmp_path_factory.mktemp("ollama")) as url:
        yield url


@pytest.fixture
def options(ollama):
    # A busy machine must not turn a slow reply into a failure.
    return {"model_url": ollama, "model": MODEL, "model_provider": "ollama", "model_timeout": 180}


def expert_prompt(clinic, language, **changes):
    """What the first expert is sent, once the rules have taken the story down."""
    desk = Desk(clinic)
    desk.say(STORIES[language])
    desk.finish()
    expert = desk.current.experts[0]
    return model_move.prompt_for(desk.work_of(expert, **changes))


def intake_prompt(clinic, language):
    desk = Desk(clinic)
    message = Message(id="m1", at=desk.now, text=STORIES[language], after_turn=0)
    rules = understand(clinic, desk.current, message)
    return interpretation.prompt_for(clinic, desk.current, message, rules)


def test_setup_tries_the_model_and_saves_it(ollama, tmp_path):
    with Installation(tmp_path / "data") as site:
        done = site.run("setup", "--provider", "ollama", "--url", ollama, "--model", MODEL)

    assert done.returncode == 0, done.stderr
    saved = dotenv_values(site.data / ".env")
    assert (saved["HUIZHEN_MODEL"], saved["HUIZHEN_MODEL_PROVIDER"]) == (MODEL, "ollama")


@pytest.mark.parametrize(
    ("shape", "prompt_in"),
    [(interpretation.Interpretation, intake_prompt), (ExpertReply, expert_prompt)],
)
def test_the_server_takes_the_schema_and_a_reply_fits_it(
    options, tmp_path, clinic, shape, prompt_in
):
    async def reply_to(prompt):
        client = ModelClient(Settings(data=tmp_path, **options))
        try:
            return await client.complete(prompt, shape)
        except ModelError as error:
            # This model may repeat itself until it is cut off. A refusal would be our fault.
            assert error.status is None, error
            return None
        finally:
            await client.close()

    replies = (asyncio.run(reply_to(prompt_in(clinic, language))) for language in STORIES)

    assert any(isinstance(reply, shape) for reply in replies)


@pytest.mark.parametrize("language", STORIES)
def test_a_consultation_ends_and_keeps_only_words_that_were_said(
    make_stack, options, monkeypatch, language
):
    asked, complete = set(), ModelClient.complete

    async def noting(self, prompt, shape, **options):
        asked.add(shape)
        return await complete(self, prompt, shape, **options)

    monkeypatch.setattr(ModelClient, "complete", noting)
    with make_stack(**options, model_concurrency=1) as stack:
        patient = stack.patient()
        patient.read_until = partial(patient.read_until, seconds=360)
        patient.say(STORIES[language])
        ending, stored = patient.finish(), patient.state()["patient"]

    assert interpretation.Interpretation in asked
    assert ending["event"] in ("report", "warning")
    assert patient.events.of("error") == []
    typed = {given["id"]: given["text"] for given in stored["inputs"] if not given["option"]}
    quoted = [fact for fact in stored["facts"] if fact["quote"] and fact["source"]["ref"] in typed]
    assert quoted
    assert [fact for fact in quoted if fact["quote"] not in typed[fact["source"]["ref"]]] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_full_prompt_leaves_room_for_the_reply(ollama, clinic, desk, language):
    context = Settings.model_fields["model_context"].default
    text = (STORIES[language] * INPUT_CHARACTERS)[:INPUT_CHARACTERS]
    story = [Input(id=f"m{number}", at=desk.now, text=text) for number in range(10)]
    prompt = expert_prompt(clinic, language, story=story)
    system, user = prompt.render(context, schema_of(ExpertReply))
    assert CUT in user

    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    request = {"model": WIDE_MODEL, "messages": messages, "max_tokens": 1}
    response = httpx2.post(f"{ollama}/chat/completions", json=request, timeout=180, trust_env=False)

    counted, estimated = response.json()["usage"]["prompt_tokens"], count_tokens(system + user)
    print(f"{language}: estimated {estimated} tokens, and the server counted {counted}")
    assert counted > estimated / 2, "the server cut the prompt, or the estimate wastes the context"
    assert counted + prompt.reply_tokens <= context
