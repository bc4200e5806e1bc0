"""Trains a frozen encoder's readout beside the light model, and blends the two.

Each is fitted alone, and their shares come from rows that neither had seen. That scored better than one
classifier on all features, in which the n-grams fit the training rows and crowd the encoder out.
"""

from dataclasses import replace

import numpy as np
from sklearn.cluster import KMeans

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.groups.encoder import Encoded
from spacy_impoliteness.models.groups.ngrams import identity_masks
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.linear import LinearModel, Part
from spacy_impoliteness.models.neural.encoder import shared_encoder
from spacy_impoliteness.models.neural.readout import SHARPNESS, Readout, directions, likeness, unit
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.linear import Problem, fit_linear
from spacy_impoliteness.training.settings import Settings
from spacy_impoliteness.training.solver import best_ridge

# Chosen on the development parts of the data.
_ENCODER_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
_PENALTIES = (0.25, 0.6, 1.5)
_CONTEXT_SCALE = 0.5  # Of each view after the first.
_MOST_CENTRES, _ROWS_PER_CENTRE = 1024, 4


def fit_hybrid(data: Dataset, settings: Settings) -> LinearModel:
    assert settings.encoder
    encoder, problem = shared_encoder(settings.encoder, settings.encoder_layer), Problem(data, settings)
    light, light_logits = fit_linear(problem) if settings.features or settings.start_from else (None, 0.0)
    if data.unlabelled and not light:
        raise ImpolitenessError("--unlabelled trains the feature groups, so it can't go with --features none")
    parts, bias, about = (light.parts, light.bias, light.about) if light else ([], 0.0, {})
    # The encoder masks the words that the light model does, its starting model included.
    masks = identity_masks() if settings.mask_identities else {}
    for part in parts:
        masks = masks | part.group.settings.get("masks", {})
    views = [*["question"] * bool(problem.plan.questions), "text", *["parent"] * data.has_parents]
    group = Encoded.of(encoder, views, settings.join, masks)
    readout, scores = _fit_readout(group.extract(problem.cases, "text").values, encoder.width, problem)

    spread = max(float(scores.std(axis=0).mean()), 1e-3)
    own = problem.calibrate(scores / spread)
    blends = {
        share: problem.calibrate(share * own.logits + (1 - share) * light_logits)
        for share in (_ENCODER_SHARES if light else [1.0])
    }
    share = min(blends, key=lambda share: blends[share].loss)
    group, keys = Encoded(**group.settings | {"readout": readout.to_json()}), np.arange(len(own.scale))
    parts = [replace(part, weights=part.weights * (1 - share)) for part in parts]
    parts.append(Part(group, "text", keys.astype(np.uint32), np.diag(share * own.scale / spread)))
    bias = (1 - share) * bias + share * own.shift
    return problem.model(parts, bias, blends[share], **about, encoder_share=share)


def _fit_readout(vectors: Array, width: int, problem: Problem) -> tuple[Readout, Array]:
    """By kernel ridge regression, and with each text's held-out scores. `width` is that of one view."""
    mean, spread = vectors.mean(axis=0).reshape(-1, width), vectors.std(axis=0).clip(1e-4).reshape(-1, width)
    rows = directions(vectors, mean, spread)
    centres = _centres(rows[:, :width], problem.settings.seed)
    scales = (
        np.where(np.arange(rows.shape[1]) < width, 1, _CONTEXT_SCALE) * (SHARPNESS / np.exp(SHARPNESS)) ** 0.5
    )
    # The Nyström method: the centres' weights are held back by the kernel among the centres.
    sizes, axes = np.linalg.eigh(likeness(unit(centres), centres))
    whitening = axes / np.sqrt(sizes.clip(0) + 1e-3)
    features = np.hstack([rows * scales, likeness(rows, centres) @ whitening])
    weights = problem.weights / problem.weights.mean()
    (found, bias), held_out = best_ridge(features, problem.targets, weights, problem.folds, _PENALTIES)
    found = np.vstack([found[: len(scales)] * scales[:, None], whitening @ found[len(scales) :]])
    return Readout(mean, spread, centres, found.astype(np.float32), bias), problem.by_text(held_out)


def _centres(rows: Array, seed: int) -> Array:
    """As 8-bit directions. A cluster of one text is dropped, so that a model holds no text's own vector."""
    rows = np.unique(rows.round(3), axis=0)
    count = max(1, min(_MOST_CENTRES, len(rows) // _ROWS_PER_CENTRE))
    clusters = KMeans(count, init="random", n_init=1, max_iter=3, random_state=seed).fit(rows)
    centres = clusters.cluster_centers_[np.bincount(clusters.labels_, minlength=count) > 1]
    return np.asarray((centres * 31 / np.abs(centres).max(axis=1, keepdims=True).clip(1e-9)).round(), np.int8)
