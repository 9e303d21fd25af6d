"""The opinion that needs no model: the product without one, and the floor under one."""

from collections.abc import Iterator

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Case, Citation, Claim, Opinion, Possibility, ToolCall
from huizhen.facts import Fact
from huizhen.intake.findings import Findings
from huizhen.intake.triage import cite
from huizhen.panel.team import leading_protocols
from huizhen.wording import Voice

MOST_CAUSES = 4


def rules_opinion(clinic: Clinic, expert: str, case: Case, calls: list[ToolCall]) -> Opinion:
    definition, say = clinic.roster.experts[expert], clinic.voice(case.language)
    statements = [statement for call in calls for statement in call.result]
    failures = [say("unchecked.tool", tool=c.tool, error=c.error) for c in calls if c.error]
    causes = list(_causes(clinic, Findings(case.facts, clinic.vocabulary), say))
    causes.sort(key=lambda scored: -scored[0])
    best = {cause.name: cause for _, cause in reversed(causes[:MOST_CAUSES])}
    return Opinion(
        by_model=False,
        causes=list(reversed(best.values())) if definition.weighs_causes else [],
        findings=[
            Claim(text=s.text, sources=[Citation(kind="record", ref=s.source, quote="")])
            for s in statements
            if s.source
        ],
        unchecked=[
            *(statement.text for statement in statements if not statement.source),
            *failures,
            *([definition.limits[case.language]] if definition.limits else []),
        ],
    )


def _causes(clinic: Clinic, findings: Findings, say: Voice) -> Iterator[tuple[int, Possibility]]:
    def present(concepts: list[str]) -> list[Fact]:
        return list(dict.fromkeys(f for c in concepts for f in findings.evidence(c)[:1]))

    def signs(facts: list[Fact]) -> str:
        labels = (clinic.vocabulary.concepts[fact.concept].label[say.language] for fact in facts)
        return say.listing(labels)

    explained: set[Fact] = set()
    for protocol in leading_protocols(clinic, findings):
        # A later complaint's causes count only for what an earlier one's leave unexplained.
        before = set(explained)
        for cause in protocol.causes:
            pros, cons = present(cause.supported_by), present(cause.opposed_by)
            if len(pros) <= len(cons) or (cause.only_if and not cause.only_if.holds(findings)):
                continue
            if before.issuperset(pros):
                continue
            explained.update(pros)
            against = say("cause.against", signs=signs(cons)) if cons else ""
            yield (
                len(pros) - len(cons),
                Possibility(
                    name=cause.name[say.language],
                    text=say.sentences([say("cause.for", signs=signs(pros)), against]),
                    sources=cite([*pros, *cons]),
                ),
            )
