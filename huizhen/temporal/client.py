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
from temporalio.service import RPCError, RPCStatusCode, TLSConfig

from huizhen.errors import SetupError
from huizhen.settings import Settings
from huizhen.store.keys import Keyring
from huizhen.temporal.embedded import running_address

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
    tls = _tls(settings) if settings.temporal else None
    key = settings.temporal_api_key
    try:
        return await Client.connect(
            address,
            namespace=settings.temporal_namespace,
            data_converter=data_converter(keyring),
            tls=tls or False,
            api_key=key.get_secret_value() if key and tls else None,
        )
    except (RuntimeError, ValueError) as error:
        advice = "and its _CA, _CERT and _API_KEY" if tls else "and whether it needs _TLS"
        raise SetupError(
            f"cannot reach Temporal at {address}: check HUIZHEN_TEMPORAL, {advice}"
        ) from error


def _tls(settings: Settings) -> TLSConfig | None:
    """A certificate or an API key turns it on too, so that no key is sent in the clear."""
    files = (settings.temporal_ca, settings.temporal_cert, settings.temporal_cert_key)
    if not (settings.temporal_tls or settings.temporal_api_key or any(files)):
        return None
    try:
        authority, certificate, key = (path.read_bytes() if path else None for path in files)
    except OSError as error:
        raise SetupError(f"cannot read {error.filename}: {error.strerror}") from error
    if (certificate is None) != (key is None):
        raise SetupError("set both HUIZHEN_TEMPORAL_CERT and HUIZHEN_TEMPORAL_CERT_KEY")
    return TLSConfig(server_root_ca_cert=authority, client_cert=certificate, client_private_key=key)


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
