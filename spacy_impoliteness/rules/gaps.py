"""The words that fill the open places of a pattern: its gaps, word lists and choices."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from spacy_impoliteness.rules.parses import parse_sentences
from spacy_impoliteness.rules.patterns import Pattern
from spacy_impoliteness.rules.ruleset import Match, RuleSet
from spacy_impoliteness.rules.syntax import Context, Focus, Node, PhraseParser, Series, Words
from spacy_impoliteness.rules.trees import TreePattern, parsed_doc
from spacy_impoliteness.text.reading import Reading


class Gaps:
    """A gap is named as the pattern writes it, with a number where that repeats."""

    def __init__(self, ruleset: RuleSet, parser: str | None) -> None:
        self._ruleset = ruleset
        self._parser = parser
        self._phrases = PhraseParser(ruleset.lists)
        self._options: dict[Pattern, list[tuple[dict[int, str], re.Pattern[str]]]] = {}

    def fillers(self, reading: Reading, match: Match) -> dict[str, str]:
        filled = self._in_tree if match.pattern.on_parse else self._in_phrase
        return {name: " ".join(reading.words[at] for at in places) for name, places in filled(reading, match)}

    def _in_phrase(self, reading: Reading, match: Match) -> Iterator[tuple[str, Sequence[int]]]:
        codes, places = match.sentence
        for gaps, regex in self._compiled(match.pattern):
            if found := regex.match(codes, match.at):
                yield from ((name, places[slice(*found.span(f"step{step}"))]) for step, name in gaps.items())
                return

    def _compiled(self, pattern: Pattern) -> list[tuple[dict[int, str], re.Pattern[str]]]:
        if pattern not in self._options:
            rows = (zip(*steps, strict=True) for steps in self._phrases.steps(pattern.text))
            self._options[pattern] = [
                (_gaps(texts, nodes), self._ruleset.alphabet.compile_steps(nodes)) for texts, nodes in rows
            ]
        return self._options[pattern]

    def _in_tree(self, reading: Reading, match: Match) -> Iterator[tuple[str, Sequence[int]]]:
        tree, (_, places) = match.pattern.on_parse, match.sentence
        if isinstance(tree, TreePattern) and self._parser:
            words = self._ruleset.undisguised(reading, places[0], places[-1])
            [parse] = parse_sentences(self._parser, [(reading, words)])
            for way in tree.tokens(parsed_doc(words, parse, self._ruleset.alphabet)):
                if (places[min(way.values())], places[max(way.values()) + 1]) == (match.start, match.end):
                    yield from (
                        (name, [places[way[step]]])
                        for step, name in _gaps(tree.steps, tree.nodes).items()
                        if step in way
                    )
                    return


def _gaps(texts: Sequence[str], nodes: Sequence[Node]) -> dict[int, str]:
    gaps, seen = {}, Counter[str]()
    for step, (text, node) in enumerate(zip(texts, nodes, strict=True)):
        if _is_open(node):
            seen[text] += 1
            gaps[step] = text if seen[text] == 1 else f"{text} #{seen[text]}"
    return gaps


def _is_open(node: Node) -> bool:
    match node:
        case Words(words, negated):
            return negated or len(words) > 1
        case Series(parts):
            return any(map(_is_open, parts))
        case Focus(part):
            return _is_open(part)
    return not isinstance(node, Context)
