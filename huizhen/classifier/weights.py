"""The trained classifier: a table of weights, and the sum that turns features into odds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from huizhen.content.loader import Content
from huizhen.errors import ContentError

FILE = "classifier.npz"
STEP = 1 / 16
"""Weights are stored as whole numbers of this, a byte each."""

Odds = Mapping[str, float]
"""The chance of each answer to one question, the likeliest first."""


def hashed(features: Iterable[str]) -> NDArray[np.uint32]:
    return np.unique(np.fromiter((crc32(one.encode()) for one in features), np.uint32))


@dataclass(frozen=True)
class Weights:
    """One linear model for each question, all over the same features."""

    features: NDArray[np.uint32]
    """Their hashes, in order."""
    rarity: NDArray[np.float32]
    """The inverse document frequency of each."""
    columns: NDArray[np.str_]
    """Each is `question=answer`."""
    table: NDArray[np.int8]
    bias: NDArray[np.float32]
    trained_on: NDArray[np.str_]
    """The fingerprint of the examples."""

    def odds(self, features: Iterable[str]) -> dict[str, Odds]:
        wanted = hashed(features)
        rows = np.searchsorted(self.features, wanted).clip(max=len(self.features) - 1)
        rows = rows[self.features[rows] == wanted]
        values = self.rarity[rows] / (np.linalg.norm(self.rarity[rows]) or 1)
        scores = np.exp(values @ self.table[rows] * STEP + self.bias)
        answers: dict[str, dict[str, float]] = {}
        for column in np.argsort(-scores):
            question, _, answer = str(self.columns[column]).partition("=")
            answers.setdefault(question, {})[answer] = float(scores[column])
        return {question: _as_shares(one) for question, one in answers.items()}

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))


def _as_shares(scores: Mapping[str, float]) -> Odds:
    total = sum(scores.values())
    return {answer: score / total for answer, score in scores.items()}


@cache
def load_weights(content: Content) -> Weights:
    path = content.path(FILE)
    try:
        with np.load(path) as stored:
            return Weights(**stored)
    except (BadZipFile, EOFError, TypeError, ValueError) as error:
        raise ContentError(f"{path}: this is no classifier: delete it, and train again") from error
