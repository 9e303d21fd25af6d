import re
from collections import Counter

import pytest

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.axes import Axes
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import load_herbs
from huizhen.tcm.syndromes import axes_of, load_syndromes
from huizhen.text.phrases import name_key
from tests.support.processes import SHARED_DATA

CONTENT = Content()
SYNDROMES = load_syndromes(CONTENT)
FORMULAS = load_formulas(CONTENT)
HERBS = load_herbs(CONTENT)


def foods_of(care):
    names = [*care.diet.foods, *(n for recipe in care.diet.recipes for n in recipe.ingredients)]
    return [HERBS.find(name) for name in names]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("肾阳虚", "kidney_yang_deficiency"),
        ("腎陽虛證", "kidney_yang_deficiency"),
        ("Kidney-Yang Deficiency pattern", "kidney_yang_deficiency"),
        ("脾肾阳虚证", "spleen_kidney_yang"),
        ("肝郁脾虚兼湿热", "liver_spleen damp_heat"),
        ("气阴两虚证，夹瘀", "qi_yin_deficiency blood_stasis"),
        ("spleen qi deficiency with blood stasis", "spleen_qi_deficiency blood_stasis"),
        ("肝郁脾虚 (liver stagnation and spleen deficiency)", "liver_spleen"),
        ("肝郁脾虚兼量子失衡", ""),
        ("非肾阳虚", ""),
        ("证", ""),
        ("", ""),
        ("气虚" * 10_000, ""),
    ],
    ids=lambda value: value[:20],
)
def test_names(name, expected):
    assert [one.id for one in SYNDROMES.find(name)] == expected.split()


def test_each_name_belongs_to_one_syndrome():
    for syndrome in SYNDROMES.all.values():
        for name in (syndrome.name.zh, *syndrome.names):
            assert SYNDROMES.find(name) == [syndrome], name


def test_axes_merge_and_agree():
    cold, hot = (axes_of(SYNDROMES.find(name)) for name in ("脾阳虚", "风热犯表"))
    both = axes_of(SYNDROMES.find("脾阳虚兼风热犯表"))
    assert {value for _, value in both} == {"mixed"}
    assert axes_of(SYNDROMES.find("脾阳虚兼气虚")) == cold
    assert axes_of([]) == Axes()
    assert not cold.agrees_with(hot)
    assert all(cold.agrees_with(other) for other in (cold, both, Axes()))


@pytest.mark.parametrize(
    ("name", "plan"),
    [("肾阳虚兼气虚", "warm_yang"), ("肾阳虚兼胃火", "plain"), ("气虚兼心血瘀阻", "see_doctor")],
)
def test_care_for_a_combined_syndrome(name, plan):
    assert SYNDROMES.care_for(SYNDROMES.find(name)) is SYNDROMES.care[plan]


def test_diets_hold_only_harmless_foods():
    for care in SYNDROMES.care.values():
        assert [f.name for f in foods_of(care) if not (f.food or f.listed) or f.toxicity] == []


def test_no_diet_works_against_its_syndrome():
    wrong = {"cold": "寒凉", "heat": "温热"}
    clashes = {
        (one.care, one.axes.temperature, food.name)
        for one in SYNDROMES.all.values()
        for food in foods_of(SYNDROMES.care[one.care])
        if food.nature in wrong.get(one.axes.temperature, "")
    }
    assert clashes == set()


def test_no_diet_drains_the_weak_or_gives_tonics_for_an_excess():
    clashes = {
        (one.care, one.axes.strength, food.name)
        for one in SYNDROMES.all.values()
        for food in foods_of(SYNDROMES.care[one.care])
        if not food.food
        and {"deficiency": food.drains, "excess": food.tonifies}.get(one.axes.strength)
    }
    assert clashes == set()


def test_every_herb_and_point_is_known():
    points = load_acupoints(CONTENT)
    assert [p for s in SYNDROMES.all.values() for p in s.acupoints if not points.find(p)] == []
    assert [n for f in FORMULAS.all.values() for n in f.ingredients if not HERBS.find(n)] == []


@pytest.mark.parametrize("name", ["逍遥散", "逍遙丸", "xiāo yáo sǎn", "Free Wanderer Powder"])
def test_a_formula_is_found_by_any_name(name):
    assert FORMULAS.find(name).name.zh == "逍遥散"


def test_formula_names_are_exact_and_distinct():
    assert FORMULAS.find("逍遥散加减") is None
    names = (n for f in FORMULAS.all.values() for n in (f.name.zh, f.name.en, f.pinyin, *f.also))
    assert max(Counter(map(name_key, names)).values()) == 1


BOOKS = {"伤寒论": "shanghan-lun", "金匮要略": "jingui-yaolue", "温病条辨": "wenbing-tiaobian"}
AS_PRINTED = {
    "白芍": "芍药", "炙甘草": "甘草", "生地黄": "地黄|生地", "火麻仁": "麻子?仁", "花椒": "蜀椒",
    "麦冬": "麦门冬", "蜂蜜": "蜜", "饴糖": "胶饴", "旋覆花": "旋复花", "代赭石": "代赭",
    "山药": "薯蓣", "紫苏叶": "苏叶", "川芎": "芎", "瓜蒌": "栝蒌", "灶心土": "黄土",
    "金银花": "银花", "荆芥": "芥穗", "淡豆豉": "豉", "芦根": "苇根", "白扁豆花": "扁豆花",
    "白豆蔻": "蔻仁", "薏苡仁": "薏", "栀子": "栀", "水牛角": "犀角", "玄参": "元参",
    "牡丹皮": "丹皮", "北沙参": "沙参", "天花粉": "花粉", "白扁豆": "扁豆", "陈皮": "桔皮",
    "浙贝母": "象贝", "龟甲": "龟板", "莲子心": "莲心", "酸枣仁": "枣仁", "桔梗": "苦梗",
    "蚕沙": "蚕砂",
}  # fmt: skip


@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="needs the public data")
@pytest.mark.parametrize("book", BOOKS)
def test_the_source_book_lists_the_ingredients_after_the_name(book):
    printed = (SHARED_DATA / "tcm-classics" / f"{BOOKS[book]}.txt").read_text()
    text = re.sub(
        r"\s|（[^（）]*）",
        "",
        printed.replace("黄 桂枝", "黄芪桂枝").replace("黄 （", "黄芪（").replace("浓朴", "厚朴"),
    )
    missing = {}
    for formula in (one for one in FORMULAS.all.values() if one.source == book):
        names = re.finditer("|".join((formula.name.zh, *formula.also)), text)
        lacks = [
            [
                herb
                for herb in formula.ingredients
                if not re.search(f"{herb}|{AS_PRINTED.get(herb, herb)}", text[name.start() :][:200])
            ]
            for name in names
        ]
        if [] not in lacks and formula.name.zh != "黄芪建中汤":  # given only as 小建中汤 with 黄芪
            missing[formula.name.zh] = min(lacks, key=len, default=None)
    assert missing == {}


def test_a_sites_mistake_is_named_with_its_line(tmp_path):
    own = CONTENT.files("tcm/syndromes")["lung"].read_text().replace("玉屏风散", "无名散")
    (tmp_path / "tcm/syndromes").mkdir(parents=True)
    (tmp_path / "tcm/syndromes/lung.yaml").write_text(own)
    with pytest.raises(ContentError, match=r"lung.yaml:\d+: .*no formula named '无名散'"):
        load_syndromes(Content(tmp_path))
