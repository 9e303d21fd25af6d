"""The kinds of opinion that experts give. Each form has a reply schema, criteria and rules."""

from collections.abc import Mapping
from typing import Any

from huizhen.panel.forms.answer import Answer, Calculation, RecordAnswer
from huizhen.panel.forms.assessment import Assessment
from huizhen.panel.forms.base import Form
from huizhen.panel.forms.medicine_review import MedicineReview
from huizhen.panel.forms.tcm.classics import Classics
from huizhen.panel.forms.tcm.convalescence import Convalescence
from huizhen.panel.forms.tcm.diet import Diet
from huizhen.panel.forms.tcm.differentiation import Differentiation
from huizhen.panel.forms.tcm.report import Report
from huizhen.panel.forms.tcm.safety import Safety
from huizhen.panel.forms.tcm.studies import Studies
from huizhen.roster import FormName

FORMS: Mapping[FormName, Form[Any]] = {
    "assessment": Assessment(),
    "medicine_review": MedicineReview(),
    "answer": Answer(),
    "record": RecordAnswer(),
    "calculation": Calculation(),
    "tcm_differentiation": Differentiation(),
    "tcm_classics": Classics(),
    "tcm_studies": Studies(),
    "tcm_diet": Diet(),
    "tcm_safety": Safety(),
    "tcm_convalescence": Convalescence(),
    "tcm_report": Report(),
}
