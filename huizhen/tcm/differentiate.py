"""Syndrome differentiation (辨证) by rules: the result, and its wording."""

from collections.abc import Sequence

from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.statements import Statement, ToolResult, Wording
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.tcm.axes import Axes
from huizhen.tcm.constitution import Constitution, estimate_constitution
from huizhen.tcm.scoring import Fit, confidence, distinct_quotes
from huizhen.tcm.separation import judge, telling_signs
from huizhen.tcm.syndromes import Syndrome, axes_of, load_syndromes

_MOST_TELLING_SIGNS = 4
_MOST_CONSTITUTIONS_SAID = 2
_GOOD_FIT, _FAIR_FIT = 0.7, 0.4


class Candidate(Frozen):
    """A syndrome that the signs support."""

    id: str
    name: Localized
    confidence: float
    key_symptoms: tuple[Fact, ...]
    told_by: tuple[Localized, ...] = ()
    """While none is named: the signs that would tell it from the other alternatives."""

    @classmethod
    def of(cls, fit: Fit, among: Sequence[Fit]) -> "Candidate":
        return cls(
            id=fit.syndrome.id,
            name=fit.syndrome.name,
            confidence=confidence(fit, among),
            key_symptoms=tuple(fit.signs),
        )


class Differentiation(ToolResult):
    """The syndromes and constitutions that a patient's signs point to."""

    syndrome: Candidate | None = None
    """None unless signs that are no mere guesses set it apart from the next."""
    combined_with: Candidate | None = None
    """A second syndrome, which explains signs that the first does not."""
    alternatives: tuple[Candidate, ...] = ()
    axes: Axes = Axes()
    constitutions: tuple[Constitution, ...] = ()

    @property
    def chosen(self) -> list[Candidate]:
        return [one for one in (self.syndrome, self.combined_with) if one]

    def syndromes(self, content: Content) -> list[Syndrome]:
        return [load_syndromes(content).all[one.id] for one in self.chosen]

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = self._findings(wording) or [wording.say("syndromes.undetermined")]
        for one in self.constitutions[:_MOST_CONSTITUTIONS_SAID]:
            signs = _labels(one.signs, wording)
            statements.append(
                _say(wording, "constitution", one.id, name=one.name[language], signs=signs)
            )
        return statements

    def _left_open(self, wording: Wording) -> list[Statement]:
        known, rule = load_syndromes(wording.content), self.alternatives[0].id
        care = known.care_for_any([known.all[one.id] for one in self.alternatives])
        lines = [wording.text("syndromes.doctor_first")] * care.doctor_first
        lines += left_open(wording, [(one.name, one.told_by) for one in self.alternatives])
        lines.append(wording.text("tcm.framework"))
        return [Statement(text=text, source=f"tcm/{rule}", kind="tool") for text in lines]

    def _findings(self, wording: Wording) -> list[Statement]:
        if self.syndrome is None:
            return self._left_open(wording) if self.alternatives else []
        language, content, rule = wording.language, wording.content, self.syndrome.id
        syndromes = self.syndromes(content)
        statements = []
        if load_syndromes(content).care_for(syndromes).doctor_first:
            statements.append(_say(wording, "doctor_first", rule))
        for line, one, syndrome in zip(("best", "combined"), self.chosen, syndromes, strict=False):
            fields = {
                "name": one.name[language],
                "confidence": wording.text(fit_in_words(one.confidence)),
                "signs": _labels(one.key_symptoms, wording),
                "mechanism": syndrome.mechanism[language],
                "treatment": syndrome.treatment[language],
            }
            statements += [_say(wording, key, one.id, **fields) for key in (line, "meaning")]
        axes = wording.listing([label[language] for label in self.axes.labels(content)])
        statements.append(_say(wording, "axes", rule, axes=axes))
        if self.alternatives:
            names = wording.listing([one.name[language] for one in self.alternatives])
            statements.append(_say(wording, "alternatives", rule, names=names))
        return statements


def fit_in_words(confidence: float) -> str:
    """The wording's key. Confidence is not calibrated, so no reader is shown it as a chance."""
    grade = "good" if confidence >= _GOOD_FIT else "fair" if confidence >= _FAIR_FIT else "weak"
    return f"syndromes.fit.{grade}"


def _say(wording: Wording, key: str, rule: str, **fields: str) -> Statement:
    text = wording.text(f"syndromes.{key}", **fields)
    return Statement(text=text, source=f"tcm/{rule}", kind="tool")


def _labels(facts: Sequence[Fact], wording: Wording) -> str:
    """The patient's own words, since a label may name more than they said."""
    quotes = distinct_quotes(facts)
    return wording.listing([wording.text("syndromes.quoted", words=quote) for quote in quotes])


def differentiate_findings(content: Content, findings: Findings) -> Differentiation:
    constitutions = tuple(estimate_constitution(content, findings))
    verdict = judge(content, findings)
    named = [Candidate.of(fit, among) for fit, among in verdict.named]
    syndromes = [fit.syndrome for fit in verdict.alternatives]
    alternatives = (
        Candidate.of(fit, verdict.ranking).changed(
            told_by=() if named else telling_labels(content, findings, fit.syndrome, syndromes)
        )
        for fit in verdict.alternatives
    )
    return Differentiation(
        syndrome=next(iter(named), None),
        combined_with=next(iter(named[1:]), None),
        alternatives=tuple(alternatives),
        axes=axes_of(fit.syndrome for fit, _ in verdict.named),
        constitutions=constitutions,
    )


def telling_labels(
    content: Content, findings: Findings, syndrome: Syndrome, among: Sequence[Syndrome]
) -> tuple[Localized, ...]:
    concepts = Vocabulary.load(content).concepts
    signs = telling_signs(findings, syndrome, among)[:_MOST_TELLING_SIGNS]
    return tuple(concepts[name].label for name in signs)


def left_open(
    wording: Wording, alternatives: Sequence[tuple[Localized, Sequence[Localized]]]
) -> list[str]:
    """Says that no syndrome is settled, and then which signs would speak for each."""
    language = wording.language
    names = wording.text("separator.facts").join(name[language] for name, _ in alternatives)
    return [
        wording.text("syndromes.open", names=names),
        *(
            wording.text(
                "syndromes.told_by",
                name=name[language],
                signs=wording.text("separator.facts").join(sign[language] for sign in signs),
            )
            for name, signs in alternatives
            if signs
        ),
    ]
