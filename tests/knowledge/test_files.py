import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.errors import InputError
from huizhen.knowledge.files import read_file
from huizhen.knowledge.formats import MAX_WORD_XML_BYTES
from huizhen.knowledge.passages import MAX_SIZE, cut, size

CLASSIC = """<篇名>伤寒论
书名：伤寒论

<目录>卷上

<篇名>辨太阳病脉证并治上

属性：1．太阳病，发热而渴，不恶寒者，为温病。若发汗已，身灼热者，名风温。脉阴阳俱浮、自\x20
汗出、身重。\x20
\\x桂枝汤方\\x
桂枝（去皮，三两） 芍药（三两） 甘草（炙，二两） 生姜（切，三两） 大枣（十二枚）\x20
上五味。
"""


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        path = tmp_path / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return [(p.title, p.text) for p in read_file(path).documents[name]]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_classic_is_unwrapped_and_titled_by_book_and_section(read, encoding, newline):
    title, text = read("book.txt", CLASSIC.replace("\n", newline).encode(encoding))[1]
    assert title == "伤寒论 · 辨太阳病脉证并治上"
    assert text.splitlines() == [
        "1．太阳病，发热而渴，不恶寒者，为温病。若发汗已，身灼热者，名风温。脉阴阳俱浮、自汗出、身重。",
        "桂枝汤方",
        "桂枝（去皮，三两） 芍药（三两） 甘草（炙，二两） 生姜（切，三两） 大枣（十二枚）",
        "上五味。",
    ]


def test_markdown_is_titled_by_its_headings(read):
    text = "---\ntitle: Gout\n---\n## Diet\nAvoid **beer**,\n[offal](x.html).\n## Tests\nKeep <6."
    assert read("a.md", text) == [
        ("Gout · Diet", "Avoid beer, offal."),
        ("Gout · Tests", "Keep <6."),
    ]


def test_front_matter_that_never_closes_is_text(read):
    assert read("a.md", "---\nkey: b\n" + "-a: b\n" * 40)[0][1].startswith("key: b -a: b")


def test_html_gives_its_visible_text(read):
    page = (
        "<title>Counts</title><nav>Home</nav><script>x()</script><h1>Counts</h1>"
        "<p>A &amp; B<!-- no --> 白细\n胞</p><table><tr><td>WBC<td>4 x10<sup>9</sup></table>"
    )
    assert read("a.html", page) == [("Counts", "A & B 白细胞\nWBC | 4 x10^9")]


def test_word_gives_headings_paragraphs_and_tables(tmp_path):
    document = docx.Document()
    document.add_heading("Gout", 1)
    document.add_paragraph("10").add_run("9").font.superscript = True
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Urate", "360"
    document.save(tmp_path / "a.docx")
    [passage] = read_file(tmp_path / "a.docx").documents["a.docx"]
    assert (passage.title, passage.text) == ("Gout", "10^9\nUrate | 360")


def pdf(*pages):
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for text in pages:
        stream = f"BT /F 12 Tf 50 700 Td ({text}) Tj ET"
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        objects.append(f"<</Type/Page/Parent 2 0 R{font}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{number} 0 R" for number in range(4, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/MediaBox[0 0 612 792]/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode()


def test_a_pdf_keeps_page_numbers_and_names_pages_without_text(tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf("Kuru.", "", "Yaws."))
    contents = read_file(tmp_path / "a.pdf")
    assert [(p.page, p.text) for p in contents.documents["a.pdf"]] == [(1, "Kuru."), (3, "Yaws.")]
    assert "page 2" in contents.notes[0]


def test_each_bad_row_is_named(tmp_path):
    lines = ['{"id": 1, "text": "a"}', "", '{"id": "1", "text": "b"}', '{"id": 2}', "[" * 9999]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    contents = read_file(tmp_path / "a.jsonl")
    assert list(contents.documents) == ["1"]
    assert [problem[:6] for problem in contents.problems] == ["line 3", "line 4", "line 5"]


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("a.pdf", pdf(""), "OCR"),
        ("a.docx", b"text", "not a Word"),
        ("a.doc", b"text", "this kind of file"),
        ("a.txt", bytes(range(256)) * 9, "not text"),
        ("a.html", "", "no text"),
        ("a.html", "<div>" * 5000 + "deep", "nested"),
    ],
    ids=range(6),
)
def test_an_unusable_file_is_explained(read, name, data, problem):
    with pytest.raises(InputError, match=problem):
        read(name, data)


def test_a_word_file_that_unpacks_past_the_limit_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("word/document.xml", bytes(MAX_WORD_XML_BYTES + 1))
    with pytest.raises(InputError, match="too large"):
        read_file(tmp_path / "a.docx")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["word ", "End. ", "Why?\n", "汗" * 90, "。", "\n", "x" * 400])))
def test_passages_are_short_and_lose_nothing(pieces):
    text = "".join(pieces * 3)
    passages = cut(text)
    assert all(0 < size(passage) <= MAX_SIZE + 1e-6 for passage in passages)
    assert "".join("".join(passages).split()) == "".join(text.split())
