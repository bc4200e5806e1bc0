"""The findings of a model's rules: its own copy, or for a shipped model the shipped rules as they are now."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group, ScorerOfFew, Weigh
from spacy_impoliteness.models.matrices import Sparse, distinct_pairs, key_of
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.schema import RuleInfo
from spacy_impoliteness.rules.sources import Source, shipped_books, shipped_sources

_BUILT: WeakValueDictionary[str, RuleSet] = WeakValueDictionary()


@lru_cache(maxsize=4096)
def _feature_keys(info: RuleInfo) -> tuple[int, ...]:
    """A rule that training seldom or never met still scores by its label and its certainty."""
    book = info.id.partition(".")[0]
    names = (info.id, f"={info.label}", f"={info.label} {info.certainty}", f"{book} {info.certainty}")
    return tuple(map(key_of, names))


class Findings(Group):
    kind = "rules"

    @classmethod
    def of(cls, ruleset: RuleSet) -> Findings:
        # The folders of a user's files are nobody else's business.
        shipped = {source.name for source in shipped_sources(ruleset.name)}
        sources = [[name if name in shipped else Path(name).name, rest] for name, rest in ruleset.sources]
        group = cls(name=ruleset.name, book=ruleset.book, sources=sources, disable=ruleset.disable)
        group.ruleset = ruleset
        return group

    @property
    def version(self) -> str:
        return self.ruleset.digest

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        return {"name": self.settings["name"]} if live else self.settings

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Findings:
        return _shipped(settings["name"]) if live else cls(**settings)

    @cached_property
    def ruleset(self) -> RuleSet:
        """Compiled once, however many models and components have these rules."""
        if (ruleset := _BUILT.get(self.identity)) is None:
            name, book, disable = (self.settings[key] for key in ("name", "book", "disable"))
            sources = [Source(*source) for source in self.settings["sources"]]
            if book == shipped_books().get(name) and sources == shipped_sources(name):
                ruleset = build_ruleset(name, (), disable)
            else:
                ruleset = RuleSet(name, book, sources, disable)
            _BUILT[self.identity] = ruleset
        return ruleset

    def _findings(self, cases: Cases, view: str) -> Iterator[tuple[int, Finding]]:
        passages = cases.view(view)
        found = find_all(self.ruleset, [passage.reading for passage in passages], cases.parser)
        for case, findings in enumerate(found):
            if findings:
                _, start, end = passages[case]
                first, last = (bisect_left(findings, at, key=itemgetter(1)) for at in (start, end))
                yield from ((case, finding) for finding in findings[first:last])

    def scorer_of_few(self, view: str, weight_of: dict[int, float]) -> ScorerOfFew:
        def logits(cases: Cases) -> list[float]:
            pairs = cases.once((self.identity, view, set), lambda: set(self._pairs(cases, view)))
            sums = [0.0] * len(cases)
            for case, key in pairs:
                sums[case] += weight_of.get(key, 0.0)
            return sums

        return logits

    def _pairs(self, cases: Cases, view: str) -> list[tuple[int, int]]:
        return [
            (case, key)
            for case, found in self._findings(cases, view)
            for key in _feature_keys(found.rule.info)
        ]

    def extract(self, cases: Cases, view: str) -> Sparse:
        rows, keys = distinct_pairs(*np.array(self._pairs(cases, view), np.uint32).reshape(-1, 2).T)
        return Sparse(len(cases), rows, keys, np.ones(len(rows)))

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        reading = cases.view(view)[case].reading
        sharing = defaultdict(list)
        for _, finding in filter(lambda found: found[0] == case, self._findings(cases, view)):
            for key in _feature_keys(finding.rule.info):
                sharing[key].append(finding)
        weights = weigh(np.array(list(sharing), np.uint32)).tolist() if sharing else []
        for weight, findings in zip(weights, sharing.values(), strict=True):
            for rule, start, end in findings:
                yield Reason("rule", rule.info.id, weight / len(findings), (reading.char_range(start, end),))


@cache
def _shipped(name: str) -> Findings:
    return Findings.of(build_ruleset(name))
