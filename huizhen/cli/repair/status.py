"""Prints the status of consultations, for `huizhen list` and `huizhen explain`."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import groupby

from pydantic import TypeAdapter

from huizhen.clinic import Clinic
from huizhen.language import Language
from huizhen.operations.console import Console
from huizhen.operations.views import DecisionView, ExpertView, Overview
from huizhen.settings import load_settings
from huizhen.store.database import installed
from huizhen.store.store import Store
from huizhen.wording import Voice


def list_consultations(language: Language, *, only_stuck: bool, limit: int, as_json: bool) -> None:
    console, say = _open(language)
    found = asyncio.run(console.overviews(language, only_stuck=only_stuck, limit=limit))
    if as_json:
        print(TypeAdapter(list[Overview]).dump_json(found, indent=2).decode())
        return
    for overview in found:
        print(_heading(say, overview))
    if not found:
        print(say("repair.list.none_stuck" if only_stuck else "repair.list.none"))
    elif len(found) == limit:
        print(say("repair.list.limit", limit=limit))


def explain(session: str, language: Language, *, as_json: bool) -> None:
    console, say = _open(language)
    found = asyncio.run(console.explain(session, language))
    if as_json:
        print(found.model_dump_json(indent=2))
        return
    print(_heading(say, found))
    if found.temporal_url:
        print(f"  {found.temporal_url}")
    if found.experts:
        print(f"\n{say('repair.show.experts')}")
        print("\n".join(_expert(say, expert) for expert in found.experts))
    if found.decisions:
        print(f"\n{say('repair.show.decisions')}")
        for turn, decisions in groupby(found.decisions, key=lambda decision: decision.turn):
            print(f"  {turn:>4}  {_path(say, list(decisions))}")


def _open(language: Language) -> tuple[Console, Voice]:
    settings = installed(load_settings())
    clinic = Clinic.load(settings)
    return Console(settings, Store(settings), clinic), clinic.voice(language)


def _heading(say: Voice, overview: Overview) -> str:
    waited = max(0, round((datetime.now(UTC) - overview.since).total_seconds()))
    where = say(
        "repair.show.where",
        consultation=overview.consultation or "-",
        mode=overview.mode or "-",
        node=overview.node,
        waiting_on=overview.waiting_on,
        waited=timedelta(seconds=waited),
    )
    mark = f"  {say('repair.show.stuck')}" if overview.stuck else ""
    return f"{overview.session}{mark}\n  {where}\n  {overview.why}"


def _expert(say: Voice, expert: ExpertView) -> str:
    notes = [say("repair.show.attempts", count=expert.attempts)]
    if expert.status == "pending" and expert.waits_for:
        notes.append(say("repair.show.after", names=say.listing(expert.waits_for)))
    return f"  {expert.id:<18}{expert.outcome or expert.status:<10}{say.listing(notes)}"


def _path(say: Voice, decisions: list[DecisionView]) -> str:
    """Such as `dispatch → (message) understand → (details) flow → (3 missing) ask → end`."""
    steps, known = [decisions[0].node], list[str]()
    for decision in decisions:
        missing = say("repair.show.missing", count=decision.missing) if decision.missing else None
        news = [signal for signal in (decision.intent, missing) if signal and signal not in known]
        known += news
        steps.append(f"({say.listing(news)}) {decision.next}" if news else decision.next)
    return " → ".join(steps)
