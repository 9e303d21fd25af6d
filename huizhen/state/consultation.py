"""One consultation: six parts, and the urgency and report that come of them."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from huizhen.clinical.facts import HISTORY, SOMEONE, Fact, Source
from huizhen.clinical.urgency import Urgency, rank
from huizhen.schema import Frozen
from huizhen.settings import Policy
from huizhen.state.experts import Expert, Scope, ToolCall
from huizhen.state.lead import LEAD, Lead
from huizhen.state.merge import Append, AppendById, Nested, Replace
from huizhen.state.opinions import Concern
from huizhen.state.patient import Patient, Person
from huizhen.state.reports import Report, Review
from huizhen.state.requests import Request

Node = Literal[
    "dispatch",
    "select",
    "understand",
    "listen",
    "speak",
    "emergency",
    "status",
    "general",
    "withdraw",
    "flow",
    "ask",
    "panel",
    "report",
    "review",
    "staff",
    "finalize",
    "remind",
    "end",
]
Intent = Literal[
    "option",
    "message",
    "expert_result",
    "timer",
    "staff",
    "answer",
    "details",
    "correction",
    "new_request",
    "handover",
    "emergency",
    "status",
    "general",
    "withdrawal",
    "stale",
]


class Signals(Frozen):
    """All that a route may read. They start empty in every turn."""

    intent: Annotated[Intent | None, Replace()] = None
    missing: Annotated[list[str], Replace()] = []
    mode: Annotated[str | None, Replace()] = None
    panel_done: Annotated[bool, Replace()] = False
    lead: Annotated[Literal["due", "heard"] | None, Replace()] = None
    """The lead is to be called, or its head has been taken in and not yet acted on."""
    next: Annotated[Literal["panel", "report"] | None, Replace()] = None
    """Where the lead's turn goes on to."""


class Decision(Frozen):
    """One route that a turn took."""

    turn: int
    node: Node
    next: Node
    signals: Signals


class Shelved(Frozen):
    """A consultation that was set aside, as its option names it."""

    id: str
    title: str
    urgency: Urgency | None = None
    relation: str | None = None
    facts: list[Fact] = []
    """Its complaints, which may add up with those of the next consultation."""
    remind_at: datetime | None = None
    flagged_at: datetime | None = None


class Control(Frozen):
    """Where the consultation is in the graph, and its counters and timers."""

    node: Annotated[Node, Replace()] = "dispatch"
    resume_node: Annotated[Node | None, Replace()] = None
    """Set exactly while the patient is awaited."""
    mode: Annotated[str | None, Replace()] = None
    modes: Annotated[list[str], Replace()] = []
    """All that have been asked for. `mode` is the latest."""
    completed_modes: Annotated[list[str], Replace()] = []
    unused_modes: Annotated[list[str], Replace()] = []
    scope: Annotated[Scope, Replace()] = Scope()
    by_clinician: Annotated[bool, Replace()] = False
    """A clinician's own consultation needs no sign-off."""
    intake_rounds: Annotated[int, Replace()] = 0
    launches: Annotated[int, Replace()] = 0
    """Counts the experts' starts, each of which needs a workflow id of its own."""
    turn: Annotated[int, Replace()] = 0
    """Counts through the whole session. The store uses it to save each turn once."""
    cause: Annotated[str | None, Replace()] = None
    """The message that last changed the panel's work."""
    owed: Annotated[list[str], Replace()] = []
    """Messages whose `done` waits for the panel."""
    shelf: Annotated[list[Shelved], Replace()] = []
    quiet_since: Annotated[datetime | None, Replace()] = None
    longest_absence: Annotated[timedelta, Replace()] = timedelta(0)
    """Since the patient last said what has changed."""
    silence_allowed: Annotated[timedelta, Replace()] = timedelta(hours=2)
    flagged_at: Annotated[datetime | None, Replace()] = None
    """When the patient's silence was flagged for a clinician."""
    check_in_at: Annotated[datetime | None, Replace()] = None
    lifted: Annotated[list[str], Replace()] = []
    """The entries of a record whose warning the patient has called a mistake."""
    decisions: Annotated[list[Decision], Append(keep=40)] = []


class Triage(Frozen):
    """How urgent a case is, and why."""

    level: Annotated[Urgency | None, Replace()] = None
    action: Annotated[str, Replace()] = ""
    """What to do at this level."""
    concerns: Annotated[list[Concern], Replace()] = []
    not_ruled_out: Annotated[list[str], Replace()] = []
    warning: Annotated[str | None, Replace()] = None
    raised: Annotated[list[Concern], Replace()] = []
    """Concerns that the rules cannot derive again from the facts, such as a model's."""
    inherited: Annotated[bool, Replace()] = False
    """It is an emergency only because of one that was told in another consultation."""


class Emergency(Frozen):
    """A warning that stands, whatever else the session turns to, until the patient lifts it."""

    consultation: str
    """The one in which it was told."""
    relation: str
    concerns: list[Concern]
    warning: str


