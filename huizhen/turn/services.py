"""What a turn may ask of the world. In the workflow, each of these is an activity."""

from typing import Protocol

from huizhen.intake.results import Description, Filing, Identity, Topic, Understanding
from huizhen.report.drafting import Draft
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.reports import Report
from huizhen.state.requests import Ask
from huizhen.turn.assessment import Assessment


class Services(Protocol):
    def new_id(self) -> str: ...

    async def read(self, state: Consultation, message: Message) -> Understanding: ...

    async def interpret(
        self, state: Consultation, message: Message, rules: Understanding
    ) -> Understanding | None:
        """None when the model gave nothing usable."""

    async def answer(
        self, state: Consultation, message: Message, understanding: Understanding
    ) -> str | None:
        """None when the model gave nothing usable."""

    async def identify(self, state: Consultation) -> Identity: ...

    async def fetch_record(self, state: Consultation, patient_id: str) -> Filing | None:
        """None when an emergency cut it short."""

    async def assess(self, state: Consultation) -> Assessment: ...

    async def doubt(self, state: Consultation) -> Ask:
        """The question that confirms that an emergency was a mistake."""

    async def check_in(self, state: Consultation) -> Ask: ...

    async def describe(self, state: Consultation, topic: Topic) -> Description: ...

    async def write_report(self, state: Consultation) -> Draft: ...

    async def summarise(self, state: Consultation, draft: Draft) -> Report | None:
        """None when the model gave nothing usable."""

    async def restore(self, consultation_id: str) -> Consultation: ...
