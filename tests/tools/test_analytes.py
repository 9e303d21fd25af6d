import pytest

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.tools.analytes import load_analytes


def test_every_name_and_code_finds_its_own_test():
    analytes = load_analytes(Content())
    for analyte in analytes.by_id.values():
        for name in (*analyte.all_names, *analyte.loinc):
            assert analytes.find(name) is analyte


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        ("loinc: [2339-1]", "check digit"),
        ("loinc: [2339-0]", "in both a and b"),
        ("names: [a]", "in both a and b"),
        ("includes: [c]", "no test named 'c'"),
    ],
)
def test_mistakes_in_a_sites_file_are_named(tmp_path, second, problem):
    (tmp_path / "analytes.yaml").write_text(
        "a: {label: {en: A, zh: 甲}, loinc: [2339-0]}\n"
        f"b: {{label: {{en: B, zh: 乙}}, {second}}}\n",
        encoding="utf-8",
    )
    with pytest.raises(ContentError, match=problem):
        load_analytes(Content(tmp_path))
