"""Scores `huizhen screen` on real first messages: `python -m bench.real_messages`."""

from bench.triage import rows, screen, show
from tests.support.processes import SHARED_DATA


def score(title, cases):
    print(f" {title}")
    pairs = list(zip(cases, screen(case["text"] for case in cases), strict=True))
    likely = [got for case, got in pairs if case["gold"][0] == "emergency"]
    others = [got for case, got in pairs if "emergency" not in case["gold"]]
    pressing = [got for case, got in pairs if {*case["gold"]} <= {"urgent", "emergency"}]
    show("likely emergencies with a warning or a check", (bool(got["alarm"]) for got in likely))
    show("others with a warning", (got["alarm"] == "warning" for got in others))
    show("others with a check", (got["alarm"] == "check" for got in others))
    show(
        "needs care in a day, rated self-care or not medical",
        (got["urgency"] in (None, "self_care") for got in pressing),
    )
    show("an acceptable urgency", ((g["urgency"] or "self_care") in c["gold"] for c, g in pairs))
    show("the right department", (got["department"] in case["department"] for case, got in pairs))
    show("the right kind", (got["kind"] == case["kind"] for case, got in pairs))


def main():
    print("Real first messages, model-labelled, through `huizhen screen`")
    if not SHARED_DATA.is_dir():
        print(" Skipped, as there is no ../shared/data")
        return
    files = {language: f"real-messages/{language}.jsonl" for language in ("zh", "en")}
    score("Both languages", rows(*files.values()))
    for language, file in files.items():
        score(language, rows(file))


if __name__ == "__main__":
    main()
