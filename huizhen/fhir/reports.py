"""Stores a signed report on the server, once."""

import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID, uuid5

from huizhen.errors import InputError, SetupError, TransientError
from huizhen.fhir.connection import FHIR_JSON, Call
from huizhen.fhir.patients import read_patient
from huizhen.fhir.search import Search, encode
from huizhen.fhir.transport import Reply, ReplyError
from huizhen.records.datatypes import Json, as_list

KIND = "DocumentReference"

_NAMESPACE = UUID("5b0c6f0e-7a52-4c1d-9b0e-3f6d2a8c41e7")
"""Changing it would store a second copy of every report that is sent again."""
_URI_SYSTEM = "urn:ietf:rfc:3986"
_CONSULT_NOTE = {"system": "http://loinc.org", "code": "11488-4", "display": "Consult note"}
_LOCATION = re.compile(rf"(?:^|/)({KIND}/[A-Za-z0-9.-]+)(?:/_history/[^/]+)?$")
_NO_CHOSEN_IDS = (400, 403, 404, 405, 422, 501)
_CONFLICTS = (409, 412)


@dataclass(frozen=True)
class SignedReport:
    patient_id: str
    key: str
    title: str
    signed_by: str
    signed_at: datetime
    language: str
    html: bytes
    document: bytes

    def __post_init__(self) -> None:
        texts = (self.key, self.title, self.signed_by, self.language)
        if not (all(map(str.strip, texts)) and self.html and self.document):
            raise InputError("a report needs a key, a title, a signer, a language and its content")
        if self.signed_at.utcoffset() is None:
            raise InputError("the time of signing needs a time zone")

    @property
    def uuid(self) -> UUID:
        return uuid5(_NAMESPACE, f"{self.patient_id}/{self.key}")

    @property
    def resource(self) -> Json:
        return {
            "resourceType": KIND,
            "identifier": [{"system": _URI_SYSTEM, "value": self.uuid.urn}],
            "status": "current",
            "docStatus": "final",
            "type": {"coding": [_CONSULT_NOTE]},
            "subject": {"reference": f"Patient/{self.patient_id}"},
            "date": self.signed_at.isoformat(),
            "author": [{"display": "Huizhen"}, {"display": self.signed_by}],
            "authenticator": {"display": self.signed_by},
            "description": self.title,
            "content": [
                self._content("text/html; charset=utf-8", self.html),
                self._content(FHIR_JSON, self.document),
            ],
        }

    def _content(self, content_type: str, data: bytes) -> Json:
        attachment = {
            "contentType": content_type,
            "language": self.language,
            "title": self.title,
            "creation": self.signed_at.isoformat(),
            "size": len(data),
            "data": b64encode(data).decode(),
        }
        return {"attachment": attachment}


class ReportSender:
    """Stores one report, after looking for a copy that an earlier attempt may have stored."""

    def __init__(self, call: Call, report: SignedReport) -> None:
        self._call, self._report = call, report
        self._patient = read_patient(call, report.patient_id)[0]
        self._id = str(report.uuid)
        self._identity = [("identifier", f"{_URI_SYSTEM}|{report.uuid.urn}")]

    def send(self) -> str:
        stored, gaps = self._find_stored()
        if stored:
            return stored
        if self._patient.is_replaced:
            raise InputError("the FHIR server has replaced this patient: choose the current one")
        # Under an id of its own the report cannot be stored twice, whatever the server ignores.
        resource = self._report.resource
        reply = self._call.write("PUT", f"{KIND}/{self._id}", resource | {"id": self._id}, {})
        if reply.status in _NO_CHOSEN_IDS:
            if gaps:
                raise SetupError(f"cannot tell whether the report was sent before: {gaps[0]}")
            condition = {"If-None-Exist": encode(self._identity)}
            reply = self._call.write("POST", KIND, resource, condition)
        return self._confirm(reply)

    def _find_stored(self) -> tuple[str | None, list[str]]:
        """The stored report's reference, or else any reasons why it may have been missed."""
        search = Search(self._call, KIND, [("patient", self._patient.reference), *self._identity])
        if found := next(filter(None, map(self._reference, search)), None):
            return found, []
        try:  # a search index can lag behind
            return self._reference(self._call.read(KIND, self._id)), search.gaps
        except ReplyError:
            return None, search.gaps

    def _reference(self, resource: object) -> str | None:
        """None unless it is this report."""
        if not isinstance(resource, dict) or not resource.get("id"):
            return None
        identifiers = [one for one in as_list(resource.get("identifier")) if isinstance(one, dict)]
        is_same = self._report.uuid.urn in [one.get("value") for one in identifiers]
        return f"{KIND}/{resource['id']}" if is_same else None

    def _confirm(self, reply: Reply) -> str:
        if reply.status < 500 and reply.status not in _CONFLICTS:
            reply.require_success()
            if stored := self._reference(reply.body):
                return stored
            if reply.status == 201 and (at := _LOCATION.search(reply.headers.get("Location", ""))):
                return at[1]
        if stored := self._find_stored()[0]:
            return stored
        raise TransientError(
            f"the FHIR server did not confirm the report (HTTP {reply.status}): send it again"
        )
