"""The activity that brings a patient's record from the FHIR server."""

import asyncio
from datetime import UTC, datetime

from temporalio import activity

from activities.resources import Resources, heartbeating
from huizhen.errors import HuizhenError, SetupError, TransientError
from huizhen.intake.filing import file_fetched
from huizhen.intake.results import Filing
from huizhen.state.consultation import Consultation
from huizhen.state.patient import Attachment

TRIES = 2
"""The patient is waiting, and can go on without the record."""


class FhirActivities:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    @activity.defn
    async def fetch_record(self, session: str, state: Consultation, patient_id: str) -> Filing:
        async with heartbeating():
            attempt = activity.info().attempt
            return await asyncio.to_thread(self._fetch, session, state, patient_id, attempt)

    def _fetch(self, session: str, state: Consultation, patient_id: str, attempt: int) -> Filing:
        clinic, uploads, server = (
            self._resources.clinic,
            self._resources.store.uploads,
            self._resources.fhir,
        )
        say, upload = clinic.voice(state.patient.language), state.server_record_id
        name = say("file.from_server")
        try:
            if server is None:
                raise SetupError("HUIZHEN_FHIR_URL is not set for this worker")
            if not uploads.files(session, [upload]):
                uploads.add_to(session, upload, name, server.fetch_record(patient_id))
        except HuizhenError as error:
            if isinstance(error, TransientError) and attempt < TRIES:
                raise
            return Filing(attachments=[Attachment(id=upload, name=name, problem=str(error))])
        files = uploads.files(session, [upload])
        return file_fetched(clinic, state, files, patient_id, datetime.now(UTC))
