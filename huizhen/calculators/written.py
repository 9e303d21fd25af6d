"""The values that a request for a score states in passing."""

from huizhen.calculators.given import Given
from huizhen.calculators.values import height_in
from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.reports.sheet import parse_text


def written_in(content: Content, text: str) -> dict[str, Given]:
    """By the id of the analyte."""
    ids = {analyte.label.en: name for name, analyte in load_analytes(content).by_id.items()}
    values = {
        ids[row.analyte.label.en]: Given(f"{row.value} {row.unit or ''}".strip(), row.analyte)
        for row in parse_text(content, text).rows
        if row.analyte and not row.comparator
    }
    return values | {"height": Given(height)} if (height := height_in(content, text)) else values
