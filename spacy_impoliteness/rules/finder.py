"""Runs a rule set over a batch of texts, parsing only the sentences that need it."""

from collections.abc import Sequence

from spacy.tokens import Doc

from spacy_impoliteness.rules.parses import borrow_parse, is_parsed, load_parser, parse_sentences
from spacy_impoliteness.rules.ruleset import Candidate, Finding, RuleSet
from spacy_impoliteness.text.reading import Reading

# So many texts at once mean a long run, which needs nearly every rule and the parser. Getting them ready
# at its start keeps its pace even, and lets forked workers share them.
_LONG_RUN = 16  # A component's batches are no larger.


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
    if len(readings) >= _LONG_RUN:
        ruleset.compile()
        if parser and ruleset.needs_parse and not (docs and is_parsed(docs[0])):
            load_parser(parser)
    results: list[list[Finding]] = []
    unparsed: list[tuple[list[Finding], Reading, Candidate]] = []
    unresolved: list[list[Finding]] = []
    for number, reading in enumerate(readings):
        doc = docs[number] if docs and ruleset.needs_parse and is_parsed(docs[number]) else None
        key = ruleset.digest, exhaustive, overlapping, parser if doc is None else Doc
        findings = reading.memo.get(key)
        if findings is None:
            findings, candidates = ruleset.search(reading, exhaustive=exhaustive)
            for candidate in candidates:
                if doc is None:
                    unparsed.append((findings, reading, candidate))
                else:
                    parse = borrow_parse(doc, reading, candidate.start, candidate.end)
                    findings += ruleset.search_parse(reading, candidate, parse)
            reading.memo[key] = findings
            if (findings or candidates) and not overlapping:
                unresolved.append(findings)
        results.append(findings)
    if parser and unparsed:
        parses = parse_sentences(parser, (candidate.words for _, _, candidate in unparsed))
        for findings, reading, candidate in unparsed:
            findings += ruleset.search_parse(reading, candidate, parses[candidate.words])
    for findings in unresolved:
        findings[:] = ruleset.resolve(findings)
    return results
