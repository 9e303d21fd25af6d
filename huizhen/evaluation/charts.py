"""The scorecard's charts, as inline SVG. Each repeats figures that the page also gives as text."""

from collections import Counter
from html import escape

from huizhen.clinical.urgency import LEVELS, Urgency, rank
from huizhen.evaluation.cases import Vignette
from huizhen.evaluation.results import Arm, Result
from huizhen.evaluation.scores import Proportion, Score
from huizhen.wording import Voice

CELL_WIDTH, CELL_HEIGHT, MARGIN = 52, 38, 84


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
