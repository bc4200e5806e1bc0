"""What an evaluation of rules returns."""

from dataclasses import asdict, dataclass
from typing import Any

from spacy_impoliteness.training.intervals import PrecisionRecall

FORMAT_VERSION = 1


@dataclass(frozen=True)
class FoundSpan:
    """A span, with its character offsets."""

    label: str
    rule: str
    certainty: str
    start: int
    end: int


@dataclass(frozen=True)
class Mistake:
    """`row` is a line of the file, or a position from 0. For a miss, `expected` holds only missed labels."""

    row: int
    text: str
    expected: list[str]
    spans: list[FoundSpan]


@dataclass(frozen=True)
class SpanAgreement:
    """Counts are of spans. Overlapping ones have on average `shared` of their union in common."""

    overlapping: PrecisionRecall
    exact: PrecisionRecall
    shared: float | None


@dataclass(frozen=True)
class RuleEvaluation:
    """All counts are of texts, but those of `micro`, which are of pairs of a text and a label.

    Attributes:
        rules_digest: Changes whenever the rules do.
        parse: "off" if tree rules could not run.
        skipped: How many rows were left out, by reason.
        meanings: How each value of a yes-or-no column was read. Empty for a column of rule labels.
        overall: Whether a text has any span.
        micro: Whether it has spans of the right labels. None for a yes-or-no column.
        spans: None unless the labels have offsets.
        by_rule: The rules that fired. Recall is the share of the positives that this one rule finds.
        by_value: `overall` for the rows with each value of `by`.
    """

    component: str
    rules_digest: str
    parse: str
    texts: int
    skipped: dict[str, int]
    meanings: dict[str, str]
    overall: PrecisionRecall
    micro: PrecisionRecall | None
    spans: SpanAgreement | None
    by_label: dict[str, PrecisionRecall]
    by_rule: dict[str, PrecisionRecall]
    by_value: dict[str, PrecisionRecall]
    false_alarms: list[Mistake]
    misses: list[Mistake]

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        return {"version": FORMAT_VERSION, **asdict(self)}
