"""The `requests` part of the state: questions put to the patient."""

from typing import Literal

from huizhen.clinical.facts import Fact
from huizhen.schema import Frozen
from huizhen.state.patient import Attachment, Person

YES, NO, UNSURE = "yes", "no", "unsure"
SEEN = "seen"
DANGERS = "dangers"
"""The slot of the one checklist that code asks before the lead concludes."""
CHECK = "check"
"""The slot of the question whether a possible danger is happening now."""
UNDERSTOOD = "understood"
"""The slot of the question whether the rules have read the opening rightly."""
COMPLAINT = "complaint"
"""The slot, and the concept, of a complaint that is put in the patient's words or picked."""
WHOSE = "whose"
"""The slot of the question whether a message is still about the same person."""
WORSE, SAME, BETTER = "worse", "same", "better"


Asker = Literal["flow", "lead", "panel", "review"]


class Option(Frozen):
    """A click and all that it means, so handling one needs neither content nor a model."""

    key: str
    label: str
    facts: list[Fact] = []
    person: Person | None = None
    attachments: list[Attachment] = []
    lifts: str | None = None
    """The consultation whose emergency it lifts."""


class Ask(Frozen):
    """A question with its options, before it is put to the patient."""

    slot: str
    """What is asked for. Two questions with the same slot are the same question."""
    kind: Literal[
        "findings",
        "number",
        "words",
        "person",
        "confirm",
        "understood",
        "change",
        "check_in",
        "check",
    ]
    """A `check` stands beside the conversation, and holds nothing up."""
    text: str
    concepts: list[str] = []
    options: list[Option] = []
    multiple: bool = False
    """Several options may be chosen."""

    def option(self, key: str) -> Option | None:
        return next((option for option in self.options if option.key == key), None)


class Request(Ask):
    """A question that has been put, and its answer."""

    id: str
    source: Asker
    asked_in_turn: int
    requesters: list[str] = []
    status: Literal["pending", "answered", "closed"] = "pending"
    reminders: int = 0
    answered_by: str | None = None
    answer: str = ""
    choice: str | None = None
    """The key of the option that was the whole answer."""

    def option_id(self, option: Option) -> str:
        return f"{self.id}.{option.key}"

    def clicked(self, option_id: str | None) -> Option | None:
        return next((o for o in self.options if self.option_id(o) == option_id), None)

    def takes(self, option_id: str) -> Option | None:
        """The option, if a tap on it still counts. A danger may begin after its check."""
        is_open = self.status == "pending" or confirms_a_check(option_id)
        return self.clicked(option_id) if is_open else None

    def close(
        self, *, answered_by: str | None = None, answer: str = "", choice: str | None = None
    ) -> "Request":
        return self.changed(
            status="answered" if answered_by else "closed",
            answered_by=answered_by,
            answer=answer,
            choice=choice,
            # A sign on a checklist can still be clicked: the patient may have several.
            # So can the yes of a check.
            options=[
                o
                if o.key in self.concepts or self.slot == CHECK
                else Option(key=o.key, label=o.label)
                for o in self.options
            ],
        )


def check_id(turn: int) -> str:
    """It does not name the consultation, since a check is shown before that is settled."""
    return f"{CHECK}-{turn}"


def confirms_a_check(option_id: str) -> bool:
    return option_id.startswith(f"{CHECK}-") and option_id.endswith(f".{YES}")
