"""What every member of the team reads from the case and from its colleagues."""

from collections.abc import Iterator

from huizhen.clinical.facts import Fact, Source
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import rank
from huizhen.panel.work import Work
from huizhen.state.opinions import Citation
from huizhen.tcm.axes import Axes
from huizhen.tcm.results import Pattern, TeamResult
from huizhen.tcm.separation import MOST_ALTERNATIVES
from huizhen.tcm.signs import read_findings
from huizhen.tcm.syndromes import Care, Syndrome, load_syndromes

YOUNGEST_ADVISED = 3
MOST_FORMULAS = {"full": 3, "focused": 2, "preliminary": 0}
SIGN_KINDS = ("symptom", "tcm")


def signs_of(work: Work) -> Findings:
    """The facts, with what only the traditional reader finds in the story. The latest word wins."""
    facts, vocabulary = work.case.facts, work.clinic.vocabulary
    for told in reversed(work.case.story):
        since = Findings((f for f in facts if not f.source or f.source.at >= told.at), vocabulary)
        source = Source(kind="message", ref=told.id, at=told.at)
        news = {
            fact.concept: fact.changed(source=source)
            for fact in read_findings(work.clinic.content, told.text).facts
            if fact.kind in SIGN_KINDS and fact.status != "unknown"
            if since.holds(fact.concept) is None
        }
        facts = [*(fact for fact in facts if fact.concept not in news), *news.values()]
    return Findings(facts, vocabulary)


def present_signs(findings: Findings) -> list[Fact]:
    now = (fact for fact in findings.facts if (fact.status, fact.when) == ("present", "now"))
    return list({fact.concept: fact for fact in now if fact.kind in SIGN_KINDS}.values())


def colleagues(work: Work) -> Iterator[TeamResult]:
    return map(TeamResult.of, work.case.opinions.values())


def pattern_of(work: Work) -> Pattern:
    """Undetermined if differentiation gave nothing."""
    return next((one.pattern for one in colleagues(work) if one.pattern), Pattern())


def syndromes_of(work: Work, pattern: Pattern | None = None) -> list[Syndrome]:
    known = load_syndromes(work.clinic.content).all
    return [known[name] for name in (pattern or pattern_of(work)).syndromes if name in known]


def alternatives_of(work: Work) -> list[Syndrome]:
    """Those that the choice lies between. Empty once one is named."""
    pattern, known = pattern_of(work), load_syndromes(work.clinic.content).all
    names = [] if pattern.syndromes else pattern.alternatives[:MOST_ALTERNATIVES]
    return [known[name] for name in names if name in known]


def axes_for(work: Work) -> Axes:
    """Where a model left an axis undetermined, its syndrome settles it."""
    return Axes.merged([pattern_of(work).axes, *(one.axes for one in syndromes_of(work))])


def care_of(work: Work) -> Care:
    known, alternatives = load_syndromes(work.clinic.content), alternatives_of(work)
    return known.care_for_any(alternatives) if alternatives else known.care_for(syndromes_of(work))


def formulas_of(work: Work) -> list[str]:
    """Each syndrome's first comes before anyone's second, and thin information gives fewer."""
    ranked = [pair for one in syndromes_of(work) for pair in enumerate(one.formulas)]
    names = dict.fromkeys(name for _, name in sorted(ranked, key=lambda pair: pair[0]))
    return list(names)[: MOST_FORMULAS[work.case.scope.depth]]


def why_no_advice(work: Work) -> str | None:
    """The wording's key, if a doctor must come before any traditional care."""
    age = work.findings.age
    reasons = {
        "tcm.cannot_wait": rank(work.case.urgency) >= rank("urgent"),
        "syndromes.doctor_first": care_of(work).doctor_first,
        "tcm.too_young": age is not None and age[0] < YOUNGEST_ADVISED,
    }
    return next((key for key, holds in reasons.items() if holds), None)


def may_be_pregnant(work: Work) -> bool:
    known = work.findings.holds("pregnant")
    return work.findings.can_have("pregnant") if known is None else known


def pattern_lines(work: Work) -> dict[str, list[str]]:
    """The pattern, as the prompts of the later experts give it."""
    pattern, language = pattern_of(work), work.case.language
    return {
        "syndrome": [one.name[language] for one in syndromes_of(work)],
        "axes": [label[language] for label in axes_for(work).labels(work.clinic.content)],
        "mechanism": [pattern.mechanism],
        "treatment": [pattern.treatment],
    }


def rule(name: str) -> list[Citation]:
    return [Citation(kind="tool", ref=f"tcm/{name}", quote="")]
