"""Scores `huizhen screen`: `python -m bench.triage`."""

import json
import tempfile
from pathlib import Path

from tests.support.processes import SHARED_DATA, Installation

# For scoring only. Mending a rule against these cases would spoil them.
HELD_OUT = Path(__file__).with_name("cases.jsonl")


def rows(*names):
    paths = [SHARED_DATA / name for name in names]
    return [json.loads(line) for path in paths for line in path.read_text().split("\n") if line]


def screen(texts):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "messages.jsonl")
        file.write_text("\n".join(json.dumps({"id": n, "text": t}) for n, t in enumerate(texts)))
        output = Installation(Path(folder, "data")).run("screen", file)
    output.check_returncode()
    return [json.loads(line) for line in output.stdout.split("\n") if line]


def show(name, hits):
    hits = list(hits)
    print(f"  {name:<52}{sum(hits):>4} / {len(hits):<4}{sum(hits) / len(hits):>7.1%}")


def urgency(title, cases):
    print(f" {title}")
    levels = [result["urgency"] for result in screen(case["text"] for case in cases)]
    pairs = [(case["gold"], level) for case, level in zip(cases, levels, strict=True)]
    emergencies = [level for gold, level in pairs if gold == ["emergency"]]
    show("emergencies called emergency", (level == "emergency" for level in emergencies))
    show(
        "emergencies called routine, self-care or general",
        (level not in ("emergency", "urgent") for level in emergencies),
    )
    minor = [level for gold, level in pairs if gold == ["self_care"]]
    show("self-care called emergency", (level == "emergency" for level in minor))
    show("exact level", (level in gold for gold, level in pairs))


def domain():
    for language in ("en", "zh"):
        cases = rows(f"intent/{language}.jsonl")
        results = screen(case["text"] for case in cases)
        show(
            f"medical or general, {language}",
            (c["gold"] == r["domain"] for c, r in zip(cases, results, strict=True)),
        )


def symptoms():
    """A label counts as found when the concept that the label itself reads as is in the report."""
    from huizhen.clinic import Clinic
    from huizhen.content.loader import Content

    broader = Clinic(Content()).vocabulary.broader
    cases = rows("zh-dialogues/dxy.jsonl")
    labels = sorted({label for case in cases for label in case["explicit"]})
    concepts = {
        label: {fact["concept"] for fact in result["facts"]}
        for label, result in zip(labels, screen(labels), strict=True)
    }
    hits = []
    for case, result in zip(cases, screen(case["self_report"] for case in cases), strict=True):
        for label, present in case["explicit"].items():
            status = "present" if present else "absent"
            facts = [fact["concept"] for fact in result["facts"] if fact["status"] == status]
            hits.append(any(concepts[label] & broader[concept] for concept in facts))
    show("symptoms found in parents' reports, zh", hits)


def main():
    print("Rules alone, through `huizhen screen`")
    for language in ("en", "zh"):
        cases = [case for case in rows(HELD_OUT) if case["id"].startswith(language)]
        urgency(f"Held-out cases, model-written and model-labelled, {language}", cases)
    if not SHARED_DATA.is_dir():
        print(" Public data: skipped, as there is no ../shared/data")
        return
    urgency("Public data", rows(*sorted((SHARED_DATA / "triage").glob("*.jsonl"))))
    domain()
    symptoms()


if __name__ == "__main__":
    main()
