"""The learned spans of readings, each with the rule that agrees."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from spacy_impoliteness.analysis.found import Found
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Threshold, check_threshold
from spacy_impoliteness.models.spans.clauses import Clause, ClauseFinder
from spacy_impoliteness.models.spans.model import SpanModel
from spacy_impoliteness.names import FORMULAE, TONE
from spacy_impoliteness.rules.ruleset import Finding
from spacy_impoliteness.rules.schema import RuleInfo
from spacy_impoliteness.rules.sources import Label, shipped_books
from spacy_impoliteness.text.reading import Reading

_THRESHOLDS = {"default": 0.3, "precision": 0.6, "recall": 0.18}
_LONGEST_FINDING = 60  # In words.


class Spanned(NamedTuple):
    found: list[Found]
    chances: dict[str, float]  # For each family of labels, the text's highest probability.


class SpanFinder:
    def __init__(
        self, model: SpanModel, threshold: Threshold = "default", disable: Sequence[str] = ()
    ) -> None:
        known = model.meaning.family_of
        for label in set(disable) - set(known):
            raise ImpolitenessError(f"there is no label {label!r} to disable; choose from {', '.join(known)}")
        self.model = model
        self.labels = tuple(label for label in known if label not in disable)
        threshold = check_threshold(threshold)
        self.threshold = _THRESHOLDS[threshold] if isinstance(threshold, str) else threshold
        self._clauses = ClauseFinder(model, self.threshold, disable)

    def find(self, readings: Sequence[Reading], *by_rules: Sequence[list[Finding]]) -> list[Spanned]:
        """Each of `by_rules` holds one rule set's findings for each reading."""
        results = []
        for reading, windows, *of_rules in zip(readings, self.model.see(readings), *by_rules, strict=True):
            findings = (
                sorted((one for some in of_rules for one in some), key=itemgetter(1)) if any(of_rules) else []
            )
            clauses, chances = self._clauses.mark(reading, windows, findings)
            found = []
            for clause in clauses:
                start, end = reading.char_range(clause.start, clause.end)
                found.append(Found(start, end, clause.label, _agreeing(clause, findings), clause.probability))
            results.append(Spanned(found, chances))
        return results


def _agreeing(clause: Clause, findings: list[Finding]) -> RuleInfo | None:
    first, last = (
        bisect_left(findings, at, key=itemgetter(1)) for at in (clause.start - _LONGEST_FINDING, clause.end)
    )
    near = (rule.info for rule, _, end in findings[first:last] if end > clause.start)
    return next((info for info in near if info.label == clause.label), None)


@cache
def learned_labels() -> dict[str, Label]:
    """The shipped span model's labels, each with its description and colour."""
    sarcasm = Label(description="Mocks the addressee, or is polite only in form.", colour="#e3e0d5")
    return {**shipped_books()[TONE]["labels"], **shipped_books()[FORMULAE]["labels"], "SARCASM": sarcasm}


def meaning_of(label: str) -> str:
    """The reason that a learned span has when no rule agrees."""
    return (
        learned_labels()[label]["description"]
        if label in learned_labels()
        else "Like the spans that you marked."
    )
