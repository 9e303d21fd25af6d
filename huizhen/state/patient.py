"""The `patient` part of the state: who it is, what was sent, and what is known."""

from datetime import datetime
from typing import Annotated

from huizhen.clinical.facts import ALLERGIES, IN_OWN_WORDS, Fact
from huizhen.documents.files import FileKind
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.state.impression import Impression
from huizhen.state.merge import Append, AppendById, Replace, merge
from huizhen.state.opinions import Concern

INPUT_CHARACTERS = 2000
"""The state holds this much of each message. The store holds all of it."""
READINGS_KEPT = 10
"""Of one measure, or of complaints in the patient's own words."""
MEDICINES_KEPT = 50


class Person(Frozen):
    id: str
    relation: str
    label: Localized
    facts: list[Fact] = []
    """What carries over from earlier consultations."""
    server_id: str | None = None
    """The FHIR patient whom the user then was."""


class Attachment(Frozen):
    """A file in a consultation, with what a first look found in it."""

    id: str
    name: str
    kind: FileKind = "record"
    problem: str | None = None
    """Why it cannot be used."""
    withdrawn: bool = False
    """It is the user's own, and the consultation turned out to be for someone else."""
    pasted: bool = False
    """It is the text of the message with this id."""
    patient: str | None = None
    """Whose entries to read, in a record of several patients."""
    of: str | None = None
    """The name that it gives its holder."""
    facts: list[Fact] = []
    """What it tells of its holder: age, sex, conditions, medicines and allergies."""
    subjects: list[str] = []
    """The references by which a record's entries may name their patient."""
    server_id: str | None = None
    """The FHIR patient for whom it was fetched."""
    concerns: list[Concern] = []
    """A record's results of the last days that cannot wait."""

    @property
    def usable(self) -> bool:
        return not (self.problem or self.withdrawn)

    @property
    def holder(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind == "demographic"]


class Input(Frozen):
    """A message, as the state keeps it."""

    id: str
    at: datetime
    turn: int = 0
    text: str = ""
    option: str | None = None
    taps: list[str] = []
    """The ids of all the options that it chose."""
    act: str = ""
    """For a model: what it did that is neither words nor an answer, such as taking up an offer."""
    attachments: list[str] = []
    on_topic: bool = False
    """It tells of the problem, so the experts read it."""


class Patient(Frozen):
    """The `patient` part of the state: who it is, what they sent, and the facts."""

    person: Annotated[Person | None, Replace()] = None
    relation: Annotated[str | None, Replace()] = None
    """Who the patient is to the user, as far as the messages say."""
    language: Annotated[Language, Replace()] = "en"
    server_id: Annotated[str | None, Replace()] = None
    """The FHIR patient whom the user is, or whom a clinician chose."""
    timezone: Annotated[str | None, Replace()] = None
    impression: Annotated[Impression | None, Replace()] = None
    """The classifier's, of the words that opened a consultation which the rules lead."""
    inputs: Annotated[list[Input], Append(keep=100)] = []
    attachments: Annotated[list[Attachment], AppendById(keep=100)] = []
    facts: Annotated[
        list[Fact], AppendById(keep=200, spent=lambda fact: bool(fact.superseded_by))
    ] = []

    @property
    def known(self) -> list[Fact]:
        """The facts about this person that still stand."""
        return [fact for fact in self.facts if fact.about is None and not fact.superseded_by]

    @property
    def of_others(self) -> dict[str, list[Fact]]:
        """What was told in passing, by the relation of whom it is about."""
        told: dict[str, list[Fact]] = {}
        for fact in self.facts:
            if fact.about and not fact.superseded_by:
                told.setdefault(fact.about, []).append(fact)
        return told

    @property
    def who(self) -> str | None:
        return self.relation or (self.person.relation if self.person else None)

    @property
    def files(self) -> list[Attachment]:
        return [attachment for attachment in self.attachments if attachment.usable]

    def standing(self, fact_id: str) -> Fact | None:
        return next((f for f in self.facts if f.id == fact_id and not f.superseded_by), None)

    def has(self, kind: FileKind) -> bool:
        return any(file.kind == kind for file in self.files)

    def knowing(self, news: list[Fact], *, corrects: bool = False) -> "Patient":
        """The patient as they would be with these facts."""
        return merge(self, self.learn(news, corrects=corrects))

    def learn(self, news: list[Fact], *, corrects: bool = False) -> "Patient":
        """The update that numbers new facts and marks the ones they supersede.

        News that names the facts it replaces, by holding them superseded, replaces no others.
        """
        named = {fact.id: fact for fact in news if fact.superseded_by}
        standing = [] if named else [fact for fact in self.facts if not fact.superseded_by]
        count = max((int(fact.id[1:]) for fact in self.facts), default=0)
        added: list[Fact] = []
        superseded = dict(named)
        for new in (fact for fact in news if not fact.superseded_by):
            rivals = [old for old in standing if same_topic(old, new, corrects=corrects)]
            twins = [old for old in added if same_topic(old, new)]
            if any(_outweighs(old, new) for old in rivals + twins):
                # The patient's own words stay, and are no longer a guess.
                sure = (old for old in rivals if _confirms(new, old) and old.id not in superseded)
                superseded |= {old.id: old.changed(certainty="confirmed") for old in sure}
                continue
            new = new.changed(id=f"f{count + len(added) + 1}")
            added.append(new)
            for old in _displaced(rivals, new, corrects=corrects):
                superseded[old.id] = old.changed(superseded_by=new.id)
        if corrects:
            superseded |= _left_without_ground(standing, superseded, added)
        return Patient(facts=[*superseded.values(), *added])


