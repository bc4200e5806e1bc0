"""Looks at one post under its branch, with one set of rules."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from spacy_impoliteness.rules.ruleset import RuleSet
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads.cues import CueFinder
from spacy_impoliteness.threads.features import ThreadFeatures
from spacy_impoliteness.threads.turns import LOOK_BACK, Branch, Evidence, trace_of


class Observation(NamedTuple):
    """`branch` starts with this post, and is what a reply looks back at. With no text, no features."""

    cues: list[Evidence]
    features: dict[str, float]
    branch: Branch


class Observer:
    def __init__(self, rulesets: Sequence[RuleSet]) -> None:
        self.finder = CueFinder(rulesets)

    @staticmethod
    def of(rulesets: Sequence[RuleSet]) -> Observer:
        """Taggers and models with the same rules share one, so a post is looked at once."""
        return _shared(*rulesets)

    @cached_property
    def _features(self) -> ThreadFeatures:
        return ThreadFeatures(self.finder.rulesets[0].lists)

    def observe(self, reading: Reading, author: Any, branch: Branch, *, features: bool = True) -> Observation:
        findings = self.finder.findings(reading)
        trace = trace_of(reading, author, branch)
        cues = self.finder.cues(reading, findings, trace, branch)
        trace = trace._replace(tags=frozenset(cue.tag for cue in cues))
        values = self._features.of(reading, findings, trace, branch) if features and reading.text else {}
        return Observation(cues, values, (trace, *branch[: LOOK_BACK - 1]))


@lru_cache(maxsize=8)
def _shared(*rulesets: RuleSet) -> Observer:
    return Observer(rulesets)
