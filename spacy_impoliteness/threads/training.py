"""Fits a thread tagger. All that is chosen is chosen on trees that the fit before it did not see."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from spacy_impoliteness import __version__
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array, Head
from spacy_impoliteness.models.linear import LinearModel, merged
from spacy_impoliteness.rules.sources import read_sources
from spacy_impoliteness.threads.cues import cue_rulesets
from spacy_impoliteness.threads.design import named_features, text_blocks
from spacy_impoliteness.threads.features import CUE
from spacy_impoliteness.threads.labelled import OTHER_COLUMNS, LabelledThreads
from spacy_impoliteness.threads.model import ThreadModel, share_head
from spacy_impoliteness.threads.observer import Observer
from spacy_impoliteness.threads.ridge import BranchRidge
from spacy_impoliteness.threads.settings import Settings
from spacy_impoliteness.training.calibration import calibrate, choose_thresholds
from spacy_impoliteness.training.design import Design

_INNER_FOLDS = 4
_PENALTY = 6.0
_CONTEXT_PENALTIES = (3.0, 30.0, 300.0, 3000.0)
# What a cue adds to its own tag's score before any post is seen, so that a tag with few examples keeps it.
_CUE_PRIOR = 0.15
# The best F1 for a tag that can't be learnt comes from putting it on every post, which helps nobody.
_MOST_OVERTAGGING = 3.0

Split = tuple[Array, Array]


def splits_by_tree(trees: Array, folds: int) -> Iterator[Split]:
    count = len(np.unique(trees))
    if count < 2:
        raise ImpolitenessError("the tagged posts must lie in at least two trees, as no tree is ever split")
    yield from GroupKFold(min(folds, count)).split(trees, groups=trees)


def train(data: LabelledThreads, settings: Settings | None = None, *, gold: bool = False) -> ThreadModel:
    """A model with `gold` takes gold tags as features, so it serves only for evaluation."""
    settings = settings or Settings()
    for tag in set(data.tags) & set(OTHER_COLUMNS):
        raise ImpolitenessError(f"a tag can't be called {tag!r}, as a column of the output is; rename it")
    rows = np.flatnonzero(data.is_labelled)
    truth = data.truth[rows]
    if not truth.any():
        raise ImpolitenessError("no post with a text has a tag")
    splits = list(splits_by_tree(data.trees[rows], _INNER_FOLDS))
    model, scores = _fit_features(data, settings, rows, splits)

    signal = np.where(data.is_labelled[:, None], data.truth - model.rates - scores, 0) if gold else scores
    padded = np.vstack([signal, np.zeros(len(data.tags))])  # ROOT indexes the row of zeros.
    inputs = np.hstack([padded[data.ancestors(distance)[rows]] for distance in range(settings.history + 1)])
    model.context, corrections = _fit_context(inputs, truth - model.rates - scores[rows], splits, settings)
    _fit_decision(model, scores[rows] + corrections, truth)
    model.about = {
        "package_version": __version__,
        "posts": len(rows),
        "trees": len(np.unique(data.trees[rows])),
        "settings": asdict(replace(settings, rules=[Path(path).name for path in settings.rules])),
    }
    return model


def _distance_weights(settings: Settings) -> Array:
    earlier = np.array(settings.earlier_weights[: settings.history])
    return np.append(1.0, earlier * ("earlier_text" in settings.features))


def _fit_features(
    data: LabelledThreads, settings: Settings, rows: Array, splits: list[Split]
) -> tuple[ThreadModel, Array]:
    """A model that lacks its later stages, and each post's scores from a fit without its tree."""
    observer = Observer.of(cue_rulesets(read_sources(settings.rules)))
    features = data.features(observer)
    cued = [CUE + tag for tag in data.tags] if "cues" in settings.features else []
    names, rarity, scales, named = named_features(features, settings, cued)
    design = Design([named, *text_blocks(data.texts.cases(None, False), settings)])
    ancestors = [data.ancestors(distance) for distance in range(settings.history + 1)]
    ridge = BranchRidge(design.matrix, ancestors, _distance_weights(settings), _PENALTY)

    tags, rates = len(data.tags), data.truth[rows].mean(axis=0)
    prior = np.zeros((design.matrix.shape[1], tags))
    for column, name in enumerate(cued):
        prior[names.index(name), column] = _CUE_PRIOR / scales[names.index(name)]
    prior_scores = design.matrix @ prior - ridge.means @ prior
    targets = data.truth[rows] - prior_scores[rows]

    coefficients, scores = ridge.fit(rows, targets - targets.mean(axis=0))
    coefficients[:, :tags] += prior
    for fitted, held in splits:
        in_held_trees = np.isin(data.trees, data.trees[rows[held]])
        _, unseen = ridge.fit(rows[fitted], targets[fitted] - targets[fitted].mean(axis=0))
        scores[in_held_trees] = unseen[in_held_trees]

    parts, bias = design.to_parts(coefficients, -ridge.means @ coefficients)
    text = LinearModel(share_head(data.tags, settings.history), {}, merged(parts), bias)
    weights = (coefficients[: len(names)] * scales[:, None]).astype(np.float32)
    unset = np.empty(0)
    head = Head("multilabel", data.tags, {})
    model = ThreadModel(
        head, {}, settings.history, observer, text, names, rarity, weights, rates, unset, unset, unset
    )
    return model, scores + prior_scores


