"""Checks rules and guard cues against their examples, and that each has an example of its own."""

import re
from collections.abc import Iterable, Iterator, Sequence

from spacy_impoliteness.rules.diagnosis import progress, verdicts, written
from spacy_impoliteness.rules.finder import find_matches
from spacy_impoliteness.rules.guards import objection_of
from spacy_impoliteness.rules.ruleset import Match, RuleSet
from spacy_impoliteness.rules.schema import Rule, WrittenCue
from spacy_impoliteness.text.reading import Reading

_MARKED = re.compile(r"([^\[\]]*)\[([^\[\]]+)\]([^\[\]]*)")
_NEAREST_PATTERNS = 3


def unmark(example: str) -> tuple[str, str | None]:
    """An example's text, and the span that square brackets mark in it."""
    found = _MARKED.fullmatch(example)
    return ("".join(found.groups()), found[2]) if found else (example, None)


class ExampleChecker:
    """Runs each example once, however many checks look at it."""

    def __init__(self, ruleset: RuleSet, parser: str | None) -> None:
        self.ruleset = ruleset
        self._parser = parser
        self._found: dict[str, tuple[Reading, list[Match]]] = {}

    def run(self, rules: Iterable[Rule]) -> None:
        """Parsing is quicker in one batch than as each check asks."""
        self._run(
            text for rule in rules for text in (*(unmark(text)[0] for text in rule.match), *rule.no_match)
        )

    def failures(self, rule: Rule) -> Iterator[str]:
        for example in rule.match:
            text, _ = unmark(example)
            if not _fits(example, spans := self._spans(rule, text)):
                problem = f"matched {spans[0]!r} instead" if spans else "should match"
                yield "\n    ".join((f"{problem}: {example}", *self._reasons(rule, text)))
        for example in rule.no_match:
            for span in self._spans(rule, example):
                names = (
                    match.pattern.name
                    for match in self._matches(example)
                    if match.rule is rule and not match.objections
                )
                yield f"should not match {span!r}: {example}\n    by {', '.join(dict.fromkeys(names))}"

    def without_example(self, rule: Rule) -> Iterator[str]:
        """The patterns and trees that could be deleted with no example failing."""
        patterns = [pattern for pattern in self.ruleset.patterns if pattern.rule is rule]
        passing = [example for example in rule.match if _fits(example, self._spans(rule, unmark(example)[0]))]
        for pattern in patterns:
            if all(
                _fits(example, self._spans(rule, unmark(example)[0], pattern.name)) for example in passing
            ):
                yield f"{pattern.name} has no 'match' example that only it explains: {pattern.text}"
        dropped = [
            match.objections for text in rule.no_match for match in self._matches(text) if match.rule is rule
        ]
        for tree in patterns[0].unless_trees:
            if [tree] not in dropped:
                yield f"{tree.name} has no 'no_match' example that only it explains: {tree.text}"

    def is_explained_by(self, cue: WrittenCue, example: str) -> bool:
        """Whether the example would have a finding more without the cue."""
        matches = self._matches(example)
        found = {
            (match.rule.info.label, word)
            for match in matches
            if not match.objections
            for word in range(match.start, match.end)
        }
        return any(
            match.objections == [objection_of(cue)]
            and found.isdisjoint((match.rule.info.label, word) for word in range(match.start, match.end))
            for match in matches
        )

    def account_of(self, example: str) -> list[str]:
        """What became of every match in an example."""
        matches, reading = self._matches(example), self._found[example][0]
        return [_verdict(reading, *verdict) for verdict in verdicts(self.ruleset, reading, matches)]

    def _run(self, texts: Iterable[str]) -> None:
        readings = [Reading(text) for text in dict.fromkeys(texts) if text not in self._found]
        for reading, matches in zip(
            readings, find_matches(self.ruleset, readings, self._parser), strict=True
        ):
            self._found[reading.text] = reading, matches

    def _matches(self, text: str) -> list[Match]:
        self._run([text])
        return self._found[text][1]

    def _spans(self, rule: Rule, text: str, without: str = "") -> list[str]:
        findings = [
            match.finding
            for match in self._rivalling(rule, self._matches(text))
            if not match.objections and not (match.rule is rule and match.pattern.name == without)
        ]
        reading = self._found[text][0]
        return [
            written(reading, start, end)
            for found, start, end in self.ruleset.resolve(findings)
            if found is rule
        ]

    def _rivalling(self, rule: Rule, matches: list[Match]) -> list[Match]:
        # Where the first rule takes the sentence, order is part of a rule. Elsewhere another rule's
        # longer match must not hide this one's.
        return [match for match in matches if match.rule is rule or self.ruleset.book["span"] == "sentence"]

    def _reasons(self, rule: Rule, text: str) -> list[str]:
        reading = Reading(text)
        [matches] = find_matches(self.ruleset, [reading], self._parser, exhaustive=True)
        judged = verdicts(self.ruleset, reading, self._rivalling(rule, matches))
        if reasons := [_verdict(reading, match, why) for match, why in judged if match.rule is rule]:
            return reasons
        patterns = (pattern for pattern in self.ruleset.patterns if pattern.rule is rule)
        tries = [
            (progress(self.ruleset, pattern, reading, self._parser), pattern.name) for pattern in patterns
        ]
        nearest = sorted(tries, key=lambda tried: -tried[0].words)[:_NEAREST_PATTERNS]
        return [f"{name} {got.account}" for got, name in nearest]


def _fits(example: str, spans: Sequence[str]) -> bool:
    _, expected = unmark(example)
    return bool(spans) if expected is None else expected in spans


def _verdict(reading: Reading, match: Match, reasons: Sequence[str]) -> str:
    found = (
        f'{match.rule.info.id}, {match.pattern.name}, matches "{written(reading, match.start, match.end)}"'
    )
    return f"{found}, dropped by {' and by '.join(reasons)}" if reasons else found
