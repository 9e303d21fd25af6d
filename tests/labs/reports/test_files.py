"""Each kind of file, in many layouts."""

import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from huizhen.documents import ocr
from huizhen.documents.files import File
from huizhen.documents.images import is_image, without_metadata
from huizhen.errors import InputError
from huizhen.labs.reports.sheet import read_sheet
from tests.labs.reports import files
from tests.labs.reports.files import CONTENT, file_of, read, saved
from tests.support.processes import SHARED_DATA

HEADERS = [
    ("Test", "Result", "Unit", "Reference Range", "Flag"),
    ("检验项目", "结果", "单位", "参考范围", "提示"),
]
TESTS = [
    (("Potassium", "6.8", "mmol/L", "3.5-5.3", "H"), "critical"),
    (("血红蛋白(HGB)", "98", "g/L", "115～150", "L"), "low"),
    (("Vitamin B12", "350", "pg/mL", "200 - 900", ""), "normal"),
    (("白细胞计数", "12.3", "10^9/L", "3.5-9.5", "H"), "high"),
    (("LDL Cholesterol", "4.15", "mmol/L", "<3.4", "High"), "high"),
    (("INR", "1.1", "", "0.8-1.2", ""), "normal"),
]
TABLE = [HEADERS[0], *(row for row, _ in TESTS)]
WRITERS = [
    files.as_csv,
    lambda rows: files.as_csv(rows, ";", "utf-8-sig"),
    lambda rows: files.as_csv(rows, "\t", "utf-16"),
    files.as_xlsx,
    files.as_ods,
    files.as_pdf,
]


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    write=st.sampled_from(WRITERS),
    header=st.sampled_from(HEADERS),
    order=st.permutations(range(5)),
    tests=st.permutations(TESTS),
    sign=st.sampled_from(".,"),
    numbered=st.booleans(),
    halves=st.sampled_from([1, 2]),
)
def test_every_layout_gives_the_same_results(write, header, order, tests, sign, numbered, halves):
    def laid_out(serial, row):
        return [serial] * numbered + [row[column].replace(".", sign) for column in order]

    rows = [laid_out(str(n), row) for n, (row, _) in enumerate(tests, 1)]
    if halves == 2:
        rows = [left + right for left, right in zip(rows[::2], rows[1::2], strict=True)]
    report = read(write([["City Hospital 2025"], laid_out("No.", header) * halves, *rows]))
    expected = [(float(row[1]), row[2] or None, flag) for row, flag in tests]
    assert [(one.value, one.unit, one.flag) for one in report.results] == expected
    assert report.unread == ()


def test_reads_a_pdf_printed_sideways():
    results = read(files.as_pdf(TABLE[:2], sideways=True)).results
    assert [(one.value, one.flag) for one in results] == [(6.8, "critical")]


def test_a_spreadsheets_error_is_no_value_and_its_exponent_is_one():
    report = read(b"Test,Result,Unit\nSodium,#DIV/0!,mmol/L\nPlatelets,1.45E+05,/uL\n")
    assert ([one.value for one in report.results], len(report.unread)) == ([145000], 1)


def test_reads_numeric_cells_as_they_are_shown():
    report = read(
        files.as_xlsx([HEADERS[1][:3], ["血钠", 140.0, "mmol/L"], ["血钾", 4.1 + 0.2, "mmol/L"]])
    )
    assert '"value":140,' in report.model_dump_json()
    assert report.results[1].value == 4.3


def test_a_row_in_words_that_it_does_not_know_is_unread():
    assert read(b"Test,Result\nBlood group,AB\n").unread == ("Blood group AB",)


def test_an_unquoted_decimal_comma_is_not_read_as_a_whole_number():
    report = read(b"Test,Result,Unit\nPotassium,6,8,mmol/L\n")
    assert (report.results, len(report.unread)) == ((), 1)


FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: files.as_pdf(TABLE)[:200], "damaged or cut off"),
        (lambda: files.as_pdf(TABLE, pages=51), "50 pages"),
        (lambda: files.as_xlsx(TABLE)[:400], "cut off"),
        (lambda: files.as_xlsx(TABLE, FAR_CELL), "10,000 rows"),
        (lambda: files.zipped({"a.xml": " " * 5_000_000}), "200 times"),
        (lambda: files.zipped({"a.txt": "hello"}), "not a workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: saved(Image.new("1", (9000, 9000)), "PNG"), "pixels"),
        (lambda: saved(files.as_picture(TABLE), "PNG")[:900], "damaged or cut off"),
        (lambda: b"K 4\n" * 10_001, "10,000 rows"),
        (lambda: "姓名,项目,结果\n张三,血钾,4\n李四,血钾,7".encode(), "several people"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(InputError, match=f"cannot read labs: .*{cause}"):
        read(make())


def test_a_file_is_parsed_once():
    reads = []
    file = File(id="parsed-once", name="a", read=lambda: reads.append(1) or b"Sodium 140")
    assert read_sheet(CONTENT, file) is read_sheet(CONTENT, file)
    assert reads == [1]


@pytest.mark.parametrize("kind", ["PNG", "PDF"])
def test_without_ocr_it_asks_for_typed_values(monkeypatch, kind):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    ocr._engine.cache_clear()
    with pytest.raises(InputError, match=r"huizhen\[ocr\].*type the values"):
        read(saved(Image.new("RGB", (90, 90), "grey"), kind))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_for_a_model_is_upright_small_and_bare(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Private camera"
    data = saved(
        Image.new("RGB", (2000, 500)), kind, exif=exif, icc_profile=b"Private", comment=b"Private"
    )
    bare = without_metadata(data)
    image = Image.open(io.BytesIO(bare))
    assert is_image(data) and b"Private" in data and b"Private" not in bare
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (392, 1568), {})


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "turn"), [("JPEG", 3), ("PDF", 0), ("WEBP", 90), ("PNG", 180)])
def test_reads_a_tilted_or_turned_picture(kind, turn):
    rows = [row for row in TABLE if "".join(row).isascii()]
    picture = files.as_picture(rows).rotate(turn, Image.Resampling.BICUBIC, True, fillcolor="white")
    results = read(saved(picture, kind)).results
    assert [(one.value, one.confirmed) for one in results] == [
        (float(r[1]), False) for r in rows[1:]
    ]


@pytest.mark.slow
def test_a_picture_with_no_words_has_no_rows():
    sheet = read_sheet(CONTENT, file_of(saved(Image.new("RGB", (400, 300), "salmon"), "JPEG")))
    assert (sheet.rows, sheet.unread) == ((), ())


@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="needs the public data")
@pytest.mark.parametrize(
    ("name", "count", "abnormal"),
    [
        ("Mohd*", 36, [10.2, 12500, 78, 25, 245, 35, 165, 180, 36, 132, 6.8, 18]),
        ("keelllp*", 7, [9.1, 140, 142, 235, 18, 5.8]),
        ("*bars.pdf", 14, []),
        ("*colored.pdf", 3, []),
        ("*Z615.pdf", 3, [1]),
        ("mu0375*", 8, [7.2, 9.8, 148, 92, 5.8, 2.1]),
        ("theta*", 2, []),
        pytest.param("Siva*", 12, [12.5, 37.5, 72.12], marks=pytest.mark.slow),
    ],
)
def test_public_reports(name, count, abnormal):
    (path,) = (SHARED_DATA / "lab-reports").glob(name)
    results = read(path.read_bytes()).results
    assert len(results) == count
    assert [one.value for one in results if one.flag != "normal"] == abnormal
