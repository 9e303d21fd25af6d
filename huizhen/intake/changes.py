"""Asking what has changed: of a patient who was away, and at the check-in after a report."""

from datetime import datetime, timedelta
from typing import Literal

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact, Source
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.state.requests import BETTER, SAME, UNSURE, WORSE, Ask, Option

WORSENING = "worsening"
DAY = timedelta(days=1)


def what_changed(
    clinic: Clinic, state: Consultation, kind: Literal["change", "check_in"], now: datetime
) -> Ask:
    language = state.patient.language
    say = clinic.voice(language)
    longer = _longer(clinic, state, now)
    worse = worsening(clinic, language, say("change.worse"))
    options = [
        Option(key=SAME, label=say("change.same"), facts=longer),
        Option(key=BETTER, label=say("change.better")),
        Option(key=WORSE, label=say("change.worse"), facts=[*longer, worse]),
        Option(key=UNSURE, label=say("option.unsure"), facts=longer),
    ]
    return Ask(slot=kind, kind=kind, text=say(f"question.{kind}"), options=options)


def worsening(clinic: Clinic, language: Language, quote: str) -> Fact:
    return clinic.vocabulary.fact(WORSENING, language, "present", quote)


def _longer(clinic: Clinic, state: Consultation, now: datetime) -> list[Fact]:
    """A cough of two days, told three days ago, is now a cough of five."""
    say = clinic.voice(state.patient.language)
    facts = []
    for fact in state.patient.known:
        if fact.concept == "duration" and fact.value is not None and fact.source:
            days = (now - fact.source.at) / DAY
            changes = {
                "value": fact.value + days,
                "upper": fact.upper and fact.upper + days,
                "quote": say("change.duration", days=f"{fact.value + days:.0f}"),
                "source": Source(kind="earlier", ref=state.id, at=now),
            }
            facts += [fact.model_copy(update=changes)] if days >= 0.5 else []
    return facts
