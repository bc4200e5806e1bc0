"""From a model's logits for each word, and the rules' findings, to labelled clauses."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import exp
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.spans.model import FLOOR, Seen, SpanModel
from spacy_impoliteness.rules.ruleset import Finding
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import MARKS

_EXTENT = 0.25  # A clause reaches as far as its label keeps this share of its highest probability.
_FURTHER_LABEL = 0.3  # A sentence gets its likeliest label, and any other clause that is this likely.
_RULE_LABEL = 1.5  # What a rule adds to the logit of its own label.


class Clause(NamedTuple):
    """`reading.words[start:end]`."""

    start: int
    end: int
    label: str
    probability: float


class Marked(NamedTuple):
    clauses: list[Clause]
    chances: dict[str, float]  # For each family, the text's highest probability, even if that is too low.


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class ClauseFinder:
    def __init__(self, model: SpanModel, threshold: float, without: Sequence[str] = ()) -> None:
        self._model = model
        self._threshold = threshold
        self._given = {
            (family, label) for label, family in model.meaning.family_of.items() if label not in without
        }
        calibration = model.meaning.calibration
        self._families = [(name, model.column[name], calibration[name]) for name in model.meaning.families]

    def mark(self, reading: Reading, windows: Sequence[Seen], findings: Sequence[Finding]) -> Marked:
        """`findings` are in text order."""
        clauses: list[Clause] = []
        chances = dict.fromkeys(self._model.meaning.families, 0.0)
        for seen in windows:
            highest, words = seen.highest.tolist(), None
            if findings:
                within = findings[
                    slice(*(bisect_left(findings, at, key=itemgetter(1)) for at in seen.window[:2]))
                ]
            for family, column, (slope, intercept) in self._families:
                chance = _chance(slope * highest[column] + intercept)
                if seen.by_piece is not None and (chance >= self._threshold or (findings and within)):
                    words = self._model.by_word(reading, seen) if words is None else words
                    chance, found = self._in_window(reading, seen, words, family, within if findings else ())
                    clauses += found
                chances[family] = max(chances[family], chance)
        return Marked(_joined(clauses) if len(clauses) > 1 else clauses, chances)

    def _in_window(
        self, reading: Reading, seen: Seen, words: Array, family: str, findings: Sequence[Finding]
    ) -> tuple[float, list[Clause]]:
        meaning, (first, last) = self._model.meaning, seen.window[:2]
        labels, (slope, intercept) = meaning.families[family], meaning.calibration[family]
        # A family of one label needs no output for it, and was calibrated without the rules.
        by_label = words[
            :, [self._model.column[label] for label in (labels if labels[1:] else [family])]
        ].astype(float)
        added = np.zeros(len(words))
        for rule, start, end in findings:
            if labels[1:] and rule.info.label in labels:
                covered = slice(start - first, end - first)
                added[covered] = np.maximum(added[covered], meaning.agreement[rule.info.certainty])
                by_label[covered, labels.index(rule.info.label)] += _RULE_LABEL
        odds = slope * words[:, self._model.column[family]].astype(float) + intercept + added
        for at, word in enumerate(reading.words[first:last]):
            if word in MARKS or (reading.quotations and reading.is_quoted(first + at, first + at + 1)):
                odds[at] = FLOOR
        chances, by_label = 1 / (1 + np.exp(-odds)), 1 / (1 + np.exp(-by_label))
        clauses = []
        for start, end in _sentences_within(reading, first, last):
            rows = slice(start - first, end - first)
            if chances[rows].max() >= self._threshold:
                for label, begin, stop in _stretches(chances[rows], by_label[rows]):
                    chance = float(chances[rows][begin:stop].max())
                    if chance >= self._threshold and (family, labels[label]) in self._given:
                        clauses.append(
                            Clause(*_trimmed(reading, start + begin, start + stop), labels[label], chance)
                        )
        return float(chances.max()), clauses


def _sentences_within(reading: Reading, first: int, last: int) -> Iterator[tuple[int, int]]:
    sentences = reading.sentences
    at = slice(
        bisect_right(sentences, first, key=itemgetter(1)), bisect_left(sentences, last, key=itemgetter(0))
    )
    return ((max(start, first), min(end, last)) for start, end in sentences[at])


def _stretches(chances: Array, by_label: Array) -> Iterator[tuple[int, int, int]]:
    """The label, start and end of each clause of one sentence."""
    peak = int(chances.argmax())
    likeliest = int(by_label[peak].argmax())
    for label in {likeliest, *np.flatnonzero(by_label.max(axis=0) >= _FURTHER_LABEL).tolist()}:
        own = by_label[:, label]
        inside = own >= _EXTENT * own.max()
        inside[peak] |= label == likeliest
        edges = np.flatnonzero(np.diff(inside, prepend=False, append=False)).tolist()
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if (label == likeliest and start <= peak < end) or own[start:end].max() >= _FURTHER_LABEL:
                yield label, start, end


def _trimmed(reading: Reading, start: int, end: int) -> tuple[int, int]:
    """Without marks at either edge, and with the whole of a contraction."""
    words = reading.words
    while words[start] in MARKS and start < end - 1:
        start += 1
    while words[end - 1] in MARKS and start < end - 1:
        end -= 1

    def touch(at: int) -> bool:
        is_word = 0 < at < len(words) and words[at - 1] not in MARKS and words[at] not in MARKS
        return is_word and reading.bounds(at - 1)[1] >= reading.bounds(at)[0]

    return start - touch(start), end + touch(end)


def _joined(clauses: list[Clause]) -> list[Clause]:
    """In text order. Windows may overlap, and so may what was found in them."""
    joined: list[Clause] = []
    for clause in sorted(clauses, key=lambda clause: (clause.label, clause.start)):
        if joined and joined[-1].label == clause.label and clause.start <= joined[-1].end:
            earlier = joined.pop()
            clause = earlier._replace(
                end=max(earlier.end, clause.end), probability=max(earlier.probability, clause.probability)
            )
        joined.append(clause)
    return sorted(joined)