def _left_without_ground(
    standing: list[Fact], gone: dict[str, Fact], added: list[Fact]
) -> dict[str, Fact]:
    """The classes of a corrected list of medicines go with it, unless another list holds them."""
    lists = [fact for fact in [*standing, *added] if fact.concept == "takes_medicines"]
    return {
        fact.id: fact.changed(superseded_by=gone[old.id].superseded_by)
        for old in lists
        if old.id in gone
        for fact in standing
        if fact.follows_from(old)
        and not any(fact.follows_from(other) for other in lists if other.id not in gone)
    }


def same_topic(old: Fact, new: Fact, *, corrects: bool = False) -> bool:
    """A correction reaches further: "five days, not two" need not name the symptom again."""
    return (
        old.about == new.about
        and old.topic == new.topic
        and (old.of == new.of or (corrects and new.of is None))
        and (old.when == new.when or corrects)
    )


def _outweighs(old: Fact, new: Fact) -> bool:
    """The new fact says nothing more than the old one."""
    if new.status == "unknown":
        return True
    if new.kind == "question":
        return new.quote == old.quote
    if new.concept in IN_OWN_WORDS and new.status == "present" and new.words not in old.words:
        return False
    return all(
        getattr(old, field) == getattr(new, field)
        for field in ("concept", "status", "value", "upper", "when")
    )


def _confirms(new: Fact, old: Fact) -> bool:
    same = new.status == old.status == "present" and new.kind in ("symptom", "tcm")
    return same and (old.certainty, new.certainty) == ("guessed", "confirmed")


def _displaced(rivals: list[Fact], new: Fact, *, corrects: bool) -> list[Fact]:
    if corrects and new.kind == "detail":
        # It is unclear which of several durations is meant. Changing the least errs towards care.
        least = min((old.value or 0 for old in rivals), default=0)
        return [old for old in rivals if (old.value or 0) == least]
    listed = new.kind == "measure" or (new.concept in IN_OWN_WORDS and new.kind != "question")
    if corrects and new.status == "present" and new.concept in (*ALLERGIES, "takes_medicines"):
        # It corrects what was last said, and not every allergy or medicine that is known.
        said = [old for old in rivals if old.source and old.source.kind == "message"]
        return [old for old in rivals if old.status != "present" or old in said[-1:]]
    if corrects or not listed or new.status != "present":
        return rivals
    # A second reading or a second allergy does not cancel the first.
    earlier = [old for old in rivals if old.status == "present"]
    most = MEDICINES_KEPT if new.kind == "medicine" else READINGS_KEPT
    kept = {old.id for old in (earlier if new.kind == "allergy" else earlier[-most + 1 :])}
    return [old for old in rivals if old.id not in kept]
