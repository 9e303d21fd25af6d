"""The working copy of the state that one turn's nodes pass along."""

from typing import Annotated

from huizhen.intake.results import Understanding
from huizhen.report.assembly import Draft
from huizhen.state.consultation import Consultation, Control, Signals
from huizhen.state.events import Event
from huizhen.state.experts import Seat
from huizhen.state.inbox import ExpertResult, InboxItem, Message
from huizhen.state.merge import Append, Nested, Replace, merge
from huizhen.state.patient import Patient
from huizhen.state.requests import Ask


class Turn(Consultation):
    """A consultation during one turn. Only `Consultation`'s own fields are written back."""

    entry: Annotated[InboxItem | None, Replace()] = None
    signals: Annotated[Signals, Nested()] = Signals()
    understanding: Annotated[Understanding | None, Replace()] = None
    question: Annotated[Ask | None, Replace()] = None
    team: Annotated[list[Seat], Replace()] = []
    draft: Annotated[Draft | None, Replace()] = None
    launched: Annotated[bool, Replace()] = False
    events: Annotated[list[Event], Append()] = []
    set_aside: Annotated[list[Consultation], Append()] = []

    @classmethod
    def begin(cls, state: Consultation, entry: InboxItem) -> "Turn":
        turn = cls.model_construct(**dict(state), entry=entry)
        return turn.apply(Update(control=Control(turn=state.control.turn + 1)))

    @property
    def state(self) -> Consultation:
        return Consultation.model_construct(
            **{name: getattr(self, name) for name in Consultation.model_fields}
        )

    @property
    def message(self) -> Message:
        if not isinstance(self.entry, Message):
            raise TypeError("this node handles messages only")
        return self.entry

    def apply(self, update: "Turn") -> "Turn":
        return merge(self, update)

    def emit(self, *events: Event) -> "Turn":
        cause = self.control.cause if isinstance(self.entry, ExpertResult) else None
        if isinstance(self.entry, Message):
            cause = self.entry.id
        stamped = [e if e.turn else e.changed(turn=cause) for e in events]
        return self.apply(Update(events=stamped))

    def switch_to(self, other: Consultation) -> "Turn":
        """Goes on in another consultation, with what belongs to the session."""
        session = Update(
            patient=Patient(language=self.patient.language, timezone=self.patient.timezone),
            control=Control(turn=self.control.turn, shelf=self.control.shelf),
            emergencies=self.emergencies,
        )
        return self.changed(**dict(other)).apply(session)


Update = Turn
"""A `Turn` that is given only the fields to change."""
