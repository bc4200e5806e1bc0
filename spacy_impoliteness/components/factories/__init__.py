"""Registers the factories and extensions.

Every spaCy program imports this, so its modules import the real work only inside a factory or getter.
"""

from spacy_impoliteness.components.factories import features, rules, scorer

__all__ = ["features", "rules", "scorer"]
