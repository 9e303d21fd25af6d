"""Runs the cases that are still to do, one arm after another, and shows how they go."""

import asyncio
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from huizhen.cli.evaluate.case_run import CaseRun
from huizhen.cli.evaluate.service import Service, private_service
from huizhen.documents.passages import Document
from huizhen.evaluation.cases import Case
from huizhen.evaluation.progress import settings_for
from huizhen.evaluation.results import Arm, Result
from huizhen.evaluation.scores import Scorecard, detail, figure, tables
from huizhen.settings import Settings
from huizhen.temporal.embedded import embedded_temporal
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


@dataclass(frozen=True)
class Runner:
    site: Settings
    library: Sequence[Document]
    scratch: Path
    """The same in every run, so that a Temporal server left by a killed one is found and ended."""
    whole_vignette: bool
    concurrency: int
    on_result: Callable[[Result], None]

    async def run(self, todo: Mapping[Arm, Sequence[Case]]) -> None:
        if todo.keys() - {"rules"}:
            from huizhen.model.client import check_model

            # Or else a wrong key would score the rules under the model's name.
            await check_model(self.site)
        self.scratch.mkdir(mode=0o700, exist_ok=True)
        try:
            own = settings_for("rules", self.site, self.scratch, temporal=None)
            async with embedded_temporal(own) as temporal:
                assert temporal, "these settings name no other server"
                await temporal.wait_until_ready()
                for arm, cases in todo.items():
                    await self._run_arm(arm, cases, temporal.address)
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    async def _run_arm(self, arm: Arm, cases: Sequence[Case], temporal: str) -> None:
        # A new database has a new task queue, so no earlier run's workflow wakes up.
        settings = settings_for(arm, self.site, self.scratch / uuid4().hex, temporal)
        waiting = iter(cases)
        async with private_service(arm, settings, self.library) as service:
            await asyncio.gather(
                *(self._work_through(service, arm, waiting) for _ in range(self.concurrency))
            )

    async def _work_through(self, service: Service, arm: Arm, waiting: Iterator[Case]) -> None:
        for case in waiting:
            self.on_result(
                await CaseRun(service).play(arm, case, whole_vignette=self.whole_vignette)
            )
