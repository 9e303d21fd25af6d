"""The experts' opinions, put together."""

from dataclasses import dataclass
from functools import cached_property

from huizhen.clinic import Clinic
from huizhen.medicines.formulary import load_formulary
from huizhen.panel.depth import MOST_CAUSES
from huizhen.state.consultation import Consultation
from huizhen.state.opinions import Claim, Opinion, Possibility
from huizhen.wording import Voice


@dataclass
class PanelView:
    clinic: Clinic
    state: Consultation
    say: Voice

    @cached_property
    def opinions(self) -> list[Opinion]:
        return [expert.opinion for expert in self.state.experts if expert.opinion]

    @cached_property
    def causes(self) -> list[Possibility]:
        """Every expert's first choice comes before anyone's second."""
        ranked = [(n, cause) for opinion in self.opinions for n, cause in enumerate(opinion.causes)]
        by_name: dict[str, Possibility] = {}
        for _, cause in sorted(ranked, key=lambda pair: pair[0]):
            by_name.setdefault(cause.name.casefold(), cause)
        return list(by_name.values())[: MOST_CAUSES[self.state.control.scope.depth]]

    @cached_property
    def sections(self) -> dict[str, list[Claim]]:
        """The experts' own lines, by section."""
        sections: dict[str, list[Claim]] = {}
        for expert in self.state.experts:
            opinion, definition = expert.opinion, self.clinic.roster.experts.get(expert.id)
            if opinion is None or definition is None:
                continue
            own = [(part.section, claim) for part in opinion.parts for claim in part.claims]
            if opinion.assessment:
                home = definition.section if definition.kind == "support" else "experts"
                # A finding on medicines says what not to do, so its explanation comes after it.
                place = len(own) if definition.form == "medicine_review" else 0
                own.insert(place, (home, opinion.assessment))
            if views := [claim for section, claim in own if section == "experts"]:
                own = [pair for pair in own if pair[0] != "experts"]
                own.append(("experts", self._signed(expert.name[self.say.language], views)))
            for section, claim in own:
                sections.setdefault(section, []).append(claim)
        return sections

    @cached_property
    def uncleared(self) -> list[Claim]:
        """A model's advice may name a medicine only if the pharmacist has cleared it."""
        named_in = load_formulary(self.clinic.content).named_in
        cleared = {text for opinion in self.opinions for text in opinion.cleared}
        own = (advice for opinion in self.opinions for advice in opinion.advice)
        return [advice for advice in own if advice.text not in cleared and named_in(advice.text)]

    def _signed(self, name: str, claims: list[Claim]) -> Claim:
        words = self.say.sentences(claim.text for claim in claims)
        return Claim(
            text=self.say("report.pair", name=name, text=words),
            sources=list(dict.fromkeys(source for claim in claims for source in claim.sources)),
            by_model=any(claim.by_model for claim in claims),
        )
