"""Known names that an unknown one may be a slip for. They are asked about, never assumed."""

from collections.abc import Mapping
from functools import cache

from huizhen.medicines.formulary import Formulary, Named
from huizhen.medicines.phrases import key_of

MAX_SUGGESTIONS = 3


@cache
def _spellings(formulary: Formulary) -> Mapping[str, str]:
    return {"".join(key_of(name)): name for name in formulary.names}


def suggestions_for(name: str, formulary: Formulary) -> tuple[str, ...]:
    """The nearest first, and one name for each medicine."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    spellings = _spellings(formulary)
    near = [
        (distance, spellings[spelling])
        for core in _cores(name, formulary)
        for spelling, distance, _ in process.extract(
            core, list(spellings), scorer=OSA.distance, score_cutoff=_slips(core), limit=10
        )
        if distance and _slips(spelling)
    ]
    nearest = min((distance for distance, _ in near), default=0)
    by_medicine: dict[object, str] = {}
    for distance, spelling in near:
        meant = formulary.pieces(spelling, is_list=True)[0].what
        if distance == nearest and isinstance(meant, Named):
            by_medicine.setdefault(meant.ingredients or meant.classes, spelling)
    return tuple(by_medicine.values())[:MAX_SUGGESTIONS]


def _cores(name: str, formulary: Formulary) -> list[str]:
    """The name as it is, without its salt, strength and form, and word by word."""
    pieces = formulary.pieces(name, is_list=True)
    own = [piece for piece in pieces if piece.what == "other" or isinstance(piece.what, Named)]
    spans = [name[own[0].start : own[-1].end]] if own else []
    words = [name[piece.start : piece.end] for piece in own if piece.what == "other"]
    return list(dict.fromkeys("".join(key_of(text)) for text in (name, *spans, *words)))


def _slips(spelling: str) -> int:
    """How many wrong letters or characters still leave a name recognisable."""
    if not spelling.isascii():
        return int(len(spelling) >= 3)
    return 0 if len(spelling) < 5 else 1 if len(spelling) < 8 else 2
