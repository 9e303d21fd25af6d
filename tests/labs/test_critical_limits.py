"""A value raises the same urgency in a report as when it is typed in a message."""

import pytest

from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import RedFlag
from huizhen.clinical.urgency import highest, rank
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.judgement import judge
from huizhen.labs.ranges import Subject

CONTENT = Content()
VOCABULARY = Vocabulary.load(CONTENT)
FILES = CONTENT.read_folder("red_flags", dict[str, RedFlag])
MEASURES = {name: one for name, one in load_analytes(CONTENT).by_id.items() if one.concept}
PEOPLE = [{}, *({"age": age} for age in (0.02, 0.5, 2, 4, 5, 8, 14, 40))]
PEOPLE += [{"age": 30, state: None} for state in ("pregnant", "dialysis", "copd")]
STRICTER = {"bilirubin", "bicarbonate", "platelets", "systolic"}
"""Also critical where no rule is: deep jaundice, alkalosis, thrombocytosis, shock in an infant."""


def findings(values):
    return Findings(
        [
            VOCABULARY.fact(name, "en", "present", "").changed(value=value)
            for name, value in values.items()
        ],
        VOCABULARY,
    )


def values_to_try(analyte, flags):
    """Both sides of every number that either file names."""
    words = " ".join(flag.when.source for flag in flags).replace(")", " ").replace(",", " ").split()
    numbers = {float(words[n + 2]) for n, word in enumerate(words[:-2]) if word == analyte.concept}
    for _, table in analyte.critical_limits:
        numbers |= {one.low or one.high for limits in table.values() for one in limits}
    near = {number + step for number in numbers for step in (-0.01, 0, 0.01)}
    return sorted(value for value in near if value in analyte.plausible)


@pytest.mark.parametrize("name", MEASURES)
def test_limits_agree_with_the_red_flags(name):
    analyte = MEASURES[name]
    assert analyte.unit == VOCABULARY.concepts[analyte.concept].unit
    flags = [
        f for file in FILES.values() for f in file.values() if analyte.concept in f.when.concepts
    ]
    wrong = []
    for person in PEOPLE:
        for value in values_to_try(analyte, flags):
            known = findings(person | {analyte.concept: value})
            ruled = highest("routine", *(flag.level for flag in flags if flag.when.holds(known)))
            result = judge(CONTENT, analyte, value, unit=analyte.unit, subject=Subject.of(known))
            judged = highest("routine", result.level)
            if rank(judged) < rank(ruled) or (judged != ruled and name not in STRICTER):
                wrong.append((person, value, judged, ruled))
    assert not wrong, str(wrong)
