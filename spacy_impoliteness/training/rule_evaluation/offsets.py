"""Compares the characters of the spans that were found with those of the spans that were marked."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spacy_impoliteness.corpus.columns import name_key
from spacy_impoliteness.training.intervals import Bootstrap
from spacy_impoliteness.training.rule_evaluation.results import FoundSpan, SpanAgreement


def compare_offsets(
    found: Sequence[list[FoundSpan]],
    marked: Sequence[Any],
    labels: Sequence[str] | None,
    bootstrap: Bootstrap,
) -> SpanAgreement:
    """Only spans with the same one of `labels` are compared. With None, any two are."""
    keys = set(map(name_key, labels or ()))
    overlapping, exact, shares = [], [], []
    for own, gold in zip(found, marked, strict=True):
        gold = [span for span in gold if labels is None or name_key(span[2]) in keys]
        shared = np.array([[_shared(span, other, labels is None) for other in gold] for span in own])
        shared = shared.reshape(len(own), len(gold))
        overlapping.append(_outcomes(shared > 0))
        exact.append(_outcomes(shared == 1))
        shares += [row.max() for row in shared if row.any()]
    return SpanAgreement(
        bootstrap.scores_of(np.transpose(overlapping)),
        bootstrap.scores_of(np.transpose(exact)),
        float(np.mean(shares)) if shares else None,
    )


def _shared(span: FoundSpan, other: Any, any_label: bool) -> float:
    """The share of their union that two spans have in common."""
    start, end, label = other
    if not (any_label or name_key(label) == name_key(span.label)):
        return 0
    return max(min(span.end, end) - max(span.start, start), 0) / (max(span.end, end) - min(span.start, start))


def _outcomes(agrees: Any) -> list[int]:
    return [len(agrees), agrees.any(axis=1).sum(), agrees.shape[1], agrees.any(axis=0).sum()]
