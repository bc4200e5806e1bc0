"""Adapts the light span model to a user's spans. The network stays as it is, so it forgets nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import sparse

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.spans.adapter import REACHES
from spacy_impoliteness.models.spans.model import ADAPTER, SpanModel
from spacy_impoliteness.models.spans.pieces import PIECE, owners
from spacy_impoliteness.models.spans.storage import packed, shipped_span_model, with_header
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.training.calibration import calibrate
from spacy_impoliteness.training.solver import Fit, held_out_scores, logistic_regression

Mark = tuple[int, int, str]  # The start, end and label of a span, in characters.

FEWEST_TEXTS = 6
_FOLDS = 3
_MOST_WINDOWS = 1500  # Of those with a label, and of those without it.
_OPEN = -1e3  # A gate that lets every window through: the shipped one knows nothing of new labels.
# A larger scale is held back less. A shipped label starts from its own logit.
_STATE_SCALE, _LOGIT_SCALE, _OWN_LOGIT_SCALE, _NEARBY_SCALE = 0.05, 0.02, 1.0, 0.6


def adapt_spans(texts: Sequence[str], spans: Sequence[Sequence[Mark]]) -> SpanModel:
    """`spans` must hold every span of the labels that it uses. The shipped model's other labels are kept."""
    base = shipped_span_model()
    labels = _checked_labels(texts, spans)
    windows, marks, text_numbers = _windows(base, texts, spans, labels)
    dense, nearby, bias, calibration = [], [], [], {}
    for number, label in enumerate(labels):
        chosen, weights = _sample(np.array([own[:, number].any() for own in marks]), label)
        truth = [marks[at][:, number] for at in chosen]
        matrix, scales = _design(base, [windows[at] for at in chosen], label)
        lengths = np.array(list(map(len, truth)))
        fit = partial(_fit, matrix, np.concatenate(truth))
        # Texts with the label come first, so each fold has some.
        folds = np.array(_numbered(text_numbers[chosen])) % _FOLDS
        held_out = np.maximum.reduceat(
            held_out_scores(fit, matrix, folds.repeat(lengths)), lengths.cumsum() - lengths
        )
        scaling = calibrate(held_out, np.array([[own.any()] for own in truth], float), "binary", weights)
        calibration[f"own {label}"] = [float(scaling.scale[0]), float(scaling.shift[0])]
        coefficients, intercept = fit(np.ones(matrix.shape[0], bool))
        dense.append(coefficients[: len(scales), 0] * scales)
        nearby.append(coefficients[len(scales) :, 0].reshape(-1, len(REACHES)) * _NEARBY_SCALE)
        bias.append(intercept[0])
    adapter = {
        "dense": np.stack(dense, -1),
        "nearby": np.stack(nearby, -1).astype(np.float16),
        "bias": np.array(bias),
    }
    meaning = replace(
        base.meaning,
        outputs=[*base.meaning.outputs, *calibration],
        families=base.meaning.families | {f"own {label}": [label] for label in labels},
        calibration=base.meaning.calibration | calibration,
        gate=[_OPEN] * len(base.meaning.gate),
    )
    return SpanModel(with_header({**base.files, ADAPTER: packed(adapter)}, meaning))


def _checked_labels(texts: Sequence[str], spans: Sequence[Sequence[Mark]]) -> list[str]:
    for number, (text, own) in enumerate(zip(texts, spans, strict=True), 1):
        for start, end, label in own:
            if not 0 <= start < end <= len(text):
                raise ImpolitenessError(
                    f"text {number} has {len(text)} characters, but a span at {start}:{end}"
                )
            if not re.fullmatch(r"\w[\w .-]*", label):
                raise ImpolitenessError(
                    f"text {number} has the label {label!r}; use letters, digits, '_' and '-'"
                )
    counts = Counter(label for own in spans for label in {label for _, _, label in own})
    if not counts:
        raise ImpolitenessError("there are no spans to learn from")
    for label, count in counts.items():
        if count < FEWEST_TEXTS:
            raise ImpolitenessError(
                f"{label} is marked in {count} of the texts; it takes at least {FEWEST_TEXTS}"
            )
    return sorted(counts)


