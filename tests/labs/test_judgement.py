import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.judgement import judge
from huizhen.labs.ranges import Range, Subject

CONTENT = Content()
ANALYTES = load_analytes(CONTENT)
MAN = Subject(sex="male", age=(40, 40))
WOMAN = Subject(sex="female", age=(30, 30))
ADULT = Subject(age=(40, 40))
CHILD = Subject(age=(4, 4))


def judged(name, value, unit, subject=MAN, **options):
    analyte = ANALYTES.find(name, unit)
    return judge(CONTENT, analyte, value, unit=unit, subject=subject, **options)


@pytest.mark.parametrize(
    ("name", "value", "unit", "subject", "flag"),
    [
        ("Hb", 122, "g/L", MAN, "low"),
        ("Hb", 122, "g/L", WOMAN, "normal"),
        ("Hb", 122, "g/L", ADULT, "unknown"),
        ("Hb", 10, "g/dL", ADULT, "low"),
        ("Hb", 112, "g/L", Subject(pregnant=True), "normal"),
        ("Hb", 8, "g/dL", MAN, "low"),
        ("Hb", 7.9, "g/dL", MAN, "critical"),
        ("ALP", 300, "U/L", CHILD, "normal"),
        ("ALP", 300, "U/L", MAN, "high"),
        ("creatinine", 80, "umol/L", CHILD, "high"),
        ("IgG", 5, "g/L", CHILD, "unknown"),
        ("glucose", 70, "mg/dL", MAN, "normal"),
        ("glucose", 7.2, "mmol/L", MAN, "normal"),
        ("fasting glucose", 7.2, "mmol/L", MAN, "high"),
        ("cholesterol", 200, "mg/dL", MAN, "high"),
        ("creatinine", 700, "umol/L", Subject(age=(60, 60), dialysis=True), "high"),
        ("INR", 1, None, MAN, "normal"),
        ("glucose", 5, "U/L", MAN, "unknown"),
        ("glucose", float("nan"), "mmol/L", MAN, "unknown"),
    ],
)
def test_flags(name, value, unit, subject, flag):
    assert judged(name, value, unit, subject).flag == flag


def test_an_unknown_age_is_not_taken_for_an_adults():
    result = judged("ALP", 300, "U/L", Subject())
    assert (result.flag, result.if_adult) == ("unknown", "high")


def test_the_range_is_in_the_results_own_unit():
    result = judged("fasting glucose", 126, "mg/dL")
    assert (str(result.range), result.level) == ("70–110", "routine")
    assert result.standard == pytest.approx(7, abs=0.01)


def test_a_printed_range_wins_but_not_over_a_critical_limit():
    wide = Range(low=3.5, high=7.5)
    assert judged("K", 5.5, "mmol/L", printed=wide).flag == "normal"
    result = judged("K", 6.8, "mmol/L", printed=wide)
    assert (result.flag, result.direction, result.level) == ("critical", "high", "emergency")
    assert judged("K", 6.8, "mmol/L", printed=Range(low=35, high=53)).flag == "critical"


def test_an_unknown_test_is_judged_only_by_a_printed_range():
    assert (
        judged("zeta factor", 5, "U/L", printed=Range(high=5, high_exclusive=True)).flag == "high"
    )
    assert judged("zeta factor", 5, "U/L").flag == "unknown"
    assert judged("zeta factor", 5, "U/L", printed=Range(low=9, high=1)).flag == "unknown"


def test_white_cells_in_urine_are_not_a_critically_low_blood_count():
    result = judged("WBC", 500, "/uL", printed=Range(low=0, high=28))
    assert (result.flag, result.possibly_critical) == ("high", False)


def test_a_misprinted_unit_does_not_hide_a_critical_value():
    assert judged("Hb", 5.5, "g/L", printed=Range(low=13, high=17)).possibly_critical


@pytest.mark.parametrize(
    ("name", "comparator", "value", "unit", "flag", "possibly_critical"),
    [
        ("CRP", "<", 5, "mg/L", "normal", False),
        ("CRP", "<", 20, "mg/L", "unknown", False),
        ("eGFR", ">", 60, "mL/min/1.73m2", "normal", False),
        ("TSH", "<", 0.01, "mIU/L", "low", False),
        ("glucose", "<", 3, "mmol/L", "critical", False),
        ("glucose", "<=", 3, "mmol/L", "low", True),
        ("glucose", ">", 600, "mg/dL", "critical", False),
    ],
)
def test_a_bound_counts_only_if_all_beyond_it_agrees(
    name, comparator, value, unit, flag, possibly_critical
):
    result = judged(name, value, unit, comparator=comparator)
    assert (result.flag, result.possibly_critical) == (flag, possibly_critical)


def test_a_missing_unit_is_asked_about_only_when_it_matters():
    result = judged("glucose", 45, None)
    assert (result.flag, result.standard, result.possibly_critical) == ("unknown", None, True)
    assert result.possible_units == ("mmol/L", "mg/dL")
    assert judged("neutrophils", 65, None).possible_units == ("10^9/L", "/µL", "%")
    assert judged("D-dimer", 0.4, "mg/L").possible_units == ("mg/L FEU", "mg/L DDU")
    assert judged("D-dimer", 3, "mg/L").flag == "high"
    assert judged("sodium", 118, None).level == "emergency"


def test_a_printed_range_can_settle_the_unit():
    result = judged("glucose", 45, None, printed=Range(low=70, high=100))
    assert (result.flag, result.direction, result.possible_units) == ("critical", "low", ())


def test_an_impossible_value_is_marked_and_not_judged():
    result = judged("K", 45, "mmol/L")
    assert (result.flag, result.implausible, result.possibly_critical) == ("unknown", True, True)


def test_no_built_in_range_is_impossible_or_upside_down_against_its_limits():
    for name, analyte in ANALYTES.by_id.items():
        for group, limits in analyte.ranges.items():
            age = max(group.ages[0], 30) if group.ages[1] > 30 else group.ages[0]
            state = {group.state: True} if group.state else {}
            subject = Subject(sex=group.sex or "female", age=(age, age), **state)
            middle = ((limits.low or 0) + (limits.high or limits.low * 1.5)) / 2
            result = judge(CONTENT, analyte, middle, unit=analyte.unit, subject=subject)
            assert result.flag == "normal", (name, group)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(sorted(ANALYTES.by_id)),
    st.floats(0, 500),
    st.sampled_from(["male", "female"]),
    st.floats(0, 100),
)
def test_what_is_said_of_anyone_holds_for_everyone(name, value, sex, age):
    analyte = ANALYTES.by_id[name]
    anyone = judge(CONTENT, analyte, value, unit=analyte.unit)
    one = judge(
        CONTENT, analyte, value, unit=analyte.unit, subject=Subject(sex=sex, age=(age, age))
    )
    if anyone.flag in ("low", "normal", "high"):
        assert one.flag in (anyone.flag, "critical")


@pytest.mark.parametrize(("value", "alarming"), [(5.5, False), (45, True)])
def test_a_far_fetched_unit_does_not_make_a_value_possibly_critical(value, alarming):
    result = judged("glucose", value, None)
    assert (result.possible_units, result.possibly_critical) == (("mmol/L", "mg/dL"), alarming)
