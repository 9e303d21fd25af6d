"""Finds a medicine, herb or food in a sentence that does not suit this patient."""

from collections.abc import Iterator

from huizhen.checks.allergies import allergy_against
from huizhen.checks.grounds import Grounds, Suspicion
from huizhen.checks.patterns import load_doubts
from huizhen.clinical.allergens import load_allergy_words
from huizhen.clinical.statements import Wording
from huizhen.medicines.check import check
from huizhen.medicines.findings import Allergy
from huizhen.medicines.formulary import Named
from huizhen.tcm.prose import remedies_in
from huizhen.text.folding import fold

YOUNGEST_ADULT = 16


def unsuitable(grounds: Grounds, sentence: str) -> Suspicion | None:
    """Only a judge can tell advice from a warning, unless nothing in the sentence warns."""
    doubts, text = load_doubts(grounds.content), fold(sentence)
    allergic = _allergic(grounds, sentence)
    if allergic and allergic.certain:
        return allergic
    for finding, major in _findings(grounds, sentence):
        advises = doubts.remedy_words.search(text) and not doubts.not_advice.search(text)
        return Suspicion("unsuitable", major and bool(advises), finding)
    if allergic:
        return allergic
    for one in doubts.unsuited:
        if one.pattern.search(text) and one.when.holds(grounds.findings):
            return Suspicion("unsuitable", finding=one.why[grounds.language])
    # The formulary knows few foods and no recipes, so for some patients any remedy is looked at.
    if _needs_care(grounds) and (
        doubts.remedy_words.search(text)
        or remedies_in(grounds.content, sentence)
        or grounds.history.formulary.named_in(sentence)
    ):
        return Suspicion("unsuitable")
    return None


def _allergic(grounds: Grounds, sentence: str) -> Suspicion | None:
    content, text = grounds.content, fold(sentence)
    if (allergy := allergy_against(content, grounds.findings, sentence)) is None:
        return None
    doubts, words = load_doubts(content), load_allergy_words(content)
    advises = doubts.remedy_words.search(text) or words.praising.search(text)
    hedged = doubts.not_advice.search(text) or words.explaining.search(text)
    finding = Wording(grounds.language, content).text("removed.allergy", allergy=allergy.words)
    return Suspicion("unsuitable", bool(advises and not hedged), finding)


def _findings(grounds: Grounds, sentence: str) -> Iterator[tuple[str, bool]]:
    """What the check of medicines says of those that are named and not taken, the worst first."""
    pieces = grounds.history.formulary.pieces(sentence, is_list=True)
    named = [piece.what for piece in pieces if isinstance(piece.what, Named)]
    new = [one for one in named if not any(own.covers(one) for own in grounds.taken)]
    wording = Wording(grounds.language, grounds.content)
    # One at a time, since two that are named together are mostly alternatives.
    found = [
        finding
        for one in new
        for finding in check(grounds.history, grounds.profile, considering=[one.entry]).findings
        if finding.not_taken and finding.severity != "minor"
    ]
    proposed = (
        check(grounds.history, grounds.profile, proposed=[sentence]).findings if found else []
    )
    advised = {finding.rule for finding in proposed if finding.proposal is not None}
    for finding in sorted(found, key=lambda one: one.severity != "major"):
        # A prescription medicine may be named only to ask whether it is taken.
        for_them = finding.self_chosen or isinstance(finding, Allergy)
        plain = finding.severity == "major" and finding.rule in advised and bool(for_them)
        yield finding.statement(wording).text, plain


def _needs_care(grounds: Grounds) -> bool:
    findings, age = grounds.findings, grounds.profile.age
    history = ("allergy", "pregnancy", "medicine", "condition")
    told = any(fact.kind in history and fact.status == "present" for fact in findings.facts)
    return told or (age is not None and age < YOUNGEST_ADULT)
