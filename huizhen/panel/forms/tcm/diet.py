"""The diet expert (食疗) picks foods and recipes for the pattern, which Safety then checks."""

from typing import Annotated

from huizhen.model.prompt import characters, items, required
from huizhen.panel.forms.base import Form, Reply
from huizhen.panel.forms.tcm.case import (
    alternatives_of,
    axes_for,
    care_of,
    pattern_lines,
    syndromes_of,
    why_no_advice,
)
from huizhen.panel.quality import Criterion, must
from huizhen.panel.work import Work
from huizhen.state.opinions import Opinion
from huizhen.tcm.herbs import agrees, is_food, load_herbs
from huizhen.tcm.prose import remedies_in
from huizhen.tcm.results import Menu, TeamResult

MOST_FOODS = 6


class DietReply(Reply):
    model_config = required("foods", "recipes")

    foods: Annotated[list[Annotated[str, characters(30)]], items(MOST_FOODS)] = []
    recipes: Annotated[list[Annotated[str, characters(4)]], items(2)] = []
    tip: Annotated[str, characters(140)] = ""


class Diet(Form[DietReply]):
    reply = DietReply
    prompt = "tcm_diet"
    reply_tokens = 250

    def by_rules(self, work: Work) -> Opinion:
        if why_no_advice(work):
            return Opinion(skipped=True)
        diet = care_of(work).diet
        menu = Menu(
            foods=[name for name in diet.foods if _suits(work, name)],
            recipes=[r for r in diet.recipes if all(_suits(work, n) for n in r.ingredients)],
        )
        return TeamResult(menu=menu).opinion()

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        return bool(syndromes_of(work))

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        menu, language = TeamResult.of(floor).menu or Menu(), work.case.language
        herbs = load_herbs(work.clinic.content).all
        return {
            **pattern_lines(work),
            "principle": [care_of(work).diet.principle[language]],
            "usual_foods": [herbs[name].label[language] for name in menu.foods],
            "recipes": [f"d{n}: {one.name[language]}" for n, one in enumerate(menu.recipes, 1)],
        }

    def writing(self, work: Work, reply: DietReply) -> list[str] | None:
        return list(filter(None, [reply.tip])) if reply.foods else None

    def by_model(self, work: Work, reply: DietReply, floor: Opinion) -> Opinion:
        find, usual = (
            load_herbs(work.clinic.content).find,
            (TeamResult.of(floor).menu or Menu()).recipes,
        )
        foods = [herb.name if (herb := find(name)) else name for name in reply.foods[:MOST_FOODS]]
        picked = [one for n, one in enumerate(usual, 1) if f"d{n}" in reply.recipes]
        menu = Menu(foods=list(dict.fromkeys(foods)), recipes=picked, tip=reply.tip.strip())
        return TeamResult(menu=menu).opinion()

    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        menu, herbs = TeamResult.of(opinion).menu or Menu(), load_herbs(work.clinic.content).all
        names = [*menu.names, *remedies_in(work.clinic.content, menu.tip)]
        foods = [name for name in names if name in herbs and is_food(herbs[name])]
        return [
            must("tcm_not_food", [name for name in names if name not in foods]),
            must("tcm_contrary_food", [name for name in foods if not _suits(work, name)]),
            Criterion("tcm_no_recipe", "completeness", bool(menu.recipes)),
        ]


def _suits(work: Work, name: str) -> bool:
    herb = load_herbs(work.clinic.content).all.get(name)
    axes = [axes_for(work), *(one.axes for one in alternatives_of(work))]
    return herb is not None and is_food(herb) and all(agrees(herb, one) for one in axes)
