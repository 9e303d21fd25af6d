"""Runs an evaluation: finds the cases still to do, runs them, and writes the scorecard."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import typer
from filelock import FileLock, Timeout

from huizhen.cli.evaluate.runner import Runner, show_progress, show_scores
from huizhen.content.loader import BUILT_IN, Content
from huizhen.documents.passages import Document
from huizhen.errors import InputError
from huizhen.evaluation.cases import SHIPPED, Case
from huizhen.evaluation.page import to_html
from huizhen.evaluation.progress import ProgressFile, arms_of, deciding_settings, fingerprint
from huizhen.evaluation.results import Result
from huizhen.evaluation.scores import Scorecard, Setup, add_up
from huizhen.language import Language
from huizhen.settings import Settings, load_settings
from huizhen.store.database import open_database
from huizhen.store.knowledge import LibraryStore
from huizhen.temporal.process import run_until_stopped
from huizhen.wording import Voice, load_wording

USUAL_CONCURRENCY = 4


class Options(NamedTuple):
    file: Path
    out: Path
    whole_vignette: bool
    concurrency: int | None
    fresh: bool
    language: Language


def score(cases: Sequence[Case], options: Options) -> None:
    site = load_settings()
    say = Voice(load_wording(Content(site.content)), options.language)
    shelves = LibraryStore(open_database(site))
    library = list(shelves.documents(shelves.versions()))
    setup = _setup(cases, options, site, library)
    with _locked_folder(options.out) as out:
        journal = ProgressFile(out, setup.fingerprint)
        if options.fresh:
            journal.path.unlink(missing_ok=True)
        results = _complete(cases, setup, site, library, journal, say)
        by_id = {case.id: case for case in cases}
        arms = {arm: add_up(by_id, [r for r in results if r.arm == arm]) for arm in arms_of(site)}
        card = Scorecard(
            setup=setup, at=datetime.now(UTC), arms=arms, cases=list(cases), results=results
        )
        data, page = out / "scorecard.json", out / "scorecard.html"
        data.write_text(card.model_dump_json(indent=1), "utf-8")
        page.write_text(to_html(card, say), "utf-8")
    show_scores(card, say)
    typer.echo(say("eval.written", page=page, data=data))


def _setup(
    cases: Sequence[Case], options: Options, site: Settings, library: Sequence[Document]
) -> Setup:
    concurrency = options.concurrency or min(USUAL_CONCURRENCY, site.model_concurrency)
    documents = sorted(document.version for document in library)
    choices = [deciding_settings(site), documents, options.whole_vignette, concurrency]
    return Setup(
        file=options.file.name,
        model_written=options.file.resolve() == SHIPPED.resolve(),
        model=site.model,
        whole_vignette=options.whole_vignette,
        concurrency=concurrency,
        version=version("huizhen"),
        fingerprint=fingerprint(cases, filter(None, [BUILT_IN.parent, site.content]), choices),
    )


def _complete(
    cases: Sequence[Case],
    setup: Setup,
    site: Settings,
    library: Sequence[Document],
    journal: ProgressFile,
    say: Voice,
) -> list[Result]:
    """Every case's result in every arm, from the journal or from a run."""
    arms, results = arms_of(site), journal.finished()
    left = {arm: [case for case in cases if (arm, case.id) not in results] for arm in arms}
    todo = {arm: some for arm, some in left.items() if some}
    if not setup.model:
        typer.echo(say("eval.no_model"), err=True)
    if results:
        typer.echo(say("eval.resuming", count=len(results)), err=True)
    elif journal.has_others:
        typer.echo(say("eval.changed"), err=True)
    with show_progress(left, len(cases), say) as advance:

        def keep(result: Result) -> None:
            journal.add(result)
            results[result.arm, result.case] = result
            advance(result)

        scratch = journal.path.parent.resolve() / ".huizhen-scratch"
        runner = Runner(site, library, scratch, setup.whole_vignette, setup.concurrency, keep)
        if todo:
            run_until_stopped(lambda stop: _unless_stopped(runner.run(todo), stop))
    if len(results) < len(arms) * len(cases):
        typer.echo(say("eval.stopped", count=len(results)), err=True)
        raise typer.Abort
    return [results[arm, case.id] for arm in arms for case in cases]


async def _unless_stopped(work: Coroutine[None, None, None], stop: asyncio.Event) -> None:
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    # Ctrl-C reaches Temporal too, and the worker would complain of that as it leaves.
    logging.disable(logging.WARNING)
    stopping.cancel()
    working.cancel()
    with suppress(asyncio.CancelledError):
        await working


@contextmanager
def _locked_folder(out: Path) -> Iterator[Path]:
    try:
        out.mkdir(parents=True, exist_ok=True)
        held = FileLock(out / ".lock").acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"another evaluation is using {out}: choose another --out") from error
    except OSError as error:
        raise InputError(f"cannot write to {out}: {error.strerror}") from error
    with held:
        yield out
