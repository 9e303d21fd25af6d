"""Tries a model before it is saved, and measures how long a prompt its server really takes."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.model.choice import Choice
from huizhen.model.client import ModelClient, Ready, check_model
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt, TokenMeter
from huizhen.model.providers import (
    GENERIC,
    USUAL_CONTEXT,
    context_in_use,
    load_providers,
    provider_name,
)
from huizhen.settings import SMALLEST_CONTEXT, Settings

TRIAL_SECONDS = 180
"""Long enough for a local server to load its model."""
OPINION_TO_TRIAL = 60
"""Roughly how many times longer the lead's conclusion is than the trial's reply."""
SHORTEST_TIMEOUT, LONGEST_TIMEOUT = 60, 300
REPLY_TOKENS = 16
SAMPLE_WORDS = 200
STEP = 128
"""Tokens: how finely the length is measured."""
TOO_LONG = (400, 413, 422, 500)
"""How the servers that do not cut a prompt refuse it."""


class Trial(NamedTuple):
    settings: Settings
    seconds: float


async def try_model(current: Settings, choice: Choice, *, context: int | None = None) -> Trial:
    """A `context` that is known is not measured, which takes minutes on a slow machine."""
    providers = load_providers(Content(current.content))
    name = provider_name(providers, choice.url, choice.provider)
    settings = current.model_copy(
        update={
            "model_url": choice.url,
            "model": choice.model,
            "model_key": choice.key or None,
            "model_provider": name,
            "model_concurrency": providers[name].concurrency,
            "model_timeout": TRIAL_SECONDS,
            "model_context": None,
        }
    )
    try:
        seconds = await check_model(settings)
    except ModelError as error:
        if name != GENERIC or error.status not in (400, 422):
            raise
        return await try_model(current, choice.changed(provider="plain"), context=context)
    timeout = min(max(math.ceil(seconds * OPINION_TO_TRIAL), SHORTEST_TIMEOUT), LONGEST_TIMEOUT)
    if context is None:
        usual = settings.model_copy(update={"model_context": USUAL_CONTEXT})
        measured = await measure_context(usual)
        context = measured and max(measured, SMALLEST_CONTEXT)
    found = {"model_timeout": timeout, "model_context": context}
    return Trial(settings.model_copy(update=found), seconds)


class _ServerCountOnly(TokenMeter):
    def sent(self, messages: Iterable[Mapping[str, object]]) -> None:
        """An estimate would hide the cut."""


async def measure_context(settings: Settings) -> int | None:
    """In tokens, up to the context in use. None if the server does not count them."""
    wanted = context_in_use(settings)
    uncut = {
        "model_context": 10 * wanted,
        "model_timeout": max(settings.model_timeout, TRIAL_SECONDS),
        "model_thinking": False,
    }
    client = ModelClient(settings.model_copy(update=uncut))
    try:
        return await _measure(client, wanted)
    finally:
        await client.close()


async def _measure(client: ModelClient, wanted: int) -> int | None:
    empty = await _count(client, 0)
    per_word = (await _count(client, SAMPLE_WORDS) - empty) / SAMPLE_WORDS
    if per_word <= 0:
        return None

    async def taken(context: int) -> int | None:
        """How much the server reads of a prompt that fills this context. None if it refuses."""
        tokens = context - 2 * REPLY_TOKENS
        try:
            counted = await _count(client, int((tokens - empty) / per_word))
        except ModelError as error:
            if error.status in TOO_LONG:
                return None
            raise
        return context if counted > tokens - max(STEP / 2, tokens / 100) else counted

    if length := await taken(wanted):
        return length
    held, refused = 0, -(-wanted // STEP)
    while refused - held > 1:
        middle = (held + refused) // 2
        held, refused = (middle, refused) if await taken(middle * STEP) else (held, middle)
    return held * STEP


async def _count(client: ModelClient, words: int) -> int:
    # It opens with its own length, since some servers do not count a beginning they have cached.
    parts = {"padding": [f"{words:07}" + " the" * words]}
    prompt, meter = Prompt('Reply with {"ready": true}.', parts, REPLY_TOKENS), _ServerCountOnly()
    try:
        await client.complete(prompt, Ready, meter=meter)
    except ModelError:
        if not meter.prompt_tokens:  # with a count, what the reply said is of no matter
            raise
    return meter.prompt_tokens
