"""Streams all of a user's data as a zip, one file at a time."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import orjson

from api.context import Gateway
from api.history import sent_messages
from huizhen.access import Caller
from huizhen.report.formats import to_html
from huizhen.state.consultation import as_the_patient_sees
from huizhen.store.history import OwnedSession
from huizhen.store.sessions import owner_of

NAME_CHARACTERS = 60
_UNSAFE_IN_A_NAME = re.compile(r"[^\w.()-]+")


class _StreamBuffer:
    """A write-only buffer. It cannot seek, so `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self._buffer = BytesIO()

    def write(self, data: bytes, /) -> int:
        return self._buffer.write(data)

    def flush(self) -> None:
        pass

    close = flush

    def drain(self) -> bytes:
        written, self._buffer = self._buffer, BytesIO()
        return written.getvalue()


def archive(gateway: Gateway, caller: Caller) -> Iterator[bytes]:
    buffer = _StreamBuffer()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, data in _files(gateway, caller):
            zipped.writestr(name, data)
            yield buffer.drain()
    yield buffer.drain()


def _files(gateway: Gateway, caller: Caller) -> Iterator[tuple[str, bytes]]:
    owned = gateway.store.history.sessions(owner_of(caller))
    folders = {f"sessions/{n}-{_safe(one.name)}": one for n, one in enumerate(owned, 1)}
    names = {folder: one.name for folder, one in folders.items()}
    yield "index.json", _json({"user": caller.user, "sessions": names})
    for folder, session in folders.items():
        yield from ((f"{folder}/{name}", data) for name, data in _session_files(gateway, session))
    for file in gateway.store.uploads.of(owner_of(caller)):
        yield f"uploads/{file.id}/{_safe(file.name)}", file.read()


def _session_files(gateway: Gateway, owned: OwnedSession) -> Iterator[tuple[str, bytes]]:
    history, session = gateway.store.history, owned.session
    yield "messages.json", _json([sent.model_dump() for sent in sent_messages(gateway, session)])
    events = [{"event": e.kind, **orjson.loads(e.data)} for e in history.events(session)]
    yield "events.json", _json(events)
    for saved in history.consultations(session):
        state = as_the_patient_sees(saved.state, gateway.clinic.policy)
        yield f"consultation-{state.id}.json", state.model_dump_json(indent=2).encode()
        if report := state.report:
            page = to_html(report, gateway.clinic.voice(report.language), "patient")
            yield f"report-{state.id}.html", page.encode()


def _json(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2)


def _safe(name: str) -> str:
    """The user chose it, and it must unpack inside its folder on any system."""
    return _UNSAFE_IN_A_NAME.sub("_", name)[-NAME_CHARACTERS:].strip(".") or "file"
