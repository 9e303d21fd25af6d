"""MedCalc-Bench's rows, given their entities."""

import json
from pathlib import Path

import pytest

from huizhen.calculators.catalogue import load_catalogue
from huizhen.content.loader import Content
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS

DATA = Path(__file__).parents[3] / "shared/data/medcalc/medcalc.jsonl"
ROWS = list(map(json.loads, DATA.read_text("utf-8").splitlines())) if DATA.exists() else []
KEYS = {
    "Congestive Heart Faliure": "heart_failure",
    "Heart Rate or Pulse": "heart_rate",
    "Malignancy with treatment within 6 months or palliative": "active_cancer",
    "Pulmonary Embolism is #1 diagnosis OR equally likely": "pe_most_likely",
    "Alternative diagnosis to Deep Vein Thrombosis as likely or more likely": "其他诊断",
    "Collateral (nonvaricose) superficial veins present": "collateral_veins",
    "Paralysis, paresis, or recent plaster immobilization of the lower extremity": "paralysis",
    "Bedridden recently >3 days or major surgery within 12 weeks": "bedridden",
    "Calf swelling >3 centimeters compared to the other leg": "calf_swelling",
    "Liver disease criteria for the HAS-BLED rule": "liver disease",
    "Renal disease criteria for the HAS-BLED rule": "renal disease",
}


def inputs_of(row):
    inputs = {KEYS.get(key, key): value for key, value in row["entities"].items()}
    if "Platelet count" in inputs:  # the rows write µL for per µL
        count, volume = inputs["Platelet count"]
        inputs["Platelet count"] = [count, f"/{volume}"]
    return inputs


@pytest.mark.skipif(not ROWS, reason="the public data is not here")
@pytest.mark.parametrize("row", ROWS, ids=lambda row: str(row["id"]))
def test_every_row(row):
    """The benchmark counts a yes/no item that a row leaves out as absent, so that is answered."""
    arguments = {"calculator": row["calculator"], "inputs": inputs_of(row)}
    first = TOOLS["calculate"].call(ToolContext([], Content()), arguments)
    assert set(first.missing) <= load_catalogue(Content()).questions.keys()
    answers = dict.fromkeys(first.missing, "no")
    result = TOOLS["calculate"].call(ToolContext([], Content(), answers=answers), arguments)
    # Row 36 rounds 134 µmol/L of creatinine to 1.5 mg/dL before it calculates.
    tolerance = 0.015 if row["id"] == "36" else 0.002
    assert result.value == pytest.approx(float(row["answer"]), rel=tolerance)
