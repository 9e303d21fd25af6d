"""Says why a consultation waits, from what the store holds and what Temporal reports."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from huizhen.operations.panel import Panel
from huizhen.operations.views import Overview
from huizhen.state.waiting import WaitingOn, wait_of
from huizhen.store.waits import Standing
from huizhen.wording import Voice


@dataclass(frozen=True)
class PendingActivity:
    name: str
    attempt: int
    started: bool
    last_failure: str | None
    """Its kind only, since its message may quote a patient."""


@dataclass(frozen=True)
class Sighting:
    """One workflow, as Temporal has it."""

    is_open: bool
    failing: str | None = None
    """Why its workflow task keeps failing."""
    pending: list[PendingActivity] = field(default_factory=list)


@dataclass(frozen=True)
class Scene:
    """What holds for all sessions at one moment."""

    now: datetime
    stuck_after: timedelta
    worker_up: bool = True
    temporal_up: bool = True
    model_error: str | None = None
    workflows_url: str | None = None


@dataclass(frozen=True)
class Diagnosis:
    standing: Standing
    scene: Scene
    panel: Panel
    sightings: dict[str, Sighting] = field(default_factory=dict)
    """By workflow id: of the session and its running experts, while a worker owes it a step."""

    @property
    def failing(self) -> list[str]:
        return [workflow for workflow, seen in self.sightings.items() if seen.failing]

    @property
    def stuck(self) -> bool:
        scene = self.scene
        since = self.standing.work_since(scene.now)
        if since is None:
            return False
        blocked = bool(self.failing) or not (scene.worker_up and scene.temporal_up)
        return blocked or scene.now - since > scene.stuck_after

    def overview(self, say: Voice) -> Overview:
        standing, url = self.standing, self.scene.workflows_url
        wait = wait_of(standing.state)
        return Overview(
            session=standing.session,
            consultation=standing.state.id or None,
            node=wait.node,
            mode=wait.mode,
            waiting_on=self._waiting_on,
            since=standing.work_since(self.scene.now) or standing.since,
            stuck=self.stuck,
            degraded=wait.degraded,
            why=say.sentences([self._what(say), *self._causes(say), self._fallback(say)]),
            temporal_url=url and f"{url}/{standing.session}",
        )

    @property
    def _waiting_on(self) -> WaitingOn:
        standing = self.standing
        if standing.work_since(self.scene.now) is None:
            return wait_of(standing.state).waiting_on
        at_work = standing.state.running and self.scene.worker_up and not standing.unhandled
        return "experts" if at_work else "worker"

    def _what(self, say: Voice) -> str:
        standing, state = self.standing, self.standing.state
        if standing.unhandled:
            return say("repair.why.unhandled", count=standing.unhandled)
        if state.running:
            names = (self.panel.views[expert.id].name[say.language] for expert in state.running)
            return say("repair.why.experts", names=say.listing(names))
        if self._waiting_on == "worker":
            return say("repair.why.overdue")
        if self._waiting_on == "patient" and (request := state.open_request):
            return say(f"repair.why.question.{request.source}")
        return say(f"repair.why.{self._waiting_on}")

    def _causes(self, say: Voice) -> Iterator[str]:
        scene = self.scene
        if self.standing.work_since(scene.now) is None:
            return
        if not scene.temporal_up:
            yield say("repair.cause.temporal")
        if not scene.worker_up:
            yield say("repair.cause.worker")
        own = self.sightings.get(self.standing.session)
        if own and not own.is_open:
            yield say("repair.cause.closed")
        names = {e.launch: self.panel.views[e.id].name for e in self.standing.state.running}
        for workflow, seen in self.sightings.items():
            who = names[workflow][say.language] if workflow in names else say("repair.own")
            yield from _troubles(say, who, seen)
        if self.stuck and scene.temporal_up and scene.worker_up and not self.failing:
            yield say("repair.cause.slow", seconds=f"{scene.stuck_after.total_seconds():g}")

    def _fallback(self, say: Voice) -> str:
        degraded, error = wait_of(self.standing.state).degraded, self.scene.model_error
        retrying = any(p.last_failure for seen in self.sightings.values() for p in seen.pending)
        lines = [say("repair.why.degraded")] if degraded else []
        if error and (degraded or retrying):
            lines.append(say("repair.cause.model", error=error))
        return say.sentences(lines)


def _troubles(say: Voice, who: str, seen: Sighting) -> Iterator[str]:
    if seen.failing:
        yield say("repair.cause.failing", who=who, cause=seen.failing)
    for step in seen.pending:
        how = "retried" if step.last_failure else "started" if step.started else "queued"
        yield say(
            f"repair.activity.{how}",
            who=who,
            activity=step.name,
            attempt=step.attempt,
            cause=step.last_failure,
        )
