"""Trains a frozen encoder's readout beside the light model, and blends the two.

Each is fitted alone, and their shares come from rows that neither had seen. That scored better than one
classifier on all features, in which the n-grams fit the training rows and crowd the encoder out.
"""

from dataclasses import replace

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.groups.encoder import Encoded
from spacy_impoliteness.models.head import Array, Head
from spacy_impoliteness.models.linear import LinearModel, Part, merged
from spacy_impoliteness.models.neural.encoder import shared_encoder
from spacy_impoliteness.training.calibration import calibrate, choose_thresholds
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.linear import fit_with_held_out, inner_folds
from spacy_impoliteness.training.neural.ridge import Labelled, fit_readout
from spacy_impoliteness.training.plan import Plan, identity_masks
from spacy_impoliteness.training.settings import Settings

_ENCODER_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)


def fit_hybrid(data: Dataset, settings: Settings, sample: Array | None = None) -> LinearModel:
    """`sample` spares the encoder some rows: it says how many rows each stands for, and 0 leaves it out.

    The light model learns from all.
    """
    assert settings.encoder
    encoder = shared_encoder(settings.encoder, settings.encoder_layer)
    has_light = bool(settings.features or settings.start_from)
    light, light_logits, folds = (fit_with_held_out if has_light else _no_light)(data, settings)
    views = [*["question"] * bool(light.questions), "text", *["parent"] * data.has_parents]
    # The encoder masks the words that the light model does, its starting model included.
    masks = identity_masks() if settings.mask_identities else {}
    for part in light.parts:
        masks = masks | part.group.settings.get("masks", {})
    vectors = Encoded.of(encoder, views, settings.join, masks)
    if sample is not None:
        data = replace(data, calibration_weights=data.calibration_weights * sample).take(sample > 0)
        light_logits, folds = light_logits[sample > 0], folds[sample > 0]

    cases = light.cases(data.texts)
    owners, rows = cases.owners, np.unique(cases.owners)
    if not len(cases):
        raise ImpolitenessError("no text holds a question, so there is nothing to score per question")
    readout, held_out = fit_readout(
        vectors.extract(cases, "text").values,
        encoder.width,
        Labelled(
            data.targets[owners],
            data.weights[owners] / np.bincount(owners)[owners],
            data.corpora[owners],
            folds[owners],
        ),
        settings.seed,
    )
    truth, weights = data.truth[rows], data.calibration_weights[rows]
    scores = cases.highest(held_out, len(data), -np.inf)[rows]
    spread = max(float(scores.std(axis=0).mean()), 1e-3)
    own = calibrate(scores / spread, truth, data.task, weights)
    encoder_logits = scores / spread * own.scale + own.shift
    blends = {
        share: share * encoder_logits + (1 - share) * light_logits[rows]
        for share in (_ENCODER_SHARES if has_light else [1.0])
    }
    calibrations = {share: calibrate(logits, truth, data.task, weights) for share, logits in blends.items()}
    share, final = min(calibrations.items(), key=lambda item: item[1].loss)

    group = Encoded(**vectors.settings | {"readout": readout.to_json()})
    keys = np.arange(len(data.columns), dtype=np.uint32)
    parts = [replace(part, weights=part.weights * (1 - share)) for part in light.parts]
    parts.append(Part(group, "text", keys, np.diag(share * own.scale / spread)))
    thresholds = choose_thresholds(final.probabilities(blends[share], data.task), truth, data.task, weights)
    return replace(
        light,
        head=replace(light.head, thresholds=thresholds),
        about={**light.about, "encoder_share": share, "encoded_rows": len(data)},
        parts=merged(replace(part, weights=part.weights * final.scale) for part in parts),
        bias=((1 - share) * light.bias + share * own.shift) * final.scale + final.shift,
    )


def _no_light(data: Dataset, settings: Settings) -> tuple[LinearModel, Array, Array]:
    if data.unlabelled:
        raise ImpolitenessError("--unlabelled trains the feature groups, so it can't go with --features none")
    plan, head = Plan(data, settings), Head(data.task, data.classes, {}, settings.name)
    model = LinearModel(head, plan.about, [], np.zeros(len(data.columns)), plan.questions, plan.parsed)
    return model, np.zeros(data.truth.shape), inner_folds(data, settings.seed)
