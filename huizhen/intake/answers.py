"""Reads a typed message as the answer to the open question."""

import re
from typing import NamedTuple, get_args

from huizhen.clinic import Clinic
from huizhen.clinical.facts import SELF, SEXES, Fact
from huizhen.intake.phrasing import patterns
from huizhen.intake.strength import SUICIDAL
from huizhen.language import Language
from huizhen.reading.result import Reading
from huizhen.state.requests import (
    BETTER,
    CHECK,
    COMPLAINT,
    NO,
    SAME,
    SEEN,
    UNSURE,
    WHOSE,
    WORSE,
    YES,
    Option,
    Request,
)
from huizhen.text.folding import fold
from huizhen.text.parser import load_parser
from huizhen.text.sentences import clauses

QUOTE_CHARACTERS = 200
OPTION_NUMBERS = re.compile(r"[ ,、]*(?:\d{1,2}(?!\d)[ ,、]*)+")
LONGEST_RESTATED_YES = 6
LONGEST_CHOICE = 100
NOT_AN_ANSWER = {"status", "withdrawal", "new_request", "small_talk"}


class Reply(NamedTuple):
    answers: bool = False
    chosen: tuple[Option, ...] = ()
    exact: bool = False
    """The text only names options, so there is nothing else to read in it."""


def read_reply(clinic: Clinic, request: Request, text: str, reading: Reading) -> Reply:
    if named := _named_options(clinic, request, text):
        return Reply(True, named, exact=True)
    cues = set(reading.cues)
    asked = set(request.concepts)
    on_point = [fact for fact in reading.facts if asked & clinic.vocabulary.broader[fact.concept]]
    if cues & NOT_AN_ANSWER - {"small_talk"} and not on_point:
        return Reply()

    if request.kind in ("change", "check_in"):
        return _what_changed(request, reading)

    if request.slot == "confirm":
        return _confirmation(clinic, request, text, reading)

    if request.kind == "understood":
        if reading.facts or reading.subject not in (None, SELF):
            return Reply()  # it is shown again, with that taken in
        cues |= {"no"} if "correction" in cues else set()
    if request.slot == CHECK and "unsure" in cues and _is_about_suicide(request):
        cues = {"yes"}
    if request.kind == "findings" and "better" in cues and not reading.facts:  # "all good there"
        cues.add("no")
    if request.slot == WHOSE and reading.subject == SELF and not reading.facts:
        return Reply(True, tuple(filter(None, [request.option(SELF)])))

    # "No I have no fever" denies the fever. "No. No fever" denies the whole list.
    parts = clauses(text.strip())
    opening = next(iter(parts), "")
    denies_part = any(f.status == "absent" and f.quote in opening for f in reading.facts)
    denies = "no" in cues and not (denies_part and len(asked) > 1)
    closing = clinic.reader.read(parts[-1]) if len(parts) > 1 else None
    ends_in_no = closing is not None and closing.cues == ["no"] and not closing.facts
    denies |= ("nothing_else" in cues or ends_in_no) and request.kind == "findings"
    blanket = {UNSURE: "unsure" in cues, NO: denies, YES: "yes" in cues}
    for key, said in blanket.items():
        if said and (option := request.option(key)):
            return Reply(True, (option,))
    if on_point:
        return Reply(True)
    if request.kind == "person":
        return _named_person(clinic, request, text, agreed="yes" in cues)
    if "yes" in cues and request.reminders and "drug_allergy" in asked:
        # Asked twice, and still only "yes": an allergy with no name is an allergy all the same.
        unnamed = in_own_words(clinic, "drug_allergy", text, reading.language or "en")
        return Reply(True, (Option(key=YES, label=text, facts=[unnamed]),))
    if request.kind == "words" and not request.concepts:
        return Reply(not cues & NOT_AN_ANSWER and not reading.seeks_information)
    return Reply(COMPLAINT in asked and any(fact.is_complaint for fact in reading.facts))


def _is_about_suicide(request: Request) -> bool:
    """To that question, "maybe" and "I would rather not say" are no denial."""
    return any(fact.concept == SUICIDAL for option in request.options for fact in option.facts)


