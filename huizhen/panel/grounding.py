"""Checks that a model's words say only what the evidence holds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from huizhen.clinic import Clinic
from huizhen.clinical.facts import IN_OWN_WORDS, SEXES, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import Urgency
from huizhen.medicines.advice import proposed_in
from huizhen.medicines.formulary import Named, load_formulary
from huizhen.text.folding import fold, is_han
from huizhen.text.sentences import clauses, sentences
from huizhen.text.tokens import runs

_CONJUNCTION = re.compile(r"\b(?:and|which)\b")
_STEM_LETTERS = 5


class FactChecker:
    """The check of a model's text against one patient's facts, evidence and urgency."""

    def __init__(
        self, clinic: Clinic, findings: Findings, texts: Sequence[str], level: Urgency
    ) -> None:
        self._clinic = clinic
        self._checks = clinic.roster.checks
        self._formulary = load_formulary(clinic.content)
        self._findings = findings
        self._texts = texts
        self._level = level

    def speaks_of_the_case(self, text: str) -> bool:
        return any(map(self._is_known, self._read(text))) or bool(_stems(text) & self._stems)

    def without_asides(self, text: str) -> str:
        """Drops a sentence that is about nothing in the case, puts off care or brings up a drug."""
        kept = (
            sentence
            for sentence in sentences(text)
            if self._checks.hedge.search(fold(sentence)) or self.speaks_of_the_case(sentence)
            if not self._delays(sentence)
            if not any(named.ingredients for named in self._other_medicines(sentence))
        )
        return "".join(kept).strip()

    def may_advise(self, advice: str) -> bool:
        """Not if it puts off care, brings up a prescription, or meddles with a medicine taken."""
        others = self._other_medicines(advice)
        own = [named for named in self._formulary.named_in(advice) if named not in others]
        meddles = own and not self._checks.leaves_as_it_is.search(fold(advice))
        proposed = proposed_in(advice, self._formulary)
        suggests = any(named.prescription_only and named in others for named in proposed)
        return not (self._delays(advice) or meddles or suggests)

    def unsupported(self, text: str, hypotheses: Iterable[str] = ()) -> list[str]:
        """The words that state something unknown."""
        supposed = {fact.concept for name in hypotheses for fact in self._read(name)}
        faults = list(self._examinations(text))
        for stated, hedged in self._stated(text):
            faults += [
                fact.quote
                for fact in self._read(stated)
                if not self._is_known(fact) and fact.concept not in self._checks.grades
                if not (hedged and fact.concept in supposed)
            ]
            faults += self._bare_assertions(stated)
            faults += [named.words for named in self._other_medicines(stated) if not hedged]
        return faults

    def asserted(self, text: str) -> str:
        """Of advice or a name: only what follows "you have" or the like is a statement."""
        marks = (self._checks.assertion, self._checks.examined)
        return "\n".join(
            stated[min(found) :]
            for stated, _ in self._stated(text)
            if (found := [mark.start() for pattern in marks for mark in pattern.finditer(stated)])
        )

    def _stated(self, text: str) -> Iterator[tuple[str, bool]]:
        """Each clause up to any hedge such as "may", and whether it has one."""
        for sentence in map(fold, sentences(text)):
            starts = [0, *(turn.start() for turn in self._checks.turn.finditer(sentence))]
            for start, end in zip(starts, [*starts[1:], None], strict=True):
                clause = sentence[start:end]
                hedge = self._checks.hedge.search(clause)
                stated = clause[: hedge.start()] if hedge else clause
                phrases = _phrases(clause)
                if hedge and (judged := [p for p in phrases if self._checks.verdict.search(p)]):
                    stated = stated[: clause.index(judged[0])]
                yield stated, hedge is not None

    def _examinations(self, text: str) -> Iterator[str]:
        for mark in self._checks.examined.finditer(fold(text)):
            if (mark["en"] or mark["zh"]) not in fold(" ".join(self._texts)):
                yield mark[0]

    def _bare_assertions(self, stated: str) -> Iterator[str]:
        """Catches "it is due to a glioma", of which the vocabulary knows no word."""
        for mark in self._checks.assertion.finditer(stated):
            rest = _phrases(stated[mark.end() :])[0]
            if _stems(rest) and not self.speaks_of_the_case(rest):
                yield mark[0] + rest

    def _delays(self, text: str) -> bool:
        return self._level != "self_care" and bool(self._checks.delaying.search(fold(text)))

    def _other_medicines(self, text: str) -> list[Named]:
        """Those that the evidence does not name."""
        return [
            named
            for named in self._formulary.named_in(text)
            if not any(
                named.ingredients <= other.ingredients and named.classes <= other.classes
                for other in self._medicines
            )
        ]

    def _read(self, text: str) -> list[Fact]:
        """Numbers are checked apart, and "your child" tells nothing."""
        return [
            fact
            for fact in self._clinic.reader.read(text).facts
            if fact.concept not in IN_OWN_WORDS and fact.value is None
            if fact.kind != "demographic" or fact.concept in SEXES
        ]

    def _is_known(self, fact: Fact) -> bool:
        sources = (self._findings, self._in_the_texts)
        held = [known.holds(fact.concept) for known in sources]
        if fact.status == "present":
            told = any(held) or any(known.history(fact.concept) for known in sources)
            # It may put in other words a detail that the rules could not read: "on the left".
            reworded = fact.kind == "symptom" and _stems(fact.quote) & self._unread
            return told or bool(reworded and False not in held)
        # "No weakness" is a fair way to pass on that weakness of one side was denied.
        words, broader = set(fact.concept.split("_")), self._clinic.vocabulary.broader
        denied = [f.concept for known in sources for f in known.facts if f.status == "absent"]
        akin = any(fact.concept in broader.get(c, ()) or words <= set(c.split("_")) for c in denied)
        return fact.status == "unknown" or False in held or (akin and True not in held)

    @cached_property
    def _medicines(self) -> list[Named]:
        return [named for text in self._texts for named in self._formulary.named_in(text)]

    @cached_property
    def _in_the_texts(self) -> Findings:
        read = self._clinic.reader.read
        facts = [fact for text in self._texts for fact in read(text.replace("_", " ")).facts]
        # A message may hold what the patient has since taken back.
        current = [fact for fact in facts if self._findings.holds(fact.concept) is None]
        return Findings(current, self._clinic.vocabulary)

    @cached_property
    def _stems(self) -> set[str]:
        return _stems(" ".join(self._texts))

    @cached_property
    def _unread(self) -> set[str]:
        facts = [*self._findings.facts, *self._in_the_texts.facts]
        return self._stems - _stems(" ".join(f"{f.quote} {f.concept}" for f in facts))


def _phrases(text: str) -> list[str]:
    """Its clauses, cut again at "and" and "which". There is always one."""
    return [p for clause in clauses(text) or [""] for p in _CONJUNCTION.split(clause.rstrip(", "))]


def _stems(text: str) -> set[str]:
    """The beginnings of longer words, and pairs of Chinese characters."""
    stems: set[str] = set()
    for run in runs(text):
        if is_han(run):
            stems.update(map("".join, pairwise(run)))
        elif (len(run) >= _STEM_LETTERS or run == "left") and run[:_STEM_LETTERS].isalpha():
            stems.add(run[:_STEM_LETTERS])
    return stems
