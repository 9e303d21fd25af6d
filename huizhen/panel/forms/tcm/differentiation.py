"""The differentiation expert (辨证) names the syndrome, among those that the signs support."""

from collections.abc import Sequence
from typing import Annotated

from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import rank as urgency_rank
from huizhen.medicines.formulary import load_formulary
from huizhen.model.prompt import characters, items, required
from huizhen.panel.forms.base import Form, Reply
from huizhen.panel.forms.tcm.case import present_signs, signs_of, syndromes_of
from huizhen.panel.quality import Criterion, must
from huizhen.panel.work import Work
from huizhen.state.opinions import Opinion
from huizhen.tcm.axes import UNDETERMINED, Axes
from huizhen.tcm.differentiate import differentiate_findings
from huizhen.tcm.results import Pattern, TeamResult
from huizhen.tcm.scoring import FEWEST_SIGNS, distinct_quotes, rank
from huizhen.tcm.signs import read_findings
from huizhen.tcm.syndromes import Syndrome, axes_of, load_syndromes

SHORTEST_REASONING = 50
FEWEST_SIGNS_EACH = 2
CANDIDATES_SHOWN = 5
NO_SYNDROME = (UNDETERMINED, "未定", "证型未定")


class FourAxes(Axes):
    model_config = required(*Axes.model_fields)


class PatternReply(Reply):
    model_config = required("syndrome", "confidence", "signs", "axes", "reasoning")

    syndrome: Annotated[str, characters(100)] = ""
    confidence: float = 0
    signs: Annotated[list[Annotated[str, characters(4)]], items(8)] = []
    axes: FourAxes = FourAxes()
    reasoning: Annotated[str, characters(320)] = ""
    mechanism: Annotated[str, characters(100)] | None = None
    treatment: Annotated[str, characters(80)] | None = None


