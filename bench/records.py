"""How fast a record is read, on a synthetic Bundle of each size. Times are CPU time."""

import json
import resource
import time
from dataclasses import replace
from datetime import date, timedelta

from fhir.resources.R4B.bundle import Bundle

from bench.timing import show
from huizhen.content.loader import Content
from huizhen.documents.limits import MEGABYTE
from huizhen.records import forget
from huizhen.records.queries.planning import plan
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS
from tests.support import records

LAST_DAY = date(2024, 1, 1)
CALLS = {
    "latest_observation": {"test": "HbA1c"},
    "trend": {"test": "glucose"},
    "assess_control": {"topic": "blood_pressure"},
    "abnormal_results": {},
    "follow_up_summary": {},
}
TESTS = [
    ("2339-0", "Glucose", 110, "mg/dL"),
    ("4548-4", "HbA1c", 6, "%"),
    ("2160-0", "Creatinine", 80, "umol/L"),
    ("1742-6", "ALT", 20, "U/L"),
    ("2089-1", "LDL", 100, "mg/dL"),
]


def visit(number):
    """Nothing in it can be passed over, unlike the claims that fill much of a real export."""
    day = str(LAST_DAY - timedelta(number))
    at = {"encounter": {"reference": f"Encounter/{number}"}}
    yield {
        "resourceType": "Encounter",
        "id": str(number),
        "status": "finished",
        "class": {"code": "AMB"},
        "period": {"start": day},
    }
    yield records.blood_pressure(f"bp{number}", 120 + number % 30, 80, day) | at
    yield records.prescription(f"m{number}", f"Drug {number % 20}", "stopped", **at)
    for loinc, name, value, unit in TESTS:
        value = round(value * (1 + number % 173 / 1000), 1)
        yield records.observation(f"{loinc}.{number}", loinc, name, value, unit, day, **at)


def record(megabytes):
    size = len(json.dumps(records.bundle(*visit(1000)), indent=2))
    resources = [one for n in range(megabytes * MEGABYTE // size) for one in visit(n)]
    return json.dumps(records.bundle(records.patient(), *resources), indent=2).encode()


def cpu(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def first_calls(context, tool, repeats):
    for _ in range(repeats):
        forget(file.id for file in context.files)
        yield cpu(TOOLS[tool].call, context, CALLS[tool])


def main():
    print("Records")
    sample = ToolContext([records.as_file(records.sample_bundle())], Content())
    for tool, arguments in CALLS.items():
        TOOLS[tool].call(sample, arguments)
    for megabytes, target, repeats in ((4, 300, 3), (40, None, 1)):
        data = record(megabytes)
        context = replace(sample, files=[records.as_file(data)])
        for tool in CALLS:
            show(
                f"{megabytes} MB, parsed and {tool}",
                list(first_calls(context, tool, repeats)),
                target,
            )
        if target:
            whole = [cpu(Bundle.model_validate_json, data) for _ in range(3)]
            show(f"{megabytes} MB, validated whole by fhir.resources", whole)
    print(f"  peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    question = "how was my blood sugar over the last three months, and what am I taking?"
    show("planning a question", [cpu(plan, Content(), question, LAST_DAY) for _ in range(50)])


if __name__ == "__main__":
    main()
