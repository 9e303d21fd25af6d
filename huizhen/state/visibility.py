"""What a patient may see of a consultation whose report needs a signature."""

from huizhen.settings import Policy
from huizhen.state.consultation import Consultation


def as_the_patient_sees(state: Consultation, policy: Policy) -> Consultation:
    """The experts' work shows once the report is out, unless a clinician changed that."""
    report = state.report if state.concluded else None
    edited = report and report.signature and report.signature.edited
    released = report and report.status in ("unreviewed", "signed") and not edited
    unchecked = state.review is None and (policy.review == "off" or state.control.by_clinician)
    hidden: dict[str, object] = {"review": None}
    if not (released or unchecked):
        blank: dict[str, object] = {"opinion": None, "input": None, "goal": None, "steps": []}
        hidden["experts"] = [expert.model_copy(update=blank) for expert in state.experts]
        bare: dict[str, object] = {"arguments": {}, "result": []}
        hidden["tool_calls"] = [call.model_copy(update=bare) for call in state.tool_calls]
    return state.model_copy(update=hidden)
