"""The papers' own systems, as baselines. As in the papers, they are not calibrated."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfTransformer
from sklearn.linear_model import SGDClassifier

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.tfidf import Keywords, Tfidf
from spacy_impoliteness.models.head import THRESHOLD_BETAS, Array, Head
from spacy_impoliteness.models.linear import LinearModel, Part, merged
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.design import sparse_matrix
from spacy_impoliteness.training.settings import Settings
from spacy_impoliteness.training.solver import logistic_regression

# The unpalatable-questions paper gives no C. This one comes near its balance of precision and recall.
_PAPER_STRENGTH = 1000.0
# The insincere-questions paper gives neither its number of keywords nor its test for "relevant".
_KEYWORDS = 20
_KEYWORD_PURITY = 0.6
_KEYWORD_CLASSES = ("hate", "sex")
_NUMBERED_KEYWORD_CLASSES = ("2", "3")  # As the shared task numbers them.
_KEYWORD_WEIGHT = 20.0  # More than any margin, so a keyword overrules the SVM.


def fit_preset(data: Dataset, settings: Settings) -> LinearModel:
    if data.task == "multilabel" or (data.targets != data.truth).any():
        raise ImpolitenessError("a --preset takes one class for each row, and no --confidence")
    cases = data.texts.cases(None, parsed=False)
    terms: dict[str, Any] = {}
    if settings.preset == "insincere-paper":
        terms = {"stop_words": sorted(ENGLISH_STOP_WORDS)}
        estimator = SGDClassifier(loss="hinge", random_state=settings.seed)
    else:
        estimator = logistic_regression(_PAPER_STRENGTH, class_weight="balanced", tol=1e-6)
    parts, bias = _fit_tfidf(data, cases, terms, estimator)
    if terms:
        parts.append(_keyword_layer(data, cases, Keywords(**terms)))
    halves = {name: [0.5] for name in THRESHOLD_BETAS} if data.task == "binary" else {}
    return LinearModel(Head(data.task, data.classes, halves, settings.name), {}, merged(parts), bias)


def _fit_tfidf(
    data: Dataset, cases: Cases, terms: dict[str, Any], estimator: Any
) -> tuple[list[Part], Array]:
    parts, matrices = [], []
    for view in ["text", "parent"] if data.has_parents else ["text"]:
        counts, keys = sparse_matrix(Keywords(**terms).extract(cases, view))
        if len(keys):
            tfidf = TfidfTransformer().fit(counts)
            matrices.append(tfidf.transform(counts))
            parts.append(
                Part(Tfidf(**terms, keys=keys.tolist(), idf=tfidf.idf_.round(4).tolist()), view, keys, keys)
            )
    if not parts:
        raise ImpolitenessError("the texts hold no words that this preset can use")
    labels = data.truth[:, 0] if data.task == "binary" else data.truth.argmax(axis=1)
    estimator.fit(hstack(matrices, format="csr"), labels)
    weights, bias = estimator.coef_.T, estimator.intercept_
    if data.task == "multiclass":
        weights, bias = _for_every_class(estimator, len(data.classes))
    blocks = np.split(weights, np.cumsum([len(part.keys) for part in parts])[:-1])
    return [replace(part, weights=block) for part, block in zip(parts, blocks, strict=True)], bias


def _for_every_class(estimator: Any, classes: int) -> tuple[Array, Array]:
    """A fold may lack a class, and for two classes scikit-learn keeps only the second's weights."""
    weights, bias = np.zeros((estimator.coef_.shape[1], classes)), np.full(classes, -_KEYWORD_WEIGHT)
    bias[estimator.classes_] = 0
    fitted = estimator.classes_[-len(estimator.intercept_) :]
    weights[:, fitted], bias[fitted] = estimator.coef_.T, estimator.intercept_
    return weights, bias


def _keyword_layer(data: Dataset, cases: Cases, group: Keywords) -> Part:
    """The commonest stems of the hate and sexual classes, among those that mostly stand in that class."""
    counts, keys = sparse_matrix(group.extract(cases, "text"))
    weights = np.zeros((len(keys), len(data.columns)))
    for column, name in enumerate(data.columns):
        if name in _NUMBERED_KEYWORD_CLASSES or name.lower().startswith(_KEYWORD_CLASSES):
            inside = counts[data.truth[:, column]].getnnz(axis=0)
            relevant = np.flatnonzero((inside >= 2) & (inside >= _KEYWORD_PURITY * counts.getnnz(axis=0)))
            commonest = Counter(dict(zip(relevant, inside[relevant], strict=True))).most_common(_KEYWORDS)
            weights[[at for at, _ in commonest], column] = _KEYWORD_WEIGHT
    is_keyword = weights.any(axis=1)
    return Part(group, "text", keys[is_keyword], weights[is_keyword])
