"""Turns a question from the content into one with clickable options."""

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.language import Language
from huizhen.state.requests import NO, UNSURE, YES, Ask, Option
from huizhen.text.mentions import FactStatus


def shared_question(clinic: Clinic, slot: str, language: Language) -> Ask:
    question = clinic.guidelines.questions[slot]
    text = question.text[language]
    if question.fills is None:
        return checklist(clinic, slot, text, question.any_of, language, one_of=question.one_of)

    concept = question.fills
    options = []
    for number, bracket in enumerate(question.brackets, 1):
        label = bracket.label[language]
        fact = clinic.vocabulary.fact(concept, language, "present", label)
        ranged = fact.model_copy(update={"value": bracket.value, "upper": bracket.upper})
        options.append(Option(key=str(number), label=label, facts=[ranged]))
    if question.may_be_none:
        options.append(_blanket(clinic, NO, "option.nothing", [concept], "absent", language))
    options.append(_blanket(clinic, UNSURE, "option.unsure", [concept], "unknown", language))
    kind = "words" if clinic.vocabulary.concepts[concept].unit is None else "number"
    return Ask(slot=slot, kind=kind, text=text, concepts=[concept], options=options)


def checklist(
    clinic: Clinic,
    slot: str,
    text: str,
    concepts: list[str],
    language: Language,
    *,
    one_of: bool = False,
) -> Ask:
    if len(concepts) == 1:
        options = [
            _blanket(clinic, NO, "option.no", concepts, "absent", language),
            _blanket(clinic, YES, "option.yes", concepts, "present", language),
        ]
    else:
        options = []
        if not one_of:
            options.append(_blanket(clinic, NO, "option.none", concepts, "absent", language))
        for concept in concepts:
            label = clinic.vocabulary.concepts[concept].label[language]
            fact = clinic.vocabulary.fact(concept, language, "present", label)
            options.append(Option(key=concept, label=label[:1].upper() + label[1:], facts=[fact]))
    options.append(_blanket(clinic, UNSURE, "option.unsure", concepts, "unknown", language))
    return Ask(slot=slot, kind="findings", text=text, concepts=concepts, options=options)


def confirmation(clinic: Clinic, text: str, changes: list[Fact], language: Language) -> Ask:
    say = clinic.voice(language)
    options = [
        Option(key=NO, label=say("confirm.no")),
        Option(key=YES, label=say("confirm.yes"), facts=changes),
        Option(key=UNSURE, label=say("option.unsure")),
    ]
    return Ask(slot="confirm", kind="confirm", text=text, options=options)


def _blanket(
    clinic: Clinic,
    key: str,
    wording: str,
    concepts: list[str],
    status: FactStatus,
    language: Language,
) -> Option:
    label = clinic.voice(language)(wording)
    facts = [clinic.vocabulary.fact(concept, language, status, label) for concept in concepts]
    return Option(key=key, label=label, facts=facts)
