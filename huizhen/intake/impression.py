"""Asks the classifier about a message that the rules have read."""

from math import sqrt

from huizhen.classifier.features import features
from huizhen.classifier.weights import load_weights
from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import Urgency
from huizhen.intake.triage import Screening
from huizhen.reading.result import Reading
from huizhen.state.impression import Impression

NEAREST = 3
PRESSING, AT_HOME = 0.45, 0.55
"""The chances from which a message is rated urgent, and from which home care will do."""
MOSTLY_READ = 0.85


def features_of(clinic: Clinic, text: str, reading: Reading, screening: Screening) -> list[str]:
    _, facts, triage = screening
    findings = Findings(facts, clinic.vocabulary)
    verdicts = [
        str(triage.level),
        *(f"{concern.level} reason" for concern in triage.concerns),
        *clinic.guidelines.select(findings),
        f"read {reading.share_read * 5:.0f} fifths",
        *["medical"] * reading.medical,
        *["general question"] * reading.seeks_information,
    ]
    return features(clinic.content, text, findings, verdicts)


def impression_of(clinic: Clinic, text: str, reading: Reading, screening: Screening) -> Impression:
    odds = load_weights(clinic.content).odds(features_of(clinic, text, reading, screening))
    kind, pressing = next(iter(odds["kind"])), odds["pressing"]["yes"]
    departments = [one for one in odds["department"] if (one == "tcm") == (kind == "tcm")]
    mostly_read = reading.share_read >= MOSTLY_READ
    return Impression.model_validate(
        {
            "medical": odds["medical"]["yes"],
            "kind": kind,
            "department": departments[0],
            "protocols": [p for p in odds["protocol"] if p in clinic.guidelines.protocols][
                :NEAREST
            ],
            "urgency": _level(pressing, odds["self_care"]["yes"]),
            "pressing": round(pressing, 3),
            "unread": not mostly_read,
            "danger": round(sqrt(odds["emergency"]["yes"] * pressing), 3),
        }
    )


def _level(pressing: float, at_home: float) -> Urgency:
    if pressing >= PRESSING:
        return "urgent"
    return "self_care" if at_home >= AT_HOME else "routine"