def _confirmation(clinic: Clinic, request: Request, text: str, reading: Reading) -> Reply:
    """A yes takes something back only if it says no more. "Yes, and again today" does not."""
    lifts = any(option.lifts for option in request.options)
    if lifts and (option := request.option(_why_it_is_over(clinic, text))):
        return Reply(True, (option,))
    key = next((key for key in (UNSURE, NO, YES) if key in reading.cues), "")
    if (option := request.option(key)) is None:
        return Reply()
    changes = {(fact.concept, fact.status, fact.when) for fact in option.facts}
    agrees = all((fact.concept, fact.status, fact.when) in changes for fact in reading.facts)
    if "correction" in reading.cues or reading.facts:
        words = [key for key in load_parser(clinic.content).tokenizer.keys(text) if key.isalnum()]
        plain = len(words) <= LONGEST_RESTATED_YES and "addition" not in reading.cues
    else:
        plain = _is_only(clinic, text, "clear_yes" if lifts else "yes")
    return Reply(True, (option,)) if key != YES or (agrees and plain) else Reply()


def _why_it_is_over(clinic: Clinic, text: str) -> str:
    """The key of the option that the text puts in other words, if it says nothing more."""
    parts = clauses(text) if len(text) <= LONGEST_CHOICE else []
    if not all(_is_only(clinic, part, "seen", "mistaken", "clear_yes", "over") for part in parts):
        return ""
    reasons = {SEEN: "seen", YES: "mistaken"}
    said = (key for key, name in reasons.items() for p in parts if _is_only(clinic, p, name))
    return next(said, "")


def _is_only(clinic: Clinic, text: str, *phrases: str) -> bool:
    typed = _bare(text).strip(" ,")
    return any(one.fullmatch(typed) for name in phrases for one in patterns(clinic, name))


def _what_changed(request: Request, reading: Reading) -> Reply:
    said = {*reading.cues, *([SAME] if "no" in reading.cues else [])}
    key = next((key for key in (WORSE, SAME, BETTER, UNSURE) if key in said), None)
    # After a report, a symptom with no word on how things are may be another matter.
    if key is None and reading.facts and request.kind == "change":
        key = SAME
    elif key is None and reading.facts and not any(fact.is_complaint for fact in reading.facts):
        key = BETTER if any(fact.kind == "symptom" for fact in reading.facts) else None
    option = request.option(key or "")
    return Reply(True, (option,)) if option else Reply()


def in_own_words(
    clinic: Clinic, concept: str, text: str, language: Language, length: int = QUOTE_CHARACTERS
) -> Fact:
    return clinic.vocabulary.fact(concept, language, "present", text.strip()[:length])


def _bare(text: str) -> str:
    return fold(text).strip(" \n.。!")


def _named_options(clinic: Clinic, request: Request, text: str) -> tuple[Option, ...]:
    typed = _bare(text)
    if labelled := tuple(option for option in request.options if _bare(option.label) == typed):
        return labelled
    # Asked for an age, "3" is an age.
    if request.kind == "number" or len(typed) > LONGEST_CHOICE:
        return ()
    signs = tuple(o for o in request.options if o.key in request.concepts and o.key not in SEXES)
    phrases = clinic.phrases
    for language in get_args(Language):
        if signs and re.fullmatch(phrases["all"][language], _bare(text)):
            return signs
        for number, ordinal in enumerate(phrases["ordinals"][language].split(), 1):
            typed = typed.replace(ordinal, f" {number} ")
        typed = re.sub(phrases["filler"][language], " ", typed)
    if not OPTION_NUMBERS.fullmatch(typed):
        return ()
    numbers = dict.fromkeys(int(number) for number in re.findall(r"\d+", typed))
    if not all(1 <= number <= len(request.options) for number in numbers):
        return ()
    options = tuple(request.options[number - 1] for number in numbers)
    return tuple(option for option in options if option.key not in (NO, UNSURE)) or options[:1]


def _named_person(clinic: Clinic, request: Request, text: str, *, agreed: bool) -> Reply:
    known = [option for option in request.options if option.key != UNSURE]
    typed = _bare(text)
    words = set(re.findall(r"[a-z]+", typed))

    def is_named(option: Option) -> bool:
        relation = clinic.reader.relations[option.person.relation] if option.person else None
        return relation is not None and (
            bool(words & set(relation.en)) or any(term in typed for term in relation.zh)
        )

    # "My mother" holds a word for the user too, so the last option that fits is meant.
    named = known if agreed and len(known) == 1 else [o for o in known if is_named(o)]
    relations = [option.person.relation for option in named if option.person]
    if named and relations.count(relations[-1]) == 1:
        return Reply(True, (named[-1],))
    return Reply()
