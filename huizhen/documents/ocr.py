"""Reads the words in a picture with RapidOCR, whose models come inside its package."""

import math
import os
import statistics
from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

from huizhen.documents.layout import Box, Cell, Line, rows_of
from huizhen.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2000
_UPRIGHT_CONFIDENCE = 0.8
"""The least mean confidence of a page that is the right way up."""

Corners = Sequence[Sequence[float]]
"""Clockwise from the top left."""

# One picture at a time, since each takes several hundred megabytes.
_engine_lock = Lock()


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from rapidocr import RapidOCR

        return RapidOCR(
            params={
                "Global.use_cls": False,  # it turns single cells over, so that 6 reads as 9
                "Global.log_level": "critical",
                "Global.text_score": 0.0,
                "EngineConfig.onnxruntime.intra_op_num_threads": 1,
                "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            }
        )
    except ImportError as error:
        needs = "opencv-python-headless or libgl1" if "libGL" in str(error) else "huizhen[ocr]"
        raise InputError(
            f"photos and scans cannot be read until {needs} is installed: "
            "please type the values instead"
        ) from error


def read_picture(image: "Image", page: int | None = None) -> list[Line]:
    with _engine_lock:
        found, confidence = _recognise(image)
        if _is_sideways(found):
            image = image.rotate(90, expand=True)
            found, confidence = _recognise(image)
        if found and confidence < _UPRIGHT_CONFIDENCE:
            turned, better = _recognise(image.rotate(180))
            found = turned if better > confidence else found
    return lines_of(found, page)


def lines_of(found: Sequence[tuple[str, Corners]], page: int | None) -> list[Line]:
    """Straightens a tilted page first, or a name would meet the value of the next line."""
    slopes = [_slope(corners) for _, corners in found if _width(corners) > 3 * _height(corners)]
    tilt = statistics.median(slopes or [0])
    rows = rows_of(_straightened(text, corners, tilt) for text, corners in found)
    return [Line(tuple(box.cell for box in row), page, by_ocr=True) for row in rows]


def _recognise(image: "Image") -> tuple[list[tuple[str, Corners]], float]:
    result = _engine()(image)
    if not getattr(result, "txts", None):
        return [], 0
    found = zip(result.txts, result.boxes.tolist(), strict=True)
    return [one for one in found if one[0].strip()], statistics.fmean(result.scores)


def _is_sideways(found: Sequence[tuple[str, Corners]]) -> bool:
    return 2 * sum(_height(corners) > 1.5 * _width(corners) for _, corners in found) > len(found)


def _straightened(text: str, corners: Corners, tilt: float) -> Box:
    across = [x * math.cos(tilt) + y * math.sin(tilt) for x, y in corners]
    down = [y * math.cos(tilt) - x * math.sin(tilt) for x, y in corners]
    return Box(Cell(text, min(across), max(across)), statistics.fmean(down), _height(corners))


def _slope(corners: Corners) -> float:
    return math.atan2(corners[1][1] - corners[0][1], corners[1][0] - corners[0][0])


def _width(corners: Corners) -> float:
    return math.dist(corners[0], corners[1])


def _height(corners: Corners) -> float:
    return math.dist(corners[0], corners[3])
