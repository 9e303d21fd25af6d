"""What Temporal's UI shows in plain text: search attributes and summaries. None is of a patient."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from temporalio.api.common.v1 import Payload
from temporalio.api.enums.v1 import IndexedValueType
from temporalio.api.operatorservice.v1 import (
    AddSearchAttributesRequest,
    ListSearchAttributesRequest,
)
from temporalio.client import Client
from temporalio.common import SearchAttributeKey, SearchAttributeUpdate
from temporalio.converter import PayloadCodec, PayloadConverter
from temporalio.service import RPCError

from huizhen.temporal.history import Attributes

logger = logging.getLogger(__name__)

FIELDS: dict[str, SearchAttributeKey[Any]] = {
    "node": SearchAttributeKey.for_keyword("HuizhenNode"),
    "mode": SearchAttributeKey.for_keyword("HuizhenMode"),
    "waiting_on": SearchAttributeKey.for_keyword("HuizhenWaitingOn"),
    "degraded": SearchAttributeKey.for_bool("HuizhenDegraded"),
}
SINCE = SearchAttributeKey.for_datetime("HuizhenSince")
KEYS = [*FIELDS.values(), SINCE]
LONGEST_PAUSE = 600


class Summary(StrEnum):
    """The only payloads that are not encrypted. The list is closed, so none can leak a word."""

    CONSULTATION = "A session's consultation: `huizhen explain` says why it waits"
    EXPERT = "An expert works on the case"
    EXPERT_RESUMED = "An expert goes on from its recorded steps"
    EXPERT_BY_RULES = "An expert that crashed tries again by rules"
    ADOPT = "Wait for an expert that an earlier run started"
    STORE = "Work on the stored state"
    TOOL = "Run a tool"
    MODEL = "Call the model"
    TIMER = "Until the next reminder or deadline"


def changes(
    old: Attributes | None, new: Attributes, now: datetime
) -> list[SearchAttributeUpdate[Any]]:
    updates = [
        key.value_set(value) if (value := getattr(new, name)) is not None else key.value_unset()
        for name, key in FIELDS.items()
        if old is None or getattr(old, name) != getattr(new, name)
    ]
    # Each upsert is an event in the history, so one expert following another is not shown.
    goes_on = old and (old.key == new.key or old.waiting_on == new.waiting_on == "experts")
    return updates if goes_on else [*updates, SINCE.value_set(now)]


async def register(client: Client, usable: asyncio.Event) -> None:
    """Sets `usable` once the server knows the attributes. Until then, workflows set none."""
    pause = 0.5
    while problem := await _try_to_register(client):
        if pause == 32:
            logger.warning("Working without search attributes (see docs/runbook.md): %s", problem)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)
    usable.set()


async def _try_to_register(client: Client) -> str | None:
    """A query is the proof: someone else may have added them, and a server learns them late."""
    problem, service, namespace = None, client.operator_service, client.namespace
    try:
        known = await service.list_search_attributes(
            ListSearchAttributesRequest(namespace=namespace)
        )
        if missing := {
            key.name: IndexedValueType.ValueType(key.indexed_value_type)
            for key in KEYS
            if key.name not in known.custom_attributes
        }:
            await service.add_search_attributes(
                AddSearchAttributesRequest(namespace=namespace, search_attributes=missing)
            )
    except RPCError as error:
        problem = error.message
    try:
        await client.count_workflows(" AND ".join(f"{key.name} IS NOT NULL" for key in KEYS))
    except RPCError as error:
        return problem or error.message
    return None


class _SparingCodec(PayloadCodec):
    def __init__(self, codec: PayloadCodec) -> None:
        self._codec = codec
        self._spared = PayloadConverter.default.to_payloads([one.value for one in Summary])

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        if all(payload in self._spared for payload in payloads):
            return list(payloads)
        return await self._codec.encode(payloads)

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return await self._codec.decode(payloads)


def with_readable_summaries(client: Client) -> Client:
    config, converter = client.config(), client.data_converter
    codec = converter.payload_codec and _SparingCodec(converter.payload_codec)
    config["data_converter"] = replace(converter, payload_codec=codec)
    return Client(**config)
