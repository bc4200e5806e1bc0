"""Measures rules against labelled texts. Needs no extra."""

from spacy_impoliteness.training.rule_evaluation.evaluation import evaluate_file, evaluate_rules
from spacy_impoliteness.training.rule_evaluation.results import RuleEvaluation

__all__ = ["RuleEvaluation", "evaluate_file", "evaluate_rules"]
