"""Trains and measures a tagger beside its baselines, its ablations and the paper's gold-tag setting."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.rules.sources import read_sources
from spacy_impoliteness.threads.cues import cue_rulesets
from spacy_impoliteness.threads.evaluation import (
    Result,
    joined,
    noisy_tags,
    predicted_by,
    predicted_by_cues,
    result_of,
)
from spacy_impoliteness.threads.labelled import LabelledThreads
from spacy_impoliteness.threads.observer import Observer
from spacy_impoliteness.threads.settings import OWN_TEXT, Settings
from spacy_impoliteness.threads.training import splits_by_tree, train

Parts = tuple[LabelledThreads, LabelledThreads]  # To train on, and to measure on.


@dataclass(frozen=True)
class Extras:
    ablation: bool = False
    gold: bool = False
    noise: bool = False


def folds_of(data: LabelledThreads, folds: int) -> Iterator[Parts]:
    trees = data.trees[data.is_labelled]
    if folds < 2 or len(np.unique(trees)) < 4:
        raise ImpolitenessError(
            "cross-validation needs at least 2 folds, and tagged posts in at least 4 trees"
        )
    for _, held in splits_by_tree(trees, folds):
        is_held = np.isin(data.trees, trees[held])
        yield data.take(~is_held), data.take(is_held)


def held_out(data: LabelledThreads, count: int, seed: int = 0) -> Parts:
    """Sets so many trees aside at random, as the paper does with 15."""
    trees = np.unique(data.trees[data.is_labelled])
    if not 0 < count <= len(trees) - 2:
        raise ImpolitenessError(
            f"can't set {count} trees aside: there are {len(trees)}, and training needs 2"
        )
    is_held = np.isin(data.trees, np.random.default_rng(seed).choice(trees, count, replace=False))
    return data.take(~is_held), data.take(is_held)


def bag_of_words(texts: list[str], truth: Array, unseen: list[str]) -> Array:
    """The usual recipe's probabilities: TF-IDF of words and pairs, and balanced logistic regression."""
    vectoriser = TfidfVectorizer(
        ngram_range=(1, 2),
        min_df=2 if len(texts) > 100 else 1,
        sublinear_tf=True,
        token_pattern=r"\w+|[^\w\s]",
    )
    known, unknown = vectoriser.fit_transform(texts), vectoriser.transform(unseen)
    probabilities = np.tile(truth.mean(axis=0), (len(unseen), 1))
    for column in np.flatnonzero(truth.any(axis=0) & ~truth.all(axis=0)):
        classifier = LogisticRegression(class_weight="balanced", solver="liblinear").fit(
            known, truth[:, column]
        )
        probabilities[:, column] = classifier.predict_proba(unknown)[:, 1]
    return probabilities


def _ablations(settings: Settings) -> Iterator[tuple[str, Settings]]:
    yield "words only", replace(settings, features=["words"], vectors=None, encoder=None)
    for name in settings.features:
        rest = [other for other in settings.features if other != name]
        if set(rest) & set(OWN_TEXT):
            yield f"without {name}", replace(settings, features=rest)
    if settings.vectors or settings.encoder:
        yield "without vectors or encoder", replace(settings, vectors=None, encoder=None)


def _predictions(
    known: LabelledThreads, unseen: LabelledThreads, settings: Settings, extras: Extras
) -> Iterator[tuple[str, Array]]:
    yield "trained", predicted_by(train(known, settings), unseen)
    texts = known.texts.take(np.flatnonzero(known.is_labelled)).strings
    yield (
        "baseline: bag of words",
        bag_of_words(texts, known.truth[known.is_labelled], unseen.texts.strings) >= 0.5,
    )
    yield "baseline: every tag", np.ones_like(unseen.truth)
    observer = Observer.of(cue_rulesets(read_sources(settings.rules)))
    if set(observer.finder.tags) & set(unseen.tags):
        yield "cues, untrained", predicted_by_cues(observer, unseen)
    for name, fewer in _ablations(settings) if extras.ablation else ():
        yield name, predicted_by(train(known, fewer), unseen)
    if extras.gold or extras.noise:
        model = train(known, settings, gold=True)
        yield "gold tags as input", predicted_by(model, unseen, unseen.truth)
        for name in ("earlier_tags", "other_tags") if extras.ablation else ():
            fewer = replace(settings, features=[other for other in settings.features if other != name])
            yield (
                f"gold tags, without {name}",
                predicted_by(train(known, fewer, gold=True), unseen, unseen.truth),
            )
        for name, noisy in noisy_tags(unseen.truth, model.rates) if extras.noise else ():
            yield f"gold tags, {name}", predicted_by(model, unseen, noisy)


def run_experiments(parts: Iterable[Parts], settings: Settings, extras: Extras) -> list[Result]:
    """One result for each setting, over all the parts. The first is that of `threads train`."""
    results: dict[str, list[Result]] = {}
    for known, unseen in parts:
        for name, predicted in _predictions(known, unseen, settings, extras):
            results.setdefault(name, []).append(result_of(name, unseen, predicted))
    return list(map(joined, results.values()))
