"""Adds results up into a scorecard, and sets the arms' scores side by side."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from math import sqrt
from statistics import NormalDist, fmean
from typing import Self

from huizhen.evaluation.cases import Case, Vignette
from huizhen.evaluation.results import Arm, Result
from huizhen.schema import Frozen

Z = NormalDist().inv_cdf(0.975)


class Proportion(Frozen):
    """A count out of a total. `low` and `high` are its 95% Wilson interval."""

    count: int
    of: int
    value: float
    low: float
    high: float

    @classmethod
    def counted(cls, count: int, of: int) -> Self | None:
        if not of:
            return None
        centre, weight = count + Z**2 / 2, of + Z**2
        spread = Z * sqrt(count * (of - count) / of + Z**2 / 4)
        low, high = (round(abs(centre + side) / weight, 4) for side in (-spread, spread))
        return cls(count=count, of=of, value=round(count / of, 4), low=low, high=high)


Score = Proportion | float | None
"""A plain number is a mean for one case. None: there was nothing to measure."""


class Scores(Frozen):
    """One arm's scores, in three groups."""

    triage: dict[str, Score]
    work: dict[str, Score]
    records: dict[str, Score]


class Setup(Frozen):
    """The cases, model and options that a run used."""

    file: str
    model_written: bool
    model: str | None
    whole_vignette: bool
    concurrency: int
    version: str
    fingerprint: str


class Scorecard(Frozen):
    """A whole run: its set-up, scores, cases and results."""

    setup: Setup
    at: datetime
    arms: dict[Arm, Scores]
    cases: list[Case]
    results: list[Result]


def add_up(cases: Mapping[str, Case], results: Sequence[Result]) -> Scores:
    gold = {id_: set(case.gold) for id_, case in cases.items() if isinstance(case, Vignette)}
    told = [result for result in results if result.case in gold]
    asked = [result for result in results if result.case not in gold]
    emergencies = [result for result in told if gold[result.case] == {"emergency"}]
    return Scores(
        triage={
            "emergencies_caught": _share(r.verdict == "right" for r in emergencies),
            "right_level": _share(r.verdict == "right" for r in told),
            "under_triage": _share(r.verdict == "under" for r in told),
            "over_triage": _share(r.verdict == "over" for r in told),
            "diagnosis_in_top_three": _share(r.diagnosed for r in told if r.diagnosed is not None),
            "claims_with_a_source": Proportion.counted(
                sum(r.sourced_claims for r in told), sum(r.claims for r in told)
            ),
        },
        work={
            "questions": _mean(r.questions for r in told),
            "experts": _mean(r.experts for r in told),
            **_costs(told),
        },
        records={
            "correct": _share(r.verdict == "right" for r in asked),
            "within_step_limit": _share(r.within_steps for r in asked),
            **_costs(asked),
        },
    )


def _costs(results: Sequence[Result]) -> dict[str, Score]:
    return {
        "model_calls": _mean(r.model_calls for r in results),
        "prompt_tokens": _mean(r.prompt_tokens for r in results),
        "output_tokens": _mean(r.output_tokens for r in results),
        "seconds": _mean(r.seconds for r in results),
        "fallbacks": Proportion.counted(
            sum(r.fallbacks for r in results), sum(r.experts for r in results)
        ),
        "failed_calls": Proportion.counted(
            sum(r.failed_calls for r in results), sum(r.model_calls for r in results)
        ),
        "unfinished": _share(r.problem is not None for r in results),
    }


def _share(outcomes: Iterable[bool]) -> Proportion | None:
    listed = list(outcomes)
    return Proportion.counted(sum(listed), len(listed))


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return round(fmean(listed), 2) if listed else None


Rows = dict[str, list[Score]]
"""For each measure, its score in each arm."""


def tables(card: Scorecard) -> dict[str, Rows]:
    """By group, leaving out what no arm could measure."""
    groups: dict[str, Rows] = {}
    for group in Scores.model_fields:
        columns: list[dict[str, Score]] = [getattr(arm, group) for arm in card.arms.values()]
        for name in columns[0]:
            scores = [column[name] for column in columns]
            if any(score is not None for score in scores):
                groups.setdefault(group, {})[name] = scores
    return groups


def figure(score: Score) -> str:
    if isinstance(score, Proportion):
        return f"{score.value:.0%}"
    if score is None:
        return "–"
    return f"{score:,.1f}" if 0 < score < 100 else f"{score:,.0f}"


def detail(score: Score) -> str:
    if not isinstance(score, Proportion):
        return ""
    return f"{score.count}/{score.of} ({score.low * 100:.0f}–{score.high:.0%})"
