"""Words the team's results as the lines of a report, before the last safety check."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from huizhen.clinical.statements import Wording
from huizhen.intake.triage import cite
from huizhen.panel.forms.tcm.case import (
    alternatives_of,
    axes_for,
    care_of,
    colleagues,
    formulas_of,
    pattern_of,
    rule,
    signs_of,
    syndromes_of,
)
from huizhen.panel.forms.tcm.convalescence import usual_advice
from huizhen.panel.work import Work
from huizhen.state.opinions import Claim
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.differentiate import fit_in_words, left_open, telling_labels
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import load_herbs
from huizhen.tcm.prose import without_doses
from huizhen.tcm.results import Menu, Quotation, Regimen
from huizhen.tcm.scoring import distinct_quotes
from huizhen.tcm.separation import MOST_ALTERNATIVES
from huizhen.tcm.syndromes import load_syndromes

MOST_CONSTITUTIONS = 2


class Line(NamedTuple):
    section: str
    claim: Claim
    suggests: Sequence[str] = ()
    """The standard names of the foods and formulas that it puts forward."""
    prose: str = ""
    """Its words that come from a model or a document, and so may name anything."""
    otherwise: Claim | None = None
    """Takes its place if it is withheld."""
    advises: bool = False
    """Whatever its words name is put forward, and not only `suggests`."""


class Draft:
    def __init__(self, work: Work) -> None:
        self._work, self._say, self._content = work, work.say, work.clinic.content
        self._language = work.case.language
        self._pattern, self._syndromes = pattern_of(work), syndromes_of(work)
        self._alternatives = alternatives_of(work)

    def headline(self) -> Iterator[Line]:
        say, pattern = self._say, self._pattern
        if self._syndromes:
            names = say("tcm.with").join(one.name[self._language] for one in self._syndromes)
            fit = say(fit_in_words(pattern.confidence))
            yield self._line("tcm", say("tcm.pattern", name=names, fit=fit))
        elif self._alternatives:
            yield self._line("tcm", self._left_open()[0])
        else:
            yield Line("tcm", Claim(text=say("syndromes.undetermined")))
        yield Line("tcm", Claim(text=say("tcm.framework")))

    def reasoning(self) -> Iterator[Line]:
        say, pattern, section = self._say, self._pattern, "tcm_reasoning"
        if self._syndromes:
            quotes = (
                say("syndromes.quoted", words=q) for q in distinct_quotes(pattern.key_symptoms)
            )
            signs = say("tcm.signs", signs=say.listing(quotes))
            yield Line(section, Claim(text=signs, sources=cite(pattern.key_symptoms)))
            yield from self._theory(section)
            axes = (label[self._language] for label in axes_for(self._work).labels(self._content))
            yield self._line(section, say("syndromes.axes", axes=say.listing(axes)))
        if self._alternatives:
            yield from (self._line(section, text) for text in self._left_open()[1:])
        elif others := pattern.alternatives[:MOST_ALTERNATIVES]:
            known = load_syndromes(self._content).all
            names = say.listing(known[name].name[self._language] for name in others)
            yield self._line(section, say("syndromes.alternatives", names=names))
        if types := pattern.constitutions[:MOST_CONSTITUTIONS]:
            yield self._line(section, say("tcm.constitution", names=say.listing(types)))

    def advice(self, cleared: Set[str]) -> Iterator[Line]:
        opinions = list(colleagues(self._work))
        if self._alternatives:
            yield self._line("tcm_diet", self._say("syndromes.suits_all"))
        for menu in (one.menu for one in opinions if one.menu):
            yield from self._diet(menu, cleared)
        for regimen in (one.regimen for one in opinions if one.regimen):
            yield from self._care(regimen)
        yield from self._formulas([name for name in formulas_of(self._work) if name in cleared])
        yield from (self._quotation(quoted) for one in opinions for quoted in one.quotations)
        for study in (study for one in opinions for study in one.studies):
            yield Line("tcm_studies", study, prose=study.text)

    def _left_open(self) -> list[str]:
        content, findings, among = self._content, signs_of(self._work), self._alternatives
        told_by = [(one.name, telling_labels(content, findings, one, among)) for one in among]
        return left_open(Wording(self._language, content), told_by)

    def _theory(self, section: str) -> Iterator[Line]:
        pattern = self._pattern
        theory = {"mechanism": pattern.mechanism, "treatment": pattern.treatment}
        text = self._say("syndromes.meaning", **{k: v.rstrip(".。") for k, v in theory.items()})
        line = self._line(section, text)
        if not pattern.reasoning:
            yield line
            return
        sources = cite(pattern.key_symptoms)
        reasoning = Claim(text=pattern.reasoning, sources=sources, by_model=True)
        yield Line(section, reasoning, prose=reasoning.text)
        main = self._syndromes[0]
        usual = {name: getattr(main, name)[self._language] for name in theory}
        otherwise = self._line(section, self._say("syndromes.meaning", **usual)).claim
        yield line._replace(prose=text, otherwise=otherwise)

    def _diet(self, menu: Menu, cleared: Set[str]) -> Iterator[Line]:
        say, diet, language = self._say, care_of(self._work).diet, self._language
        principle = say("tcm.principle", text=diet.principle[language])
        yield self._line("tcm_diet", principle)._replace(advises=True)
        if foods := [name for name in menu.foods if name in cleared]:
            yield self._line("tcm_diet", say("tcm.foods", foods=self._labels(foods)), foods)
        for recipe in menu.recipes:
            if cleared >= set(recipe.ingredients):
                text = say("report.pair", name=recipe.name[language], text=recipe.method[language])
                yield self._line("tcm_diet", text, recipe.ingredients)._replace(advises=True)
        if menu.tip:
            tip = Claim(text=menu.tip, sources=rule("care"), by_model=True)
            yield Line("tcm_diet", tip, prose=menu.tip, advises=True)
        avoid = diet.avoid[language]
        yield self._line("tcm_diet", say("tcm.avoid", text=avoid[:1].lower() + avoid[1:]))

    def _care(self, regimen: Regimen) -> Iterator[Line]:
        say, atlas, usual = self._say, load_acupoints(self._content).all, usual_advice(self._work)

        def titled(kind: str, claim: Claim) -> Claim:
            text = say("report.pair", name=say(f"tcm.care.{kind}"), text=claim.text)
            return claim.changed(text=text)

        points = say.listing(atlas[name].label[self._language] for name in regimen.points)
        named = say("tcm.points", points=points) if points else ""
        needling = Claim(text=say.sentences([say("tcm.needling"), named]), sources=rule("care"))
        yield Line("tcm_care", titled("acupuncture", needling))
        for kind, claim in regimen.advice.items():
            prose = claim.text if claim.by_model else ""
            otherwise = titled(kind, usual[kind]) if claim.by_model else None
            yield Line("tcm_care", titled(kind, claim), (), prose, otherwise, advises=True)

    def _formulas(self, names: Sequence[str]) -> Iterator[Line]:
        for name in names:
            formula = load_formulas(self._content).all[name]
            text = self._say(
                "tcm.formula",
                name=formula.name[self._language],
                chinese=name,
                book=formula.source,
                action=formula.action[self._language],
                herbs=self._labels(formula.ingredients),
            )
            yield self._line("tcm_classics", text, [name])

    def _quotation(self, quoted: Quotation) -> Line:
        words = without_doses(self._content, quoted.text)
        text = self._say(f"tcm.quote.{quoted.kind}", book=quoted.book, words=words)
        bare = Claim(text=text, sources=quoted.sources)
        said = self._say.sentences([text, quoted.meaning])
        claim = bare.changed(text=said, by_model=bool(quoted.meaning))
        return Line("tcm_classics", claim, prose=f"{words}\n{quoted.meaning}")

    def _labels(self, names: Sequence[str]) -> str:
        find = load_herbs(self._content).find
        herbs = ((name, find(name)) for name in names)
        english = self._language == "en"
        return self._say.listing(h.label.en if h and english else name for name, h in herbs)

    def _line(self, section: str, text: str, suggests: Sequence[str] = ()) -> Line:
        source = self._syndromes[0].id if self._syndromes else "care"
        return Line(section, Claim(text=text, sources=rule(source)), suggests)
