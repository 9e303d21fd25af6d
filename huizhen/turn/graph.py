"""The turn graph: each node's work, and the routes out of it. The first route that fits wins."""

from collections.abc import Callable
from typing import NamedTuple

from huizhen.state.consultation import Intent, Node, Signals
from huizhen.turn.nodes import (
    ask,
    flow,
    panel,
    receive,
    remind,
    reply,
    review,
    shelf,
    staff,
)
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn


class Route(NamedTuple):
    to: Node
    label: str = ""
    fits: Callable[[Signals], bool] = lambda signals: True


class Stop(NamedTuple):
    work: Callable[[Turn, Services], Turn]
    routes: tuple[Route, ...] = (Route("end"),)


def on(intent: Intent, to: Node) -> Route:
    return Route(to, intent.replace("_", " "), lambda signals: signals.intent == intent)


def if_missing(label: str) -> Route:
    return Route("ask", label, lambda signals: bool(signals.missing))


GRAPH: dict[Node, Stop] = {
    "dispatch": Stop(
        receive.dispatch,
        (
            on("option", "select"),
            on("expert_result", "panel"),
            on("timer", "remind"),
            on("staff", "staff"),
            on("stale", "end"),
            Route("understand", "text, file"),
        ),
    ),
    "select": Stop(receive.select, (on("stale", "end"), on("status", "status"), Route("flow"))),
    "understand": Stop(
        receive.understand,
        (
            on("emergency", "emergency"),
            on("status", "status"),
            on("general", "general"),
            on("withdrawal", "withdraw"),
            Route("flow"),
        ),
    ),
    "flow": Stop(
        flow.flow,
        (on("emergency", "emergency"), if_missing("slots missing"), Route("panel", "ready")),
    ),
    "panel": Stop(
        panel.panel,
        (
            on("emergency", "emergency"),
            if_missing("an expert asks"),
            Route("report", "all done", lambda signals: signals.panel_done),
            Route("end", "at work"),
        ),
    ),
    "remind": Stop(remind.remind, (if_missing("check-in"), Route("end"))),
    "report": Stop(reply.report, (Route("review"),)),
    "review": Stop(review.review, (Route("finalize"),)),
    "staff": Stop(
        staff.staff,
        (
            if_missing("a clinician asks"),
            Route("panel", "retry, skip", lambda signals: signals.intent == "details"),
            Route("withdraw", "cancel", lambda signals: signals.intent == "withdrawal"),
            Route("end"),
        ),
    ),
    "finalize": Stop(reply.finalize),
    "ask": Stop(ask.ask),
    "emergency": Stop(reply.emergency),
    "status": Stop(reply.status),
    "general": Stop(reply.general),
    "withdraw": Stop(shelf.withdraw),
}


def route(node: Node, signals: Signals) -> Node:
    return next(way.to for way in GRAPH[node].routes if way.fits(signals))


def diagram() -> str:
    """The table as a Mermaid flowchart, for docs/design.md."""
    lines = [
        f"    {node} -->{f'|{way.label}|' if way.label else ''} {way.to}"
        for node, stop in GRAPH.items()
        for way in stop.routes
        if way.to != "end"
    ]
    return "\n".join(["flowchart LR", *lines])
