"""Fits a thread tagger. All that is chosen is chosen on trees that the fit before it did not see."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from spacy_impoliteness import __version__
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.groups.counts import Counted
from spacy_impoliteness.models.groups.lists import ListedWords
from spacy_impoliteness.models.groups.ngrams import WordNgrams, WordVectors, identity_masks
from spacy_impoliteness.models.groups.spans import SpanScores
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.linear import LinearModel, merged
from spacy_impoliteness.rules.sources import read_sources
from spacy_impoliteness.threads.cues import cue_rulesets
from spacy_impoliteness.threads.features import CUE
from spacy_impoliteness.threads.labelled import OTHER_COLUMNS, LabelledThreads
from spacy_impoliteness.threads.model import ThreadModel, share_head
from spacy_impoliteness.threads.observer import Observer
from spacy_impoliteness.threads.settings import TaggerSettings
from spacy_impoliteness.training.calibration import calibrate
from spacy_impoliteness.training.design import Block, Design, group_block, vector_block
from spacy_impoliteness.training.folds import inner_folds
from spacy_impoliteness.training.settings import changed_settings
from spacy_impoliteness.training.solver import best_ridge

# Each family of features.py, with its feature group and its scale. A larger scale holds weights back less.
_FAMILIES = {
    "opening": ("words", 0.7),
    "category": ("categories", 0.08),
    "connective": ("connectives", 0.02),
    "shape": ("style", 0.1),
    "rule": ("cues", 0.25),
    "cue": ("cues", 0.15),
}
_FOLDS, _PENALTY, _CONTEXT_PENALTIES = 4, 5.0, (3.0, 100.0, 3000.0)
_SPAN_SCALE = 0.05
_COMMON = 0.1  # A feature of so many posts is centred, so that a missing earlier post counts as a usual one.
# What a cue adds to its own tag's score before any post is seen, so that a tag with few examples keeps it.
_CUE_PRIOR = 0.12
# The best F1 for a tag that can't be learnt comes from putting it on every post, which helps nobody.
_MOST_OVERTAGGING = 3.0
# A sigmoid over a ridge regression's scores runs low in its middle, where the thresholds lie.
_THRESHOLD_SHARE = 0.75


def train_tagger(
    data: LabelledThreads, settings: TaggerSettings | None = None, *, gold: bool = False
) -> ThreadModel:
    """A model with `gold` takes gold tags as features, so it serves only for evaluation."""
    settings, known, tags = settings or TaggerSettings(), data.is_labelled, data.classes
    for tag in set(tags) & set(OTHER_COLUMNS):
        raise ImpolitenessError(f"a tag can't be called {tag!r}, as a column of the output is; rename it")
    if not data.truth[known].any():
        raise ImpolitenessError("no post with a text has a tag")
    if (trees := len(np.unique(data.groups[known]))) < 2:
        raise ImpolitenessError("the tagged posts must lie in at least two trees, as no tree is ever split")
    folds, rates = inner_folds(data, 0, _FOLDS), np.average(data.targets, 0, data.weights)
    observer = Observer.of(cue_rulesets(read_sources(settings.rules)))
    names, scales, named = _named_features(data, observer, settings)
    prior = _CUE_PRIOR * np.array([[name == CUE + tag for tag in tags] for name in names]).reshape(
        -1, len(tags)
    )
    cued = named @ (prior / scales[:, None])

    # Earlier posts stand beside a post's own features without their n-grams, which would take most memory.
    handed_down = [Block(named, lambda _: ([], 0.0)), *_text_blocks(data, settings)]
    design = Design([*handed_down, *_own_blocks(data, settings)])
    matrix, spread = _beside_earlier(
        design.matrix, sum(block.matrix.shape[1] for block in handed_down), data, settings
    )
    (found, bias), scores = best_ridge(matrix, data.targets - rates - cued, data.weights, folds, [_PENALTY])
    coefficients, shifts = spread(found)
    parts, bias = design.to_parts(coefficients, shifts + np.pad(bias, (0, len(tags) * settings.history)))
    weights = coefficients[: len(names)] * scales[:, None]
    weights[:, : len(tags)] += prior
    scores = scores + cued

    errors = data.targets - rates - scores
    context, bias_of_context, corrections = _fit_context(
        errors * known[:, None] if gold else scores, errors, data, folds, settings
    )
    judged = data.calibration_weights > 0
    head, scale, shift = _fit_decision((scores + corrections)[judged], data.truth[judged], tags)
    about = {
        "release": __version__,
        "posts": int(known.sum()),
        "trees": trees,
        "settings": changed_settings(settings),
    }
    text = LinearModel(share_head(tags, settings.history), {}, merged(parts), bias)
    arrays = weights.astype(np.float16), rates, context, scale, shift + scale * bias_of_context
    return ThreadModel(head, about, settings.history, observer, text, names, *arrays)


def _named_features(
    data: LabelledThreads, observer: Observer, settings: TaggerSettings
) -> tuple[list[str], Array, Any]:
    """The names of the features of features.py, their scales, and their values times those."""
    posts = [post.features for post in data.observations(observer)]
    vectoriser = DictVectorizer().fit([*posts, {CUE + tag: 1 for tag in data.classes}])
    groups, scales = map(
        np.array, zip(*(_FAMILIES[name.partition(":")[0]] for name in vectoriser.feature_names_), strict=True)
    )
    values = vectoriser.transform(posts)
    # Measures come in many units. A rare one must not be blown up.
    is_measure = ~np.isin(groups, ("words", "cues"))
    measures = values[:, is_measure].toarray()
    scales[is_measure] /= np.maximum(measures.std(axis=0), 0.1 * measures.max(axis=0)).clip(1e-3)
    kept = np.isin(groups, list(settings.features)) & (
        (groups != "words") | (values.getnnz(axis=0) >= settings.min_texts)
    )
    return (
        vectoriser.get_feature_names_out()[kept].tolist(),
        scales[kept],
        values.multiply(scales).tocsr()[:, kept],
    )


def _text_blocks(data: LabelledThreads, settings: TaggerSettings) -> Iterator[Block]:
    """The groups that the scorers have too."""
    cases, masks = data.texts.cases(None, False), identity_masks()
    if "words" in settings.features:
        yield group_block(WordVectors(masks=masks), "text", cases, 1.0, settings.min_texts)
    if "categories" in settings.features:
        yield group_block(
            ListedWords.current("lexicons", masks, read_sources(settings.rules)), "text", cases, 0.3
        )
    if "style" in settings.features:
        yield group_block(Counted.current(["style", "sentiment", "lexicons"]), "text", cases, 0.06)
    if "spans" in settings.features:
        yield group_block(SpanScores.current(), "text", cases, _SPAN_SCALE)
    if settings.vectors:
        yield vector_block(WordVectors(masks=masks), "text", cases, 0.55, settings.vectors)
    if settings.encoder:
        from spacy_impoliteness.models.groups.encoder import Encoded
        from spacy_impoliteness.models.neural.encoder import shared_encoder

        yield group_block(
            Encoded.of(shared_encoder(settings.encoder, settings.encoder_layer), ["text"]), "text", cases, 0.8
        )


def _own_blocks(data: LabelledThreads, settings: TaggerSettings) -> Iterator[Block]:
    if "words" in settings.features:
        yield group_block(
            WordNgrams(masks=identity_masks()), "text", data.texts.cases(None, False), 1.4, settings.min_texts
        )


def _beside_earlier(own: Any, width: int, data: LabelledThreads, settings: TaggerSettings) -> tuple[Any, Any]:
    """Each post's row with the first `width` columns of those above it, and the way back to shares."""
    strengths = np.multiply(settings.earlier_weights[: settings.history], "earlier_text" in settings.features)
    means = np.asarray(own[:, :width].mean(axis=0)).ravel() * (
        own[:, :width].getnnz(axis=0) > _COMMON * len(data)
    )
    centred = own[:, :width] - sparse.csr_matrix(means)[np.zeros(len(data), int)]
    padded = sparse.vstack(
        [centred, sparse.csr_matrix((1, width))], "csr", np.float32
    )  # ROOT is the last row.
    earlier = [padded[data.ancestors(distance)] * strength for distance, strength in enumerate(strengths, 1)]

    def spread(found: Array) -> tuple[Array, Array]:
        first, *others = np.split(found, own.shape[1] + width * np.arange(settings.history))
        others = [block * strength for block, strength in zip(others, strengths, strict=True)]
        shifts = np.concatenate([np.zeros(found.shape[1]), *(-means @ block for block in others)])
        return np.hstack(
            [first, *(np.pad(block, [(0, len(first) - width), (0, 0)]) for block in others)]
        ), shifts

    return sparse.hstack([own, *earlier], "csr", np.float32), spread


