"""The built-in collection: protocols, red flags and lay articles, as documents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from pydantic import field_validator

from huizhen.clinical.protocols import GENERAL, Cause, Guidelines, Protocol, RedFlag
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.documents.passages import Document, Passage
from huizhen.knowledge.index import BUILT_IN
from huizhen.knowledge.passages import MAX_SIZE, size
from huizhen.language import Language, Localized
from huizhen.schema import Strict
from huizhen.wording import Voice, load_wording

LANGUAGES: tuple[Language, ...] = get_args(Language)
Translated = Mapping[Language, Passage]


class Article(Strict):
    """A short text for patients, in both languages."""

    title: Localized
    text: Localized

    @field_validator("text")
    @classmethod
    def _is_one_passage(cls, text: Localized) -> Localized:
        if max(size(text.en), size(text.zh)) > MAX_SIZE:
            raise ValueError("keep it to 700 characters of English, and 300 of Chinese")
        return text


def built_in_documents(content: Content) -> Iterator[Document]:
    guidelines = Guidelines.load(content, Vocabulary.load(content))
    writer = _Writer({language: Voice(load_wording(content), language) for language in LANGUAGES})
    for name, protocol in guidelines.protocols.items():
        if name != GENERAL:
            yield from _in_each_language(f"protocols/{name}", writer.protocol(protocol))
    for name, flag in guidelines.red_flags.items():
        yield from _in_each_language(f"red_flags/{name}", [writer.red_flag(flag)])
    for file, articles in content.read_folder("knowledge", dict[str, Article]).items():
        for name, article in articles.items():
            passage = {
                language: Passage(title=article.title[language], text=article.text[language])
                for language in LANGUAGES
            }
            yield from _in_each_language(f"articles/{file}/{name}", [passage])


def _in_each_language(name: str, passages: list[Translated]) -> Iterator[Document]:
    for language, other in zip(LANGUAGES, reversed(LANGUAGES), strict=True):
        yield Document(
            collection=BUILT_IN,
            key=name,
            name=name,
            language=language,
            passages=[passage[language] for passage in passages],
            translation=[passage[other] for passage in passages],
        )


def _explained(cause: Cause) -> Localized:
    """Within its protocol's list, so that one sentence never outranks a whole article."""
    name, about = cause.name, cause.about
    if about is None:
        return name
    return Localized(
        en=f"{name.en} ({about.en.rstrip('.')})", zh=f"{name.zh}（{about.zh.rstrip('。')}）"
    )


@dataclass(frozen=True)
class _Writer:
    voices: Mapping[Language, Voice]

    def protocol(self, protocol: Protocol) -> list[Translated]:
        parts: dict[str, Sequence[Localized]] = {
            "self_care": protocol.self_care,
            "causes": [_explained(cause) for cause in protocol.causes],
            "warning_signs": protocol.return_if,
        }
        return [
            passage
            for part, items in parts.items()
            if items
            for passage in self._listed(protocol.name, part, items)
        ]

    def red_flag(self, flag: RedFlag) -> Translated:
        return {
            language: Passage(
                title=say(f"knowledge.flag.{flag.level}"),
                text=say.sentences(
                    [
                        flag.reason[language],
                        say(f"knowledge.act.{flag.level}"),
                        flag.advice[language],
                    ]
                ),
            )
            for language, say in self.voices.items()
        }

    def _listed(self, name: Localized, part: str, items: Sequence[Localized]) -> list[Translated]:
        """Halves a long list at the same item in both languages, so that the passages pair up."""
        whole = {
            language: Passage(
                title=say(f"knowledge.{part}.title", name=name[language]),
                text=say(
                    f"knowledge.{part}.text",
                    items=say(f"knowledge.{part}.separator").join(i[language] for i in items),
                ),
            )
            for language, say in self.voices.items()
        }
        half = len(items) // 2
        if not half or all(size(passage.text) <= MAX_SIZE for passage in whole.values()):
            return [whole]
        return self._listed(name, part, items[:half]) + self._listed(name, part, items[half:])
