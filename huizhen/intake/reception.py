"""Takes in one message with its files: the rules' whole part in understanding it."""

from collections.abc import Sequence
from dataclasses import replace

from huizhen.clinic import Clinic
from huizhen.documents.files import File
from huizhen.intake.attachments import Inspection, alarm_in, inspect, pasted_file, pasted_sheet
from huizhen.intake.follow_on import awaiting_a_record
from huizhen.intake.hearing import Hearing
from huizhen.intake.lookup import look_up
from huizhen.intake.results import Understanding
from huizhen.intake.typed_results import holds_results
from huizhen.intake.understanding import understand
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.patient import Patient
from huizhen.text.parser import load_parser
from huizhen.tools.base import ToolContext


def receive(
    clinic: Clinic,
    settings: Settings,
    session: str,
    state: Consultation,
    message: Message,
    files: Sequence[File],
) -> Understanding:
    written = load_parser(clinic.content).language(message.text)
    say = clinic.voice(written or state.patient.language)
    inspection = inspect(clinic, files, message.at, say)
    if holds_results(Hearing(clinic, state, message, inspection)):
        pasted = pasted_sheet(clinic, message, say)
        inspection = Inspection([*inspection.attachments, pasted], inspection.candidates)
    if files and not message.text:
        message = message.model_copy(update={"text": awaiting_a_record(clinic, state)})
    read = understand(clinic, state, message, inspection)
    if read.intent == "general" and read.medical:
        return look_up(clinic, settings, state, message, read)
    if any(c.level == "emergency" for one in read.attachments if one.usable for c in one.concerns):
        return read.model_copy(update={"settled": True})  # its warning waits for no model

    kinds = {attachment.id: attachment.kind for attachment in inspection.attachments}
    reports = [replace(file, kind="report") for file in files if kinds[file.id] == "report"]
    reports += [pasted_file(message, session, a.name) for a in read.attachments if a.pasted]
    if not reports or read.intent == "emergency":
        return read
    patient = clinic.findings((Patient() if read.fresh else state.patient).knowing(read.facts))
    context = ToolContext(reports, clinic.content, patient, settings=settings)
    alarm = alarm_in(context, clinic.voice(read.language))
    return read.model_copy(update={"concern": alarm, "settled": True}) if alarm else read
