"""The `follow_links` tool."""

from collections.abc import Sequence

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Entered, Gaps
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.coverage import Coverage
from huizhen.records.queries.lines import Line, is_named, line_of, name_of, type_of
from huizhen.records.queries.listing import short
from huizhen.schema import Frozen
from huizhen.text.dates import start_of
from huizhen.text.folding import fold_name

MAX_CHAINS = 30
_SHOWN = 8
_LINKS_ARE = {"condition": "evidence", "report": "results"}
_ORDER = ("medication", "condition", "report", "procedure", "encounter")


class Chain(Frozen):
    """An entry, with all that the entries of its name point to."""

    entry: Line
    linked: tuple[Line, ...]
    words: tuple[str, ...]
    """Reasons or evidence given only as text."""
    unresolved: tuple[str, ...]
    """References to entries that the record does not hold."""
    treatments: tuple[Line, ...]
    """For a condition, the medicines and procedures that give it as their reason."""

    def statements(self, wording: Wording) -> list[Statement]:
        kind, name = _LINKS_ARE.get(self.entry.type, "reason"), self.entry.written(wording)
        found = [one.written(wording) if one.result else short(one.name) for one in self.linked]
        found = list(dict.fromkeys([*found, *map(short, self.words)]))
        key = kind if found else "unresolved" if self.unresolved else f"no_{kind}"
        source, links = self.entry.source, wording.listing(found)
        statements = [wording.say(f"skill.links.{key}", source, name=name, links=links)]
        if self.treatments:
            links = wording.listing([one.written(wording) for one in self.treatments])
            source, name = self.treatments[0].source, short(self.entry.name)
            statements.append(wording.say("skill.links.treatments", source, name=name, links=links))
        return statements


class Links(ToolResult):
    name: str | None
    found: bool
    """If not, `chains` holds the current medicines, one of which may go by another name."""
    chains: tuple[Chain, ...]
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = []
        if not self.found:
            key = "skill.links.not_found" if self.name else "no_active_medicines"
            statements.append(wording.say(key, name=self.name))
        chains = [chain.statements(wording) for chain in self.chains]
        shown = 0
        while shown < len(chains) and len(statements) < _SHOWN:
            statements += chains[shown]
            shown += 1
        what = self.name if self.name and self.found else wording.text("skill.type.medication")
        if more := len(chains) - shown:
            statements.append(wording.say("skill.query.more", what=what, count=more))
        return self.coverage.close(statements, wording, what, self.gaps)


def find_links(chart: Chart, name: str | None) -> Links:
    current = [one for one in chart.record.medicines if one.status_on(chart.today) == "active"]
    linking = [item for item in chart.record.items if type_of(item) in _ORDER]
    matches: Sequence[Entered] = [i for i in linking if is_named(i, name)] if name else current
    groups: dict[tuple[str, str], list[Entered]] = {}
    for item in sorted(matches or current, key=lambda item: start_of(item.date), reverse=True):
        groups.setdefault((type_of(item), fold_name(name_of(item))), []).append(item)
    # Asked about diabetes, that comes before prediabetes.
    keys = sorted(groups, key=lambda key: (key[1] != fold_name(name or ""), _ORDER.index(key[0])))
    return Links(
        name=name,
        found=bool(matches),
        chains=tuple(_chain(chart, groups[key]) for key in keys[:MAX_CHAINS]),
        coverage=Coverage.of(matches or current),
        gaps=chart.record.gaps,
    )


def _chain(chart: Chart, namesakes: Sequence[Entered]) -> Chain:
    """A repeat prescription often leaves out the reason, but each report has its own results."""
    record, kind = chart.record, type_of(namesakes[0])
    items = namesakes[:1] if kind == "report" else namesakes
    links = {link: record.find(link.address) for item in items for link in item.links}
    loose = [link for link, target in links.items() if target is None]
    sources = {item.source for item in items if kind == "condition"}
    treatments = {
        name_of(item): item
        for item in sorted(record.items if sources else (), key=lambda one: start_of(one.date))
        if type_of(item) in ("medication", "procedure")
        if any(record.source_of(link.address or "") in sources for link in item.links)
    }
    return Chain(
        entry=line_of(chart, items[0]),
        linked=tuple(line_of(chart, target) for target in links.values() if target),
        words=tuple(link.text for link in loose if link.text),
        unresolved=tuple(link.address for link in loose if link.address),
        treatments=tuple(line_of(chart, item) for item in reversed(treatments.values())),
    )
