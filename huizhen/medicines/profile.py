"""What is known of the patient that bears on a medicine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from huizhen.calculators.formulas import egfr as ckd_epi
from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import Regimen, read_entry, read_sentence
from huizhen.medicines.regimen import settled
from huizhen.medicines.rules import CautionRule
from huizhen.records import Record, read_records
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.latest import find_latest
from huizhen.tools.base import ToolContext

_UMOL_PER_MG_DL = 88.4
_EGFR_ON_DIALYSIS = 5.0
_EGFR_IF_UNMEASURED = 40.0
"""Known kidney disease with no figure counts as a moderate loss of function."""
_AGES_IF_UNTOLD = {"newborn": 0.0, "infant": 0.2, "child": 5.0}


@dataclass(frozen=True)
class Profile:
    facts: Findings
    allergens: Regimen | None
    """None when nobody has said."""
    egfr: float | None

    @property
    def age(self) -> float | None:
        """The least that it may be."""
        rough = (age for concept, age in _AGES_IF_UNTOLD.items() if self.facts.holds(concept))
        return self.facts.age[0] if self.facts.age else next(rough, None)

    def meets(self, rule: CautionRule) -> bool:
        if rule.when:
            return rule.when.holds(self.facts)
        if rule.under:
            return self.age is not None and self.age < rule.under
        unmeasured = _EGFR_IF_UNMEASURED if self.facts.holds("kidney_disease") else None
        egfr = unmeasured if self.egfr is None else self.egfr
        return egfr is not None and egfr < (rule.egfr_below or 0)


def read_profile(
    context: ToolContext,
    allergies: Sequence[str] | None,
    age: float | None,
    pregnant: bool | None,
    egfr: float | None,
) -> Profile:
    """An argument can add a risk, but never hides one that the consultation knows of."""
    files = context.files_of("record")
    record = read_records(files) if files else None
    vocabulary = Vocabulary.load(context.content)
    facts = list(context.patient.facts)
    if age is None and record and record.patient and not context.patient.age:
        age = record.patient.age(context.today)
    if age is not None:
        facts.insert(
            0, vocabulary.fact("age", "en", "present", "").model_copy(update={"value": age})
        )
    if pregnant is not None:
        facts.append(vocabulary.fact("pregnant", "en", "present" if pregnant else "absent", ""))
    if record and record.patient and record.patient.sex == "male" and not context.patient.sex:
        facts.append(vocabulary.fact("male", "en", "present", ""))
    findings = Findings(facts, vocabulary)
    figures = [egfr, *_kidney_function(context, findings)]
    return Profile(
        findings,
        _allergens(context, allergies, record),
        min((figure for figure in figures if figure is not None), default=None),
    )


def _kidney_function(context: ToolContext, facts: Findings) -> Iterator[float | None]:
    """The latest figure from each source."""
    if facts.holds("dialysis"):
        yield _EGFR_ON_DIALYSIS
    told = [f for f in facts.facts if (f.concept, f.status, f.when) == ("egfr", "present", "now")]
    yield from (fact.value for fact in told[-1:])
    if (creatinines := facts.measurements("creatinine")) and facts.age and facts.age[1] >= 18:
        # With the sex unknown, the female formula gives the lower figure.
        creatinine = (creatinines[-1].value or 0) / _UMOL_PER_MG_DL
        yield ckd_epi(facts.sex or "female", facts.age[1], creatinine) if creatinine > 0 else None
    if files := context.files_of("record"):
        chart = Chart.open(context.content, files, context.today, context.patient)
        latest = find_latest(chart, "eGFR")
        if isinstance(latest.value, int | float):
            yield latest.value


def _allergens(
    context: ToolContext, given: Sequence[str] | None, record: Record | None
) -> Regimen | None:
    formulary = load_formulary(context.content)
    parts = [read_sentence(text, formulary) for text in given or ()]
    for fact in context.patient.evidence("drug_allergy"):
        read = read_sentence(fact.quote, formulary)
        parts.append(
            read if read.known or read.unknown else Regimen([], [fact.quote or fact.label])
        )
    for problem in record.problems if record else ():
        if problem.kind == "drug_allergy":
            parts.append(read_entry(problem.name, formulary))
        elif problem.kind == "allergy" and (named := formulary.named_in(problem.name)):
            parts.append(Regimen(named))
    denied = given is not None or context.patient.holds("drug_allergy") is False
    return settled(context, parts) if parts or denied else None
