"""How a report is spelt changes none of its results."""

import random

import pytest

from huizhen.labs.reports.sheet import parse_text
from huizhen.text.units import load_units
from tests.labs.reports.files import CONTENT, read
from tests.support.spellings import RESPELLINGS, in_chinese, in_english

TESTS = [
    ("Potassium", "血钾", "mmol/L", "3.5-5.3", 2, 8),
    ("Fasting glucose", "空腹血糖", "mg/dL", "70-99", 30, 500),
    ("Creatinine", "肌酐", "umol/L", "57-111", 40, 900),
    ("White cells", "白细胞计数", "10^9/L", "3.5-9.5", 1, 40),
    ("Triglycerides", "甘油三酯", "mmol/L", "<1.7", 1, 9),
    ("Total bilirubin", "总胆红素", "umol/L", "3.4-20.5", 3, 300),
]
LAYOUTS = [
    ("Sex: female  Age: 7 months\nTest  Result  Unit  Range\n", "{en}  {value}  {unit}  {range}\n"),
    ("性别：女  年龄：7个月\n检验项目  结果  单位  参考范围\n", "{zh}  {value}  {unit}  {range}\n"),
    ("", "my {en} was {value} {unit}. "),
    ("乙肝表面抗原：阳性。", "今天测的{zh}是{value} {unit}，"),
    ("尿常规\n随机尿 葡萄糖 阴性\n生化检验\n", "{zh} {value} {unit} 参考值 {range}\n"),
]


def findings(text):
    report, units = read(text), load_units(CONTENT)
    return len(report.unread), [
        (
            one.loinc,
            None if isinstance(one.value, str) else one.value,
            units.read(one.unit or ""),
            (one.flag, one.level, one.range, one.assumed_adult),
        )
        for one in report.results
    ]


@pytest.mark.parametrize("respell", RESPELLINGS)
@pytest.mark.parametrize(("head", "line"), LAYOUTS)
def test_a_respelt_report_has_the_same_results(respell, head, line):
    chance = random.Random(13)
    for _ in range(6):
        text = head + "".join(
            line.format(
                en=en, zh=zh, unit=unit, range=limits, value=round(chance.uniform(*ends), 1)
            )
            for en, zh, unit, limits, *ends in chance.sample(TESTS, 3)
        )
        expected = findings(text)
        assert len(expected[1]) >= 3
        assert findings(other := respell(text, chance)) == expected, other


def test_a_value_in_words_is_the_value_in_digits():
    chance = random.Random(13)
    for en, zh, unit, _, *ends in TESTS * 5:
        value = round(chance.uniform(*ends), chance.choice([0, 1]))
        for form, spell in (
            (f"my {en} is {{}} {unit}", in_english),
            (f"{zh}{{}} {unit}", in_chinese),
        ):
            assert findings(text := form.format(spell(value))) == findings(form.format(value)), text


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("肌钙蛋白零点九", [0.9]),
        ("血鉀六點八", [6.8]),
        ("血糖2点8", [2.8]),
        ("Potassium six point eight and sodium 131", [6.8, 131]),
        ("血压一百八/一百一", [180, 110]),
        ("白细胞十二点三 中性粒细胞百分比 78.5%", [12.3, 78.5]),
        ("体重(千克) 70", [70]),
        ("血糖有两次偏高", []),
        ("血糖有十几年了", []),
        ("my glucose was high three times", []),
    ],
)
def test_only_a_result_is_read_from_words(text, values):
    rows = parse_text(CONTENT, text).rows
    assert [row.value for row in rows] == values
    assert all(row.line == text for row in rows)


def test_names_and_words_keep_their_script():
    sheet = parse_text(CONTENT, "姓名：張偉\n血紅蛋白 98 g/L\n乙肝表面抗原 陰性")
    assert sheet.names == ("張偉",)
    assert [(row.name, row.value) for row in sheet.rows] == [
        ("血紅蛋白", 98),
        ("乙肝表面抗原", "陰性"),
    ]


@pytest.mark.parametrize(
    ("age", "years"),
    [
        *[(f"6{word}", 0.5) for word in ("月", "个月", "個月", " mo", " mos", " Months")],
        *[(f"26{word}", 0.5) for word in ("周", " wks", " weeks")],
        *[(f"183{word}", 0.5) for word in ("天", "d", " days")],
        *[(f"45{word}", 45) for word in ("", "周岁", " M", " yrs", " Mobile", " Dr Li", "分")],
    ],
)
def test_an_age_is_read_in_any_unit(age, years):
    assert parse_text(CONTENT, f"Age: {age}").age == pytest.approx(years, abs=0.01)
