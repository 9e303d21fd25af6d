import json
from collections import Counter

import pytest

from huizhen.clinical.urgency import LEVELS
from huizhen.errors import InputError
from huizhen.evaluation.cases import SHIPPED, RecordQuestion, Vignette, read_cases
from tests.support.processes import SHARED_DATA

ROW = {"id": "a", "text": "我咳嗽三天了，晚上更厉害，没有发烧。", "gold": ["routine"]}
QUESTION = {"id": "q", "text": "My HbA1c?", "record": "record.json", "answer": "7.3"}


def written(folder, *rows, encoding="utf-8", ending="\n"):
    lines = [row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows]
    path = folder / "cases.jsonl"
    path.write_bytes(ending.join(lines).encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding, ending):
    path = written(tmp_path, ROW, "", {**ROW, "id": "b"}, encoding=encoding, ending=ending)
    assert read_cases(path) == [Vignette(**ROW), Vignette(**{**ROW, "id": "b"})]


def test_single_values_blanks_and_a_data_sets_own_fields_are_taken(tmp_path):
    row = {**ROW, "id": 7, "gold": " Self-care", "diagnosis": "", "source_label": "B"}
    (case,) = read_cases(written(tmp_path, row))
    assert (case.id, case.gold, case.diagnosis) == ("7", ["self_care"], None)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("{oops", "not JSON"),
        ("[" * 5000, "not JSON"),
        ("[1]", "not a JSON object"),
        (ROW, "the id 'a' is used twice"),
        ({**ROW, "gold": ["soon"]}, "gold: Input should be 'self_care'"),
        ({**ROW, "gold": []}, "gold: Field required"),
        ({**ROW, "text": "  "}, "text: String should have at least 1"),
        ({**ROW, "openning": "Hi"}, "is it 'opening'"),
        ({**QUESTION, "answer": None}, "answer: Field required"),
        (QUESTION, "record.json: cannot read it"),
        ({**QUESTION, "record": "a\0b"}, "no file can have this name"),
        ({**QUESTION, "record": "cases.jsonl"}, "cannot read cases.jsonl"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, problem):
    with pytest.raises(InputError, match=f"line 2: .*{problem}"):
        read_cases(written(tmp_path, ROW, row))


def test_an_empty_or_huge_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no cases"):
        read_cases(written(tmp_path))
    with pytest.raises(InputError, match="larger than 20 MB"):
        read_cases(written(tmp_path, " " * 21 * 2**20))


def test_the_shipped_cases_cover_every_level_in_both_languages():
    cases = read_cases(SHIPPED)
    levels = Counter((c.id[:2], c.gold[0]) for c in cases if isinstance(c, Vignette))
    assert levels == {(language, level): 5 for language in ("en", "zh") for level in LEVELS}
    assert sum(isinstance(case, RecordQuestion) for case in cases) == 12


@pytest.mark.skipif(not SHARED_DATA.exists(), reason="needs the public vignettes")
@pytest.mark.parametrize("name", ["levine", "ramaswamy", "semigran"])
def test_public_vignettes_are_taken_as_they_are(name):
    path = SHARED_DATA / "triage" / f"{name}.jsonl"
    assert len(read_cases(path)) == len(path.read_bytes().splitlines())
