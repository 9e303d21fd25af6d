import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import Question
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.tcm.axes import Axes
from huizhen.tcm.constitution import estimate_constitution
from huizhen.tcm.differentiate import differentiate_findings
from huizhen.tcm.signs import read_findings, read_signs
from huizhen.tcm.syndromes import load_syndromes
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import find_tool
from huizhen.tools.tcm import MAX_CHARACTERS

CONTENT = Content()
VOCABULARY = Vocabulary.load(CONTENT)
SYNDROMES = load_syndromes(CONTENT).all
SIGNS = [name for name, concept in VOCABULARY.concepts.items() if concept.kind == "tcm"]


def told(*present, absent=()):
    statuses = dict.fromkeys(absent, "absent") | dict.fromkeys(present, "present")
    facts = [VOCABULARY.fact(name, "en", status, name) for name, status in statuses.items()]
    return Findings([fact.changed(certainty="confirmed") for fact in facts], VOCABULARY)


def run(text, confirmed=True):
    arguments = {"text": text, "confirmed": confirmed}
    return find_tool("differentiate").call(ToolContext([], CONTENT), arguments)


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("舌淡红苔薄黄腻", "tongue_normal coating_yellow coating_greasy"),
        ("舌质淡红，苔薄白", "tongue_normal coating_white"),
        ("舌淡胖有齿痕，苔白滑", "tongue_pale tongue_plump coating_white coating_wet"),
        ("舌红少苔脉细数", "tongue_red coating_scant pulse_thin pulse_rapid"),
        ("脉弦细数", "pulse_wiry pulse_thin pulse_rapid"),
        ("脈沉滑而數", "pulse_deep pulse_slippery pulse_rapid"),
        ("脉沉细无力", "pulse_deep pulse_thin pulse_weak"),
        ("苔黄脉滑", "coating_yellow pulse_slippery"),
        ("脉弦，大便数日一行", "pulse_wiry"),
        ("口干苦，便溏", "bitter_taste loose_stool"),
        ("腰膝酸冷", "sore_back_knees cold_back"),
        ("无口苦，无自汗", ""),
        ("red tongue with a greasy yellow coating", "tongue_red coating_greasy coating_yellow"),
        ("pale red tongue, thin white coating", "tongue_normal coating_white"),
        ("The pulse is wiry, thin and rapid", "pulse_wiry pulse_thin pulse_rapid"),
        ("wiry pulse, and I fall asleep fast", "pulse_wiry"),
        ("no bitter taste", ""),
    ],
)
def test_signs_are_read(text, signs):
    facts = read_signs(CONTENT, text, "zh")
    assert {fact.concept for fact in facts if fact.status == "present"} == set(signs.split())
    assert all(fact.quote in text for fact in facts)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_label_reads_as_its_sign(language):
    labels = {name: VOCABULARY.concepts[name].label[language] for name in SIGNS}
    assert [n for n, label in labels.items() if not read_findings(CONTENT, label).holds(n)] == []


def test_no_sign_can_reach_triage():
    for name in SIGNS:
        concept = VOCABULARY.concepts[name]
        assert not concept.en + concept.zh
        assert VOCABULARY.broader[name] <= set(SIGNS)


def test_the_checklists_are_short_and_never_urgent():
    for name, question in CONTENT.read("questions/tcm", dict[str, Question]).items():
        assert name.startswith("tcm_")
        assert len(question.any_of) <= 12
        assert not question.danger


@pytest.mark.parametrize(
    ("text", "syndrome"),
    [
        ("恶寒重，发热轻，无汗，头痛身痛，鼻塞流清涕，苔薄白，脉浮紧", "wind_cold"),
        ("发热，微恶风，咽喉肿痛，口渴，舌边尖红，苔薄黄，脉浮数", "wind_heat"),
        ("寒热往来，胸胁苦满，口苦咽干，不欲饮食，脉弦", "shaoyang"),
        ("纳呆，食后腹胀，便溏，神疲乏力，舌淡苔白，脉缓弱", "spleen_qi_deficiency"),
        ("心悸健忘，失眠多梦，食少便溏，倦怠，面色萎黄，舌淡，脉细弱", "heart_spleen_deficiency"),
        ("胸闷刺痛，入夜尤甚，心悸，舌紫暗，脉涩", "heart_blood_stasis"),
        ("胃脘胀痛，连及两胁，嗳气吞酸，情志不畅时加重，脉弦", "liver_stomach"),
        ("咳喘，痰多色黄，胸闷，舌红苔黄腻，脉滑数", "phlegm_heat_lung"),
        ("眩晕耳鸣，头目胀痛，急躁易怒，腰膝酸软，舌红，脉弦", "liver_yang_rising"),
        ("特别怕冷，手脚冰凉，腰酸腿软，晚上老起夜", "kidney_yang_deficiency"),
        ("来例假肚子疼，有血块，热敷会好一些，平时手脚冰凉", "cold_womb"),
        ("最近压力大，老叹气，两肋胀，爱发脾气", "liver_qi_stagnation"),
        (
            "Sore lower back, ringing ears, night sweats and hot palms. Red tongue, no coating.",
            "kidney_yin_deficiency",
        ),
        (
            "I'm always tired, with no appetite, bloating after meals and loose stools.",
            "spleen_qi_deficiency",
        ),
        ("Headache, red eyes, a bitter taste, and I get angry easily", "liver_fire"),
    ],
)
def test_a_typical_case_gets_its_syndrome_alone(text, syndrome):
    result = run(text)
    assert [one.id for one in result.chosen] == [syndrome]
    assert result.axes == SYNDROMES[syndrome].axes


