"""Shows an evaluation's progress and scores in the terminal."""

from collections.abc import Callable, Iterator, Mapping, Sized
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from huizhen.evaluation.results import Arm, Result
from huizhen.evaluation.scores import Scorecard, detail, figure, tables
from huizhen.wording import Voice


@contextmanager
def show_progress(
    left: Mapping[Arm, Sized], total: int, say: Voice
) -> Iterator[Callable[[Result], None]]:
    """Bars in a terminal, and a line for each case in a log."""
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    done = {arm: total - len(cases) for arm, cases in left.items()}
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        bars = {
            arm: progress.add_task(say(f"eval.arm.{arm}"), total=total, completed=count)
            for arm, count in done.items()
        }

        def advance(result: Result) -> None:
            done[result.arm] += 1
            progress.advance(bars[result.arm])
            if not console.is_terminal:
                console.out(f"{say(f'eval.arm.{result.arm}')} {done[result.arm]}/{total}")

        yield advance


def show_scores(card: Scorecard, say: Voice) -> None:
    table = Table("", *(say(f"eval.arm.{arm}") for arm in card.arms), box=box.SIMPLE_HEAD)
    for group, rows in tables(card).items():
        table.add_row(say(f"eval.group.{group}"), style="bold")
        for name, scores in rows.items():
            cells = (f"{figure(score)} [dim]{detail(score)}[/]" for score in scores)
            table.add_row(say(f"eval.score.{name}"), *cells)
        table.add_section()
    table.caption, table.caption_justify = say("eval.intervals"), "left"
    Console().print(table)
