"""The scorecard as one page, with charts in inline SVG. It needs no other file and no script."""

from collections import Counter
from html import escape
from pathlib import Path

from huizhen.clinical.urgency import LEVELS, Urgency, rank
from huizhen.evaluation.cases import Case, Vignette
from huizhen.evaluation.results import Arm, Exchange, Result
from huizhen.evaluation.scores import Proportion, Rows, Score, Scorecard, detail, figure, tables
from huizhen.wording import Voice

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_WORST_FIRST = ("under", "wrong", "over", "right")
CELL_WIDTH, CELL_HEIGHT, MARGIN = 52, 38, 84


def to_html(card: Scorecard, say: Voice) -> str:
    style = Path(__file__).with_suffix(".css").read_text("utf-8")
    sections = []
    for group, rows in tables(card).items():
        sections.append(_table(card, group, rows, say))
        if group == "triage":
            sections.append(_grids(card, say))
    notes = "".join(_tag("li", say(f"eval.note.{n}")) for n in ("patient", "reader", "matching"))
    return (
        f'<!doctype html><html lang="{say.language}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', say('eval.title'))}<style>{style}</style>{_header(card, say)}<main>"
        f"{''.join(sections)}{_tag('h2', say('eval.notes'))}<ul>{notes}</ul>{_cases(card, say)}"
        "</main></html>"
    )


def _tag(name: str, text: str, kind: str = "") -> str:
    """The one way in for a case's or a model's words."""
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(text)}</{name}>"


def _header(card: Scorecard, say: Voice) -> str:
    setup = card.setup
    facts = [
        setup.model,
        setup.file,
        say("eval.count", count=len(card.cases)),
        say("eval.opening.whole" if setup.whole_vignette else "eval.opening.complaint"),
        say("eval.at_once", count=setup.concurrency),
        f"Huizhen {setup.version}",
        f"{card.at:%Y-%m-%d %H:%M} UTC",
    ]
    notices = {"eval.no_model": not setup.model, "eval.model_written": setup.model_written}
    return (
        f"<header>{_tag('h1', say('eval.title'))}"
        + _tag("p", " · ".join(filter(None, facts)), "quiet")
        + "".join(_tag("p", say(key), "notice") for key, holds in notices.items() if holds)
        + "</header>"
    )


def _table(card: Scorecard, group: str, rows: Rows, say: Voice) -> str:
    heads = "".join(_tag("th", say(f"eval.arm.{arm}"), arm) for arm in card.arms)
    body = ""
    for name, scores in rows.items():
        cells = (
            f"<td>{_tag('b', figure(score))} {_tag('small', detail(score))}"
            f"{bar(arm, score, scores)}</td>"
            for arm, score in zip(card.arms, scores, strict=True)
        )
        body += f"<tr>{_tag('th', say(f'eval.score.{name}'))}{''.join(cells)}</tr>"
    return (
        _tag("h2", say(f"eval.group.{group}"))
        + (_tag("p", say("eval.intervals"), "quiet") if group == "triage" else "")
        + f"<table><thead><tr><td></td>{heads}</tr></thead><tbody>{body}</tbody></table>"
    )


def _grids(card: Scorecard, say: Voice) -> str:
    vignettes = {case.id: case for case in card.cases if isinstance(case, Vignette)}
    grids = ""
    for arm in card.arms:
        pairs = [
            (vignettes[r.case], r) for r in card.results if r.arm == arm and r.case in vignettes
        ]
        grids += f"<div>{_tag('h3', say(f'eval.arm.{arm}'), arm)}{confusion(pairs, say)}</div>"
    heading = _tag("h2", say("eval.grid")) + _tag("p", say("eval.grid.key"), "quiet")
    return f'{heading}<div class="columns">{grids}</div>'


def _cases(card: Scorecard, say: Voice) -> str:
    results: dict[str, list[Result]] = {case.id: [] for case in card.cases}
    for result in card.results:
        results[result.case].append(result)
    ordered = sorted(
        card.cases, key=lambda case: min(_WORST_FIRST.index(r.verdict) for r in results[case.id])
    )
    heads = [say("eval.case"), say("eval.expected"), *(say(f"eval.arm.{a}") for a in card.arms)]
    return (
        _tag("h2", say("eval.cases"))
        + _tag("p", say("eval.cases.key"), "quiet")
        + f'<div class="heads">{"".join(_tag("span", head) for head in heads)}</div>'
        + "".join(_case(case, results[case.id], say) for case in ordered)
    )


