"""The convalescence expert (调养) advises on acupuncture, massage, diet, qigong and daily life."""

from typing import Annotated

from huizhen.model.prompt import characters, items, required
from huizhen.panel.forms.base import Form, Reply
from huizhen.panel.forms.tcm.case import (
    alternatives_of,
    care_of,
    may_be_pregnant,
    pattern_lines,
    rule,
    syndromes_of,
    why_no_advice,
)
from huizhen.panel.quality import Criterion, must
from huizhen.panel.work import Work
from huizhen.state.opinions import Claim, Opinion
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.prose import load_prose_patterns, unknown_points
from huizhen.tcm.results import Regimen, TeamResult
from huizhen.text.folding import fold

MOST_POINTS = 5
Advice = Annotated[str, characters(140)] | None


class CareReply(Reply):
    model_config = required("points")

    points: Annotated[list[Annotated[str, characters(24)]], items(MOST_POINTS)] | None = None
    tuina: Advice = None
    diet: Advice = None
    qigong: Advice = None
    lifestyle: Advice = None

    @property
    def written(self) -> dict[str, str]:
        kinds = {"tuina", "diet", "qigong", "lifestyle"}
        return self.model_dump(include=kinds, exclude_none=True)


class Convalescence(Form[CareReply]):
    reply = CareReply
    prompt = "tcm_convalescence"
    reply_tokens = 400

    def by_rules(self, work: Work) -> Opinion:
        if why_no_advice(work):
            return Opinion(skipped=True)
        points = dict.fromkeys(name for one in syndromes_of(work) for name in one.acupoints)
        if alternatives := [one.acupoints for one in alternatives_of(work)]:
            points = {
                name: None for name in alternatives[0] if all(name in a for a in alternatives)
            }
        allowed = [name for name in points if not forbidden_points(work, f"{name}穴")]
        return TeamResult(
            regimen=Regimen(points=allowed[:MOST_POINTS], advice=usual_advice(work))
        ).opinion()

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        return bool(syndromes_of(work))

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        usual, atlas = (
            TeamResult.of(floor).regimen or Regimen(),
            load_acupoints(work.clinic.content).all,
        )
        return {
            **pattern_lines(work),
            "may_be_pregnant": ["yes" if may_be_pregnant(work) else "no"],
            "usual_points": [atlas[name].label[work.case.language] for name in usual.points],
            "usual_care": [f"{kind}: {claim.text}" for kind, claim in usual.advice.items()],
        }

    def writing(self, work: Work, reply: CareReply) -> list[str] | None:
        if reply.points is None:
            return None
        return [text for text in reply.written.values() if text.strip()]

    def by_model(self, work: Work, reply: CareReply, floor: Opinion) -> Opinion:
        find = load_acupoints(work.clinic.content).find
        points = [point.name if (point := find(name)) else name for name in reply.points or []]
        own = {
            kind: Claim(text=text.strip(), sources=rule("care"), by_model=True)
            for kind, text in reply.written.items()
        }
        kept = list(dict.fromkeys(points))[:MOST_POINTS]
        return TeamResult(regimen=Regimen(points=kept, advice=usual_advice(work) | own)).opinion()

    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        content, regimen = work.clinic.content, TeamResult.of(opinion).regimen or Regimen()
        own = "\n".join(claim.text for claim in regimen.advice.values() if claim.by_model)
        unknown = [name for name in regimen.points if name not in load_acupoints(content).all]
        missing = [kind for kind, claim in regimen.advice.items() if not claim.text]
        if not regimen.points and (TeamResult.of(self.by_rules(work)).regimen or regimen).points:
            missing.append("points")
        named = "\n".join([*(f"{name}穴" for name in regimen.points), own])
        massage = regimen.advice["tuina"].text
        return [
            must("tcm_care_missing", missing),
            must("tcm_unknown_point", [*unknown, *unknown_points(content, own)]),
            must("tcm_pregnancy", forbidden_points(work, named) or _risky_massage(work, massage)),
            must("tcm_needling", bool(load_prose_patterns(content).needling.search(fold(own)))),
        ]


def usual_advice(work: Work) -> dict[str, Claim]:
    care, language = care_of(work), work.case.language
    massage = care.tuina[language]
    texts = {
        "tuina": work.say("tcm.no_massage") if _risky_massage(work, massage) else massage,
        "diet": work.say("tcm.meals"),
        "qigong": care.qigong[language],
        "lifestyle": care.lifestyle[language],
    }
    return {kind: Claim(text=text, sources=rule("care")) for kind, text in texts.items()}


def forbidden_points(work: Work, text: str) -> list[str]:
    named = load_acupoints(work.clinic.content).named_in(text) if may_be_pregnant(work) else []
    return [one.words for one in named if one.point.forbidden_in_pregnancy]


def _risky_massage(work: Work, text: str) -> bool:
    on_the_trunk = load_prose_patterns(work.clinic.content).trunk.search(fold(text))
    return bool(forbidden_points(work, text) or (on_the_trunk and may_be_pregnant(work)))