class Consultation(Frozen):
    """All that is known of one consultation, and of the session around it."""

    id: Annotated[str, Replace()] = ""
    patient: Annotated[Patient, Nested()] = Patient()
    lead: Annotated[Lead, Nested()] = Lead()
    experts: Annotated[list[Expert], AppendById()] = []
    tool_calls: Annotated[list[ToolCall], AppendById(keep=100)] = []
    requests: Annotated[list[Request], AppendById(keep=100)] = []
    control: Annotated[Control, Nested()] = Control()
    triage: Annotated[Triage, Nested()] = Triage()
    report: Annotated[Report | None, Replace()] = None
    review: Annotated[Review | None, Replace()] = None
    emergencies: Annotated[list[Emergency], Replace()] = []
    """They belong to the session, and go with it from one consultation to the next."""

    @property
    def highest_urgency(self) -> Urgency | None:
        """The session's: an emergency that stands outranks the consultation in hand."""
        return "emergency" if self.emergencies else self.triage.level

    def expert(self, name: str) -> Expert:
        return next(expert for expert in self.experts if expert.id == name)

    @property
    def server_record_id(self) -> str:
        """Of the attachment that holds the record from the FHIR server."""
        return f"fhir-{self.id}"

    @property
    def patient_on_server(self) -> str | None:
        """Set once the server's record is known to be this patient's."""
        return next((file.server_id for file in self.patient.files if file.server_id), None)

    @property
    def basis(self) -> str:
        """Names all that a report is written from."""
        answers = [r for r in self.answered_requests if r.source == "review"]
        parts = (self.patient.known, self.patient.files, self.experts, answers)
        return " ".join([str(self.triage.level), *(item.id for part in parts for item in part)])

    @property
    def open_requests(self) -> list[Request]:
        """Rules and experts ask one thing at a time, and the lead up to three."""
        return [one for one in self.requests if one.status == "pending" and one.kind != "check"]

    @property
    def answered_requests(self) -> list[Request]:
        return [one for one in self.requests if one.status == "answered"]

    @property
    def open_request(self) -> Request | None:
        return next(iter(self.open_requests), None)

    @property
    def lead_calls(self) -> list[ToolCall]:
        return [call for call in self.tool_calls if call.expert == LEAD]

    @property
    def running(self) -> list[Expert]:
        return [expert for expert in self.experts if expert.status == "running"]

    @property
    def degraded(self) -> bool:
        return any(expert.outcome in ("degraded", "failed") for expert in self.experts)

    @property
    def started(self) -> bool:
        return self.control.mode is not None

    @property
    def concluded(self) -> bool:
        """The report stands, and nothing since has reopened the work."""
        settled = all(expert.status == "completed" for expert in self.experts)
        return (
            self.report is not None and settled and not (self.awaits_answer or self.lead.consulting)
        )

    @property
    def only_answered(self) -> bool:
        """The lead has answered all that was asked, and nothing calls for a report."""
        idle = not (self.experts or self.awaits_answer or self.lead.unread)
        return idle and bool(self.lead.replies) and rank(self.triage.level) < rank("urgent")

    @property
    def awaits_answer(self) -> bool:
        """A check-in may stay unanswered for ever, so it does not count."""
        return self.open_request is not None and self.open_request.kind != "check_in"

    @property
    def flagged(self) -> bool:
        return bool(self.control.flagged_at or any(old.flagged_at for old in self.control.shelf))


LASTING_KINDS = ("demographic", "condition", "allergy", "medicine", "pregnancy")


def profile(state: Consultation) -> Person | None:
    """The person with what is worth remembering. A stranger is not remembered."""
    person = state.patient.person
    if person is None or person.relation == SOMEONE:
        return None
    facts = [
        fact.changed(source=Source(kind="earlier", ref=state.id, at=fact.source.at))
        for fact in state.patient.known
        if fact.kind in LASTING_KINDS and fact.status != "unknown" and fact.concept not in HISTORY
        if fact.source and fact.source.kind == "message"
        if fact.kind != "pregnancy" or fact.status == "present"
    ]
    return person.changed(facts=facts, server_id=state.patient.server_id)


def as_the_patient_sees(state: Consultation, policy: Policy) -> Consultation:
    """The experts' work shows once the report is out, unless a clinician changed that."""
    report = state.report if state.concluded else None
    edited = report and report.signature and report.signature.edited
    released = report and report.status in ("unreviewed", "signed") and not edited
    unchecked = state.review is None and (policy.review == "off" or state.control.by_clinician)
    hidden: dict[str, object] = {"review": None}
    if not (released or unchecked):
        blank: dict[str, object] = {"opinion": None, "input": None, "goal": None, "steps": []}
        hidden["experts"] = [expert.changed(**blank) for expert in state.experts]
        hidden["lead"] = state.lead.changed(causes=[], conclusion=None)
        bare: dict[str, object] = {"arguments": {}, "result": []}
        hidden["tool_calls"] = [call.changed(**bare) for call in state.tool_calls]
    return state.changed(**hidden)
