"""Trains the linear model: chooses its strength, fits it, and calibrates it."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.linear import LinearModel, Part, merged
from spacy_impoliteness.training.calibration import Calibration, calibrate
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.design import Design
from spacy_impoliteness.training.folds import inner_folds
from spacy_impoliteness.training.plan import Plan
from spacy_impoliteness.training.settings import Settings
from spacy_impoliteness.training.solver import Fit, Solver, held_out_scores

_STRENGTHS = (0.3, 1.0, 3.0, 10.0)
_ADAPTING_STRENGTHS = (0.03, 0.2, 1.0, 5.0)
_CLEAR_GAIN = 0.5  # In log-likelihood. A greater strength must earn its place.
_PSEUDO_WEIGHT = 10.0  # The most that all pseudo-labelled texts count, against all labelled ones.


class Problem:
    """A dataset as cases. A text with no case, such as one that asks no question, can't be learnt from."""

    def __init__(self, data: Dataset, settings: Settings) -> None:
        self.data, self.settings, self.plan = data, settings, Plan(data, settings)
        self.cases = self.plan.cases(data.texts)
        if not len(self.cases):
            raise ImpolitenessError("no text holds a question, so there is nothing to score per question")
        owners = self.cases.owners
        self.targets, self.folds = data.targets[owners], inner_folds(data, settings.seed)[owners]
        # The label doesn't say which of several questions earned it, so they share it.
        self.weights = data.weights[owners] / np.bincount(owners)[owners]
        self._rows = np.unique(owners)

    def by_text(self, scores: Array) -> Array:
        """From the scores of the cases, those of the texts that have one."""
        return np.asarray(self.cases.highest(scores, len(self.data), -np.inf)[self._rows])

    def calibrate(self, logits: Array) -> Calibration:
        data = self.data
        return calibrate(logits, data.truth[self._rows], data.task, data.calibration_weights[self._rows])

    def model(self, parts: list[Part], bias: Array, calibration: Calibration, **about: Any) -> LinearModel:
        """With the calibration folded in."""
        return LinearModel(
            Head(self.data.task, self.data.classes, calibration.thresholds, self.settings.name),
            about | self.plan.about,
            merged(replace(part, weights=part.weights * calibration.scale) for part in parts),
            bias * calibration.scale + calibration.shift,
            self.plan.questions,
            self.plan.parsed,
        )


def fit_linear(problem: Problem) -> tuple[LinearModel, Array]:
    """The model, and the texts' calibrated log-odds from fits without their folds."""
    data, settings, plan = problem.data, problem.settings, problem.plan
    texts = data.texts
    if data.unlabelled:
        if data.has_parents:
            raise ImpolitenessError(
                "unlabelled texts have no parents, so they can't be combined with --parent"
            )
        texts = Texts([*texts.readings, *data.unlabelled.readings], parser=texts.parser)
    design = Design(plan.blocks(plan.cases(texts)))
    matrix, unlabelled = design.matrix[: len(problem.cases)], design.matrix[len(problem.cases) :]

    def fit(solver: Solver, chosen: Array) -> Fit:
        rows, targets, weights = matrix[chosen], problem.targets[chosen], problem.weights[chosen]
        coefficients, bias = solver.solve(rows, targets, weights, data.corpora[problem.cases.owners[chosen]])
        if not (extra := unlabelled.shape[0]):
            return coefficients, bias
        # Soft pseudo-labels scored better than hard ones. Each class has a fit of its own.
        return solver.solve(
            sparse.vstack([rows, unlabelled], format="csr"),
            np.vstack([targets, to_probabilities(unlabelled @ coefficients + bias, "multilabel")]),
            np.r_[weights, np.full(extra, min(1.0, _PSEUDO_WEIGHT * len(weights) / extra))],
        )

    is_adapting, flattered = bool(settings.start_from), design.is_rule if settings.tuned_rules else None
    best: tuple[Solver, Calibration] | None = None
    for strength in (
        [settings.strength] if settings.strength else _ADAPTING_STRENGTHS if is_adapting else _STRENGTHS
    ):
        solver = Solver(settings.classifier, strength, design.is_ngram, settings.seed, is_adapting, flattered)
        calibration = problem.calibrate(
            problem.by_text(held_out_scores(partial(fit, solver), matrix, problem.folds))
        )
        if best and best[1].loss - calibration.loss < _CLEAR_GAIN:
            break  # The loss has one valley.
        best = solver, calibration
    assert best
    solver, calibration = best
    parts, bias = design.to_parts(*fit(solver, np.ones(len(problem.cases), bool)))
    return problem.model(parts, bias, calibration, strength=solver.strength), calibration.logits
