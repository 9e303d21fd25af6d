"""Sets one result against a target."""

from collections.abc import Mapping

from huizhen.labs.judgement import Flag, in_own_unit, judge
from huizhen.labs.ranges import Range
from huizhen.labs.units import convert
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.coverage import Reason
from huizhen.records.queries.results import Result


class Checked(Result):
    standing: Flag = "unknown"
    """Against the target: `low`, `normal`, `high`, or `unknown` if that cannot be told."""
    limits: tuple[Range, ...] = ()
    """In its own unit, one for each part. Empty when it was judged by its reference range."""

    @property
    def is_off(self) -> bool:
        return self.standing in ("low", "high")

    @property
    def why_unknown(self) -> Reason:
        if self.implausible:
            return "implausible"
        if self.number is None or self.comparator:
            return "no_number"
        return "undecided" if self.limits else "other_unit"


def check(chart: Chart, result: Result, limits: Mapping[str, Range]) -> Checked:
    """A glucose of unknown timing counts only if it is on the same side of both limits."""
    if result.implausible:
        return Checked(**dict(result))
    if result.number is None and result.components:
        parts = [check(chart, part, limits) for part in result.components]
        sides = [part.standing for part in parts]
        order: tuple[Flag, ...] = ("high", "low", "unknown", "normal")
        ranges = tuple(one for part in parts for one in part.limits)
        return Checked(**dict(result), standing=min(sides, key=order.index), limits=ranges)
    content, analyte = (
        chart.content,
        chart.index.analytes.by_id.get(result.analyte or ""),
    )
    kinds = (result.analyte, *analyte.includes) if analyte else ()
    names = [name for name in kinds if name and name in limits]
    if not analyte or not names or result.number is None:
        return Checked(**dict(result), standing=result.direction or result.flag)
    if not result.unit or convert(content, analyte, result.number, result.unit) is None:
        return Checked(**dict(result), standing="low" if result.direction == "low" else "unknown")
    ranges = tuple(in_own_unit(content, analyte, limits[name], result.unit) for name in names)
    flags = {
        judge(
            content, None, result.number, unit=None, comparator=result.comparator, printed=one
        ).flag
        for one in ranges
    }
    standing = flags.pop() if len(flags) == 1 else "unknown"
    return Checked(**dict(result), standing=standing, limits=ranges)
