"""A patient's medicines, from a tool's arguments, the patient's own words and the record."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import replace

from huizhen.clinical.facts import Fact
from huizhen.errors import InputError
from huizhen.medicines.formulary import Formulary, Named, load_formulary
from huizhen.medicines.lists import Regimen, read_entry, read_sentence, read_taken
from huizhen.medicines.phrases import key_of
from huizhen.records import read_records
from huizhen.records.queries.lists import Medications, find_medicines
from huizhen.tools.base import ToolContext

__all__ = [
    "MAX_MEDICINES",
    "Regimen",
    "doubt_key",
    "listed",
    "recorded",
    "regimen",
    "require_few",
    "settled",
]

MAX_MEDICINES = 200


def regimen(context: ToolContext, names: Sequence[str] = ()) -> Regimen:
    """A medicine that several sources name is here once. One that a source names twice is not."""
    formulary = load_formulary(context.content)
    record = recorded(context)
    active = [one.name for one in record.active] if record else []
    # What a consultation copied from the record is read from the record itself.
    facts = [f for f in context.patient.facts if f.quote not in active]
    told = settled(context, _told(facts, formulary))
    sources = [listed(context, names), told, listed(context, active)]
    known: list[Named] = []
    for source in sources:
        require_few(source.known)
        known += [new for new in source.known if not any(one.covers(new) for one in known)]
    unknown = [name for source in sources for name in source.unknown]
    return Regimen(_without_class_words(known, names), list(dict.fromkeys(unknown)))


def require_few(medicines: Sized) -> None:
    if len(medicines) > MAX_MEDICINES:
        raise InputError(f"more than {MAX_MEDICINES} medicines cannot be checked together")


def recorded(context: ToolContext) -> Medications | None:
    files = context.files_of("record")
    return find_medicines(read_records(files), context.today) if files else None


def listed(context: ToolContext, names: Iterable[str]) -> Regimen:
    formulary = load_formulary(context.content)
    return settled(context, [read_entry(name, formulary) for name in names])


def doubt_key(name: str) -> str:
    return f"medicine:{name}"


def settled(context: ToolContext, parts: Iterable[Regimen]) -> Regimen:
    """Joins the parts, with the patient's answers in place of the names that were asked about."""
    formulary = load_formulary(context.content)
    whole = Regimen()
    for part in parts:
        whole.known.extend(part.known)
        for name in part.unknown:
            meant = read_sentence(context.answers.get(doubt_key(name), ""), formulary)
            if len(meant.known) == 1 and not meant.unknown:
                whole.known.append(
                    replace(meant.known[0], words=f"{name} ({meant.known[0].words})")
                )
            else:
                whole.unknown.append(name)
    return whole


def _told(facts: Sequence[Fact], formulary: Formulary) -> Iterator[Regimen]:
    current = [f for f in facts if (f.kind, f.status, f.when) == ("medicine", "present", "now")]
    quotes = {fact.quote for fact in current}
    seen: set[tuple[object, ...]] = set()
    for fact in current:
        read = read_taken(fact.quote, formulary)
        if not read.known and fact.concept != "takes_medicines":
            # A clicked option, or lay words that only the vocabulary knows.
            meant = read_sentence(fact.concept, formulary).known
            read = Regimen([replace(one, words=fact.label) for one in meant])
        elif any(fact.quote in quote for quote in quotes - {fact.quote}):
            continue
        elif not (read.known or read.unknown or formulary.named_in(fact.quote)):
            read = Regimen([], [fact.quote or fact.label])
        fresh = {(key_of(one.words), one.topical): one for one in read.known}
        yield Regimen([one for key, one in fresh.items() if key not in seen], read.unknown)
        seen |= fresh.keys()


def _without_class_words(known: Sequence[Named], given: Sequence[str]) -> list[Named]:
    """Beside warfarin, "a blood thinner" is the warfarin, unless a caller listed both."""
    kept = [one for one in known if one.ingredients or one.words in given]
    for word in sorted(known, key=lambda one: -len(one.classes)):
        if word not in kept and not any(one.covers(word) for one in kept):
            kept.append(word)
    return sorted(kept, key=known.index)
