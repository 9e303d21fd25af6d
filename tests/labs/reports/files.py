"""Writes one table of results as each kind of file."""

import csv
import io
import zipfile
from hashlib import sha256
from xml.sax.saxutils import escape

from PIL import Image, ImageDraw, ImageFont

from huizhen.content.loader import Content
from huizhen.documents.files import File
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS

CONTENT = Content()


def file_of(data, name="labs"):
    return File(id=sha256(data).hexdigest(), name=name, read=lambda: data)


def read(source, name="labs", **context):
    """Calls the tool on text or on a file's bytes."""
    files, arguments = (
        ([], {"text": source}) if isinstance(source, str) else ([file_of(source, name)], {})
    )
    return TOOLS["read_report"].call(ToolContext(files, CONTENT, **context), arguments)


def as_csv(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_text(rows, gap="  "):
    return "\n".join(gap.join(filter(None, row)) for row in rows)


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def as_xlsx(rows, more=""):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    body = "".join(
        f'<row r="{n}">{"".join(cell(f"{chr(65 + i)}{n}", v) for i, v in enumerate(row))}</row>'
        for n, row in enumerate(rows, 1)
    )
    body += more
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def link(kind, target):
        relation = f'<Relationship Id="rId1" Type="{kinds}/{kind}" Target="{target}"/>'
        return f"<Relationships>{relation}</Relationships>"

    sheet = '<sheet name="Labs" sheetId="1" r:id="rId1"/>'
    return zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets>{sheet}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{body}</sheetData></worksheet>",
        }
    )


def as_ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(text)) for text in row)}</table:table-row>"
        for row in rows
    )
    table = f'<table:table table:name="Labs">{body}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def _lefts(rows):
    """Where each column starts, in widths of a Latin letter."""
    lefts = [2]
    for column in range(max(map(len, rows))):
        cells = [row[column] for row in rows if len(row) > max(column, 1)]
        lefts.append(
            lefts[-1] + 3 + max((len(cell.encode("gb18030")) for cell in cells), default=0)
        )
    return lefts


def as_pdf(rows, pages=1, sideways=False):
    """Drawn from the last column to the first, so that only positions give the order."""
    lefts = _lefts(rows)
    cells = [(i, n, text) for n, row in enumerate(rows) for i, text in enumerate(row) if text]
    stream = "0 1 -1 0 1200 0 cm " * sideways + " ".join(
        f"BT /F 9 Tf {lefts[i] * 5} {1100 - 14 * n} Td <{text.encode('utf-16-be').hex()}> Tj ET"
        for i, n, text in sorted(cells, reverse=True)
    )
    codes = sorted({f"{ord(character):04x}" for *_, text in cells for character in text})
    pairs = " ".join(f"1 beginbfchar <{code}> <{code}> endbfchar" for code in codes)
    fonts = "/Resources<</Font<</F 4 0 R>>>>"
    page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 1200 1200]/Contents 3 0 R{fonts}>>"
    kids = " ".join(f"{6 + n} 0 R" for n in range(pages))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type0/BaseFont/Helvetica/Encoding/Identity-H/ToUnicode 5 0 R"
        "/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Helvetica/DW 1000/W[0 255 520]"
        "/FontDescriptor<</Ascent 880/Descent -120/FontBBox[0 -120 1000 880]>>>>]>>",
        f"<</Length {len(pairs)}>>stream\n{pairs}\nendstream",
        *[page] * pages,
    ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def as_picture(rows):
    lefts = _lefts(rows)
    image = Image.new("RGB", (lefts[-1] * 13, 42 * len(rows) + 80), "white")
    face = ImageFont.load_default(24)
    for n, row in enumerate(rows):
        for left, text in zip(lefts, row, strict=False):
            ImageDraw.Draw(image).text((left * 13, 40 + 42 * n), text, "black", face)
    return image


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()
