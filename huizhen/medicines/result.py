"""The result of `check_medicines`, and its sentences and questions."""

from huizhen.clinical.statements import Doubt, Statement, ToolResult
from huizhen.clinical.urgency import rank
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.medicines.cautions import Unknown
from huizhen.medicines.findings import Allergy, Caution, Finding, Interaction
from huizhen.medicines.regimen import doubt_key
from huizhen.medicines.rules import weight
from huizhen.records import Gaps

MAX_FINDINGS = 8
"""Major findings are all told, however many there are."""


class MedicineCheck(ToolResult):
    interactions: tuple[Interaction, ...]
    allergies: tuple[Allergy, ...]
    cautions: tuple[Caution, ...]
    checked: tuple[str, ...]
    unchecked: tuple[str, ...]
    suggestions: dict[str, tuple[str, ...]]
    """For each near miss that the patient has not yet been asked about."""
    class_only: tuple[str, ...]
    not_known: dict[Unknown, tuple[str, ...]]
    not_current: tuple[str, ...] = ()
    """In the record, but neither clearly taken nor clearly stopped."""
    gaps: Gaps = Gaps()

    @property
    def findings(self) -> list[Finding]:
        """The most severe first, and of those, what is being taken first."""
        findings = [*self.allergies, *self.interactions, *self.cautions]
        return sorted(findings, key=lambda one: (-weight(one.severity), bool(one.not_taken)))

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        return [*self._found(wording), *self._limits(wording), *self.gaps.statements(wording)]

    def _found(self, wording: Wording) -> list[Statement]:
        if not self.findings and self.checked:
            names = wording.text("separator").join(self.checked)
            text = wording.text("medicines.clear", names=names)
            return [Statement(text=text, source="medicines/clear", kind="tool")]
        # Two proposed texts can name the same medicine.
        told = {one.statement(wording): one.severity for one in self.findings}
        shown = max(MAX_FINDINGS, list(told.values()).count("major"))
        statements = list(told)
        if rest := statements[shown:]:
            level = max((one.level for one in rest), key=rank)
            text = wording.text("medicines.more", count=len(rest))
            statements[shown:] = [
                Statement(text=text, source="medicines/more", kind="tool", level=level)
            ]
        return statements

    def _limits(self, wording: Wording) -> list[Statement]:
        facts = [
            wording.text(f"medicines.not_known_{fact}", names=wording.listing(names))
            for fact, names in self.not_known.items()
        ]
        lists = {
            "unchecked": self.unchecked,
            "class_only": self.class_only,
            "uncertain": self.not_current,
            "not_known": facts,
        }
        texts = [
            wording.text(f"medicines.{key}", names=wording.listing(names))
            for key, names in lists.items()
            if names
        ]
        if not self.checked and not self.unchecked:
            texts.insert(0, wording.text("medicines.none"))
        return [Statement(text=text, kind="tool") for text in texts]

    def doubts(self, language: Language, content: Content) -> list[Doubt]:
        wording = Wording(language, content)
        return [
            Doubt(
                key=doubt_key(name),
                text=wording.text("medicines.near_miss", name=name),
                choices={one: one for one in near}
                | {"no": wording.text("medicines.none_of_these")},
            )
            for name, near in self.suggestions.items()
        ]
