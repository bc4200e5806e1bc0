"""Moved to `training.intervals`."""

from spacy_impoliteness.training.intervals import Bootstrap, Estimate, interval, share
from spacy_impoliteness.training.metrics import ratio

__all__ = ["Bootstrap", "Estimate", "interval", "ratio", "share"]
