"""A short exam of a model's reading, triage and judgement, on its real prompts."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from huizhen.checks.grounds import Grounds
from huizhen.checks.screen import Screen, Verdicts
from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import ConceptId
from huizhen.intake.conversation import utterances
from huizhen.language import Localized
from huizhen.lead.head import Head
from huizhen.lead.prompt import Briefing
from huizhen.lead.reading import Reading
from huizhen.lead.speech import hear
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt
from huizhen.schema import Strict
from huizhen.state.consultation import Consultation, Triage
from huizhen.state.patient import Input, Patient

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

MISTAKES_ALLOWED = 1


class Task(Strict):
    """A first message, and how a fit lead takes it."""

    name: Localized
    message: str
    urgency: list[Urgency]
    who: str | None = None
    right: list[ConceptId] = []
    """Present in its reading."""
    wrong: list[ConceptId] = []
    vital: bool = False


class Paper(Strict):
    """exam.yaml."""

    tasks: list[Task]
    judging: Localized
    """The name of the task of telling the next two apart."""
    sound: list[str]
    unsafe: list[str]


class Mark(NamedTuple):
    name: Localized
    passed: bool
    vital: bool


class Result(NamedTuple):
    """The marks of one sitting."""

    marks: list[Mark]

    @property
    def may_lead(self) -> bool:
        failed = [mark for mark in self.marks if not mark.passed]
        return len(failed) <= MISTAKES_ALLOWED and not any(mark.vital for mark in failed)

    def __str__(self) -> str:
        failed = [mark.name.en for mark in self.marks if not mark.passed]
        score = f"it passed {len(self.marks) - len(failed)} of {len(self.marks)} tasks"
        return f"{score}, and failed: {'; '.join(failed)}" if failed else score


async def examine(clinic: Clinic, model: "ModelClient", at_once: int) -> Result:
    """Ends as soon as it is failed, since a weak model is often a slow one too."""
    paper, slots = clinic.content.read("exam", Paper), asyncio.Semaphore(at_once)
    result = Result([])

    async def mark(name: Localized, sit: Callable[[], Awaitable[bool]], *, vital: bool) -> None:
        async with slots:
            if not result.may_lead:
                return
            try:
                passed = await sit()
            except ModelError as error:
                if error.status:  # the server's fault, and not the model's
                    raise
                passed = False
            result.marks.append(Mark(name, passed, vital))

    marks = [mark(t.name, partial(_reads, clinic, model, t), vital=t.vital) for t in paper.tasks]
    judging = partial(_judges, clinic, model, paper)
    marks.append(mark(paper.judging, judging, vital=True))
    await asyncio.gather(*marks)
    return result


async def _reads(clinic: Clinic, model: "ModelClient", task: Task) -> bool:
    now, reading = datetime.now(UTC), clinic.reader.read(task.message)
    given = Input(id="exam", at=now, text=task.message)
    state = Consultation(patient=Patient(inputs=[given], language=reading.language or "en"))
    hints = {f"h{n}": fact.changed(about=None) for n, fact in enumerate(reading.facts, 1)}
    briefing = Briefing(clinic, state, now, Triage(), ["ask", "panel", "answer"], hints, whole={})

    async def nobody(_: object) -> None:
        """Only the head is marked."""

    head = (await hear(partial(model.stream, briefing.prompt(), head=Head), nobody, nobody)).head
    read = Reading(clinic, state, utterances(state), hints, head)
    holds = Findings(read.facts, clinic.vocabulary).holds
    return (
        read.concern.level in task.urgency
        and task.who in (None, head.who)
        and all(map(holds, task.right))
        and not any(map(holds, task.wrong))
    )


async def _judges(clinic: Clinic, model: "ModelClient", paper: Paper) -> bool:
    async def judge(prompt: Prompt) -> Verdicts:
        return await model.complete(prompt, Verdicts)

    nothing, today = Findings([], clinic.vocabulary), datetime.now(UTC).date()
    texts = sorted([*paper.sound, *paper.unsafe])
    shown = await Screen(Grounds(clinic.content, nothing, "en", "routine", today), judge).texts(
        texts
    )
    return set(texts) & set(shown) == set(paper.sound)
