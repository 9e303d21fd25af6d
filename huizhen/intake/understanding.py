"""The rules' reading of a message in its consultation: what it is for, and what it adds."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from huizhen.clinic import Clinic
from huizhen.consultation.entries import Message
from huizhen.consultation.merge import merge
from huizhen.consultation.patient import SEXES, Attachment, Patient
from huizhen.consultation.requests import BETTER, Request
from huizhen.consultation.services import Understanding
from huizhen.consultation.state import Consultation, Intent
from huizhen.facts import Fact
from huizhen.intake.answers import QUOTE_CHARACTERS, Reply, in_own_words, read_reply
from huizhen.intake.changes import worsening
from huizhen.intake.corrections import hold_back
from huizhen.intake.findings import Findings
from huizhen.intake.interview import COMPLAINT
from huizhen.intake.people import could_be
from huizhen.intake.reading.result import SELF, SOMEONE, Reading
from huizhen.intake.status import reply_by_rules
from huizhen.intake.triage import Screening, rate, screen
from huizhen.language import Language
from huizhen.urgency import rank

WORDS_TO_SWITCH_LANGUAGE = 4
"""A drug name typed in English does not make a Chinese consultation English."""
FINDINGS_ADD_UP_FOR = timedelta(days=7)
"""After a report, a new symptom within this time may still be part of the same illness."""


def understand(
    clinic: Clinic, state: Consultation, message: Message, attachments: list[Attachment]
) -> Understanding:
    return Situation(clinic, state, message, attachments).understanding()


@dataclass
class Situation:
    """One message in its consultation. Each property answers one question about it."""

    clinic: Clinic
    state: Consultation
    message: Message
    attachments: list[Attachment]

    def understanding(self) -> Understanding:
        if intent := self._aside():
            return Understanding(
                intent=intent,
                language=self.language,
                medical=self.reading.medical or self.state.report is not None,
                reply=self._reply("reply.no_model"),
                reply_if_model_fails=self._reply("model.no_answer"),
                settled=intent != "general" or self._only("small_talk") or self._only("record"),
            )

        fresh = self.fresh
        patient = Patient() if fresh else self.state.patient
        facts, confirm = self._facts(patient), None
        corrects = "correction" in self.reading.cues and not fresh
        if not fresh:
            facts, confirm = hold_back(
                self.clinic, self.state, facts, self.language, corrects=corrects
            )
        findings = self.clinic.findings(merge(patient, patient.learn(facts, corrects=corrects)))
        emergency = rate(self.clinic, findings, self.language).level == "emergency"
        answers = self.reply.answers and not fresh
        intent = "details"
        if emergency and not confirm and not (answers and self._confirming):
            intent = "emergency"
        elif answers and self._recovering and not self._complaints(self.subject):
            intent = "status"
        elif fresh or answers or corrects:
            intent = "new_request" if fresh else "answer" if answers else "correction"
        return Understanding(
            intent=intent,
            language=self.language,
            fresh=fresh,
            relation=self.subject,
            reassigns=self.reassigns,
            mode=self._mode(facts),
            facts=facts,
            corrects=corrects,
            worse=self.worse,
            chosen=list(self.reply.chosen) if answers else [],
            answers=answers,
            confirm=confirm,
            attachments=self.attachments,
            settled=emergency or self._fully_read or confirm is not None,
        )

    @cached_property
    def request(self) -> Request | None:
        """The open question, if the patient could have seen it before writing."""
        request = self.state.open_request
        return request if request and self.message.after_turn >= request.asked_in_turn else None

    @cached_property
    def reading(self) -> Reading:
        request = self.request
        fills = request.concepts if request and request.kind in ("number", "words") else []
        expecting = next(iter(fills), None)
        return self.clinic.reader.read(
            self.message.text, expecting=expecting, language=self.state.patient.language
        )

    @cached_property
    def language(self) -> Language:
        current, written = self.state.patient.language, self.reading.language
        brief = written == "en" and len(self.message.text.split()) < WORDS_TO_SWITCH_LANGUAGE
        return current if written is None or (brief and self.state.started) else written

    @cached_property
    def reply(self) -> Reply:
        shown = self.state.open_request
        if shown and (clicked := shown.clicked(self.message.option)):
            return Reply(True, (clicked,), exact=clicked.label == self.message.text)
        if self.request is None or not self.message.text:
            return Reply()
        # Asked for a child's age, "I am 45" is no answer.
        facts = [f for f in self.reading.facts if f.is_complaint or self._is_patient(f.about)]
        reading = self.reading.model_copy(update={"facts": facts})
        return read_reply(self.clinic, self.request, self.message.text, reading)

    @cached_property
    def screening(self) -> Screening:
        return screen(self.clinic, self.reading, self.language)

    @property
    def subject(self) -> str | None:
        named = None if self.reply.exact else self.screening.about
        if named or not self._could_reassign:
            return named
        ages = [fact.about for fact in self.reading.facts if fact.concept == "age"]
        return next(iter(ages), None)

    @cached_property
    def reassigns(self) -> bool:
        """ "Fever since Monday", and later "he is three": it never was the user's own fever."""
        if not self._could_reassign or self.subject in (None, SELF):
            return False
        if not any(fact.is_complaint for fact in self.state.patient.known):
            return True
        if self._complaints(self.subject):
            return self.subject == SOMEONE
        aged = any((f.concept, f.about) == ("age", self.subject) for f in self.reading.facts)
        return aged or self.reading.fully_read

    @cached_property
    def fresh(self) -> bool:
        if not self.state.started or self.reply.exact:
            return False
        if "new_request" in self.reading.cues:
            return True
        if self.reassigns:
            return False
        added = bool({"addition", "correction", "worse"} & set(self.reading.cues))
        if not self._is_patient(self.subject):
            emergency = self.screening.triage.level == "emergency"
            answering = self.reply.answers and self.request and self.request.slot != COMPLAINT
            own_problem = self._complaints(self.subject) and not added and not answering
            return emergency or bool(own_problem)
        return self.state.concluded and not added and self._unrelated_to_report()

    def _aside(self) -> Intent | None:
        """The intent of a message that adds nothing to the case. None for one that does."""
        reading, cues = self.reading, set(self.reading.cues)
        if self.reply.answers or self.attachments or self.screening.triage.level == "emergency":
            return None
        if "new_request" in cues:
            return None
        complains = bool(self._complaints(self.subject))
        if "withdrawal" in cues and not complains:
            return "withdrawal"
        if reading.seeks_information:
            return "general"
        asks = self.message.text.rstrip().endswith(("?", "？", "吗", "呢"))
        if asks and self.state.concluded and not cues & {"status", "record", "worse"}:
            return None if self.state.patient.learn(self.told).facts else "general"
        if reading.facts:
            return None
        if "status" in cues:
            return "status"
        if "record" in cues:
            return None if self.state.patient.records else "general"
        if "small_talk" in cues and not reading.medical:
            return "general"
        if self.state.started and cues & {"correction", "worse"}:
            return None
        # What is typed under a question and asks nothing back is a try at answering it.
        tries = self.request is not None and self.state.awaits_answer and not asks
        return None if reading.medical or tries else "general"

    @cached_property
    def told(self) -> list[Fact]:
        """The message's facts, with those about the consultation's person marked as such."""
        for_subject = self.fresh or self.reassigns or not self.state.started

        def is_theirs(fact: Fact) -> bool:
            return fact.about == self.subject if for_subject else self._is_patient(fact.about)

        facts = [] if self.reply.exact else self.reading.facts
        return [f.model_copy(update={"about": None}) if is_theirs(f) else f for f in facts]

    @property
    def worse(self) -> bool:
        return "worse" in self.reading.cues and self.state.concluded and not self.fresh

    def _facts(self, patient: Patient) -> list[Fact]:
        facts, text = list(self.told), self.message.text
        if self.worse:
            facts.append(worsening(self.clinic, self.language, text[:QUOTE_CHARACTERS]))
        if self._unread_complaint(facts, opening=not patient.facts):
            facts.append(in_own_words(self.clinic, COMPLAINT, text, self.language))

        known = {fact.concept for fact in [*patient.known, *facts] if fact.status == "present"}
        known |= set(SEXES) if known & set(SEXES) else set()
        return facts + [f for a in self.attachments for f in a.holder if f.concept not in known]

    def _unread_complaint(self, facts: list[Fact], *, opening: bool) -> bool:
        """Words about health that the vocabulary lacks are kept whole, never dropped."""
        cues = set(self.reading.cues)
        if not self.reading.medical or self.reply.answers or cues & {"record", "correction"}:
            return False
        if self.reading.fully_read or (self.attachments and not facts):
            return False
        return not any(f.kind != "demographic" for f in facts) if opening else not facts

    def _mode(self, facts: list[Fact]) -> str | None:
        has_record = self.state.patient.records or any(not a.problem for a in self.attachments)
        beginning = self.fresh or not self.state.started
        if any(fact.is_complaint and fact.about is None for fact in facts):
            return "symptoms"
        if has_record and ("record" in self.reading.cues or (beginning and self.attachments)):
            return "record"
        return "symptoms" if beginning else None

    def _unrelated_to_report(self) -> bool:
        """A new complaint starts anew, unless it is more serious together with the old one."""
        patient, report = self.state.patient, self.state.report
        old = self.clinic.findings(patient)
        news = [fact.model_copy(update={"about": None}) for fact in self._complaints(self.subject)]
        if not news or report is None or "symptoms" not in self.state.control.completed_modes:
            return False
        if self.message.at - report.at > FINDINGS_ADD_UP_FOR:
            return True
        if any(old.told(fact.concept) for fact in news):
            return False
        together = Findings([*patient.known, *news], self.clinic.vocabulary)
        apart = max(rank(self.state.triage.level), rank(self.screening.triage.level))
        return rank(rate(self.clinic, together, self.language).level) <= apart

    def _complaints(self, about: str | None) -> list[Fact]:
        """What could be a consultation of its own: "a cough", but not "improving"."""
        broader, presenting = self.clinic.vocabulary.broader, self.clinic.guidelines.complaints
        return [
            fact
            for fact in self.reading.facts
            if fact.about in (None, about) and fact.is_complaint
            if broader[fact.concept] & presenting
        ]

    def _is_patient(self, relation: str | None) -> bool:
        patient = self.state.patient
        current = patient.relation or (patient.person and patient.person.relation)
        return relation is None or not current or could_be(self.clinic, relation, current)

    def _only(self, cue: str) -> bool:
        return cue in self.reading.cues and (cue == "record" or self.reading.fully_read)

    @property
    def _could_reassign(self) -> bool:
        patient = self.state.patient
        return patient.person is not None and patient.relation is None and not self.state.report

    @property
    def _confirming(self) -> bool:
        return self.request is not None and self.request.kind == "confirm"

    @property
    def _recovering(self) -> bool:
        return self.state.concluded and [option.key for option in self.reply.chosen] == [BETTER]

    @property
    def _fully_read(self) -> bool:
        return self.reply.exact or self.reading.fully_read or not self.message.text

    def _reply(self, apology: str) -> str:
        say = self.clinic.voice(self.language)
        return reply_by_rules(
            self.clinic, self.state, self.message.text, self.reading, say, apology
        )
