import csv
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.constitution import ConstitutionId
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herb_rules import load_herb_rules
from huizhen.tcm.herbs import herbs_meant, load_herbs
from huizhen.tcm.prescription import load_reader, looks_like_a_formula
from huizhen.tcm.prose import allergens_in
from huizhen.tcm.syndromes import load_syndromes

LISTS = Path(__file__).parents[3] / "shared/data/tcm-lists"
HERBS = load_herbs(Content())


def read(text):
    return [herb.name if herb else f"?{words}" for words, herb in load_reader(Content()).read(text)]


@pytest.mark.parametrize(
    ("name", "standard"),
    [
        *[(name, "甘草") for name in ("炙甘草", "Gān Cǎo", "zhi gancao", "Honey-fried Licorice")],
        *[(name, name) for name in ("白附子", "土茯苓", "香附", "土贝母", "关木通", "广防己")],
        *[(name, name) for name in ("太子参", "姜黄", "天花粉", "生半夏", "麻黄根", "干姜")],
        ("Radix Salviae Miltiorrhizae", "丹参"),
        ("當歸", "当归"),
        ("乾薑", "干姜"),
        ("白朮", "白术"),
        ("制川烏", "川乌"),
        ("黑顺片", "附子"),
        ("制白附子", "白附子"),
        ("香附子", "香附"),
        ("法半夏", "制半夏"),
        ("生半夏片", "生半夏"),
        ("地榆炭", "地榆"),
        ("goji berries", "枸杞子"),
        ("St. John's wort", "贯叶金丝桃"),
    ],
)
def test_names(name, standard):
    assert HERBS.find(name).name == standard


@pytest.mark.parametrize("name", ["", "炙", "土人参", "甘草酸", "水半夏", "li zi", "蜜茶"])
def test_a_name_that_is_not_known_is_not_guessed(name):
    assert HERBS.find(name) is None


def test_every_chinese_and_english_name_finds_its_own_herb():
    for herb in HERBS.all.values():
        assert all(HERBS.find(name) is herb for name in (herb.name, *herb.names, *herb.en))


def test_prose_gives_the_longest_names_as_written():
    found = HERBS.named_in("可用土茯苓、當歸煲汤, with American ginseng or Dan Shen.")
    assert [one.words for one in found] == ["土茯苓", "當歸", "American ginseng", "Dan Shen"]


@pytest.mark.parametrize(
    "text",
    [
        "老人参加活动时应当归还物品，注意防风保暖。",
        "每天麻木，今天冬至，到了陌生地方，打了石膏，输了葡萄糖。",
        "His fever rose after chicken pox, and the price of the licence is steep.",
    ],
)
def test_everyday_words_are_no_herbs(text):
    assert HERBS.named_in(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "制附子10g（先煎） 三七3g(冲服) 炙甘草6g",
        "处方：\r\n1. 制附子 １０克 先煎\r\n2. 三七粉 3-6克\r\n"
        "3. 甘草(炙) 6克\r\n共7剂，水煎服，每日一剂，分两次温服。",
        "附子一枚（炮，去皮）三七十克甘草二两半",
        "附子三七甘草各10g水煎服",
        "| 药名 | 剂量 |\n|---|---|\n| 附子 | 10g |\n| 三七 | 3g |\n| 甘 草 | 6g |",
        "Rx: Zhi Fu Zi 10 g (decoct first), San Qi 3g and licorice root 6 grams",
        "fu zi san qi gan cao",
    ],
)
def test_layouts(text):
    assert read(text) == ["附子", "三七", "甘草"]


def test_what_is_not_read_is_kept():
    assert read("甘草6g 神仙草10g moon dust 3g 土人参") == [
        "甘草",
        "?神仙草",
        "?moon dust",
        "?土人参",
    ]
    assert read("复方丹参滴丸") == ["?复方丹参滴丸", "丹参"]


def test_a_note_can_make_a_herb_raw():
    assert read("半夏（生）9g") == ["生半夏"]
    assert read("半夏、姜") == ["半夏", "生姜"]


def test_shorthand_for_several_herbs():
    assert read("制川草乌各6g 赤白芍各 12克") == ["川乌", "草乌", "赤芍", "白芍"]
    assert all(HERBS.find(one) for names in HERBS.naming.joint_names.values() for one in names)


