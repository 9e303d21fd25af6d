"""The consultations, drawn from the public data by a seeded rule.

Each source is shuffled, and its first rows are taken that rules place in the intended mode and
that are no emergency. A case record must also lead to a syndrome, or most of its team would have
no work. Nothing is chosen for its speed.
"""

import csv
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from bench.race.patient import Patient
from huizhen.clinic import Clinic
from huizhen.tcm.results import TeamResult
from tests.support.desk import Desk
from tests.support.processes import SHARED_DATA

SEED = 9
RECORD_QUESTIONS = {
    "en": ["Is my blood pressure under control?", "What medicines am I on at the moment?"],
    "zh": ["帮我看看病历，最近有没有异常的指标", "我的血糖这几年控制得怎么样？"],
}


@dataclass(frozen=True)
class Case:
    mode: str
    language: str
    opening: str
    history: str = ""
    """What else the patient knows, and tells only if asked."""
    file: Path | None = None


def draw(clinic: Clinic) -> list[Case]:
    sources = [
        (_notes("symptoms", ""), 3),
        (_messages(), 2),
        (_parents(), 5),
        (_questions("en"), 2),
        (_questions("zh"), 2),
        (_records("en"), 1),
        (_records("zh"), 1),
        (_labs("en", "Could you explain these results to me?", ".pdf"), 1),
        (_labs("zh", "帮我看看这份化验单", ".txt", ".csv"), 1),
        (_medicines("en", "I take {} every day. Is it safe to take {} as well?"), 1),
        (_medicines("zh", "我一直在吃{}，可以和{}一起吃吗？"), 1),
        (_notes("tcm", " I would like a traditional Chinese medicine view."), 1),
        (_case_records(), 3),
    ]
    return [
        case
        for source, count in sources
        for case in islice((case for case in source if _fits(clinic, case)), count)
    ]


def _fits(clinic: Clinic, case: Case) -> bool:
    desk, patient = Desk(clinic), Patient(clinic, case.opening, case.history, typing=False)
    files = [desk.upload(case.file.read_bytes(), case.file.name)] if case.file else []
    desk.say(case.opening, attachments=files)
    if case.mode == "question":
        return not desk.current.started
    while desk.current.awaits_answer:
        answer = patient.answer(desk.current.open_request)
        desk.say(option=answer.option) if answer.option else desk.say(answer.words)
    patterns = filter(
        None, (TeamResult.of(e.opinion).pattern for e in desk.current.experts if e.opinion)
    )
    if case.mode == "tcm" and case.language == "zh" and not any(one.syndromes for one in patterns):
        return False
    return desk.current.control.modes == [case.mode] and not desk.current.triage.warning


def _shuffled(items) -> list:
    items = list(items)
    random.Random(SEED).shuffle(items)
    return items


def _rows(name: str) -> list[dict]:
    return _shuffled(map(json.loads, (SHARED_DATA / name).read_text("utf-8").splitlines()))


def _notes(mode: str, request: str) -> Iterator[Case]:
    rows = _rows("triage/levine.jsonl")
    for row in reversed(rows) if request else rows:
        opening, _, rest = row["text"].partition(". ")
        yield Case(mode, "en", f"{opening}.{request}", rest)


def _messages() -> Iterator[Case]:
    for row in {row["case"]: row for row in _rows("triage/ramaswamy.jsonl")}.values():
        sentences = re.split(r"(?<=[.?!]) ", row["text_natural"])
        yield Case("symptoms", "en", " ".join(sentences[:2]), " ".join(sentences[2:]))


def _parents() -> Iterator[Case]:
    for row in _rows("zh-dialogues/dxy.jsonl"):
        later = "，".join(name for name, present in row["implicit"].items() if present)
        yield Case("symptoms", "zh", row["self_report"], later)


def _questions(language: str) -> Iterator[Case]:
    rows = (row for row in _rows(f"intent/{language}.jsonl") if row["gold"] == "medical")
    return (Case("question", language, row["text"]) for row in rows)


def _records(language: str) -> Iterator[Case]:
    files = _shuffled(sorted((SHARED_DATA / "fhir-synthea").glob("*_*.json")))
    for file, question in zip(files, cycle(_shuffled(RECORD_QUESTIONS[language]))):
        yield Case("record", language, question, file=file)


def _labs(language: str, request: str, *suffixes: str) -> Iterator[Case]:
    files = _shuffled(sorted((SHARED_DATA / "lab-reports").iterdir()))
    return (Case("labs", language, request, file=f) for f in files if f.suffix in suffixes)


def _medicines(language: str, request: str) -> Iterator[Case]:
    lines = (SHARED_DATA / "ddi/onc-high-priority.csv").read_text("utf-8").splitlines()
    rows = _shuffled(csv.DictReader(lines))
    for row in rows if language == "en" else reversed(rows):
        names = (row[key].lower() for key in ("drug_a", "drug_b"))
        yield Case("medicines", language, request.format(*names))


def _case_records() -> Iterator[Case]:
    for row in _rows("tcm-sdt/cases.jsonl"):
        person, found, story = row["text"].partition("主诉及病史：")
        if found:
            complaint, _, rest = story.partition("。")
            history = f"{person.partition('。')[0]}。{rest}"
            yield Case("tcm", "zh", f"想请中医看看，{complaint}。", history)
