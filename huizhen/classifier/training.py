"""Fits the weights to the examples, with scikit-learn."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import ComplementNB

from huizhen.classifier.examples import Example
from huizhen.classifier.weights import STEP, Weights, hashed
from huizhen.clinical.urgency import LEVELS, rank

SECOND_CHOICE = 0.4
"""What a department weighs that would also do."""
LOOSENESS = {"kind": 6, "department": 8, "protocol": 8, "medical": 30}
"""scikit-learn's C. Urgency is kept stiffer: written emergencies are easier than real ones."""
USUAL_LOOSENESS = 1.5
OF_SUBJECT, BAYES_SHARE = ("department", "protocol"), 5
"""A rare word names a subject. Naive Bayes believes it sooner than a regression, so it is added."""
SMALLEST_KEPT = 2
"""In steps. Smaller weights change no answer, and would triple the file."""


def train(
    examples: Sequence[Example], features: Sequence[Sequence[str]], fingerprint: str
) -> Weights:
    vectorizer = TfidfVectorizer(analyzer=hashed, min_df=2, dtype=np.float32)
    matrix = vectorizer.fit_transform(features)
    lessons: dict[str, list[tuple[int, str, float]]] = {}
    for row, example in enumerate(examples):
        for question, answer, weight in _answers(example):
            lessons.setdefault(question, []).append((row, answer, weight))

    columns, tables, biases = [], [], []
    for question, taught in lessons.items():
        rows, answers, weights = map(list, zip(*taught, strict=True))
        fitted = LogisticRegression(C=LOOSENESS.get(question, USUAL_LOOSENESS), max_iter=300)
        fitted.fit(matrix[rows], answers, sample_weight=weights)
        table, bias = fitted.coef_, fitted.intercept_
        if len(fitted.classes_) == 2:  # it has one row, which is for the second answer
            table, bias = np.vstack([-table, table]) / 2, np.hstack([-bias, bias]) / 2
        if question in OF_SUBJECT:
            bayes = ComplementNB(alpha=0.3).fit(matrix[rows], answers, sample_weight=weights)
            table = table + BAYES_SHARE * bayes.feature_log_prob_
            table -= np.median(table, axis=0)  # it changes no answer, and leaves mostly zeros
        columns += [f"{question}={answer}" for answer in fitted.classes_]
        tables.append(table)
        biases.append(bias)
    steps = np.rint(np.vstack(tables).T / STEP).clip(-127, 127)
    return Weights(
        features=np.array(sorted(vectorizer.vocabulary_), np.uint32),
        rarity=vectorizer.idf_.astype(np.float32),
        columns=np.array(columns),
        table=np.where(abs(steps) < SMALLEST_KEPT, 0, steps).astype(np.int8, order="C"),
        bias=np.hstack(biases).astype(np.float32),
        trained_on=np.array(fingerprint),
    )


def _answers(example: Example) -> Iterator[tuple[str, str, float]]:
    """Each question that an example answers, with the answer and its weight."""
    yield "medical", _yes_if(bool(example.urgency)), 1
    if not example.urgency:
        return
    yield "kind", example.kind, 1
    yield "pressing", _yes_if(rank(example.urgency[0]) >= rank("urgent")), 1
    if example.protocol:
        yield "protocol", example.protocol, 1
    for place, department in enumerate(example.department):
        yield "department", department, SECOND_CHOICE if place else 1
    for level in LEVELS:
        yield level, _yes_if(level in example.urgency), 1


def _yes_if(holds: bool) -> str:
    return "yes" if holds else "no"
