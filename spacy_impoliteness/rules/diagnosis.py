"""Says why a match was dropped, and how far a pattern got that didn't match."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from spacy_impoliteness.rules.parses import Parse, parse_sentences
from spacy_impoliteness.rules.patterns import Pattern
from spacy_impoliteness.rules.ruleset import Finding, Match, RuleSet
from spacy_impoliteness.rules.syntax import PhraseParser, Series
from spacy_impoliteness.rules.trees import LONGEST_PARSED_SENTENCE, parsed_doc
from spacy_impoliteness.text.reading import Reading

_WORDS = attrgetter("words")


class Progress(NamedTuple):
    words: int  # How many the pattern took before it stopped.
    account: str


def written(reading: Reading, start: int, end: int) -> str:
    return reading.text[slice(*reading.char_range(start, end))]


def verdicts(
    ruleset: RuleSet, reading: Reading, matches: Sequence[Match]
) -> Iterator[tuple[Match, list[str]]]:
    """Each match of a rule that is on, in text order, with what dropped it. A finding has no reasons."""
    rivals: dict[Finding, Finding | None] = {}
    for finding, rival in ruleset.rivals([match.finding for match in matches if not match.objections]):
        rivals[finding] = rivals.get(finding, rival)  # Two patterns of a rule may give the same finding.
    for match in sorted(matches, key=lambda match: (match.start, match.end)):
        if match.rule in ruleset.rules:
            reasons = [f"{objection.name}: {objection.text}" for objection in match.objections]
            if not reasons and (rival := rivals[match.finding]):
                reasons = [
                    f'overlap: {rival.rule.info.id} takes "{written(reading, rival.start, rival.end)}"'
                ]
            yield match, reasons


def sentence_parses(ruleset: RuleSet, reading: Reading, parser: str | None) -> dict[tuple[str, ...], Parse]:
    """The parse that trees see of each sentence, by its words."""
    short = ((start, end) for start, end in reading.sentences if end - start <= LONGEST_PARSED_SENTENCE)
    sentences = [ruleset.undisguised(reading, start, end) for start, end in short]
    parses = parse_sentences(parser, [(reading, words) for words in sentences]) if parser else []
    return dict(zip(sentences, parses, strict=False))


def progress(ruleset: RuleSet, pattern: Pattern, reading: Reading, parser: str | None) -> Progress:
    """The furthest that a pattern gets in any sentence."""
    if not pattern.on_parse:
        return max(
            _phrase_progress(ruleset, pattern, reading), key=_WORDS, default=Progress(0, "finds no words")
        )
    none = f"finds no sentence of up to {LONGEST_PARSED_SENTENCE} words" if parser else "has no parser"
    return max(_tree_progress(ruleset, pattern, reading, parser), key=_WORDS, default=Progress(0, none))


def _phrase_progress(ruleset: RuleSet, pattern: Pattern, reading: Reading) -> Iterator[Progress]:
    encoded, words = ruleset.alphabet.encode(reading.words), reading.words
    for steps in PhraseParser(ruleset.lists).steps(pattern.text):
        texts, nodes = zip(*steps, strict=True)
        for done in reversed(range(len(steps))):
            regex = ruleset.alphabet.compile(Series(nodes[:done]))
            places = [
                (first + found.start(), first + found.end(), last)
                for first, last in reading.sentences
                for found in regex.finditer(encoded[first:last])
            ]
            if places:
                start, end, last = max(places, key=lambda place: place[1] - place[0])
                at = f'"{words[end]}"' if end < last else "the end of the sentence"
                stopped = f'takes "{" ".join(words[start:end])}", then fails on {texts[done]} at {at}'
                yield Progress(
                    end - start, stopped if start < end else f"finds no {' '.join(texts[: done + 1])}"
                )
                break


def _tree_progress(
    ruleset: RuleSet, pattern: Pattern, reading: Reading, parser: str | None
) -> Iterator[Progress]:
    assert pattern.on_parse
    steps = pattern.on_parse.steps
    for words, parse in sentence_parses(ruleset, reading, parser).items():
        sentence = parsed_doc(words, parse, ruleset.alphabet)
        for done in range(len(steps) - 1, 0, -1):
            if spans := pattern.on_parse.find(sentence, done):
                taken = " ".join(words[slice(*spans[0])])
                yield Progress(done, f'takes "{taken}", then fails on {steps[done]}')
                break
        else:
            yield Progress(0, f"finds no {steps[0]}")
