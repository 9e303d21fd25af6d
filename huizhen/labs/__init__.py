"""Reads and judges laboratory results and vital signs."""

import re

LOINC_SHAPE = re.compile(r"[0-9]{1,7}-[0-9]")
