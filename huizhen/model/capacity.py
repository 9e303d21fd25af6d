"""Measures how long a prompt the model's server really takes. Some cut one without saying so."""

from collections.abc import Iterable, Mapping

from huizhen.model.client import ModelClient, Ready
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt, TokenMeter
from huizhen.model.trial import TRIAL_SECONDS
from huizhen.settings import Settings

REPLY_TOKENS = 16
SAMPLE_WORDS = 200
STEP = 128
"""Tokens: how finely the length is measured."""
TOO_LONG = (400, 413, 422, 500)
"""How the servers that do not cut a prompt refuse it."""


class _ServerCountOnly(TokenMeter):
    def sent(self, messages: Iterable[Mapping[str, object]]) -> None:
        """An estimate would hide the cut."""


async def measure_context(settings: Settings) -> int | None:
    """In tokens, up to `model_context`. None if the server does not count them."""
    uncut = {
        "model_context": 10 * settings.model_context,
        "model_timeout": max(settings.model_timeout, TRIAL_SECONDS),
        "model_thinking": False,
    }
    client = ModelClient(settings.model_copy(update=uncut))
    try:
        return await _measure(client, settings.model_context)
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
