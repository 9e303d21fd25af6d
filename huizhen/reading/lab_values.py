"""Finds the test results that a message tells in passing: "tired, and my troponin is 0.9"."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from huizhen.clinical.facts import TEST_RESULT
from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.judgement import is_recent
from huizhen.labs.reports.rows import Row
from huizhen.labs.reports.sheet import parse_text
from huizhen.text.dates import first_day
from huizhen.text.mentions import Mention
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook
from huizhen.text.quantities import Quantity
from huizhen.text.tokens import Tokenizer

_REACH = 20
"""Tokens from a test's name to its value."""


class ResultFinder:
    """The lab report's reader reads the values. This places them in the message as mentions.

    So whose they are, and whether they are old or only supposed, is read as for any symptom.
    """

    def __init__(self, content: Content, tokenizer: Tokenizer) -> None:
        self._content = content
        tests = load_analytes(content).by_id
        self._names = PhraseBook(
            (tokenizer.keys(name), True)
            for analyte in tests.values()
            if not analyte.vital
            for name in analyte.all_names
        )

    def find(
        self, message: ParsedText, quantities: Sequence[Quantity], measures: Sequence[Mention]
    ) -> Iterator[Mention]:
        """A row that one of the `measures` has read only adds its printed range to that."""
        names = {end: start for start, end, _ in self._names.longest(message.keys)}
        named: dict[float, list[tuple[int, Quantity]]] = {}
        for quantity in quantities if names else ():
            before = range(quantity.start, quantity.start - _REACH, -1)
            if end := next((at for at in before if at in names), None):
                named.setdefault(quantity.value, []).append((names[end], quantity))
        read = {measure.end: measure for measure in measures}
        valued: set[int] = set()
        for row in parse_text(self._content, message.text).rows if named else ():
            places = [] if isinstance(row.value, str) else named.get(row.value, [])
            if not (places and row.analyte) or row.analyte.vital:
                continue
            start, quantity = places.pop(0)
            in_range = any(float(row.value) in limits for _, limits in row.ranges)
            if measure := read.get(quantity.end):
                measure.in_printed_range = in_range
            elif not (quantity.used or row.superseded):
                quantity.used = True
                mention = self._mention(row, start, quantity.end, in_range=in_range)
                if start in valued:  # a later value has a time of its own
                    mention.start, mention.context = quantity.start, (start, quantity.start)
                valued.add(start)
                yield mention

    def _mention(self, row: Row, start: int, end: int, *, in_range: bool) -> Mention:
        mention = Mention(TEST_RESULT, "measure", start, end, value=float(row.value))
        if (row.comparator or "").startswith("<"):
            mention.value, mention.upper = 0, mention.value
        today = datetime.now(UTC).date()
        if row.no_later_than and not is_recent(first_day(row.no_later_than), today):
            mention.when = "past"
        mention.of = row.analyte.id if row.analyte else None
        mention.unit, mention.in_printed_range = row.unit, in_range
        return mention
