"""Whether a message's own text is a lab report."""

from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import rank
from huizhen.intake.asides import QUESTION_ENDINGS
from huizhen.intake.hearing import Hearing
from huizhen.labs.reports.rows import Row
from huizhen.labs.reports.sheet import parse_text

RESULTS_IN_A_TABLE = 3


def holds_results(heard: Hearing) -> bool:
    """A value or two told with a complaint are facts of the case, and no report."""
    text, request = heard.message.text, heard.state.open_request
    if heard.message.amend or not any(map(str.isdigit, text)):
        return False
    if request and request.source != "flow":
        return False
    rows = parse_text(heard.clinic.content, text).rows
    tests = [row for row in rows if row.analyte and not row.analyte.vital]
    if not tests or heard.errands.calculates:
        return False
    facts = heard.errands.told.facts if heard.errands.text else heard.reading.facts
    results = [row for row in tests if not _is_no_result(row, facts, heard.errands.considered)]
    if sum(row.unit is not None for row in results) >= RESULTS_IN_A_TABLE:
        return True
    if results != tests:
        return False
    grades = heard.clinic.roster.checks.grades
    complains = any(
        f.is_complaint and f.kind != "measure" and f.concept not in grades for f in facts
    )
    if complains or heard.reply.answers:
        return False
    return len(tests) > 1 or not _calls_for_an_interview(heard, facts)


def _is_no_result(row: Row, facts: list[Fact], considered: list[str]) -> bool:
    """Neither "I take digoxin 125" nor "my potassium was 6.8 years ago" is today's level."""
    name, value = row.name.casefold(), str(row.value).removesuffix(".0")
    taken = [f.quote.casefold() for f in facts if f.concept == "takes_medicines"]
    doses = [words for words in taken if value in words] + [one.casefold() for one in considered]
    if "/" not in (row.unit or "") and any(name in words for words in doses):
        return True
    same = [fact for fact in facts if row.analyte and fact.concept == row.analyte.concept]
    return bool(same) and not any(fact.is_complaint for fact in same)


def _calls_for_an_interview(heard: Hearing, facts: list[Fact]) -> bool:
    """How the patient feels decides what a worrying value, or a reading of sugar, means."""
    if rank(heard.whom.screening.triage.level) >= rank("urgent"):
        return True
    asks = heard.message.text.rstrip().endswith(QUESTION_ENDINGS)
    return not asks and any(fact.concept in ("glucose", "ketones") for fact in facts)
