"""Numbers as laboratories print them: 4.5, 4,5, 12,800 and 1,45,000."""

import re
from collections.abc import Iterable
from typing import Literal

NUMBER = r"(?:\d{1,12}(?:[.,]\d{1,12}){0,4}|(?<![\w.])\.\d{1,12})(?:[eE][+-]\d\d?)?(?![.,]?\d)"
DecimalSign = Literal[".", ","]

_GROUPED = {
    sign: re.compile(rf"-?[1-9]\d{{0,2}}(?:[{sign}]\d{{2,3}})*[{sign}]\d{{3}}(?:[{other}]\d+)?")
    for sign, other in (",.", ".,")
}
_DECIMAL = re.compile(r"-?\d*[.,]?\d+(?:[eE][+-]\d\d?)?")


def read_number(text: str, decimal: DecimalSign) -> float | None:
    """None if `text` is no number where `decimal` is the decimal sign."""
    grouping = "," if decimal == "." else "."
    if _GROUPED[grouping].fullmatch(text):
        text = text.replace(grouping, "")
    elif grouping in text or not _DECIMAL.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if decimal not in text and number.is_integer() else number


def readings(text: str) -> dict[DecimalSign, float]:
    """What the number is with each decimal sign that it allows. Only the likes of 1,234 differ."""
    each: dict[DecimalSign, float | None] = {
        ".": read_number(text, "."),
        ",": read_number(text, ","),
    }
    return {sign: number for sign, number in each.items() if number is not None}


def decimal_sign(numbers: Iterable[str]) -> DecimalSign | None:
    """The sign that these numbers show, if they show just one."""
    signs = {next(iter(each)) for each in map(readings, numbers) if len(each) == 1}
    return signs.pop() if len(signs) == 1 else None
