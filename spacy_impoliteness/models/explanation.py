"""Why a text got its score."""

from dataclasses import dataclass

from spacy.tokens import Doc, Span

from spacy_impoliteness.models.base import Model, Reason
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Threshold


@dataclass(frozen=True)
class Explanation:
    """One score and its reasons, the weightiest first.

    Attributes:
        label: The score's key in `doc.cats`.
        threshold: The probability from which the label is predicted. None in a multi-class model.
    """

    label: str
    probability: float
    threshold: float | None
    is_predicted: bool
    reasons: list[Reason]

    @property
    def raised(self) -> list[Reason]:
        return [reason for reason in self.reasons if reason.weight > 0]

    @property
    def lowered(self) -> list[Reason]:
        return [reason for reason in self.reasons if reason.weight < 0]


def spans_of(doc: Doc, reason: Reason) -> list[Span]:
    """A reason's places as spans, with its kind as their label and its name as their id."""
    spans = (
        doc.char_span(start, end, reason.kind, alignment_mode="expand", span_id=reason.name)
        for start, end in reason.places
    )
    return [span for span in spans if span is not None]


def explain(model: Model, text: Texts, threshold: Threshold = "default") -> list[Explanation]:
    """An explanation of each of the model's scores, for a batch of one text."""
    head, probabilities = model.head, model.score(text).probabilities
    chosen = head.decide(probabilities, threshold)[0]
    return [
        Explanation(
            label,
            float(probabilities[0, column]),
            head.cutoffs(threshold)[column] if head.thresholds else None,
            bool(chosen[column]),
            _gathered(model.reasons(text, column)),
        )
        for column, label in enumerate(head.column_labels)
    ]


def _gathered(reasons: list[Reason]) -> list[Reason]:
    """One reason for each rule, feature and word, however many groups and views weighed it."""
    gathered: dict[tuple[str, str], Reason] = {}
    places: dict[tuple[str, str], set[tuple[int, int]]] = {}
    for reason in reasons:
        first = gathered.setdefault(key := reason[:2], reason)
        if first is not reason:
            places.setdefault(key, set(first.places)).update(reason.places)
            gathered[key] = Reason(*key, first.weight + reason.weight, ())
    for key, own in places.items():
        gathered[key] = Reason(*gathered[key][:3], tuple(sorted(own)))
    return sorted(
        (reason for reason in gathered.values() if reason.weight or reason.kind == "passage"),
        key=lambda reason: -abs(reason.weight),
    )
