"""Reads a patient's reports together, and judges each result."""

from collections.abc import Mapping, Sequence
from datetime import date

from huizhen.content.loader import Content
from huizhen.documents.files import File, UnreadFile
from huizhen.errors import InputError
from huizhen.labs.ranges import Subject
from huizhen.labs.reports.answers import NO, YES, answered, corrects, key, retype_key, typed_rows
from huizhen.labs.reports.lexicon import load_lexicon
from huizhen.labs.reports.report import Report
from huizhen.labs.reports.results import judged, with_older_marked
from huizhen.labs.reports.rows import Row
from huizhen.labs.reports.sheet import Sheet, parse_text, read_sheet

_Named = tuple[str | None, Sheet]
"""A file's name and its sheet. Pasted text has no name."""


def read_reports(
    content: Content,
    files: Sequence[File],
    text: str | None,
    patient: Subject,
    today: date,
    answers: Mapping[str, str],
) -> Report:
    """`answers` are the patient's replies to the doubts of an earlier call."""
    lexicon = load_lexicon(content)
    sheets, unread_files = _sheets(content, files, text)
    scanned = [row for _, sheet in sheets for row in sheet.rows if row.by_ocr]
    confirmation = key("ocr", *((row.name, row.value, row.unit) for row in scanned))
    reply, retyped = map(answers.get, (confirmation, retype_key(confirmation)))
    typed = typed_rows(lexicon, retyped or reply)
    # Whoever corrects the list has checked it. After a no, only what is typed again counts.
    agreed = reply == YES or (reply != NO and bool(typed))
    results = []
    unread: list[str] = []
    for name, sheet in sheets:
        rows = [answered(lexicon, row, answers, typed, agreed) for row in sheet.rows]
        subject = _subject(patient, sheet)
        results += [judged(lexicon, row, subject, _source(name, row), today) for row in rows]
        unread += _still_unread(sheet, rows)
    added = [one for one in typed if not any(corrects(one, row) for row in scanned)]
    for row in added:
        row = answered(lexicon, row, answers, (), agreed)
        results.append(judged(lexicon, row, patient, None, today))
    is_open = bool(scanned) and (reply is None or (reply == NO and retyped is None))
    return Report(
        results=tuple(with_older_marked(results)),
        unread=tuple(unread),
        unread_files=tuple(unread_files),
        confirmation=confirmation if is_open else None,
        rejected=reply == NO,
    )


def _sheets(
    content: Content, files: Sequence[File], text: str | None
) -> tuple[list[_Named], list[UnreadFile]]:
    sheets: list[_Named] = []
    unread: list[UnreadFile] = []
    for file in {file.id: file for file in files}.values():
        try:
            sheet = read_sheet(content, file)
        except InputError as error:
            unread.append(UnreadFile(name=file.name, reason=str(error)))
            continue
        sheets.append((file.name, sheet))
        reason = "it is a scan, and OCR is not installed"
        unread += [UnreadFile(name=f"{file.name} p.{n}", reason=reason) for n in sheet.unread_pages]
    if text and text.strip():
        sheets.append((None, parse_text(content, text)))
    if not sheets:
        causes = "; ".join(f"cannot read {file.name}: {file.reason}" for file in unread)
        raise InputError(causes or "no report was given: attach one, or paste its text")
    return sheets, unread


def _subject(known: Subject, sheet: Sheet) -> Subject:
    printed_age = None if sheet.age is None else (sheet.age, sheet.age)
    return known.model_copy(update={"sex": known.sex or sheet.sex, "age": known.age or printed_age})


def _source(name: str | None, row: Row) -> str | None:
    return f"{name} p.{row.page}" if name and row.page else name


def _still_unread(sheet: Sheet, rows: Sequence[Row]) -> list[str]:
    """Without the lines whose doubtful digit the patient has settled."""
    doubted = {row.line for row in sheet.rows if row.without_arrow is not None}
    settled = doubted - {row.line for row in rows if row.without_arrow is not None}
    return [line for line in sheet.unread if line not in settled]
