"""The shapes of the files that name medicines, under content/drugs."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from huizhen.content.loader import require_known
from huizhen.language import Language, Localized
from huizhen.schema import Strict

Name = Annotated[str, StringConstraints(pattern=r"[^\s\-_]")]
ClassId = Annotated[str, AfterValidator(lambda name, info: require_known("class", name, info))]
DrugId = Annotated[str, AfterValidator(lambda name, info: require_known("drug", name, info))]


class Entry(Strict):
    en: tuple[Name, ...] = ()
    zh: tuple[Name, ...] = ()
    listed: tuple[Name, ...] = ()
    """Everyday words, such as "iron", that count only where a medicine is expected."""
    sold: Literal["freely", "for_skin", "on_prescription"] = "on_prescription"


class DrugClass(Entry):
    label: Localized
    broader: tuple[ClassId, ...] = Field((), alias="is")
    topical: ClassId | None = None
    """The class that a member still has as a cream, a patch or drops.

    A medicine with no such class acts on the whole body, whatever its form.
    """


class Drug(Entry):
    classes: tuple[ClassId, ...] = Field((), alias="is")

    def chinese_or(self, english: str, language: Language) -> str:
        chinese = [name for name in (*self.zh, *self.listed) if not name.isascii()]
        return chinese[0] if language == "zh" and chinese else english


class Product(Entry):
    contains: tuple[DrugId, ...] = Field(min_length=1)
    topical: bool = False


class Words(Strict):
    """words.yaml says what each list is for."""

    other: tuple[Name, ...]
    separator: tuple[Name, ...]
    purpose: tuple[Name, ...]
    stopped: tuple[Name, ...]
    salt: tuple[Name, ...]
    topical: tuple[Name, ...]
    form: tuple[Name, ...]
    filler: tuple[Name, ...]
    against: tuple[Name, ...]
    against_after: tuple[Name, ...]
    not_against: tuple[Name, ...]
    for_after: tuple[Name, ...]
    example: tuple[Name, ...]
    turn: tuple[Name, ...]
    advises: tuple[Name, ...]
