import pytest

from huizhen.content.loader import Content
from huizhen.tcm.acupoints import load_acupoints

POINTS = load_acupoints(Content())


@pytest.mark.parametrize(
    "name", ["足三里", "双侧足三里穴", "Zusanli", "zú sān lǐ", "ST36", "st-36", "Zusanli (ST 36)"]
)
def test_names(name):
    assert POINTS.find(name).label.en == "Zusanli (ST36)"


@pytest.mark.parametrize("name", ["", "长寿穴", "ST99", "Zusanli (LI4)", "足三里、合谷", "上合谷"])
def test_an_invented_or_contradictory_name_finds_nothing(name):
    assert POINTS.find(name) is None


def test_every_point_is_found_by_name_and_code():
    for point in POINTS.all.values():
        assert POINTS.find(point.name) is POINTS.find(point.code) is point


def test_points_forbidden_in_pregnancy():
    names = ["合谷", "三陰交", "肩井", "昆仑", "至阴", "Ren 4", "次髎"]
    assert all(POINTS.find(name).forbidden_in_pregnancy for name in names)
    assert not POINTS.find("内关").forbidden_in_pregnancy


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("按揉昆仑，再取太阳穴，配水分、内关。", ["昆仑", "太阳", "水分", "内关"]),
        ("Press Hegu and SP6 gently.", ["合谷", "三阴交"]),
        ("多晒太阳，补充水分，吃混合谷物。今天突然去了精神门诊。", []),
    ],
)
def test_prose(text, names):
    assert [one.point.name for one in POINTS.named_in(text)] == names
