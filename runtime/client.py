"""The connection to Temporal, which encrypts every payload and every failure."""

import asyncio
import dataclasses
from collections.abc import Sequence

from temporalio.api.common.v1 import Payload
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.converter import (
    DataConverter,
    DefaultFailureConverterWithEncodedAttributes,
    PayloadCodec,
)
from temporalio.service import RPCError, RPCStatusCode

from huizhen.errors import SetupError
from huizhen.settings import Settings
from huizhen.store.keys import Keyring
from runtime.embedded import running_address

NAMESPACE_TRIES = 50
ENCODING = b"binary/encrypted"


class EncryptingCodec(PayloadCodec):
    def __init__(self, keyring: Keyring) -> None:
        self._keyring = keyring

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return [
            Payload(metadata={"encoding": ENCODING}, data=self._keyring.seal(p.SerializeToString()))
            for p in payloads
        ]

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        # The SDK writes some bookkeeping payloads of its own, which bypass the codec.
        return [
            Payload.FromString(self._keyring.open(p.data))
            if p.metadata.get("encoding") == ENCODING
            else p
            for p in payloads
        ]


def data_converter(keyring: Keyring) -> DataConverter:
    return dataclasses.replace(
        pydantic_data_converter,
        payload_codec=EncryptingCodec(keyring),
        failure_converter_class=DefaultFailureConverterWithEncodedAttributes,
    )


async def connect(settings: Settings, keyring: Keyring) -> Client:
    address = settings.temporal or running_address(settings.data)
    if address is None:
        raise SetupError("Temporal is not running: run `huizhen serve`, or set HUIZHEN_TEMPORAL")
    try:
        return await Client.connect(
            address, namespace=settings.temporal_namespace, data_converter=data_converter(keyring)
        )
    except (RuntimeError, ValueError) as error:
        raise SetupError(f"cannot reach Temporal at {address}: check HUIZHEN_TEMPORAL") from error


async def require_namespace(client: Client) -> None:
    """A server that has only just started may not have made its default namespace yet."""
    request = DescribeNamespaceRequest(namespace=client.namespace)
    for _ in range(NAMESPACE_TRIES):
        try:
            await client.workflow_service.describe_namespace(request)
            return
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                return  # an outage, which a worker waits out
        await asyncio.sleep(0.1)
    raise SetupError(f"HUIZHEN_TEMPORAL_NAMESPACE: Temporal knows no {client.namespace!r}")
