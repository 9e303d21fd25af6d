"""A client for OpenAI-compatible servers. Each call has a deadline, and is not retried here."""

import asyncio
import logging
import os
import re
import time
from base64 import b64encode
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Literal, TypeVar

import httpx2
import openai
from pydantic import BaseModel, Field, ValidationError

from huizhen.model.errors import ModelError, ModelTimeoutError, ModelUnreachableError
from huizhen.model.prompt import Prompt, TokenMeter, schema_of
from huizhen.model.providers import SMALL_CONTEXT, provider_of
from huizhen.settings import Settings

Shape = TypeVar("Shape", bound=BaseModel)

THINKING_TOKENS = 4000
TEMPERATURE_STEP = 0.3
CONNECT_SECONDS = 5
LONGEST_STREAM = 100_000
"""In characters. Only a server that ignores its cap writes more."""
TOO_LONG = (400, 413, 422)
"""How the servers that do not cut a prompt refuse it."""
_FENCE = re.compile(r"\A```(?:json)?|```\Z")


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Ready(BaseModel):
    ready: Literal[True]


class ModelClient:
    def __init__(self, settings: Settings) -> None:
        self._provider = provider_of(settings)
        self._settings = settings
        key = settings.model_key.get_secret_value() if settings.model_key else "none"
        _ignore_general_variables()
        self._client = openai.AsyncOpenAI(
            base_url=str(settings.model_url),
            api_key=key,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
            http_client=httpx2.AsyncClient(trust_env=False),
        )

    async def close(self) -> None:
        await self._client.close()

    async def check(self) -> None:
        """One small structured call, which shows a wrong key, name or address."""
        prompt = Prompt('Reply with {"ready": true}.', {"message": ["Ready?"]}, reply_tokens=50)
        await self.complete(prompt, Ready)

    async def complete(
        self,
        prompt: Prompt,
        shape: type[Shape],
        *,
        attempt: int = 1,
        meter: TokenMeter | None = None,
    ) -> Shape:
        meter = meter or TokenMeter()
        async with self._deadline():
            create = self._client.chat.completions.with_raw_response.create
            response = await self._send(create, prompt, shape, attempt, meter)
        try:
            completion = _Completion.model_validate_json(response.content)
            choice, usage = completion.choices[0], completion.usage or _Usage()
            meter.got(choice.message.content or "", usage.prompt_tokens, usage.completion_tokens)
            text = _whole(choice.message.content or "", choice.finish_reason)
            return shape.model_validate_json(_FENCE.sub("", text))
        except ValidationError:
            raise ModelError("gave a reply that does not fit the schema", retryable=True) from None

    async def stream(
        self,
        prompt: Prompt,
        on_text: Callable[[str], Awaitable[None]],
        meter: TokenMeter | None = None,
        *,
        head: type[BaseModel] | None = None,
        attempt: int = 1,
    ) -> str:
        """Calls `on_text` with all that is visible so far, and returns the whole."""
        text, finish_reason, meter = "", None, meter or TokenMeter()
        create = partial(self._client.chat.completions.create, stream=True)
        try:
            async with (
                self._deadline(),
                await self._send(create, prompt, head, attempt, meter) as chunks,
            ):
                async for chunk in chunks:
                    for choice in chunk.choices or []:
                        text += (choice.delta and choice.delta.content) or ""
                        finish_reason = choice.finish_reason or finish_reason
                    if len(text) > LONGEST_STREAM:
                        break
                    # Some templates open the think tag themselves, so thinking may come untagged.
                    if "</think>" in text or not (
                        self._settings.model_thinking and text.lstrip()[:1] not in "{`"
                    ):
                        await on_text(without_thinking(text))
        finally:
            meter.got(text)
        # A stream that ends with no reason was broken off.
        return _whole(text, finish_reason or "length")

    async def _send(
        self,
        create: Callable[..., Awaitable[Any]],
        prompt: Prompt,
        shape: type[BaseModel] | None,
        attempt: int,
        meter: TokenMeter,
    ) -> Any:
        """A context that nobody has measured is a guess, so a refusal is met with the smallest."""
        context = self._settings.model_context or self._provider.context
        request = self._request(prompt, shape, attempt, context)
        meter.sent(request["messages"])
        try:
            return await create(**request)
        except openai.APIStatusError as error:
            smaller = self._request(prompt, shape, attempt, SMALL_CONTEXT)
            guessed = not self._settings.model_context and context > SMALL_CONTEXT
            if not (guessed and error.status_code in TOO_LONG and smaller != request):
                raise
        meter.sent(smaller["messages"])
        return await create(**smaller)

    def _request(
        self, prompt: Prompt, shape: type[BaseModel] | None, attempt: int, context: int
    ) -> dict[str, Any]:
        settings, provider = self._settings, self._provider
        schema = schema_of(shape, prompt.without) if shape else None
        system, user = prompt.render(context, schema)
        reasoning = THINKING_TOKENS if settings.model_thinking else provider.reasoning_tokens
        content: object = user
        if prompt.jpeg:
            image = {"url": f"data:image/jpeg;base64,{b64encode(prompt.jpeg).decode()}"}
            content = [{"type": "text", "text": user}, {"type": "image_url", "image_url": image}]
        request: dict[str, Any] = {
            "model": settings.model,
            "messages": [
                {"role": "system", "content": system},
                {"role": "user", "content": content},
            ],
            provider.cap_field: prompt.longest_reply(context) + reasoning,
            "extra_body": {} if settings.model_thinking else provider.thinking_off,
        }
        if provider.temperature is not None:
            # At the same temperature of 0, a retry would get the same bad reply.
            request["temperature"] = provider.temperature + TEMPERATURE_STEP * (attempt - 1)
        if shape and provider.format != "none" and not prompt.then_words:
            request["response_format"] = {"type": provider.format}
            if provider.format == "json_schema":
                request["response_format"]["json_schema"] = {
                    "name": shape.__name__,
                    "schema": schema,
                }
        return request

    @asynccontextmanager
    async def _deadline(self) -> AsyncIterator[None]:
        """A total deadline, since keep-alive bytes defeat a read timeout."""
        seconds = self._settings.model_timeout
        try:
            async with asyncio.timeout(seconds):
                yield
        except TimeoutError:
            raise ModelTimeoutError(seconds) from None
        except openai.APIStatusError as error:
            retry_after = error.response.headers.get("retry-after")
            raise ModelError.from_status(error.status_code, retry_after) from None
        except (openai.APIError, httpx2.HTTPError, ValueError):
            raise ModelUnreachableError from None


async def check_model(settings: Settings) -> float:
    """Runs `ModelClient.check` on a client of its own, and returns the seconds that it took."""
    client, started = ModelClient(settings), time.monotonic()
    try:
        await client.check()
        return time.monotonic() - started
    finally:
        await client.close()


def _ignore_general_variables() -> None:
    """Left alone, `openai` sends on another program's account and headers, and may log prompts."""
    for name in [name for name in os.environ if name.startswith("OPENAI_")]:
        del os.environ[name]
    logging.getLogger("openai").setLevel(logging.WARNING)


def without_thinking(text: str) -> str:
    """Some chat templates open the think tag themselves, so only its end is sure to show."""
    visible = text.rpartition("</think>")[2].partition("<think>")[0].strip()
    return "" if "<think>".startswith(visible) else visible


def _whole(text: str, finish_reason: str | None) -> str:
    if finish_reason in ("length", "content_filter"):
        raise ModelError("cut its reply off", retryable=True)
    if not (visible := without_thinking(text)):
        raise ModelError("gave an empty reply", retryable=True)
    return visible