class Differentiation(Form[PatternReply]):
    reply = PatternReply
    prompt = "tcm_differentiation"

    def by_rules(self, work: Work) -> Opinion:
        content, language = work.clinic.content, work.case.language
        scored = differentiate_findings(content, signs_of(work))
        pattern = Pattern(
            syndromes=[one.id for one in scored.chosen],
            confidence=scored.syndrome.confidence if scored.syndrome else 0,
            key_symptoms=[fact for one in scored.chosen for fact in one.key_symptoms],
            axes=scored.axes,
            alternatives=[one.id for one in scored.alternatives],
            constitutions=[one.name[language] for one in scored.constitutions],
            **_theory(work, scored.syndromes(content)),
        )
        return TeamResult(pattern=pattern).opinion()

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        """Nobody who needs a doctor today waits for it, and too few signs leave it no choice."""
        calm = urgency_rank(work.case.urgency) < urgency_rank("urgent")
        return calm and len(distinct_quotes(present_signs(signs_of(work)))) >= FEWEST_SIGNS

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        language, supported = work.case.language, _supported(work)
        scored = TeamResult.of(floor).pattern or Pattern()
        # Where rules would name none, the model reads the story itself, and may settle it.
        leading = scored.changed(syndromes=scored.syndromes or scored.alternatives[:1])
        chosen = syndromes_of(work, leading)
        candidates = {one.id: one for one in [*chosen, *supported[:CANDIDATES_SHOWN]]}
        return {
            "signs": [f"{id_}: {f.label} (“{f.quote}”)" for id_, f in _numbered(work).items()],
            "rules_suggest": [" + ".join(one.name[language] for one in chosen) or UNDETERMINED],
            "candidates": [
                f"{one.name[language]}: {' '.join(value for _, value in one.axes)}"
                for one in candidates.values()
            ],
            "also_possible": [one.name[language] for one in supported if one.id not in candidates],
        }

    def writing(self, work: Work, reply: PatternReply) -> list[str] | None:
        texts = [reply.reasoning, reply.mechanism, reply.treatment]
        return list(filter(None, texts)) if reply.syndrome.strip() else None

    def by_model(self, work: Work, reply: PatternReply, floor: Opinion) -> Opinion:
        name, scored, signs = (
            reply.syndrome.strip(),
            TeamResult.of(floor).pattern or Pattern(),
            _numbered(work),
        )
        named = load_syndromes(work.clinic.content).find(name)
        ids = [one.id for one in named] or ([] if name.lower() in NO_SYNDROME else [name])
        own = reply.model_dump(include={"mechanism", "treatment"}, exclude_none=True)
        picked = [id_.partition(":")[0].strip() for id_ in reply.signs]
        pattern = Pattern(
            syndromes=ids,
            confidence=reply.confidence,
            key_symptoms=[signs.get(id_) or _not_told(id_) for id_ in dict.fromkeys(picked)],
            axes=Axes(**reply.axes.model_dump(exclude_unset=True)),
            reasoning=reply.reasoning.strip(),
            alternatives=[one for one in scored.syndromes + scored.alternatives if one not in ids],
            constitutions=scored.constitutions,
            **(_theory(work, named) | own),
        )
        # An axis that the model left out stays out, for `criteria` to find.
        missing = {"axes": Axes.model_fields.keys() - reply.axes.model_fields_set}
        return (
            TeamResult().opinion().changed(pattern=pattern.model_dump(mode="json", exclude=missing))
        )

    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        pattern = TeamResult.of(opinion).pattern or Pattern()
        syndromes, findings = syndromes_of(work, pattern), signs_of(work)
        known = load_syndromes(work.clinic.content).all
        supported = {one.id for one in _supported(work)}
        untold = [f.label for f in pattern.key_symptoms if not findings.holds(f.concept)]
        theory = pattern.mechanism.strip() and pattern.treatment.strip()
        criteria = [
            must("tcm_unknown_syndrome", [name for name in pattern.syndromes if name not in known]),
            must("tcm_unsupported", [one.name.zh for one in syndromes if one.id not in supported]),
            must("tcm_confidence", not 0 <= pattern.confidence <= 1),
            must("tcm_signs", untold or bool(syndromes and not pattern.key_symptoms)),
            must("tcm_axes", not pattern.axes.agrees_with(axes_of(syndromes))),
            must("tcm_theory", bool(syndromes and not theory)),
        ]
        if opinion.by_model:
            criteria += [
                must("tcm_axes", pattern.axes.model_fields_set != Axes.model_fields.keys()),
                must("tcm_reasoning", len(pattern.reasoning) < SHORTEST_REASONING),
                must("unsourced_fact", _ungrounded(work, pattern)),
            ]
        return criteria


def _theory(work: Work, syndromes: Sequence[Syndrome]) -> dict[str, str]:
    language, joined = work.case.language, work.say("separator.facts").join
    return {
        "mechanism": joined(one.mechanism[language] for one in syndromes),
        "treatment": joined(one.treatment[language] for one in syndromes),
    }


def _numbered(work: Work) -> dict[str, Fact]:
    return {f"s{n}": fact for n, fact in enumerate(present_signs(signs_of(work)), 1)}


def _not_told(words: str) -> Fact:
    return Fact(concept="", label=words, kind="tcm", status="unknown")


def _supported(work: Work) -> list[Syndrome]:
    fits = rank(work.clinic.content, signs_of(work))
    return [fit.syndrome for fit in fits if len(distinct_quotes(fit.signs)) >= FEWEST_SIGNS_EACH]


def _ungrounded(work: Work, pattern: Pattern) -> list[str]:
    """The traditional signs and the medicines in the model's words that the case does not hold."""
    clinic, findings, language = work.clinic, signs_of(work), work.case.language
    theory = [
        text[language]
        for one in syndromes_of(work, pattern)
        for text in (one.name, one.mechanism, one.treatment)
    ]
    words = "\n".join([pattern.reasoning, pattern.mechanism])
    in_theory = read_findings(clinic.content, "\n".join(theory))
    invented = [
        fact.quote
        for fact in present_signs(read_findings(clinic.content, words))
        if fact.kind == "tcm"
        if not (findings.holds(fact.concept) or in_theory.holds(fact.concept))
    ]
    medicines = load_formulary(clinic.content).named_in(pattern.treatment)
    return [*invented, *(named.words for named in medicines)]
