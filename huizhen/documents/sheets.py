"""Reads the rows of a spreadsheet (xlsx, xls or ods) or of delimited text."""

import csv
import io
import re
from collections.abc import Iterator

from huizhen.documents.layout import Line, grid_line
from huizhen.documents.limits import is_zip, require_at_most, unzip
from huizhen.errors import InputError

MAX_ROWS = 10_000
MAX_COLUMNS = 256
_OLE = b"\xd0\xcf\x11\xe0"
_XLSX_CELL = re.compile(rb'[<:]c\s[^<>]*?\br="([A-Z]+)(\d{1,9})"[^<>]*(?<!/)>')
_ODS_ROWS = re.compile(rb'number-rows-repeated="(\d{1,9})"')
_ODS_COLUMNS = re.compile(rb'number-columns-repeated="(\d{1,9})"')


def is_workbook(data: bytes) -> bool:
    return is_zip(data) or data.startswith(_OLE)


def read_workbook(data: bytes) -> list[Line]:
    """Every visible sheet, one after another."""
    import python_calamine as calamine

    if is_zip(data):
        for _, member in unzip(data):
            _require_near_cells(member)
    lines: list[Line] = []
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for index, about in enumerate(workbook.sheets_metadata):
            if about.visible == calamine.SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
                _require_small(len(lines) + sheet.height, sheet.width)
                lines += [grid_line(map(_shown, row)) for row in sheet.to_python()]
    except calamine.CalamineError as error:
        if "EncryptedPackage".encode("utf-16-le") in data or "password" in str(error).casefold():
            raise InputError("the workbook is encrypted: save it without a password") from error
        raise InputError("it is damaged, or is not a workbook: save it as PDF or xlsx") from error
    return lines


def read_delimited(text: str, delimiter: str) -> Iterator[Line]:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from map(grid_line, rows)
    except csv.Error as error:
        raise InputError(f"line {rows.line_num} has a quotation mark that is not closed") from error


def _shown(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _require_small(rows: int, columns: int) -> None:
    require_at_most(MAX_ROWS, rows, "rows")
    require_at_most(MAX_COLUMNS, columns, "columns")


def _require_near_cells(xml: bytes) -> None:
    """The library makes room for every cell up to the farthest, however few are filled."""
    for cell in _XLSX_CELL.finditer(xml):
        _require_small(int(cell[2]), 26 ** (len(cell[1]) - 1))
    for table in xml.split(b"</table:table>"):
        filled = table.rpartition(b"office:value-type")[0]
        _require_small(sum(map(int, _ODS_ROWS.findall(filled))), 0)
        for row in table.split(b"<table:table-row")[1:]:
            filled = row.rpartition(b"office:value-type")[0]
            _require_small(0, sum(map(int, _ODS_COLUMNS.findall(filled))))