def _windows(
    base: SpanModel, texts: Sequence[str], spans: Sequence[Sequence[Mark]], labels: list[str]
) -> tuple[list[bytes], list[Array], Array]:
    """Each window's pieces, each piece's labels, and the number of its text."""
    windows, marks, numbers = [], [], []
    for number, (text, own) in enumerate(zip(texts, spans, strict=True)):
        reading = Reading(text)
        by_word = np.zeros((len(reading.words), len(labels)), bool)
        if own:
            bounds = np.array(list(map(reading.bounds, range(len(reading.words))))).reshape(-1, 2)
            for start, end, label in own:
                by_word[
                    bounds[:, 1].searchsorted(start, "right") : bounds[:, 0].searchsorted(end),
                    labels.index(label),
                ] = True
        pieces = base.vocabulary.own_pieces(reading)
        for start, end, ids, _ in base.vocabulary.windows(reading):
            windows.append(ids)
            marks.append(by_word[start:end][owners(pieces[start:end])])
            numbers.append(number)
    return windows, marks, np.array(numbers)


def _sample(has_label: Array, label: str) -> tuple[Array, Array]:
    """The windows to learn from, and how many each stands for."""
    kinds = [
        np.random.default_rng(0).permutation(np.flatnonzero(has_label == kind)) for kind in (True, False)
    ]
    if len(kinds[0]) < FEWEST_TEXTS:
        raise ImpolitenessError(f"too few spans of {label} lie in the writer's own English words")
    if len(kinds[1]) < FEWEST_TEXTS:
        raise ImpolitenessError(f"nearly all the texts have {label}; add at least {FEWEST_TEXTS} that don't")
    kept = [kind[:_MOST_WINDOWS] for kind in kinds]
    weights = [np.full(len(some), len(kind) / len(some)) for some, kind in zip(kept, kinds, strict=True)]
    return np.concatenate(kept), np.concatenate(weights)


def _numbered(values: Array) -> list[int]:
    numbers: dict[int, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values.tolist()]


def _design(base: SpanModel, windows: list[bytes], label: str) -> tuple[sparse.csr_matrix, Array]:
    """A row for each piece, with the columns that `Adapter` weighs, and the scales of the dense ones."""
    states = base.light.run(windows, np.array(_OPEN))[2]
    scales = np.r_[np.full(states.shape[1], _STATE_SCALE), np.full(len(base.column), _LOGIT_SCALE)]
    if label in base.column:
        scales[states.shape[1] + base.column[label]] = _OWN_LOGIT_SCALE
    ids = np.frombuffer(b"".join(windows), PIECE).astype(int)
    window_of, rows, columns = owners(windows), [], []
    for reach, (first, last) in enumerate(REACHES):
        for distance in range(first, last):
            here = np.arange(max(0, -distance), len(ids) - max(0, distance))
            here = here[window_of[here] == window_of[here + distance]]
            rows.append(here)
            columns.append(ids[here + distance] * len(REACHES) + reach)
    places = np.concatenate(rows), np.concatenate(columns)
    shape = len(ids), len(base.vocabulary.pieces) * len(REACHES)
    nearby = sparse.csr_matrix((np.full(len(places[0]), _NEARBY_SCALE), places), shape)
    return sparse.hstack(
        [np.hstack([states, base.light.logits(states)]) * scales, nearby], format="csr"
    ), scales


def _fit(matrix: sparse.csr_matrix, truth: Array, rows: Array) -> Fit:
    if truth[rows].all() or not truth[rows].any():
        raise ImpolitenessError("each label must be marked in several different texts")
    model = logistic_regression(0.5, tol=1e-5)
    model.fit(matrix[rows], truth[rows])
    return model.coef_.T, model.intercept_