def test_a_modified_formula_is_unknown_without_its_list():
    assert read("四君子汤加减")[-1] == "?四君子汤加减"
    assert not any(name.startswith("?") for name in read("四君子汤加减：人参 白术 陈皮"))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([n for n in HERBS.all if len(n) > 1]), min_size=1, max_size=12),
    st.sampled_from(["", "10g", " 1.5 克", "三钱", "6g(先煎)"]),
    st.sampled_from([" ", "，", "、", "\n", "\t", "; ", "+"]),
)
def test_any_list_is_read_back(names, dose, separator):
    assert read(separator.join(name + dose for name in names)) == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("帮我看看：柴胡10g 黄芩9g", True),
        ("I was given huang qi, bai zhu and fang feng", True),
        ("我能喝菊花茶吗", False),
        ("中午吃了鸡蛋2个、牛肉100g和白菜", False),
    ],
)
def test_a_formula_is_told_from_chat(text, expected):
    assert looks_like_a_formula(Content(), text) is expected


def test_the_rules_name_only_what_exists(tmp_path):
    rules = load_herb_rules(Content(tmp_path))
    assert {herb.allergen for herb in HERBS.all.values()} - {None} == set(rules.allergens)
    assert set(rules.constitutions) == set(get_args(ConstitutionId))
    assert {herb.source for herb in HERBS.all.values()} <= set(HERBS.all)


def test_whatever_the_other_content_names_is_known():
    syndromes, points = load_syndromes(Content()), load_acupoints(Content())
    diets = [care.diet for care in syndromes.care.values()]
    foods = {name for diet in diets for name in diet.foods}
    foods |= {name for diet in diets for recipe in diet.recipes for name in recipe.ingredients}
    herbs = {name for one in load_formulas(Content()).all.values() for name in one.ingredients}
    named = {name for one in syndromes.all.values() for name in one.acupoints}
    unknown = {name for name in herbs | foods if not HERBS.find(name)}
    assert unknown | {name for name in named if not points.find(name)} == set()
    assert {
        name for name in foods if not (HERBS.find(name).food or HERBS.find(name).listed)
    } == set()


def test_a_name_of_two_herbs_is_a_mistake(tmp_path):
    (tmp_path / "tcm").mkdir()
    line = "糖根: {en: [licorice], pinyin: [tang gen], nature: 平}"
    (tmp_path / "tcm/foods.yaml").write_text(line, encoding="utf-8")
    with pytest.raises(ContentError, match=r"foods\.yaml:1: 'licorice' is a name of 甘草 too"):
        load_herbs(Content(tmp_path))


@pytest.mark.skipif(not LISTS.is_dir(), reason="needs the public lists")
def test_the_official_list_is_flagged():
    with (LISTS / "food-medicine-106.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            assert HERBS.find(row["name"]).listed == ("spice" if row["restriction"] else "food")


@pytest.mark.parametrize("text", ["这个人参加了", "一个人参透了道理", "很多人参军", "相当归功于他"])
def test_the_ends_of_two_words_are_no_herb(text):
    assert herbs_meant(Content(), text) == []


@pytest.mark.parametrize("words", ["能吃{}吗", "华法林和{}片", "想喝{}汤", "我用{}泡水", "{}10克"])
def test_word_boundaries_lose_no_herb(words):
    for text in map(words.format, HERBS.all):
        assert len(herbs_meant(Content(), text)) == len(HERBS.named_in(text)), text


def test_a_numeral_in_a_name_is_no_part_of_a_dose():
    assert read("甘草一两三七二钱桂枝二两半夏一两百合一百克") == [
        "甘草",
        "三七",
        "桂枝",
        "半夏",
        "百合",
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("我对山药过敏不能吃", "山药"),
        ("我對山藥過敏能吃茯苓嗎", "山藥"),
        ("我对山药，茯苓过敏", "山药 茯苓"),
        ("山药可能过敏", "山药"),
        (
            "I'm allergic to poria, ginseng and licorice so can I have danshen?",
            "poria ginseng licorice",
        ),
        ("我对山药不过敏", ""),
        ("我不对山药过敏", ""),
        ("吃山药会过敏吗", ""),
        ("过敏性鼻炎吃了黄芪", ""),
        ("I'm not allergic to ginseng", ""),
        ("Am I allergic to ginseng?", ""),
    ],
)
def test_an_allergy_is_read_unless_denied_or_asked_about(text, names):
    assert allergens_in(Content(), text) == names.split()
