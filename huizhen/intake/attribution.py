"""Whom a message is about, and whether it belongs to the current consultation or a new one."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from huizhen.clinic import Clinic
from huizhen.clinical.facts import SELF, SOMEONE, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import rank
from huizhen.intake.people import could_be
from huizhen.intake.phrasing import find
from huizhen.intake.triage import Screening, rate, screen
from huizhen.intake.uploads import disagree
from huizhen.reading.result import Reading
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message

ADD_UP_AFTER_A_REPORT = timedelta(days=7)
ADD_UP_AFTER_SETTING_ASIDE = timedelta(days=1)


@dataclass
class Attribution:
    """Whom one message is about, and which consultation it belongs to."""

    clinic: Clinic
    state: Consultation
    reading: Reading
    message: Message
    answers: bool
    """The message answers a question about the patient."""
    asks: bool = False
    """It has a task or brings a file."""
    of_own_values: bool = False
    """Its task is one in which "I" and "my" can only be the patient."""

    @cached_property
    def screening(self) -> Screening:
        return screen(
            self.clinic, self.reading, self.reading.language or self.state.patient.language
        )

    @cached_property
    def subject(self) -> str | None:
        if self._for_oneself:
            return SELF
        aged = (fact.about for fact in self.reading.facts if fact.concept == "age")
        return self.screening.about or (next(aged, None) if self._assumed else None)

    @cached_property
    def complaints(self) -> list[Fact]:
        """The subject's, that could be a consultation of their own: "a cough", not "improving"."""
        broader, presenting = self.clinic.vocabulary.broader, self.clinic.guidelines.complaints
        return [f for f in self._subjects if f.is_complaint and broader[f.concept] & presenting]

    @cached_property
    def reassigns(self) -> bool:
        """The wrong person was taken to be the patient: "fever since Monday", then "he is 3"."""
        if self.chosen_anew:
            return False
        if not self.state.started or self._named_as_patient or "new_request" in self.reading.cues:
            return False
        if {"correction", "on_behalf"} & set(self.reading.cues) and not self.complaints:
            return self.subject != SOMEONE
        if not self._assumed:
            return False
        if not any(fact.is_complaint for fact in self.state.patient.known):
            return True
        if self.complaints:
            return self.subject == SOMEONE
        return self.reading.fully_read or any(fact.concept == "age" for fact in self._subjects)

    @cached_property
    def about_another(self) -> bool:
        # Words that come with answers to the lead are about its patient, whomever they mention.
        if not self.state.started or self.reassigns or self.message.options:
            return False
        known = self.state.patient.known
        if self._named_as_patient:
            # A second son, or a second stranger.
            one_of_many = not self.clinic.reader.relations[self.subject or SELF].unique
            clash = disagree(self._subjects, known) and "correction" not in self.reading.cues
            return one_of_many and clash and bool(self.complaints or self._asks_for_subject)
        # "She is confused now" may come from someone who has taken over the patient's phone.
        taken_over = self.subject == SOMEONE and self._serious
        return not taken_over or any(fact.concept == "age" for fact in self._subjects)

    @property
    def returns_to(self) -> str | None:
        """ "My son is worse" goes back to the son's consultation, if one was set aside."""
        if "worse" not in self.reading.cues or (self.state.started and not self.about_another):
            return None
        shelf = reversed(self.state.control.shelf)
        return next((old.id for old in shelf if old.relation == (self.subject or SELF)), None)

    @property
    def chosen_anew(self) -> bool:
        """A clinician has picked a patient on the FHIR server, or the token names another."""
        chosen, before = self.message.server_id, self.state.patient.server_id
        return chosen not in (None, before) and (self.message.by_clinician or before is not None)

    @cached_property
    def fresh(self) -> bool:
        if self.state.started and self.chosen_anew:
            return True
        if not self.state.started or self.reassigns:
            return False
        cues = set(self.reading.cues)
        switches = cues & {"withdrawal", "instead"} and self.complaints and not self.answers
        if "new_request" in cues or switches:
            return True
        if self.about_another:
            in_passing = (self._linked or self.answers or "same" in cues) and not (
                self._named_as_patient or self.state.concluded or self._told_before
            )
            worse = "worse" in cues
            return (
                self._emergency
                or worse
                or self._asks_for_subject
                or bool(self.complaints and (self._serious or not in_passing))
            )
        over = self.state.concluded and self.state.triage.level != "emergency"
        return over and not self._linked and self._unrelated_to_report()

    @cached_property
    def in_doubt(self) -> bool:
        """After a relative's report, a complaint or medicine that names nobody may be anyone's."""
        patient = self.state.patient
        news = patient.learn([f for f in self.facts if f.about is None]).facts
        personal = any(fact.is_complaint or fact.kind == "medicine" for fact in news)
        unnamed = not (self.subject or self.answers or self.fresh or self.message.by_clinician)
        follows = {"correction", "worse", "same", "better"} & set(self.reading.cues)
        theirs = self.state.concluded and patient.who not in (None, SELF)
        return bool(theirs and personal and unnamed and not (follows or self._emergency))

    @cached_property
    def facts(self) -> list[Fact]:
        """The message's facts, with `about` cleared on those of the consultation's person."""
        new_person = self.fresh or self.reassigns or not self.state.started

        def is_theirs(about: str | None) -> bool:
            if about == self.subject:
                return new_person or not self.about_another
            return about is None or (not new_person and self.is_patient(about))

        return [_own(fact) if is_theirs(fact.about) else fact for fact in self.reading.facts]

    @cached_property
    def recalled(self) -> list[Fact]:
        """What was lately told of the same person elsewhere in the session, if it bears on this."""
        if self.chosen_anew or (self.state.started and not self.fresh):
            return []
        patient, subject = self.state.patient, self.subject or SELF
        in_passing = [f for f in patient.facts if f.about == subject and not f.superseded_by]
        lately = [
            f for old in self.state.control.shelf if old.relation == subject for f in old.facts
        ]
        if self.state.started and not self.about_another and self.is_patient(subject):
            lately += patient.known
        lately = [
            fact
            for fact in lately
            if fact.source and self.message.at - fact.source.at < ADD_UP_AFTER_SETTING_ASIDE
            if fact.is_complaint
        ]
        continues = self._linked and "new_request" not in self.reading.cues
        bears = lately and self.complaints and (continues or self._worse_together(lately))
        return [*map(_own, in_passing), *(lately if bears else [])]

    def is_patient(self, relation: str | None) -> bool:
        current = self.state.patient.who
        return relation is None or not current or could_be(self.clinic, relation, current)

    @cached_property
    def _for_oneself(self) -> bool:
        """ "Can I take it?" names nobody to the reader, since "can I" is mostly a helper's."""
        others = any(f.is_complaint and f.about not in (None, SELF) for f in self.reading.facts)
        if not self.asks or others or self.message.by_clinician:
            return False
        return find(self.clinic, "for_oneself", self.message.text) is not None

    @property
    def _asks_for_subject(self) -> bool:
        """The "I" of "I attach it" is no patient, and a clinician's "he" is the chosen one."""
        if self.message.by_clinician:
            return self.asks and self.subject not in (SELF, SOMEONE)
        return self.asks and (self.subject != SELF or self._for_oneself or self.of_own_values)

    @property
    def _named_as_patient(self) -> bool:
        return self.is_patient(self.subject)

    @property
    def _subjects(self) -> list[Fact]:
        return [fact for fact in self.reading.facts if fact.about in (None, self.subject)]

    @property
    def _assumed(self) -> bool:
        """Nobody was named, so the patient was taken to be the user."""
        patient = self.state.patient
        return patient.person is not None and patient.relation is None and not self.state.report

    @property
    def _told_before(self) -> bool:
        """Said a second time, it is no longer said in passing."""
        noted = {f.concept for f in self.state.patient.facts if f.about == self.subject}
        return any(fact.concept in noted for fact in self.complaints)

    @property
    def _linked(self) -> bool:
        return bool({"addition", "correction", "worse"} & set(self.reading.cues))

    @property
    def _emergency(self) -> bool:
        return self.screening.triage.level == "emergency"

    @property
    def _serious(self) -> bool:
        return self._emergency or bool(
            self.complaints and self.screening.triage.level != "self_care"
        )

    def _unrelated_to_report(self) -> bool:
        patient, report = self.state.patient, self.state.report
        if (
            not self.complaints
            or not report
            or "symptoms" not in self.state.control.completed_modes
        ):
            return False
        if self.message.at - report.at > ADD_UP_AFTER_A_REPORT:
            return True
        old = self.clinic.findings(patient)
        broader, presenting = self.clinic.vocabulary.broader, self.clinic.guidelines.complaints
        familiar = any(
            old.told(fact.concept) or any(map(old.holds, broader[fact.concept] & presenting))
            for fact in self.complaints
        )
        return not familiar and not self._worse_together(patient.known)

    def _worse_together(self, earlier: list[Fact]) -> bool:
        def level(facts: list[Fact]) -> int:
            return rank(rate(self.clinic, Findings(facts, self.clinic.vocabulary), "en").level)

        return level([*earlier, *self._subjects]) > max(level(earlier), level(self._subjects))


def _own(fact: Fact) -> Fact:
    return fact.changed(about=None)
