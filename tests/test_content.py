"""A site's own content: it replaces the built-in files, and a mistake in it names its line."""

import pytest

from huizhen.clinic import Clinic
from huizhen.content.loader import BUILT_IN, Content
from huizhen.errors import ContentError
from huizhen.temporal.loading import loading
from tests.support.desk import Desk

RULE = """\
hiccups:
  when: {when}
  reason: {{en: Local rule., zh: 本地规则。}}
  advice: {{en: Sit down., zh: 请坐下。}}
"""


def site_with(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    return Content(folder)


def test_a_site_adds_a_red_flag_with_one_file(tmp_path):
    content = site_with(tmp_path, "red_flags/local.yaml", RULE.format(when="cough and age > 99"))
    desk = Desk(Clinic(content))
    assert "Local rule." in desk.say("I am 101 years old and have a cough").one("warning")["text"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("red_flags/x.yaml", RULE.format(when="coughh"), r"x.yaml:2: .*no concept named 'coughh'"),
        ("red_flags/x.yaml", RULE.format(when="cough and"), "x.yaml:2: .*cannot read"),
        ("red_flags/x.yaml", RULE.format(when="age == 3"), "x.yaml:2: .*cannot read"),
        ("red_flags/x.yaml", RULE.format(when="cough") * 2, "x.yaml:5: 'hiccups' is given twice"),
        ("red_flags/x.yaml", RULE.format(when="cough") + "  levle: urgent", "x.yaml:5: .*levle"),
        ("modes.yaml", "symptoms:\n  team: [\n", "modes.yaml:3"),
        ("modes.yaml", "symptoms:\n  team: [nobody]", "modes.yaml:2: .*no expert named"),
        (
            "experts/x.yaml",
            "name: {en: X, zh: X}\nprompt: x\nafter: [x]",
            "x.yaml:3: these experts wait",
        ),
        ("wording/x.yaml", "noted: {en: '{oops}', zh: x}", "x.yaml:1: .*no field named 'oops'"),
        (
            "vocabulary/x.yaml",
            "\ncough: {label: {en: a, zh: b}}",
            "x.yaml:2: 'cough' is defined in",
        ),
        ("modes.yaml", "symptoms: {team: []}\nlocal: {team: []}", "modes.yaml:2: .*mode.local"),
        ("modes.yaml", "record: {team: []}", "modes.yaml:1: 'symptoms' must be defined"),
        ("analytes.yaml", "x: 1", "analytes.yaml:1"),
    ],
)
def test_a_mistake_is_reported_at_start_up(tmp_path, name, text, message):
    with pytest.raises(ContentError, match=message), loading():
        Clinic(site_with(tmp_path, name, text))


def test_clinical_content_says_who_wrote_it():
    for folder in ("vocabulary", "red_flags", "protocols", "experts"):
        for file in (BUILT_IN / folder).glob("*.yaml"):
            assert file.read_text().startswith("# Model-written, not reviewed"), file
