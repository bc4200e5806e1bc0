"""Checks a rule against its own `match` and `no_match` examples."""

import re
from collections.abc import Iterable

from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.text.reading import Reading

_MARKED = re.compile(r"([^\[\]]*)\[([^\[\]]+)\]([^\[\]]*)")


def unmark(example: str) -> tuple[str, str | None]:
    """An example's text, and the span that square brackets mark in it."""
    found = _MARKED.fullmatch(example)
    return ("".join(found.groups()), found[2]) if found else (example, None)


def failed_examples(ruleset: RuleSet, rule: Rule, parser: str | None) -> list[str]:
    """What went wrong, one line for each example."""
    failures = []
    for example in rule.match:
        text, expected = unmark(example)
        spans = _spans(ruleset, rule, text, parser)
        if not spans:
            failures.append(f"should match: {example}")
        elif expected is not None and expected not in spans:
            failures.append(f"matched {spans[0]!r} instead: {example}")
    for example in rule.no_match:
        failures += [
            f"should not match {span!r}: {example}" for span in _spans(ruleset, rule, example, parser)
        ]
    return failures


def _spans(ruleset: RuleSet, rule: Rule, text: str, parser: str | None) -> list[str]:
    reading = Reading(text)
    findings = _own(rule, _findings(ruleset, reading, parser))
    return [text[slice(*reading.char_range(start, end))] for _, start, end in ruleset.resolve(findings)]


def _findings(ruleset: RuleSet, reading: Reading, parser: str | None) -> list[Finding]:
    # Where the first rule takes the sentence, order is part of a rule. Elsewhere another rule's
    # longer match must not hide this one's.
    return find_all(ruleset, [reading], parser, overlapping=ruleset.book["span"] != "sentence")[0]


def _own(rule: Rule, findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.rule is rule]