def _fit_context(
    signal: Array, errors: Array, data: LabelledThreads, folds: Array, settings: TaggerSettings
) -> tuple[Array, Array, Array]:
    """The weights of other and earlier tags, their bias, and their corrections for unseen trees."""
    tags = errors.shape[1]
    padded = np.vstack([signal, np.zeros(tags)])
    inputs = np.hstack([padded[data.ancestors(distance)] for distance in range(settings.history + 1)])
    weights, bias, corrections = np.zeros((inputs.shape[1], tags)), np.zeros(tags), np.zeros(errors.shape)
    for tag in range(tags):
        used = np.full(inputs.shape[1], "earlier_tags" in settings.features)
        used[:tags] = (np.arange(tags) != tag) & ("other_tags" in settings.features)
        if used.any():
            fit, corrections[:, [tag]] = best_ridge(
                inputs[:, used], errors[:, [tag]], data.weights, folds, _CONTEXT_PENALTIES
            )
            weights[used, tag], bias[[tag]] = fit[0][:, 0], fit[1]
    return weights, bias, corrections


def _fit_decision(scores: Array, truth: Array, tags: list[str]) -> tuple[Head, Array, Array]:
    """Each tag's thresholds, and the scale and shift from its score to its log-odds."""
    rates = (truth.sum(axis=0) + 0.5) / (len(truth) + 1)
    slopes, odds = 1 / np.maximum(rates * (1 - rates), 0.05), np.log(rates / (1 - rates))
    calibration = calibrate(scores * slopes + odds, truth, "multilabel")
    most_tagged = zip(
        to_probabilities(calibration.logits, "multilabel").T,
        _MOST_OVERTAGGING * truth.mean(axis=0),
        strict=True,
    )
    lowest = [np.quantile(column, max(1 - share, 0)) if share else 0.5 for column, share in most_tagged]
    thresholds = {
        name: np.maximum(np.multiply(own, _THRESHOLD_SHARE), lowest).round(4).tolist()
        for name, own in calibration.thresholds.items()
    }
    return (
        Head("multilabel", tags, thresholds),
        slopes * calibration.scale,
        odds * calibration.scale + calibration.shift,
    )
