"""Trains and measures a tagger beside its baselines, its ablations and the paper's gold-tag setting."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.evaluation import Tagging, predicted_by
from spacy_impoliteness.threads.labelled import LabelledThreads
from spacy_impoliteness.threads.settings import OWN_TEXT, TaggerSettings
from spacy_impoliteness.threads.training import train_tagger
from spacy_impoliteness.training.folds import assign_folds

Split = tuple[LabelledThreads, LabelledThreads]  # To train on, and to measure on.


def splits_of(data: LabelledThreads, folds: int, test_trees: int | None = None, seed: int = 0) -> list[Split]:
    """Folds of whole trees, or one split with so many trees set aside, as the paper does with 15."""
    trees = np.unique(data.groups[data.is_labelled])
    if test_trees is None:
        if len(trees) < 4:
            raise ImpolitenessError("cross-validation needs tagged posts in at least 4 trees")
        assigned = assign_folds(data, min(folds, len(trees)), seed)
        held = [assigned == fold for fold in np.unique(assigned)]
    elif 0 < test_trees <= len(trees) - 2:
        held = [np.isin(data.groups, np.random.default_rng(seed).choice(trees, test_trees, replace=False))]
    else:
        raise ImpolitenessError(
            f"can't set {test_trees} trees aside: there are {len(trees)}, and training needs 2"
        )
    return [(data.take(~rows), data.take(rows)) for rows in held]


def bag_of_words(texts: list[str], truth: Array, unseen: list[str]) -> Array:
    """The usual recipe's probabilities: TF-IDF of words and pairs, and balanced logistic regression."""
    fewest = 2 if len(texts) > 100 else 1
    vectoriser = TfidfVectorizer(
        ngram_range=(1, 2), min_df=fewest, sublinear_tf=True, token_pattern=r"\w+|[^\w\s]"
    )
    known, unknown = vectoriser.fit_transform(texts), vectoriser.transform(unseen)
    probabilities = np.tile(truth.mean(axis=0), (len(unseen), 1))
    classifier = LogisticRegression(class_weight="balanced")
    for column in np.flatnonzero(truth.any(axis=0) & ~truth.all(axis=0)):
        probabilities[:, column] = classifier.fit(known, truth[:, column]).predict_proba(unknown)[:, 1]
    return probabilities


def noisy_tags(gold: Array, rates: Array, seed: int = 0) -> Iterator[tuple[str, Array]]:
    """The paper's test: a share of the gold tags is masked or replaced, or as many are added."""
    random = np.random.default_rng(seed)
    for name, share in product(("masked", "replaced", "added"), (0.1, 0.2, 0.5)):
        hit = gold & (random.random(gold.shape) < share)
        noisy = gold & ~(hit & (name != "added"))
        for row in np.nonzero(hit)[0] if name != "masked" else ():
            noisy[row, random.choice(len(rates), p=rates / rates.sum())] = True
        yield f"{share:.0%} {name}", noisy


def _predictions(
    split: Split, settings: TaggerSettings, ablation: bool, gold: bool, noise: bool
) -> Iterator[tuple[str, Array]]:
    known, unseen = split

    def without(group: str) -> TaggerSettings:
        return replace(settings, features=[name for name in settings.features if name != group])

    model = train_tagger(known, settings)
    yield "trained", predicted_by(model, unseen)
    labelled = known.take(known.is_labelled)
    yield (
        "baseline: bag of words",
        bag_of_words(labelled.texts.strings, labelled.truth, unseen.texts.strings) >= 0.5,
    )
    yield "baseline: every tag", np.ones_like(unseen.truth)
    if set(model.observer.finder.tags) & set(unseen.classes):
        yield "cues, untrained", predicted_by(model.observer, unseen)
    if ablation:
        plain = replace(settings, features=settings.features or ["words"], vectors=None, encoder=None)
        fewer = {"words only": replace(plain, features=["words"])}
        fewer |= {
            f"without {name}": without(name)
            for name in settings.features
            if set(settings.features) - {name} & set(OWN_TEXT)
        }
        fewer |= {"without vectors or encoder": plain} if plain != settings else {}
        yield from ((name, predicted_by(train_tagger(known, own), unseen)) for name, own in fewer.items())
    if gold or noise:
        model = train_tagger(known, settings, gold=True)
        yield "gold tags as input", predicted_by(model, unseen, unseen.truth)
        for name in ("earlier_tags", "other_tags") if ablation else ():
            yield (
                f"gold tags, without {name}",
                predicted_by(train_tagger(known, without(name), gold=True), unseen, unseen.truth),
            )
        for name, noisy in noisy_tags(unseen.truth, model.rates) if noise else ():
            yield f"gold tags, {name}", predicted_by(model, unseen, noisy)


def run_experiments(
    splits: list[Split],
    settings: TaggerSettings,
    ablation: bool = False,
    gold: bool = False,
    noise: bool = False,
) -> list[Tagging]:
    """One result for each setting, over all the splits. The first is that of `threads train`."""
    predicted: dict[str, list[Array]] = {}
    for split in splits:
        for name, own in _predictions(split, settings, ablation, gold, noise):
            predicted.setdefault(name, []).append(own[split[1].is_labelled])
    truth = np.vstack([unseen.truth[unseen.is_labelled] for _, unseen in splits])
    return [Tagging(name, splits[0][1].classes, truth, np.vstack(own)) for name, own in predicted.items()]
