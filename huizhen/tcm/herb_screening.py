"""Applies the herb rules to a list of herbs, for one patient."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import ConfigDict, Field

from huizhen.clinical.conditions import Expression
from huizhen.clinical.urgency import Severity
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.tcm.herb_rules import Caution, CautionKind, PairKind, load_herb_rules
from huizhen.tcm.herbs import Herb
from huizhen.tcm.patient import HerbProfile, with_pregnancy
from huizhen.tcm.prescription import Ingredient, load_reader
from huizhen.wording import Voice, load_wording

Known = tuple[str, Herb]
"""A name as given, and its herb."""


class Problem(Frozen):
    """One thing that is wrong with some of the herbs."""

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    kind: PairKind | CautionKind | Literal["allergy", "unknown_medicine"]
    severity: Severity
    herbs: tuple[str, ...]
    """As given."""
    with_: tuple[str, ...] = Field((), alias="with")
    """The medicines, conditions, allergy or constitution that they clash with."""
    rule: str
    text: Localized
    quick: bool = False
    """Harm may come within a day."""


@dataclass(frozen=True)
class Screening:
    """What the rules found in one list of herbs."""

    problems: list[Problem]
    """The most severe first."""
    unchecked: list[str]
    """Herbs, medicines and anything else that was not recognised."""
    rejected: set[str]
    """The names, as given, that have a problem or were not recognised."""


def screen_for(
    content: Content, profile: HerbProfile, ingredients: Sequence[Ingredient], suggested: bool
) -> Screening:
    known = list({(given, h.name): (given, h) for given, h in ingredients if h}.values())
    unknown = [given for given, herb in ingredients if herb is None]
    screener = _Screener(content, profile, known, suggested)
    problems = [
        *screener.pairs(),
        *screener.allergies(),
        *screener.cautions(),
        *screener.withheld(),
    ]
    problems.sort(key=_importance, reverse=True)
    refused = [one for one in problems if suggested or one.severity != "minor"]
    return Screening(
        problems=problems,
        unchecked=list(dict.fromkeys([*unknown, *profile.unknown_medicines, *profile.unread])),
        rejected={*unknown, *(name for problem in refused for name in problem.herbs)},
    )


def _importance(problem: Problem) -> tuple[int, bool, bool]:
    """What is particular to this patient or this list counts for more than what is always true."""
    return get_args(Severity).index(problem.severity), problem.quick, problem.kind != "toxic"


@dataclass(frozen=True)
class _Screener:
    content: Content
    profile: HerbProfile
    known: Sequence[Known]
    suggested: bool

    def pairs(self) -> Iterator[Problem]:
        for rule, pair in load_herb_rules(self.content).pairs.items():
            one = [known for known in self.known if known[1].traits & pair.one]
            other = [known for known in self.known if known[1].traits & pair.other]
            if one and other:
                text = self._say(pair.kind, one=_labels(one), other=_labels(other))
                severity: Severity = "major" if pair.kind == "eighteen_antagonisms" else "moderate"
                herbs = _given(one + other)
                yield Problem(kind=pair.kind, severity=severity, herbs=herbs, rule=rule, text=text)

    def allergies(self) -> Iterator[Problem]:
        for allergy in dict.fromkeys(self.profile.allergies):
            if herbs := [
                (given, herb)
                for given, herb in self.known
                if {herb.source, herb.allergen} & allergy.rules_out
            ]:
                yield Problem(
                    kind="allergy",
                    severity="major",
                    herbs=_given(herbs),
                    with_=(allergy.words,),
                    rule="allergy",
                    text=self._say(
                        "allergy", herbs=_labels(herbs), other=self._named([allergy.words])
                    ),
                )

    def cautions(self) -> Iterator[Problem]:
        for rule, caution in load_herb_rules(self.content).cautions.items():
            herbs = [known for known in self.known if caution.covers(known[1])]
            if not herbs or (caution.only_if_suggested and not self.suggested):
                continue
            if (causes := self._causes(caution)) is not None:
                line = (
                    "interaction" if caution.medicines else "caution_for" if causes else "caution"
                )
                yield Problem(
                    kind=caution.kind,
                    severity=caution.severity,
                    herbs=_given(herbs),
                    with_=tuple(causes),
                    rule=rule,
                    text=self._say(
                        line, herbs=_labels(herbs), other=list(causes.values()), why=[caution.why]
                    ),
                    quick=caution.quick,
                )

    def withheld(self) -> Iterator[Problem]:
        """Beside a medicine that is not known, Huizhen suggests ordinary food alone."""
        medicines = self.profile.unknown_medicines
        herbs = [known for known in self.known if not known[1].food]
        if self.suggested and medicines and herbs:
            yield Problem(
                kind="unknown_medicine",
                severity="moderate",
                herbs=_given(herbs),
                with_=tuple(medicines),
                rule="unknown_medicine",
                text=self._say("withheld", herbs=_labels(herbs), other=self._named(medicines)),
            )

    def _causes(self, caution: Caution) -> dict[str, Localized] | None:
        """What makes it apply to this patient. None if it does not, and empty if it always does."""
        if not (caution.when or caution.medicines or caution.constitutions):
            return {}
        medicines = [one.words for one in self.profile.medicines if one.classes & caution.medicines]
        causes = dict(zip(medicines, self._named(medicines), strict=True))
        for constitution in sorted(caution.constitutions & self.profile.constitutions):
            names = load_herb_rules(self.content).constitutions[constitution]
            name = Localized(en=names.en[0], zh=names.zh[0])
            causes[constitution] = self._say("constitution", name=[name])
        return causes | (self._findings(caution.when) if caution.when else {}) or None

    def _findings(self, when: Expression) -> dict[str, Localized]:
        findings = self.profile.findings
        if (verdict := when.judge(findings)).holds:
            concepts = Vocabulary.load(self.content).concepts
            names = [fact.concept for fact in verdict.evidence] or sorted(when.concepts)
            return {name: concepts[name].label for name in names}
        in_doubt = self.suggested and "pregnant" in when.concepts and self.profile.may_be_pregnant
        if in_doubt and when.holds(with_pregnancy(self.content, findings)):
            return {"may_be_pregnant": self._say("if_pregnant")}
        return {}

    def _named(self, given: Iterable[str]) -> list[Localized]:
        names = map(load_reader(self.content).without_doses, given)
        return [Localized(en=name, zh=name) for name in names]

    def _say(self, line: str, **fields: Sequence[Localized]) -> Localized:
        def spoken(language: Language) -> str:
            voice = Voice(load_wording(self.content), language)
            lists = {
                name: voice.listing(dict.fromkeys(item[language] for item in items))
                for name, items in fields.items()
            }
            return voice(f"herbs.{line}", **lists)

        return Localized(en=spoken("en"), zh=spoken("zh"))


def _given(herbs: Iterable[Known]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(given for given, _ in herbs))


def _labels(herbs: Iterable[Known]) -> list[Localized]:
    """English carries the Chinese name too, since that is what a packet shows."""
    return [Localized(en=f"{herb.label.en} ({herb.name})", zh=herb.name) for _, herb in herbs]
