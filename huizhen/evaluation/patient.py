"""A patient who opens with one complaint, and then tells only what is asked."""

import re
from collections.abc import Iterable, Sequence

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.schema import Frozen
from huizhen.state.requests import COMPLAINT, NO, SAME, UNSURE, YES, Option, Request
from huizhen.text.folding import fold
from huizhen.text.sentences import clauses, sentences

_LISTED_AS = {"takes_medicines": "medicine", "drug_allergy": "allergy"}
_ASKED_FOR_BY = {
    "age": r"\bhow old\b|\bage\b|年龄|年纪|几岁|多少岁|多大了",
    "duration": r"\bhow (long|many (day|week|month)s)\b|\bwhen did\b"
    "|多久|多长时间|几天|什么时候开始",
    "severity": r"\bhow (bad|severe|strong)\b|多严重|程度|几分",
    "male": r"\b(sex|gender|male)\b|性别",
    "female": r"\b(sex|gender|female)\b|性别",
    "takes_medicines": r"\b(medicine|medication|tablet|pill|drug)s?\b|[用吃服].{0,4}药",
    "drug_allergy": r"allerg|过敏",
}
"""What a model's own question can ask for without naming a sign."""


class Reply(Frozen):
    """The simulated patient's answer to one question."""

    words: str
    """What is typed, or for taps, the options' labels."""
    taps: list[str] = []

    @property
    def option(self) -> str | None:
        return self.taps[0] if len(self.taps) == 1 else None


class SimulatedPatient:
    """A patient who knows what the product's own reader finds in a vignette, and nothing else."""

    def __init__(self, clinic: Clinic, vignette: str) -> None:
        self._clinic = clinic
        self._vignette = vignette
        reading = clinic.reader.read(vignette)
        # Chinese joins with a comma what English would make two sentences, and English joins with
        # a semicolon what is told in one breath.
        chinese = reading.language == "zh"
        parts = clauses(vignette) if chinese else sentences(vignette.replace("; ", ", "))
        self._sentences = [s for part in parts if (s := part.strip(" \t\n-•,;，；。！？"))]
        own = [fact for fact in reading.facts if fact.about in (None, reading.subject)]
        self._findings = Findings(own, clinic.vocabulary)
        self._tried: set[str] = set()

    def complaint(self) -> str:
        """The first sentence with a symptom or an event in it. With none, the whole vignette."""
        for sentence in self._sentences:
            facts = self._clinic.reader.read(sentence).facts
            if any(fact.is_complaint and fact.kind != "measure" for fact in facts):
                return sentence
        return self._vignette

    def answer(self, request: Request) -> Reply:
        """In the vignette's words where the question is open. If those fail, with a click."""
        again = request.slot in self._tried
        self._tried.add(request.slot)
        if request.kind == "findings":
            return self._tick(request)
        if request.kind in ("number", "words"):
            told = self._facts_for(request)
            if not again and (words := self._words(request, told)):
                return Reply(words=words)
            if told:
                return _click(request, *_brackets(request, told[0]), UNSURE)
            return _click(request, NO, UNSURE) if request.concepts else _click(request, UNSURE)
        # The story never changes, so nothing is taken back. An attached record is the patient's.
        return _click(request, NO) if request.slot == "confirm" else _click(request, YES, SAME)

    def _tick(self, request: Request) -> Reply:
        has = [concept for concept in request.concepts if self._findings.holds(concept)]
        ticked = {n: o for n, o in enumerate(request.options, 1) if o.key in has}
        if len(ticked) > 1 and request.source == "lead":
            return _tap(request, list(ticked.values()))
        if len(ticked) > 1:
            return Reply(words=", ".join(map(str, ticked)))
        return _click(request, *has, YES) if has else _click(request, NO, UNSURE)

    def _facts_for(self, request: Request) -> list[Fact]:
        if request.concepts:
            return self._facts_of(request.concepts[0])
        # A model's own question may name a sign only in its options.
        lines = [request.text, *(option.label for option in request.options)]
        read = [fact for line in lines for fact in self._clinic.reader.read(line).facts]
        named = {fact.concept for fact in read if fact.concept not in _ASKED_FOR_BY}
        broader = self._clinic.vocabulary.broader
        return [fact for fact in self._findings.facts if named & broader[fact.concept]]

    def _facts_of(self, concept: str) -> list[Fact]:
        findings = self._findings
        if concept in _LISTED_AS:
            current = (f for f in findings.facts if (f.status, f.when) == ("present", "now"))
            return [fact for fact in current if fact.kind == _LISTED_AS[concept]]
        # Of several durations, the complaint's own is told first.
        return sorted(findings.evidence(concept), key=lambda f: self._vignette.find(f.quote))[:1]

    def _words(self, request: Request, told: list[Fact]) -> str:
        if COMPLAINT in request.concepts:
            return self.complaint()
        if request.concepts:
            return ", ".join(dict.fromkeys(fact.quote for fact in told))
        cued = [name for name, cue in _ASKED_FOR_BY.items() if re.search(cue, fold(request.text))]
        # "How long has the cough lasted?" asks for a duration, and not for all about the cough.
        told = [fact for name in cued for fact in self._facts_of(name)] or told
        return "\n".join(s for s in self._sentences if any(fact.quote in s for fact in told))


def in_one_message(round_: Sequence[Request], replies: Sequence[Reply]) -> dict[str, object]:
    """The fields of the message that answers a round. A sentence that answers two is said once."""
    typed = (line for reply in replies if not reply.taps for line in reply.words.splitlines())
    text, taps = "\n".join(dict.fromkeys(typed)), [tap for reply in replies for tap in reply.taps]
    if any(request.source == "lead" for request in round_):
        return {"text": text, "options": taps}
    return {"text": text, "option": next(iter(taps), None)}


def _brackets(request: Request, fact: Fact) -> Iterable[str]:
    """The keys of the ranges that start at or below the fact's value, nearest first."""
    starts = {o.key: f.value for o in request.options for f in o.facts if f.value is not None}
    below = [key for key in starts if fact.value is not None and starts[key] <= fact.value]
    return sorted(below, key=lambda key: -starts[key])


def _click(request: Request, *keys: str) -> Reply:
    """The first of these that is on offer, or else the first option."""
    offered: list[Option] = [*filter(None, map(request.option, keys)), *request.options]
    return _tap(request, offered[:1])


def _tap(request: Request, options: Sequence[Option]) -> Reply:
    labels = " / ".join(option.label for option in options)
    return Reply(words=labels, taps=[request.option_id(option) for option in options])
