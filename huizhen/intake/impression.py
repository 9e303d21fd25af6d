"""Asks the classifier about a message that the rules have read."""

from collections.abc import Mapping

from huizhen.classifier.features import features
from huizhen.classifier.weights import load_weights
from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import LEVELS, Urgency
from huizhen.intake.triage import screen
from huizhen.reading.result import Reading
from huizhen.state.impression import Impression

NEAREST = 3
SURE, DOUBTED = 0.9, 0.1
"""The chance of being about health that overrules the rules' no, and their yes."""
LIKELY, UNLIKELY = 0.5, 0.15


def features_of(clinic: Clinic, text: str, reading: Reading) -> list[str]:
    _, facts, triage = screen(clinic, reading, "en")
    findings = Findings(facts, clinic.vocabulary)
    verdicts = [
        str(triage.level),
        *(f"{concern.level} reason" for concern in triage.concerns),
        *clinic.guidelines.select(findings),
        *["medical"] * reading.medical,
        *["general question"] * reading.seeks_information,
    ]
    return features(clinic.content, text, findings, verdicts)


def impression_of(clinic: Clinic, text: str, reading: Reading) -> Impression:
    odds = load_weights(clinic.content).odds(features_of(clinic, text, reading))
    fits = {level: odds[level]["yes"] for level in LEVELS}
    return Impression.model_validate(
        {
            "medical": odds["medical"]["yes"] >= (DOUBTED if reading.medical else SURE),
            "kind": next(iter(odds["kind"])),
            "department": next(iter(odds["department"])),
            "protocols": [p for p in odds["protocol"] if p in clinic.guidelines.protocols][
                :NEAREST
            ],
            "urgency": _level(fits),
            "unread": not reading.fully_read,
            "danger": round(fits["emergency"], 3),
        }
    )


def _level(fits: Mapping[Urgency, float]) -> Urgency:
    """The one that a doctor would most likely accept. Home care must be clearly that."""
    if fits["urgent"] >= fits["routine"] or fits["emergency"] >= LIKELY:
        return "urgent"
    at_home = fits["self_care"] > fits["routine"] and fits["urgent"] < UNLIKELY
    return "self_care" if at_home else "routine"
