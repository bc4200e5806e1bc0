"""What a change to the rules gains and loses on a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacy_impoliteness.rules.build import all_components, build_rulesets
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.sources import Source
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.workbench.concordance import Hit, hit_at
from spacy_impoliteness.workbench.inputs import read_batches


@dataclass
class RuleChange:
    """What happens to one component. A finding is changed if another of its label takes some of its words."""

    before: RuleSet | None
    after: RuleSet | None
    flagged_before: int = 0  # Texts with a finding.
    flagged_after: int = 0
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # By kind and rule id.
    examples: dict[tuple[str, str], list[Hit]] = field(default_factory=lambda: defaultdict(list))


def changed_components(
    before: Sequence[Source], after: Sequence[Source], disable: Sequence[str]
) -> dict[str, RuleChange]:
    """The components whose findings could differ. `disable` is part of the change."""
    old = build_rulesets(all_components(before), before)
    new = build_rulesets(all_components(after), after, disable)
    return {
        name: RuleChange(old.get(name), new.get(name))
        for name in old | new
        if name not in old or name not in new or old[name].digest != new[name].digest
    }


def count_changes(
    changes: Sequence[RuleChange],
    corpus: Any,
    text: str | None,
    id: str | None,
    parser: str | None,
    examples: int,
) -> int:
    """Fills in `changes`, with the first `examples` of each kind for each rule. Gives the number of texts."""
    texts = 0
    for ids, readings in read_batches(corpus, text, id):
        texts += len(ids)
        for change in changes:
            sides = (_findings(ruleset, readings, parser) for ruleset in (change.before, change.after))
            for id_, reading, old, new in zip(ids, readings, *sides, strict=True):
                change.flagged_before += bool(old)
                change.flagged_after += bool(new)
                for kind, finding in _differences(old, new) if old or new else ():
                    key = kind, finding.rule.info.id
                    change.counts[key] += 1
                    if change.counts[key] <= examples:
                        change.examples[key].append(hit_at(id_, reading, finding))
    return texts


def _findings(ruleset: RuleSet | None, readings: list[Reading], parser: str | None) -> list[list[Finding]]:
    return find_all(ruleset, readings, parser) if ruleset else [[] for _ in readings]


def _differences(old: list[Finding], new: list[Finding]) -> Iterator[tuple[str, Finding]]:
    same = set(map(_identity, old))
    old_words, new_words = (set().union(*map(_words, side)) for side in (old, new))
    for finding in new:
        if _identity(finding) not in same:
            yield "gained" if old_words.isdisjoint(_words(finding)) else "changed", finding
    yield from (("lost", finding) for finding in old if new_words.isdisjoint(_words(finding)))


def _identity(finding: Finding) -> tuple[str, str, str, int, int]:
    info = finding.rule.info
    return info.id, info.label, info.certainty, finding.start, finding.end


def _words(finding: Finding) -> set[tuple[str, int]]:
    return {(finding.rule.info.label, word) for word in range(finding.start, finding.end)}
