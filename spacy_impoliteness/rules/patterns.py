"""One way in which a rule can match, with the conditions that the rule puts on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.alphabet import Alphabet, check_compiles, width
from spacy_impoliteness.rules.index import AnchorFinder
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.rules.syntax import Choice, Node, PhraseParser, Series, Words, walk
from spacy_impoliteness.rules.trees import TaggedPattern, TreePattern


@dataclass(frozen=True)
class ParsedPattern:
    rule: Rule
    words: Node
    when: Node | None
    unless: Node | None
    on_parse: TreePattern | TaggedPattern | None = None

    @cached_property
    def required(self) -> Node:
        """What a sentence must hold, for the index. Order is of no account there."""
        return Series((self.words, self.when)) if self.when else self.words

    @property
    def nodes(self) -> list[Node]:
        return [node for node in (self.required, self.unless) if node]


def parse_phrase(phrase: str, parser: PhraseParser) -> Node:
    node = parser.parse(phrase)
    check_compiles(node)
    return node


def parse_patterns(rule: Rule, parser: PhraseParser) -> list[ParsedPattern]:
    when, unless = (
        Choice(tuple(parse_phrase(phrase, parser) for phrase in phrases)) if phrases else None
        for phrases in (rule.when, rule.unless)
    )
    on_parse: list[TreePattern | TaggedPattern] = [TreePattern(tree, parser) for tree in rule.tree]
    on_parse += [TaggedPattern(tagged, parser) for tagged in rule.tagged]
    phrases = [parse_phrase(phrase, parser) for phrase in rule.phrase]
    if any(width(node)[0] == 0 for node in phrases):
        raise RuleError("a phrase must take at least one word")
    return [ParsedPattern(rule, node, when, unless) for node in phrases] + [
        ParsedPattern(rule, pattern.words, when, unless, pattern) for pattern in on_parse
    ]


class Pattern:
    """Regular expressions compile on first use: a short run needs few of them."""

    def __init__(self, parsed: ParsedPattern, alphabet: Alphabet, finder: AnchorFinder) -> None:
        self.rule = parsed.rule
        self.on_parse = parsed.on_parse
        self.nodes = parsed.nodes
        self._parsed = parsed
        self._alphabet = alphabet
        if self.on_parse and not finder.anchors(parsed.required):
            raise RuleError(
                "a tree or tagged pattern must name at least one word, or every sentence needs a parse"
            )

    @cached_property
    def spelled_out(self) -> frozenset[str]:
        sets = (
            node.words for node in walk(self._parsed.words) if isinstance(node, Words) and not node.negated
        )
        return frozenset().union(*map(self._alphabet.codes, sets))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return self._alphabet.compile(self._parsed.words)

    @cached_property
    def _conditions(self) -> list[re.Pattern[str] | None]:
        conditions = self._parsed.when, self._parsed.unless
        return [self._alphabet.compile(node) if node else None for node in conditions]

    def compile(self) -> None:
        _ = self._conditions, self.spelled_out, self.on_parse or self.regex

    def applies_to(self, sentence: str) -> bool:
        when, unless = self._conditions
        return not (when and not when.search(sentence)) and not (unless and unless.search(sentence))

    def find_phrase(self, sentence: str) -> Iterator[tuple[int, int]]:
        for found in self.regex.finditer(sentence):
            start, end = found.span(found.lastindex or 0)
            if start < end:
                yield start, end
