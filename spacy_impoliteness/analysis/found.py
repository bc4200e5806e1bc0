"""A labelled stretch of a text, whatever found it."""

from collections.abc import Iterable
from typing import NamedTuple

from spacy_impoliteness.features.names import RULE_PREFIXES
from spacy_impoliteness.names import SPANS
from spacy_impoliteness.rules.ruleset import Finding
from spacy_impoliteness.rules.schema import RuleInfo
from spacy_impoliteness.text.reading import Reading

_PREFIXES = {**RULE_PREFIXES, SPANS: "span"}


class Found(NamedTuple):
    """`text[start:end]`."""

    start: int
    end: int
    label: str
    rule: RuleInfo | None = None
    score: float | None = None


def located(reading: Reading, findings: Iterable[Finding]) -> list[Found]:
    return [
        Found(*reading.char_range(start, end), rule.info.label, rule.info) for rule, start, end in findings
    ]


def feature_of(component: str, label: str) -> str:
    """The feature that counts a label's spans."""
    return f"{_PREFIXES.get(component, component)}_{label.lower()}"