def _case(case: Case, results: list[Result], say: Voice) -> str:
    if isinstance(case, Vignette):
        name = " · ".join([case.id, *(case.diagnosis or [])[:1]])
        expected = " / ".join(level_name(level, say) for level in case.gold)
    else:
        name, expected = case.id, ", ".join(ways[0] for ways in case.answer)
    verdicts = "".join(
        _tag("span", _verdict(case, result, say), f"verdict {result.verdict}") for result in results
    )
    return (
        f"<details><summary>{_tag('span', name)}{_tag('span', expected, 'quiet')}{verdicts}"
        f"</summary>{_tag('blockquote', case.text)}"
        f'<div class="columns">{"".join(_dialogue(r, say) for r in results)}</div></details>'
    )


def _verdict(case: Case, result: Result, say: Voice) -> str:
    mark = {"right": "✓", "under": "↓", "over": "↑", "wrong": "✗"}[result.verdict]
    if isinstance(case, Vignette):
        return f"{mark} {level_name(result.urgency, say)}"
    return f"{mark} {say(f'eval.answer.{result.verdict}')}"


def _dialogue(result: Result, say: Voice) -> str:
    lines = [_tag("h3", say(f"eval.arm.{result.arm}"), result.arm)]
    lines += [*map(_exchange, result.transcript), _tag("p", result.summary)]
    if result.causes:
        key = "eval.causes.hit" if result.diagnosed else "eval.causes"
        lines.append(_tag("p", say(key, causes=" · ".join(result.causes)), "quiet"))
    if result.problem:
        lines.append(_tag("p", say(f"eval.problem.{result.problem}"), "notice"))
    return f"<div>{''.join(lines)}</div>"


def _exchange(exchange: Exchange) -> str:
    options = " ".join(f"({n}) {label}" for n, label in enumerate(exchange.options, 1))
    asked = f"<p>{escape(exchange.asked)} {_tag('small', options)}</p>" if exchange.asked else ""
    return asked + _tag("p", exchange.said, "said")


def bar(arm: Arm, score: Score, row: list[Score]) -> str:
    """A share as a dot within its interval. A mean as a bar, against the largest in its row."""
    if score is None:
        return ""
    if isinstance(score, Proportion):
        marks = (
            f'<rect class="interval" x="{score.low:.1%}" y="3" rx="3" height="6"'
            f' width="{score.high - score.low:.1%}"/><circle cx="{score.value:.1%}" cy="6" r="5"/>'
        )
    else:
        largest = max(other for other in row if isinstance(other, float)) or 1
        marks = f'<rect y="3" height="6" rx="3" width="{score / largest:.1%}"/>'
    track = '<rect class="track" y="5" height="2" width="100%"/>'
    return f'<svg class="bar {arm}" aria-hidden="true">{track}{marks}</svg>'


def confusion(pairs: list[tuple[Vignette, Result]], say: Voice) -> str:
    """The level given, across, against the nearest right one, down."""
    counts = Counter((_nearest(case, result.urgency), result.urgency) for case, result in pairs)
    right = LEVELS[::-1]
    given: list[Urgency | None] = [*right, *{None} & {level for _, level in counts}]
    parts = []
    for x, level in enumerate(given):
        centre = MARGIN + x * CELL_WIDTH + CELL_WIDTH // 2
        parts.append(_text(centre, 14, "head", level_name(level, say)))
    for y, gold in enumerate(right):
        top = 22 + y * CELL_HEIGHT
        parts.append(_text(MARGIN - 8, top + 23, "side", level_name(gold, say)))
        for x, level in enumerate(given):
            count, left = counts[gold, level], MARGIN + x * CELL_WIDTH
            kind = "right" if level == gold else "under" if rank(level) < rank(gold) else "over"
            parts.append(
                f'<rect class="{kind if count else "empty"}" x="{left + 1}" y="{top}" rx="4"'
                f' width="{CELL_WIDTH - 2}" height="{CELL_HEIGHT - 2}"/>'
            )
            parts.append(_text(left + CELL_WIDTH // 2, top + 23, "count", str(count or "")))
    box = f"0 0 {MARGIN + len(given) * CELL_WIDTH} {22 + len(right) * CELL_HEIGHT}"
    name = escape(say("eval.grid"))
    return (
        f'<svg class="grid" viewBox="{box}" role="img" aria-label="{name}">{"".join(parts)}</svg>'
    )


def level_name(level: Urgency | None, say: Voice) -> str:
    return say(f"level.{level}" if level else "eval.no_level")


def _nearest(case: Vignette, level: Urgency | None) -> Urgency:
    return min(case.gold, key=lambda gold: (abs(rank(gold) - rank(level)), -rank(gold)))


def _text(x: int, y: int, kind: str, words: str) -> str:
    return f'<text class="{kind}" x="{x}" y="{y}">{escape(words)}</text>'
