from collections.abc import Callable

import pytest

from huizhen.clinical.facts import Fact
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.reading.reader import Reader

SIGNS = {"present": "", "absent": "-", "unknown": "?"}


@pytest.fixture(scope="session")
def reader() -> Reader:
    return Reader(Content(), Vocabulary.load(Content()))


def shorthand(fact: Fact) -> str:
    """`-` absent, `?` unknown, `~` hedged, then `concept(of)=value..upper`, and `:past`."""
    return "".join(
        [
            SIGNS[fact.status],
            "~" if fact.confidence < 1 else "",
            fact.concept,
            f"({fact.of})" if fact.of else "",
            f"={round(fact.value, 2):g}" if fact.value is not None else "",
            f"..{round(fact.upper, 2):g}" if fact.upper is not None else "",
            ":past" if fact.when == "past" else "",
        ]
    )


@pytest.fixture(scope="session")
def check(reader: Reader) -> Callable[..., None]:
    """Checks the facts of the concepts that `expected` names. `!concept` means no such fact.

    Other concepts are left alone, so that the vocabulary can grow.
    """

    def check(text: str, expected: str, expecting: str | None = None) -> None:
        facts = reader.read(text, expecting=expecting).facts
        wanted = expected.split()
        concepts = {
            word.lstrip("-?~!").split("(")[0].split("=")[0].removesuffix(":past") for word in wanted
        }
        found = {shorthand(fact) for fact in facts if fact.concept in concepts}
        assert found == {word for word in wanted if not word.startswith("!")}

    return check
