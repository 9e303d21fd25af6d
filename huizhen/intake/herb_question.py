"""Whether a message asks if herbs are safe, and what `check_herbs` is then given."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import Regimen, read_sentence
from huizhen.tcm.prescription import looks_like_a_formula
from huizhen.tcm.prose import remedies_as_written

EATEN = ("ate_common_allergen", "allergen_exposure")
"""What the reader makes of 能吃花生吗."""


@dataclass
class HerbQuestion:
    clinic: Clinic
    text: str
    facts: Sequence[Fact]
    asked_about: Sequence[str]
    """The words that stand where a question names its medicines."""
    medicines: Sequence[str]
    """Those that the formulary finds in the text."""

    @property
    def asked(self) -> bool:
        return self.is_a_formula or bool(self._names)

    @cached_property
    def is_a_formula(self) -> bool:
        asks = bool(self.asked_about or self.clinic.errand_words.is_it_safe.search(self.text))
        return looks_like_a_formula(self.clinic.content, self.text, asked_about=asks)

    def covers(self, name: str) -> bool:
        return any(herb in name for herb in self._names)

    def words(self, medicines: Sequence[str]) -> str:
        """The plus signs keep the medicines from being dropped as chat."""
        if self.is_a_formula:
            return "\n+ ".join([self.text, *medicines])
        # What stands beside a herb, or around it as in 复方丹参滴丸, is reported as unchecked.
        lists = filter(self.covers, self.asked_about)
        told = {fact.quote for fact in self.facts}
        others = [name for words in lists for name in self._read(words).unknown if name not in told]
        return " + ".join(dict.fromkeys([*self._names, *others, *medicines]))

    @cached_property
    def _names(self) -> list[str]:
        words, text = self.clinic.errand_words, self.text
        herbs = remedies_as_written(self.clinic.content, text, foods=False)
        if foods := self._foods(herbs):
            return [*herbs, *foods]
        if set(herbs) <= set(self.medicines):
            return []  # St John's wort is for the formulary
        paired = len({*herbs, *self.medicines}) > 1 and not words.about_the_subject.search(text)
        checks = (
            any(herb in names for herb in herbs for names in self.asked_about)
            or (self.medicines and self.asked_about)
            or (paired and words.go_together.search(text))
            or words.is_it_safe.search(text)
            or words.check_mine.search(text)
        )
        return herbs if checks else []

    def _foods(self, herbs: Sequence[str]) -> list[str]:
        """Asked about for someone whom they may not suit. Grapefruit is for the formulary."""
        at_risk = self.medicines or any(f.kind in ("condition", "pregnancy") for f in self.facts)
        if not at_risk or any(f.is_complaint and f.concept not in EATEN for f in self.facts):
            return []
        named = remedies_as_written(self.clinic.content, ", ".join(self.asked_about), foods=True)
        return [name for name in named if name not in herbs and not self._read(name).known]

    def _read(self, words: str) -> Regimen:
        return read_sentence(words, load_formulary(self.clinic.content))
