"""Judges each test result among the facts, by the limits that a lab report is judged by."""

from collections.abc import Iterator

from huizhen.clinical.facts import TEST_RESULT, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import Content
from huizhen.labs.analytes import Analyte, load_analytes
from huizhen.labs.judgement import Judgement, judge
from huizhen.labs.ranges import Subject
from huizhen.wording import Voice


def abnormal_values(
    content: Content, findings: Findings, say: Voice
) -> Iterator[tuple[Fact, Urgency, str]]:
    """Each current result that needs a doctor, how soon and why. Red flags judge vital signs."""
    tests = load_analytes(content)
    for fact in findings.facts:
        if fact.value is None or not fact.is_complaint:
            continue
        typed = fact.concept == TEST_RESULT
        analyte = tests.by_id.get(fact.of or "") if typed else tests.by_concept.get(fact.concept)
        if analyte is None or analyte.vital:
            continue
        level, verdict = _verdict(content, analyte, fact, Subject.of(findings).adult_unless_known)
        if level:
            yield fact, level, say(f"value.{verdict}", quote=fact.quote)


def _verdict(
    content: Content, analyte: Analyte, fact: Fact, subject: Subject
) -> tuple[Urgency | None, str]:
    below = fact.upper if fact.concept == TEST_RESULT else None

    def in_unit(unit: str | None) -> Judgement:
        value, comparator = below or fact.value or 0, "<" if below else None
        return judge(content, analyte, value, unit=unit, comparator=comparator, subject=subject)

    judged = in_unit(fact.unit)
    if judged.flag == "critical":
        return judged.level, f"critical_{judged.direction}"
    if fact.in_printed_range:
        return None, ""
    # No report stands beside it to settle the unit, so each that it may be in counts.
    if judged.possibly_critical or any(
        in_unit(u).flag == "critical" for u in judged.possible_units
    ):
        return "urgent", "possibly_critical"
    if judged.possible_units or judged.implausible:
        return "routine", "unknown"
    return judged.level, judged.flag
