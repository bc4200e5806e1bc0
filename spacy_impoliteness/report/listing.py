"""Chooses the comments that the page lists, and gives each as the page needs it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from spacy_impoliteness.names import QUESTION_USES, QUESTIONS, SPANS
from spacy_impoliteness.printable import printable
from spacy_impoliteness.report.comments import LONGEST_SHOWN, shown_findings, shown_text, shown_words
from spacy_impoliteness.report.measures import Measure
from spacy_impoliteness.report.reservoir import Reservoir
from spacy_impoliteness.report.scans import group_of
from spacy_impoliteness.report.study import Entry, Study
from spacy_impoliteness.report.times import period_of

_NEUTRAL = (QUESTIONS, QUESTION_USES)
USUAL_SAMPLE, LARGEST_SAMPLE = 5000, 100_000
_OF_EACH_GROUP = 20
_MOST_FOLLOWED_GROUPS = 200
_LONGEST_NAME = 200


class ListedRule(NamedTuple):
    id: str
    component: str
    label: str
    certainty: str
    reason: str


def _rule_of(span: Mapping[str, Any]) -> ListedRule:
    return ListedRule(span["rule"], span["component"], span["label"], span["certainty"], span["reason"])


def shown_name(name: str) -> str:
    return printable(name[:_LONGEST_NAME])


class Listing:
    """Holds some comments of each rule and learned label, the highest by each score, and each group's own.

    Args:
        size: The most comments to hold. By default, the groups' own come on top of `USUAL_SAMPLE`.
    """

    def __init__(self, study: Study, size: int | None) -> None:
        self._study, self._size = study, size
        scan = study.scan
        self._scores = [name for name in scan.columns if name.startswith("span_score_")]
        self._scores += scan.groups["scores"] + scan.groups["probabilities"]
        self._rules: Counter[ListedRule] = Counter()
        self._general: Reservoir[Entry] = Reservoir(USUAL_SAMPLE if size is None else size)
        self._follow([set() for _ in study.columns], _MOST_FOLLOWED_GROUPS)

    def _follow(self, groups: list[set[str]], most: int) -> None:
        room = LARGEST_SAMPLE if self._size is None else self._size // 2
        self._of_groups: Reservoir[Entry] = Reservoir(room, _OF_EACH_GROUP)
        self._followed, self._most_followed = groups, most
        self._number, self._random = 0, Random(0).random

    def add(self, entry: Entry) -> None:
        row, number, offer = entry.row, self._number, self._general.offer
        priorities = self._add_to_groups(entry)
        offer(number, entry, None, priorities)
        if row["spans"]:
            for rule in set(map(_rule_of, row["spans"])):
                self._rules[rule] += 1
                offer(number, entry, rule, priorities[:1])
        for label in {span["label"] for span in row.get(SPANS) or ()}:
            offer(number, entry, label, priorities[:1])

    def _add_to_groups(self, entry: Entry) -> list[float]:
        """Gives a random number, then the scores. A group's random comments are first its hostile ones."""
        row = entry.row
        priorities = [self._random(), *[row[name] or 0 for name in self._scores]]
        own = priorities
        if row["spans"] and any(span["component"] not in _NEUTRAL for span in row["spans"]):
            own = [priorities[0] + 1, *priorities[1:]]
        for column, group in enumerate(entry.groups):
            followed = self._followed[column]
            if len(followed) < self._most_followed:
                followed.add(group)
            if group in followed:
                self._of_groups.offer(self._number, entry, (column, group), own)
        self._number += 1
        return priorities

    def _chosen(self, charted: list[list[str]]) -> list[Entry]:
        """Which groups are the largest shows only at the end, so a scan with very many is read again."""
        wanted = list(map(set, charted))
        if self._of_groups.quota and any(
            names - own for names, own in zip(wanted, self._followed, strict=True)
        ):
            self._follow(wanted, 0)
            self._study.read(self._add_to_groups)
        self._of_groups.keep_only(lambda key: key[1] in wanted[key[0]])
        own = self._of_groups.trimmed({})
        if self._size is not None and len(own) > self._size // 2:
            own, self._of_groups.quota = {}, 0
        kept = own | self._general.trimmed({} if self._size is None else own)
        return [kept[number] for number in sorted(kept)]

    def data(self, listed: Sequence[Measure], charted: list[list[str]]) -> dict[str, Any]:
        order = {measure[:2]: place for place, measure in enumerate(listed)}
        rules = sorted(self._rules, key=lambda rule: (order.get((rule.component, rule.label), -1), rule))
        numbers = {rule: number for number, rule in enumerate(rules)}
        return {
            "comments": [self._shown(entry, order, numbers) for entry in self._chosen(charted)],
            "rules": [rule._asdict() | {"comments": self._rules[rule]} for rule in rules],
            "scores": self._scores,
            "neutral": _NEUTRAL,
            "quota": self._general.quota,
            "groupQuota": self._of_groups.quota,
            "longest": LONGEST_SHOWN,
        }

    def _shown(
        self, entry: Entry, order: Mapping[tuple[str, str], int], numbers: Mapping[ListedRule, int]
    ) -> dict[str, Any]:
        """Only the columns that the charts use are copied, since a page gets passed around."""
        row, text = entry.row, entry.row.get("text")
        every = [*(row["spans"] or ()), *(row.get(SPANS) or ())]
        spans = [every[p] for p in shown_findings([(s["component"], s["label"], s["rule"]) for s in every])]
        if text is None:
            segments = shown_words([(span["start"], span["end"], span["text"]) for span in spans])
        else:
            segments = shown_text(text, [(span["start"], span["end"]) for span in spans])
        measures = [measure for measure, _ in entry.found if measure[:2] in order]
        return {
            "id": shown_name(group_of(row, "id")),
            "groups": list(map(shown_name, entry.groups)),
            "day": None if entry.hour is None else period_of(entry.hour, "day"),
            "segments": segments,
            "findings": [
                {"label": span["label"], "score": span["score"], "agrees": span["rule"]}
                if span["component"] == SPANS
                else {"rule": numbers[_rule_of(span)], "score": span.get("score")}
                for span in spans
            ],
            "more": len(every) - len(spans),
            "scores": [row[column] for column in self._scores],
            "measures": [
                sorted(order[measure[:2]] for measure in measures if measure.likely_only == likely)
                for likely in (False, True)
            ],
            "isCut": len(text or "") > LONGEST_SHOWN,
        }
