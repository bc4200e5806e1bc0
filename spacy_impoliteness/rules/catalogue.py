"""Writes the rules as a Markdown page."""

import re
from collections.abc import Iterable, Iterator

from spacy_impoliteness.rules.examples import unmark
from spacy_impoliteness.rules.ruleset import RuleSet
from spacy_impoliteness.rules.schema import Rule

_INTRODUCTION = """\
# Rule catalogue

Generated from the rule files by `impoliteness rules catalogue > docs/catalogue.md`. Each rule shows its first
example, with the span in bold, and its first counter-example. Many examples are rude.
A precision is the share of a rule's matches that were right; [Results](results.md) says how that is judged.
A rule with a tree or tagged pattern finds more when there is a parse. [Writing rules](writing-rules.md)
explains the patterns, and how to turn a rule off."""
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")


def catalogue(rulesets: Iterable[RuleSet]) -> str:
    rulesets = [ruleset for ruleset in rulesets if ruleset.rules]
    lines = [_INTRODUCTION, "", "| Folder of `patterns/` | Rules |", "|---|---|"]
    lines += [f"| [`{ruleset.name}`](#{ruleset.name}) | {len(ruleset.rules)} |" for ruleset in rulesets]
    lines += [line for ruleset in rulesets for line in _book(ruleset)]
    return "\n".join(lines) + "\n"


def _book(ruleset: RuleSet) -> Iterator[str]:
    labels = ruleset.book["labels"]
    yield f"\n## {ruleset.name}"
    for label in dict.fromkeys([*labels, *(rule.info.label for rule in ruleset.rules)]):
        if rules := [rule for rule in ruleset.rules if rule.info.label == label]:
            yield f"\n### {label}\n"
            if label in labels:
                yield f"{_escaped(labels[label]['description'])}\n"
            yield "| Rule | Description | Finds | Leaves |\n|---|---|---|---|"
            yield from map(_row, rules)


def _row(rule: Rule) -> str:
    info = rule.info
    kinds = [kind for kind in ("phrase", "tree", "tagged") if getattr(rule, kind)]
    measured = (
        "" if info.precision is None else f"precision {info.precision:.2f} on {info.measured_on} matches"
    )
    facts = ", ".join(filter(None, (info.certainty, measured, _escaped(info.subtype), *kinds)))
    finds = _highlighted(rule.match[0]) if rule.match else ""
    leaves = _escaped(rule.no_match[0]) if rule.no_match else ""
    return f"| `{info.id}`<br>{facts} | {_escaped(info.description)} | {finds} | {leaves} |"


def _highlighted(example: str) -> str:
    _, span = unmark(example)
    if span is None:
        return _escaped(example)
    before, _, after = example.partition(f"[{span}]")
    # Markdown's stars fail between a mark and a letter, as in "**Really?**I".
    return f"{_escaped(before)}<b>{_escaped(span)}</b>{_escaped(after)}"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))
