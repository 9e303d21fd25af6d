"""The two languages."""

from typing import Literal

from huizhen.schema import Strict

Language = Literal["en", "zh"]


class Localized(Strict):
    """One text in both languages."""

    en: str
    zh: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en
