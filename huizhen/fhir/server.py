"""The client of the FHIR server that the settings name."""

import re
from datetime import datetime
from threading import Lock
from typing import Self

from huizhen.errors import SetupError
from huizhen.fhir.connection import Call, Connection
from huizhen.fhir.patients import FoundPatient, find_patients
from huizhen.fhir.record import fetch_record
from huizhen.fhir.reports import ReportSender, SignedReport
from huizhen.fhir.transport import ReplyError
from huizhen.settings import Settings

_VERSION = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}(\.[0-9]{1,2})?")
_SENDING_LOCKS = 64


class FhirServer:
    """A blocking FHIR client, which threads may share. Making one checks only the settings."""

    def __init__(self, settings: Settings) -> None:
        self._connection = Connection(settings)
        self._sending = [Lock() for _ in range(_SENDING_LOCKS)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.transport.close()

    def check(self) -> str:
        """The server's FHIR version, if it is R4 and lets Huizhen search for patients."""
        call = Call(self._connection)
        version = _version(call)
        if not version.startswith("4."):
            raise SetupError(f"the server speaks FHIR {version}: set HUIZHEN_FHIR_URL to an R4 one")
        try:  # most servers show their metadata to anyone
            call.get("Patient?_id=huizhen-check").resource("Bundle")
        except ReplyError as error:
            if error.status not in (400, 404):  # these object only to the made-up id
                raise SetupError(f"{error}: let Huizhen's account search for patients") from None
        return version

    def find_patients(self, query: str) -> list[FoundPatient]:
        """By name, by identifier (`value` or `system|value`) or by id. Exact matches come first."""
        return find_patients(Call(self._connection), query)

    def fetch_record(self, patient_id: str) -> bytes:
        """A JSON collection Bundle. An OperationOutcome in it lists what was not read."""
        return fetch_record(Call(self._connection), patient_id)

    def send_report(
        self,
        patient_id: str,
        key: str,
        title: str,
        signed_by: str,
        signed_at: datetime,
        language: str,
        html: bytes,
        document: bytes,
    ) -> str:
        """Returns `DocumentReference/ID`, the same one whenever this `key` is sent again."""
        report = SignedReport(
            patient_id, key, title, signed_by, signed_at, language, html, document
        )
        with self._sending[report.uuid.int % _SENDING_LOCKS]:
            return ReportSender(Call(self._connection), report).send()


def _version(call: Call) -> str:
    advice = "set HUIZHEN_FHIR_URL to the base address of a FHIR R4 server, where /metadata is"
    try:
        reply = call.get("metadata")
        reply.require_success()
    except ReplyError as error:
        raise SetupError(f"{error}: {advice}") from None
    stated = reply.body.get("fhirVersion") if isinstance(reply.body, dict) else None
    if not (version := _VERSION.match(str(stated))):
        raise SetupError(f"the server did not state a FHIR version in JSON: {advice}")
    return version[0]
