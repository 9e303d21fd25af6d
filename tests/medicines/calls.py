"""Checks medicines as the command line does, and as a consultation does."""

from dataclasses import replace
from functools import cache

from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.medicines.formulary import load_formulary
from huizhen.reading.reader import Reader
from huizhen.tools.registry import TOOLS
from tests.tools.calls import context

FORMULARY = load_formulary(Content())
VOCABULARY = Vocabulary.load(Content())


@cache
def reader():
    return Reader(Content(), VOCABULARY)


def fact(concept, quote="", **fields):
    return VOCABULARY.fact(concept, "en", "present", quote).changed(**fields)


def check(*medicines, says="", facts=(), record=(), answers=None, **arguments):
    told = [*(reader().read(says).facts if says else []), *facts]
    given = replace(context(*record), patient=Findings(told, VOCABULARY), answers=answers or {})
    return TOOLS["check_medicines"].call(given, {"medicines": list(medicines), **arguments})


def found(result):
    return [(one.rule, one.severity) for one in result.findings]