def _fit_context(
    inputs: Array, errors: Array, splits: list[Split], settings: Settings
) -> tuple[Array, Array]:
    """The weights of other and earlier tags, and their corrections for unseen trees, at the best penalty."""
    tags = errors.shape[1]
    allowed = np.vstack(
        [
            ~np.eye(tags, dtype=bool) & ("other_tags" in settings.features),
            np.full((tags * settings.history, tags), "earlier_tags" in settings.features),
        ]
    )

    def solve(rows: Array, penalty: float) -> Array:
        gram = inputs[rows].T @ inputs[rows] + penalty * np.eye(len(allowed))
        moments, weights = inputs[rows].T @ errors[rows], np.zeros(allowed.shape)
        for tag, used in enumerate(allowed.T):
            weights[used, tag] = np.linalg.solve(gram[np.ix_(used, used)], moments[used, tag])
        return weights

    def unseen(penalty: float) -> Array:
        corrections = np.zeros(errors.shape)
        for fitted, held in splits:
            corrections[held] = inputs[held] @ solve(fitted, penalty)
        return corrections

    tried = {penalty: unseen(penalty) for penalty in _CONTEXT_PENALTIES}
    best = min(tried, key=lambda penalty: float(np.square(errors - tried[penalty]).sum()))
    return solve(np.arange(len(errors)), best), tried[best]


def _fit_decision(model: ThreadModel, scores: Array, truth: Array) -> None:
    """Calibrates the scores and sets each tag's thresholds."""
    rates = (truth.sum(axis=0) + 0.5) / (len(truth) + 1)
    slopes, odds = 1 / np.maximum(rates * (1 - rates), 0.05), np.log(rates / (1 - rates))
    logits = scores * slopes + odds
    calibration = calibrate(logits, truth, "multilabel")
    model.scale, model.shift = slopes * calibration.scale, odds * calibration.scale + calibration.shift
    probabilities = calibration.probabilities(logits, "multilabel")
    most_tagged = np.minimum(_MOST_OVERTAGGING * model.rates, 1)
    quantiles = [
        np.quantile(column, 1 - share) for column, share in zip(probabilities.T, most_tagged, strict=True)
    ]
    lowest = np.where(truth.any(axis=0), quantiles, 0.5)
    thresholds = choose_thresholds(probabilities, truth, "multilabel")
    raised = {name: np.maximum(values, lowest).tolist() for name, values in thresholds.items()}
    model.head = replace(model.head, thresholds=raised)
