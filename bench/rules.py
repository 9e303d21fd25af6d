"""Times the rules on one message, and counts the questions of an interview."""

import statistics

from bench.timing import show, timed
from bench.triage import rows
from huizhen.clinic import Clinic
from huizhen.content.loader import Content
from huizhen.intake.screening import Row, screen_row
from huizhen.temporal.loading import loading
from tests.support.desk import Desk
from tests.support.processes import SHARED_DATA

PROSE = {
    "en": "It started on Monday after work with a sore throat, now I cough at night. No fever. ",
    "zh": "周一下班以后开始嗓子疼，这两天晚上咳嗽得睡不着，没有发烧，吃了点东西也没见好。",
}


def questions(clinic, openings, name):
    """Counts the experts' questions too, with "none of these" as each answer."""
    counts = []
    for opening in openings:
        desk = Desk(clinic)
        if "question" in desk.say(opening).kinds:
            desk.finish()
            counts.append(len(desk.events.of("question")))
    print(f"  {name:<52}{statistics.median(counts):>8g}     (n={len(counts)}, max {max(counts)})")


def main():
    print("The rules, in one process")
    with loading():
        clinic = Clinic(Content())
    for language, prose in PROSE.items():
        for length, target in ((2_000, 10), (20_000, None)):
            row = Row(id=1, text=(prose * length)[:length])
            seconds = [timed(screen_row, clinic, row) for _ in range(20)]
            show(f"screening {length:,} characters, {language}", seconds, target)

    labels = [p.complaints[0] for p in clinic.guidelines.protocols.values()]
    bare = [f"I have {clinic.vocabulary.concepts[name].label.en}" for name in labels]
    questions(clinic, bare, "questions after a bare complaint")
    if SHARED_DATA.is_dir():
        vignettes = rows(*sorted((SHARED_DATA / "triage").glob("*.jsonl")))
        questions(clinic, [case["text"] for case in vignettes], "questions after a vignette")
        reports = [case["self_report"] for case in rows("zh-dialogues/dxy.jsonl")]
        questions(clinic, reports, "questions after a parent's report, zh")


if __name__ == "__main__":
    main()
