"""Trains the linear model: chooses its strength, fits it, and calibrates it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Cases, Texts
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.linear import LinearModel, merged
from spacy_impoliteness.training.calibration import calibrate, choose_thresholds
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.design import Design
from spacy_impoliteness.training.folds import assign_folds, most_folds
from spacy_impoliteness.training.plan import Plan
from spacy_impoliteness.training.settings import Settings
from spacy_impoliteness.training.solver import Solver

_STRENGTHS = (0.3, 1.0, 3.0, 10.0)
_ADAPTING_STRENGTHS = (0.03, 0.2, 1.0, 5.0)
_CLEAR_GAIN = 0.5  # In log-likelihood. A greater strength must earn its place.
_PSEUDO_WEIGHT = 10.0  # The most that all pseudo-labelled texts count, against all labelled ones.


@dataclass(frozen=True)
class _Problem:
    """`matrix` has the cases of the labelled texts, `unlabelled` those of the others."""

    data: Dataset
    cases: Cases
    matrix: Any
    unlabelled: Any

    def fit(self, solver: Solver, chosen: Array) -> tuple[Array, Array]:
        """The coefficients and bias that the chosen cases give."""
        owners = self.cases.owners[chosen]
        # The label doesn't say which of several questions earned it, so they share it.
        weights = self.data.weights[owners] / np.bincount(owners)[owners]
        matrix, targets = self.matrix[chosen], self.data.targets[owners]
        coefficients, bias = solver.solve(matrix, targets, weights, self.data.corpora[owners])
        if extra := self.unlabelled.shape[0]:
            guesses = to_probabilities(
                self.unlabelled @ coefficients + bias, "multilabel"
            )  # One fit per class.
            coefficients, bias = solver.solve(
                sparse.vstack([matrix, self.unlabelled], format="csr"),
                np.vstack([targets, guesses]),  # Soft pseudo-labels scored better than hard ones.
                np.r_[weights, np.full(extra, min(1.0, _PSEUDO_WEIGHT * len(owners) / extra))],
            )
        return coefficients, bias

    def held_out_logits(self, solver: Solver, folds: Array) -> Array:
        """Each text's log-odds, from a fit without its fold."""
        case_folds = folds[self.cases.owners]
        logits = np.zeros((len(case_folds), self.data.truth.shape[1]))
        for fold in np.unique(case_folds):
            coefficients, bias = self.fit(solver, case_folds != fold)
            logits[case_folds == fold] = self.matrix[case_folds == fold] @ coefficients + bias
        return self.cases.highest(logits, len(self.data), -np.inf)


def fit_linear(data: Dataset, settings: Settings) -> LinearModel:
    return fit_with_held_out(data, settings)[0]


def fit_with_held_out(data: Dataset, settings: Settings) -> tuple[LinearModel, Array, Array]:
    """The model, each text's calibrated log-odds from a fit without its fold, and those folds."""
    plan = Plan(data, settings)
    cases = plan.cases(data.texts)
    if not len(cases):
        raise ImpolitenessError("no text holds a question, so there is nothing to score per question")
    design = Design(plan.blocks(plan.cases(_with_unlabelled(data)) if data.unlabelled else cases))
    problem = _Problem(data, cases, design.matrix[: len(cases)], design.matrix[len(cases) :])
    has_case = np.unique(cases.owners)
    truth, weights = data.truth[has_case], data.calibration_weights[has_case]
    folds = inner_folds(data, settings.seed)

    best = None
    for solver in _solvers(settings, design):
        logits = problem.held_out_logits(solver, folds)[has_case]
        calibration = calibrate(logits, truth, data.task, weights)
        if best and (best[2].loss - calibration.loss) * weights.sum() < _CLEAR_GAIN:
            break  # The loss has one valley.
        best = solver, logits, calibration
    assert best
    solver, logits, calibration = best

    coefficients, bias = problem.fit(solver, np.ones(len(cases), bool))
    parts, bias = design.to_parts(coefficients, bias)
    parts = merged(replace(part, weights=part.weights * calibration.scale) for part in parts)
    thresholds = choose_thresholds(calibration.probabilities(logits, data.task), truth, data.task, weights)
    model = LinearModel(
        Head(data.task, data.classes, thresholds, settings.name),
        {"strength": solver.strength, **plan.about},
        parts,
        bias * calibration.scale + calibration.shift,
        plan.questions,
        plan.parsed,
    )
    held_out = np.zeros(data.truth.shape)
    held_out[has_case] = logits * calibration.scale + calibration.shift
    return model, held_out, folds


def inner_folds(data: Dataset, seed: int) -> Array:
    if most_folds(data) < 2:
        data = replace(data, groups=np.arange(len(data)))
    return assign_folds(data, max(2, min(5 if len(data) < 3000 else 3, most_folds(data))), seed)


def _solvers(settings: Settings, design: Design) -> Iterator[Solver]:
    strengths = _ADAPTING_STRENGTHS if settings.start_from else _STRENGTHS
    flattered = design.is_rule if settings.tuned_rules else None
    for strength in strengths if settings.strength is None else [settings.strength]:
        yield Solver(
            settings.classifier,
            strength,
            design.is_ngram,
            settings.seed,
            bool(settings.start_from),
            flattered,
        )


def _with_unlabelled(data: Dataset) -> Texts:
    assert data.unlabelled
    if data.has_parents:
        raise ImpolitenessError("unlabelled texts have no parents, so they can't be combined with --parent")
    return Texts([*data.texts.readings, *data.unlabelled.readings], parser=data.texts.parser)
