"""Limits on one call to the FHIR server: which resource types it reads, and how much."""

from threading import Lock
from time import monotonic

from huizhen.documents.limits import MEGABYTE
from huizhen.errors import TransientError

SEARCHED_TYPES = (
    "Observation",
    "Condition",
    "AllergyIntolerance",
    "MedicationRequest",
    "MedicationStatement",
    "Encounter",
    "Procedure",
    "Immunization",
    "DiagnosticReport",
)
READ_TYPES = ("Patient", *SEARCHED_TYPES, "Medication", "DocumentReference")

MAX_BYTES = 30 * MEGABYTE
"""Well within what the record reader accepts."""
MAX_SECONDS = 60
MAX_PAGES = 200
MAX_REDIRECTS = 5
MAX_MEDICATIONS = 500
CONNECT_SECONDS = 5
BUSY_RETRIES = 2
BUSY_SECONDS = 5
"""The longest wait for a busy server."""


class BudgetError(TransientError):
    """Raised when a call has used up its time or its bytes."""


class Budget:
    """The time and the bytes that are left to one call, which its threads share."""

    def __init__(self) -> None:
        self._deadline = monotonic() + MAX_SECONDS
        self._bytes = MAX_BYTES
        self._lock = Lock()

    def seconds_left(self) -> float:
        if (left := self._deadline - monotonic()) <= 0:
            raise out_of_time()
        return left

    def spend(self, size: int) -> None:
        self.seconds_left()
        with self._lock:
            self._bytes -= size
            if self._bytes < 0:
                raise BudgetError(
                    f"the FHIR server sent more than the limit of {MAX_BYTES // MEGABYTE} MB"
                )


def out_of_time() -> BudgetError:
    return BudgetError(f"the FHIR server took longer than the limit of {MAX_SECONDS} seconds")
