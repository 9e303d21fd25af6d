"""The conditions in content files, such as `fever and (age < 0.25 or duration(fever) >= 5)`.

They borrow Python's syntax and are never executed as Python. docs/content.md lists the forms.
"""

import ast
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, ValidationInfo

from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import require_known


class Verdict(NamedTuple):
    holds: bool
    evidence: Sequence[Fact] = ()
    open: frozenset[str] = frozenset()
    """When it does not hold: the unknown concepts that could still make it hold.

    A detail of one symptom is there twice: as `duration` and as `duration/fever`.
    """


Test = Callable[[Findings], Verdict]
_FAILS = Verdict(False)
_NEARLY_ALWAYS_TOLD = ("age", "duration")
_COMPARISONS: dict[type[ast.cmpop], Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@dataclass(frozen=True)
class Expression:
    source: str
    concepts: frozenset[str]
    needs: tuple[frozenset[str], ...]
    """It can hold only if a concept of each of these sets is mentioned."""
    judge: Test

    def may_hold(self, findings: Findings) -> bool:
        """Much quicker than a verdict, and false for most rules."""
        return not any(map(findings.mentioned.isdisjoint, self.needs))

    def holds(self, findings: Findings) -> bool:
        return self.may_hold(findings) and self.judge(findings).holds


@cache
def parse(source: str) -> Expression:
    try:
        tree = ast.parse(f"({source})", mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read the condition: {error.msg}") from error
    return Expression(source, _concepts([tree]), _needs(tree), _compile(tree))


def _concepts(parts: Sequence[ast.expr]) -> frozenset[str]:
    names = (node.id for part in parts for node in ast.walk(part) if isinstance(node, ast.Name))
    return frozenset(names) - {"at_least", "no", "past"}


def _needs(node: ast.expr) -> tuple[frozenset[str], ...]:
    match node:
        case ast.Name() | ast.Call(ast.Name("past")):
            return (_concepts([node]),)
        case ast.Compare(ast.Name(concept) | ast.Call(ast.Name(concept))):
            return (frozenset([concept]),)
        case ast.BoolOp(ast.And(), parts):
            sets = (one for part in parts for one in _needs(part))
            return tuple(sorted(sets, key=lambda one: not one.isdisjoint(_NEARLY_ALWAYS_TOLD)))
        case ast.BoolOp(ast.Or(), parts) | ast.Call(ast.Name("at_least"), [_, *parts]):
            each = [_needs(part) for part in parts]
            return (frozenset[str]().union(*(sets[0] for sets in each)),) if all(each) else ()
    return ()


def _validate(source: object, info: ValidationInfo) -> Expression:
    if not isinstance(source, str):
        raise ValueError("a condition is one line of text")
    expression = parse(source)
    for concept in sorted(expression.concepts):
        require_known("concept", concept, info)
    return expression


Condition = Annotated[Expression, PlainValidator(_validate)]


def _compile(node: ast.expr) -> Test:
    match node:
        case ast.Name(concept):
            return _present(concept)
        case ast.BoolOp(ast.And(), parts):
            return _at_least(len(parts), parts)
        case ast.BoolOp(ast.Or(), parts):
            return _at_least(1, parts)
        case ast.UnaryOp(ast.Not(), part):
            test = _compile(part)
            return lambda findings: Verdict(not test(findings).holds)
        case ast.Call(ast.Name("at_least"), [ast.Constant(int(count)), *parts]):
            return _at_least(count, parts)
        case ast.Call(ast.Name("no"), [ast.Name(concept)]):
            return _denied(concept)
        case ast.Call(ast.Name("past"), [ast.Name(concept)]):
            return lambda findings: Verdict(bool(facts := findings.history(concept)), facts)
        case ast.Compare(left, [op], [ast.Constant(int(limit) | float(limit))]) if (
            type(op) in _COMPARISONS
        ):
            match left:
                case ast.Name(concept):
                    return _compare(concept, None, _COMPARISONS[type(op)], limit)
                case ast.Call(ast.Name(concept), [ast.Name(of)]):
                    return _compare(concept, of, _COMPARISONS[type(op)], limit)
    raise ValueError(f"cannot read {ast.unparse(node)!r} as a condition")


def _present(concept: str) -> Test:
    unknown = Verdict(False, open=frozenset([concept]))

    def test(findings: Findings) -> Verdict:
        holds = findings.holds(concept)
        return unknown if holds is None else Verdict(holds, findings.evidence(concept))

    return test


def _denied(concept: str) -> Test:
    unknown = Verdict(False, open=frozenset([concept]))

    def test(findings: Findings) -> Verdict:
        holds = findings.holds(concept)
        return unknown if holds is None else Verdict(not holds)

    return test


def _compare(
    concept: str, of: str | None, compare: Callable[[float, float], bool], limit: float
) -> Test:
    unknown = Verdict(False, open=frozenset([concept, *([f"{concept}/{of}"] if of else [])]))

    def test(findings: Findings) -> Verdict:
        facts = findings.measurements(concept, of)
        if not facts:
            return _FAILS if of and findings.holds(of) is False else unknown
        # A range counts if any value in it would, so a clicked bracket errs towards care.
        met = [
            fact
            for fact in facts
            if any(end is not None and compare(end, limit) for end in (fact.value, fact.upper))
        ]
        return Verdict(bool(met), met)

    return test


def _at_least(count: int, parts: Sequence[ast.expr]) -> Test:
    tests, concepts = [_compile(part) for part in parts], _concepts(parts)
    in_ignorance: Verdict | None = None

    def test(findings: Findings) -> Verdict:
        """Most groups name nothing that is known, and then the verdict is always the same."""
        nonlocal in_ignorance
        if not concepts.isdisjoint(findings.settled):
            return count_up(findings)
        in_ignorance = in_ignorance or count_up(findings)
        return in_ignorance

    def count_up(findings: Findings) -> Verdict:
        met, evidence, unknown, spare = 0, list[Fact](), set[str](), len(tests) - count
        for part in tests:
            verdict = part(findings)
            if verdict.holds:
                met += 1
                evidence += verdict.evidence
            elif verdict.open:
                unknown |= verdict.open
            elif (spare := spare - 1) < 0:
                return _FAILS
        return Verdict(True, evidence) if met >= count else Verdict(False, open=frozenset(unknown))

    return test
