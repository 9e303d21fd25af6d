"""The `assess_control` tool."""

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps
from huizhen.records.queries.assessment import Assessment
from huizhen.records.queries.checking import Checked
from huizhen.records.queries.coverage import nothing_found
from huizhen.text.dates import day_of


class Control(Assessment, ToolResult):
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording, what = Wording(language, content), self.label[language]
        if not self.latest:
            earlier = [one.statement(wording) for one in self.before]
            statements = nothing_found(wording, what, self.coverage.period, earlier)
            return self.coverage.close(statements, wording, what, self.gaps)
        lead, *rest = [*lows(self, wording), verdict(self, wording)]
        series = self.course and self.course.series(language)
        statements = [lead.model_copy(update={"series": series}), *rest]
        by_concern = sorted(self.latest, key=lambda one: (one.concern[0], one.is_off), reverse=True)
        statements += [_line(one, wording) for one in by_concern]
        if self.worst and self.worst not in self.latest:
            statements.append(_line(self.worst, wording))
        return self.coverage.close(statements + self._caveats(wording), wording, what, self.gaps)

    def _caveats(self, wording: Wording) -> list[Statement]:
        what, language = self.label[wording.language], wording.language
        statements = []
        if self.is_old:
            statements.append(wording.say("skill.control.old", what=what))
        if self.targets_for:
            text = wording.text("skill.control.targets", group=self.targets_for[language])
            statements.append(Statement(text=text, source=f"targets/{self.topic}", kind="tool"))
        if self.missing:
            names = wording.listing([test[language] for test in self.missing])
            statements.append(wording.say("skill.control.missing", names=names))
        return statements


def lows(assessment: Assessment, wording: Wording) -> list[Statement]:
    if (lowest := assessment.lowest) is None:
        return []
    last = assessment.lows[-1]
    text = wording.text(
        "skill.control.low" if len(assessment.lows) == 1 else "skill.control.lows",
        what=assessment.label[wording.language],
        count=len(assessment.lows),
        result=lowest.written(wording),
        date=_day(lowest, wording),
        last=_day(last, wording),
    )
    return [Statement(text=text, source=lowest.source, level=last.level)]


def verdict(assessment: Assessment, wording: Wording) -> Statement:
    language = wording.language
    judged = [one for one in assessment.latest if one.standing != "unknown"]
    off = [_valued(one, wording) for one in judged if one.is_off]
    key = "off" if off else "within" if judged else "unknown"
    if assessment.readings > 1:
        key = assessment.verdict
    return wording.say(
        f"skill.control.{key}",
        assessment.latest[0].source,
        what=assessment.label[language],
        over=assessment.over,
        others=_other_faults(assessment, wording),
        count=assessment.readings or len(judged),
        names=wording.listing(off or [_valued(one, wording) for one in judged]),
        date=assessment.coverage.last or wording.text("skill.no_date"),
    )


def _other_faults(assessment: Assessment, wording: Wording) -> str:
    """Why control is not good although few readings are over."""
    low = sum(assessment.coverage.period.holds(one.date) for one in assessment.lows)
    off = [_valued(one, wording) for one in assessment.tests if one.is_off]
    return (wording.text("skill.control.and_low", count=low) if low else "") + (
        wording.text("skill.control.and_off", names=wording.listing(off)) if off else ""
    )


def _valued(result: Checked, wording: Wording) -> str:
    return f"{result.test[wording.language]} {result.written(wording)}"


def _day(result: Checked, wording: Wording) -> str:
    return day_of(result.date) if result.date else wording.text("skill.no_date")


def _line(result: Checked, wording: Wording) -> Statement:
    if not result.limits or result.flag == "critical" or result.possibly_critical:
        return result.statement(wording)
    limits = " / ".join(map(str, result.limits))
    if len(result.limits) > 1 and not result.components:
        fasting, after = result.limits[0], result.limits[-1]
        limits = wording.text("skill.control.either", fasting=fasting, after=after)
    note = wording.text(f"skill.control.is_{result.standing}", limits=limits)
    if result.standing == "normal" and result.direction:
        note += wording.text(f"skill.control.yet_{result.direction}")
    return result.statement(wording, note)
