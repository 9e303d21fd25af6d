"""A record's results of the last days that cannot wait, whatever the patient came about."""

from dataclasses import replace
from datetime import timedelta

from huizhen.clinical.statements import Wording
from huizhen.clinical.urgency import rank
from huizhen.labs.judgement import RECENT_DAYS
from huizhen.records import Reading, Record
from huizhen.records.queries.answers import Period
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.latest import find_abnormal
from huizhen.state.consultation import Consultation
from huizhen.state.opinions import Concern, claim_of
from huizhen.tools.base import ToolContext

MOST_CONCERNS = 10


def concerns_in(context: ToolContext, record: Record, wording: Wording) -> list[Concern]:
    """Older results are left out before any is judged, so a long record costs little."""
    period = Period(since=context.today - timedelta(RECENT_DAYS))
    if not any(period.holds(reading.date) for reading in record.readings):
        return []
    items = (i for i in record.items if not isinstance(i, Reading) or period.holds(i.date))
    recent = replace(record, items=tuple(items))
    found = find_abnormal(Chart(context.content, recent, context.today, context.patient), period)
    return [
        Concern(
            **dict(claim_of(said.changed(quote=said.text.rstrip(".。")))),
            level=said.level,
        )
        for said in (result.statement(wording) for result in found.results[:MOST_CONCERNS])
        if said.level and rank(said.level) >= rank("urgent")
    ]


def raised_with_records(state: Consultation) -> list[Concern]:
    """A record's concerns come and go with it. A lifted one is still for a doctor to see."""
    attachments, lifted = state.patient.attachments, set(state.control.lifted)
    screened = {ref for one in attachments for c in one.concerns for ref in _entries(c)}
    concerns = [c for c in state.triage.raised if screened.isdisjoint(_entries(c))]
    concerns += [concern for file in state.patient.files for concern in file.concerns]
    calmed = (c.changed(level="urgent") if set() < _entries(c) <= lifted else c for c in concerns)
    return list({(concern.level, concern.text): concern for concern in calmed}.values())


def _entries(concern: Concern) -> set[str]:
    return {source.ref for source in concern.sources if source.kind == "record"}
