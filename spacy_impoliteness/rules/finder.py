"""Runs a rule set over a batch of texts, parsing only the sentences that need it."""

from collections.abc import Sequence

from spacy.tokens import Doc

from spacy_impoliteness.rules.parses import borrow_parse, is_parsed, load_parser, parse_sentences
from spacy_impoliteness.rules.ruleset import Candidate, Finding, Match, RuleSet
from spacy_impoliteness.text.reading import Reading

# A sentence without a parse, its text, and the text's matches so far.
_Waiting = tuple[Candidate, Reading, list[Match]]


def warm_up(ruleset: RuleSet, parser: str | None) -> None:
    """Compiles the rules and loads the parser, so that no later text waits for either."""
    ruleset.compile()
    if parser and ruleset.needs_parse:
        load_parser(parser)


def find_all(
    ruleset: RuleSet,
    readings: Sequence[Reading],
    parser: str | None,
    docs: Sequence[Doc] | None = None,
    *,
    exhaustive: bool = False,
    overlapping: bool = False,
) -> list[list[Finding]]:
    """The findings of each reading. The parse is that of its Doc, else `parser`'s, else there is none.

    A reading remembers its findings, so asking again with equal rules costs nothing.
    `overlapping` keeps the matches that a likelier or longer one would hide.
    """
    results: list[list[Finding]] = []
    waiting: list[_Waiting] = []
    unsettled = []
    for number, reading in enumerate(readings):
        doc = docs[number] if docs and ruleset.needs_parse and is_parsed(docs[number]) else None
        key = ruleset.digest, exhaustive, overlapping, parser if doc is None else Doc
        findings = reading.memo.get(key)
        if findings is None:
            findings = []
            matches, candidates = ruleset.search(reading, exhaustive=exhaustive)
            for candidate in candidates:
                if doc is None:
                    waiting.append((candidate, reading, matches))
                else:
                    parse = borrow_parse(doc, reading, candidate.start, candidate.end)
                    matches += ruleset.search_parse(reading, candidate, parse)
            if matches or candidates:
                unsettled.append((number, key, matches))
            else:
                reading.memo[key] = findings
        results.append(findings)
    if parser and waiting:
        _parse_and_search(ruleset, waiting, parser, thorough=False)
    for number, key, matches in unsettled:
        findings = [match.finding for match in matches if not match.objections]
        results[number] = readings[number].memo[key] = findings if overlapping else ruleset.resolve(findings)
    return results


def find_matches(
    ruleset: RuleSet, readings: Sequence[Reading], parser: str | None, *, exhaustive: bool = False
) -> list[list[Match]]:
    """Each pattern's own matches, the dropped ones with their objections, before overlaps are settled.

    Only `exhaustive` is sure to give the matches that `when` drops, and those of trees that `unless` drops.
    """
    found = [ruleset.search(reading, exhaustive=exhaustive, thorough=True) for reading in readings]
    waiting = [
        (candidate, reading, matches)
        for reading, (matches, candidates) in zip(readings, found, strict=True)
        for candidate in candidates
    ]
    if parser and waiting:
        _parse_and_search(ruleset, waiting, parser, thorough=True)
    return [matches for matches, _ in found]


def _parse_and_search(ruleset: RuleSet, waiting: list[_Waiting], parser: str, *, thorough: bool) -> None:
    parses = parse_sentences(parser, [(reading, candidate.words) for candidate, reading, _ in waiting])
    for (candidate, reading, matches), parse in zip(waiting, parses, strict=True):
        matches += ruleset.search_parse(reading, candidate, parse, thorough=thorough)
