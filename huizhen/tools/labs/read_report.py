"""The `read_report` tool."""

from pydantic import Field

from huizhen.labs.ranges import Subject
from huizhen.labs.reports.reader import read_reports
from huizhen.labs.reports.report import Report
from huizhen.schema import Strict
from huizhen.tools.base import ToolContext


class ReadReportArguments(Strict):
    text: str | None = Field(
        default=None, description="Results that the patient typed or pasted, word for word."
    )


def read_report(context: ToolContext, arguments: ReadReportArguments) -> Report:
    """Reads the attached lab reports, or pasted results, and flags each value."""
    files, patient = context.files_of("report"), Subject.of(context.patient)
    return read_reports(
        context.content, files, arguments.text, patient, context.today, context.answers
    )
