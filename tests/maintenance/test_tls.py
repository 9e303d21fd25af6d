"""Temporal behind a proxy that demands TLS and a client certificate."""

import asyncio
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from huizhen.errors import SetupError
from huizhen.settings import Settings
from huizhen.store.keys import Keyring
from huizhen.temporal.client import connect

KEYRING = Keyring([bytes(32)])


def certify(path, issuer=None):
    """Writes `path.pem` and `path.key`. With no issuer, it is an authority."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={path.name}")
    issuer_name, issuer_key = issuer or (name, key)
    certificate = (
        x509.CertificateBuilder(issuer_name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.BasicConstraints(ca=issuer is None, path_length=None), critical=True)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(issuer_key, hashes.SHA256())
    )
    path.with_suffix(".pem").write_bytes(certificate.public_bytes(Encoding.PEM))
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.with_suffix(".key").write_bytes(private)
    return name, key


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.fixture
async def settings(temporal, tmp_path):
    authority = certify(tmp_path / "authority")
    certify(tmp_path / "stranger")
    for name in ("server", "client"):
        certify(tmp_path / name, authority)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=tmp_path / "authority.pem")
    tls.load_cert_chain(tmp_path / "server.pem", tmp_path / "server.key")
    tls.verify_mode = ssl.CERT_REQUIRED
    tls.set_alpn_protocols(["h2"])

    async def relay(reader, writer):
        replies, requests = await asyncio.open_connection(*temporal.split(":"))
        await asyncio.gather(pipe(reader, requests), pipe(replies, writer))

    proxy = await asyncio.start_server(relay, "127.0.0.1", ssl=tls, port=0)
    yield Settings(
        data=tmp_path,
        temporal=f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}",
        temporal_ca=tmp_path / "authority.pem",
        temporal_cert=tmp_path / "client.pem",
        temporal_cert_key=tmp_path / "client.key",
        temporal_api_key="key-of-this-test",
    )
    proxy.close()


async def test_it_connects_with_the_sites_certificates_and_key(settings):
    client = await connect(settings, KEYRING)
    assert await client.service_client.check_health()
    assert client.api_key == "key-of-this-test"


async def test_it_trusts_no_other_authority(settings):
    stranger = {"temporal_ca": settings.data / "stranger.pem"}
    with pytest.raises(SetupError, match="_CA"):
        await connect(settings.model_copy(update=stranger), KEYRING)


async def test_half_a_client_certificate_is_named(settings):
    with pytest.raises(SetupError, match="set both"):
        await connect(settings.model_copy(update={"temporal_cert_key": None}), KEYRING)


async def test_an_api_key_is_never_sent_in_the_clear(temporal, tmp_path):
    with pytest.raises(SetupError, match="cannot reach"):
        await connect(Settings(data=tmp_path, temporal=temporal, temporal_api_key="key"), KEYRING)
