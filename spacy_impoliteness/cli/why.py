"""Prints what the rules saw in a text, what dropped each match, and how far a rule's patterns got."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import typer

from spacy_impoliteness.printable import printable
from spacy_impoliteness.rules.build import build_rulesets, own_components, rules_named
from spacy_impoliteness.rules.diagnosis import progress, sentence_parses, verdicts, written
from spacy_impoliteness.rules.finder import find_matches
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.ruleset import Match, RuleSet
from spacy_impoliteness.rules.sources import read_sources
from spacy_impoliteness.text.reading import Reading


def print_why(
    reading: Reading,
    components: Sequence[str],
    rules: Sequence[Path],
    disable: Sequence[str],
    rule: str | None,
) -> None:
    """Covers `components` and the user's own, or only the rules that `rule` names."""
    sources, parser = read_sources(rules), if_installed(DEFAULT_PARSER)
    homes = [ruleset.name for ruleset, _ in rules_named(rule, sources)] if rule else []
    rulesets = build_rulesets(
        list(dict.fromkeys([*components, *own_components(sources), *homes])), sources, disable
    )
    shown = [rulesets[name] for name in homes or rulesets]
    lines = list(_what_rules_see(shown, reading, parser))
    for ruleset in shown:
        [matches] = find_matches(ruleset, [reading], parser, exhaustive=True)
        lines += (
            _patterns(ruleset, reading, matches, rule, parser)
            if rule
            else _dropped(ruleset, reading, matches)
        )
    typer.echo(printable("\n".join(f"  {line}" for line in lines)))


def _what_rules_see(rulesets: Sequence[RuleSet], reading: Reading, parser: str | None) -> Iterator[str]:
    if not reading.is_english:
        yield "The text is not English, so no rule runs."
    for start, end in reading.sentences:
        # Each rule set sees through the disguises of its own words.
        seen = [(ruleset, ruleset.undisguised(reading, start, end)) for ruleset in rulesets]
        ruleset, words = max(
            seen, key=lambda pair: sum(map(str.__ne__, pair[1], reading.words[start:end], strict=False))
        )
        yield f"Words: {' '.join(words)}"
        if parse := sentence_parses(ruleset, reading, parser).get(words):
            tokens = zip(words, *parse, strict=True)
            yield "Parse: " + "  ".join(
                f"{word}:{dep}/{tag}" + (f"<{words[head]}" if dep != "ROOT" else "")
                for word, head, dep, tag in tokens
            )
        else:
            yield f"No parse: {'the sentence is too long' if parser else 'no parser is installed'}."


def _dropped(ruleset: RuleSet, reading: Reading, matches: Sequence[Match]) -> Iterator[str]:
    """Less the noise: a failed `when`, a rule's second match, and later rules for a taken sentence."""
    judged = list(verdicts(ruleset, reading, matches))
    by_sentence = ruleset.book["span"] == "sentence"
    fired = {match.rule for match, reasons in judged if not reasons}
    for match, reasons in judged:
        kinds = {objection.kind for objection in match.objections}
        if reasons and "when" not in kinds and (kinds or not (by_sentence or match.rule in fired)):
            text = written(reading, match.start, match.end)
            yield f'Dropped: "{text}" ({match.rule.info.id}, {match.pattern.name})'
            yield from (f"  by {reason}" for reason in reasons)


def _patterns(
    ruleset: RuleSet, reading: Reading, matches: Sequence[Match], name: str, parser: str | None
) -> Iterator[str]:
    judged = list(verdicts(ruleset, reading, matches))
    patterns = [
        pattern
        for pattern in ruleset.patterns
        if pattern.rule.is_named_by(name) and pattern.rule in ruleset.rules
    ]
    if not patterns:
        yield f"{name} is disabled."
    for pattern in patterns:
        yield f"{pattern.rule.info.id}, {pattern.name}: {pattern.text}"
        own = [(match, reasons) for match, reasons in judged if match.pattern is pattern]
        for match, reasons in own:
            yield f'  matches "{written(reading, match.start, match.end)}"'
            yield from (f"    dropped by {reason}" for reason in reasons)
        if not own:
            yield f"  {progress(ruleset, pattern, reading, parser).account}"