@pytest.mark.parametrize(
    ("text", "leading"),
    [
        ("胃老是隐隐地疼，热敷一下就舒服，不敢吃凉的，没胃口", "stomach_cold_deficiency"),
        ("I catch colds easily, sweat easily and get short of breath", "lung_qi_deficiency"),
    ],
)
def test_a_close_call_gives_the_alternatives(text, leading):
    result = run(text)
    assert (result.chosen, result.alternatives[0].id) == ([], leading)
    assert any(one.told_by for one in result.alternatives)


def test_each_syndrome_comes_first_on_its_own_signs():
    for name, syndrome in SYNDROMES.items():
        signs = [sign.source.split()[0] for sign in syndrome.key + syndrome.supporting]
        result = differentiate_findings(CONTENT, told(syndrome.chief[0], *signs))
        assert (result.chosen or result.alternatives)[0].id == name


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello",
        "头痛",
        "I am tired",
        "口苦，失眠",
        "舌淡红苔薄白",
        "没有怕冷，没有腰酸，没有夜尿多",
    ],
)
def test_too_little_is_undetermined(text):
    result = run(text)
    assert (result.chosen, result.alternatives, result.axes) == ([], (), Axes())
    assert result.describe("en", CONTENT)[0].source is None


@pytest.mark.parametrize("text", ["腰酸，夜尿多", "便溏，胃脘痛", "失眠多梦"])
def test_one_phrase_is_one_sign(text):
    assert run(text).syndrome is None


def test_another_persons_signs_do_not_count():
    assert run("我妈妈怕冷，手脚冰凉。我腰酸，夜尿多").syndrome is None


def test_two_syndromes_combine_and_their_axes_mix():
    result = run("腰膝酸软，畏寒肢冷，夜尿多，阳痿。又有口臭，牙龈肿痛，消谷善饥，喜冷饮")
    assert {one.id for one in result.chosen} == {"kidney_yang_deficiency", "stomach_fire"}
    first, second = (set(one.key_symptoms) for one in result.chosen)
    assert first.isdisjoint(second)
    assert "寒热错杂、虚实夹杂" in "".join(line.text for line in result.describe("zh", CONTENT))


def test_confidence_follows_the_evidence():
    def confidence(*more, absent=()):
        findings = told("quick_temper", "red_eye", "bitter_taste", *more, absent=absent)
        return differentiate_findings(CONTENT, findings).syndrome.confidence

    assert confidence(absent=["red_face"]) < confidence() < confidence("red_face", "tongue_red")
    assert confidence("tongue_pale") < confidence()


def test_a_serious_syndrome_sends_to_a_doctor_first():
    assert "See a doctor" in run("胸部刺痛，舌紫暗，脉涩").describe("en", CONTENT)[0].text


def test_with_no_text_the_patient_is_used():
    context = ToolContext([], CONTENT, told("quick_temper", "red_eye", "bitter_taste"))
    assert find_tool("differentiate").call(context, {}).syndrome.id == "liver_fire"


def test_too_long_a_text_is_refused():
    with pytest.raises(InputError, match="text"):
        run("口" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ("", []),
        ("cold_intolerance", []),
        ("feels_robust", ["balanced"]),
        ("feels_robust oily_skin", []),
        ("allergy_prone hives", ["special"]),
        (
            "cold_intolerance cold_extremities weak_voice fatigue",
            ["yang_deficient", "qi_deficient"],
        ),
    ],
)
def test_constitution(signs, expected):
    assert [one.id for one in estimate_constitution(CONTENT, told(*signs.split()))] == expected


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sets(st.sampled_from(sorted({c for s in SYNDROMES.values() for c in s.concepts}))))
def test_any_signs_give_a_sound_result(signs):
    findings = told(*sorted(signs))
    result = differentiate_findings(CONTENT, findings)
    for one in (*result.chosen, *result.alternatives):
        assert 0 <= one.confidence <= 1
        assert set(one.key_symptoms) <= set(findings.facts)
    assert all(result.axes.agrees_with(one.axes) for one in result.syndromes(CONTENT))
    assert result.describe("en", CONTENT)
    assert result.describe("zh", CONTENT)
