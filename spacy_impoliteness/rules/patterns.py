"""One way in which a rule can match, with the conditions that the rule puts on it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.index import AnchorFinder
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.rules.syntax import (
    MENTION,
    Choice,
    Node,
    PhraseParser,
    Series,
    Words,
    opens_sentence,
    walk,
)
from spacy_impoliteness.rules.trees import TaggedPattern, TreePattern


class Objection(NamedTuple):
    """Why a match is dropped."""

    kind: str  # when, unless, unless_tree or guard
    name: str
    text: str  # As the rule file has it.


class Conditions:
    """A rule's `when`, `unless` and `unless_tree`, which all its patterns share."""

    def __init__(self, rule: Rule, parser: PhraseParser) -> None:
        self.when, self.unless = (
            Choice(tuple(parser.parse(phrase) for phrase in phrases)) if phrases else None
            for phrases in (rule.when, rule.unless)
        )
        self.trees = {
            Objection("unless_tree", f"unless_tree {number}", _in_one_line(tree)): TreePattern(tree, parser)
            for number, tree in enumerate(rule.unless_tree, 1)
        }


@dataclass(frozen=True, eq=False)
class ParsedPattern:
    rule: Rule
    name: str
    text: str
    words: Node
    conditions: Conditions
    on_parse: TreePattern | TaggedPattern | None = None

    @cached_property
    def required(self) -> Node:
        """What a sentence must hold, for the index. Order is of no account there."""
        return Series((self.words, self.conditions.when)) if self.conditions.when else self.words

    @property
    def nodes(self) -> list[Node]:
        return [node for node in (self.required, self.conditions.unless) if node]

    @property
    def trees(self) -> list[TreePattern | TaggedPattern]:
        """All that waits for a parse."""
        return [*filter(None, [self.on_parse]), *self.conditions.trees.values()]


def parse_patterns(rule: Rule, parser: PhraseParser) -> list[ParsedPattern]:
    conditions = Conditions(rule, parser)
    patterns = []
    for number, phrase in enumerate(rule.phrase, 1):
        node = parser.parse(phrase)
        if node.shortest == 0:
            raise RuleError("a phrase must take at least one word")
        patterns.append(ParsedPattern(rule, f"phrase {number}", phrase, node, conditions))
    for number, nodes in enumerate(rule.tree, 1):
        tree = TreePattern(nodes, parser)
        patterns.append(
            ParsedPattern(rule, f"tree {number}", _in_one_line(nodes), tree.words, conditions, tree)
        )
    for number, text in enumerate(rule.tagged, 1):
        tagged = TaggedPattern(text, parser)
        patterns.append(ParsedPattern(rule, f"tagged {number}", text, tagged.words, conditions, tagged))
    return patterns


def _in_one_line(tree: Mapping[str, str]) -> str:
    return "; ".join(f"{key}: {token}" for key, token in tree.items())


class Pattern:
    """Regular expressions compile on first use: a short run needs few of them."""

    def __init__(self, parsed: ParsedPattern, alphabet: Alphabet, finder: AnchorFinder) -> None:
        self.rule, self.name, self.text = parsed.rule, parsed.name, parsed.text
        self.words, self.on_parse, self.nodes = parsed.words, parsed.on_parse, parsed.nodes
        self.unless_trees = parsed.conditions.trees
        self.opens_sentence = opens_sentence(parsed.words)
        self._parsed = parsed
        self._alphabet = alphabet
        if self.on_parse and not finder.anchors(parsed.required):
            raise RuleError(
                "a tree or tagged pattern must name at least one word, or every sentence needs a parse"
            )

    @cached_property
    def spelled_out(self) -> frozenset[str]:
        sets = (
            node.words
            for node in walk(self.words, forbidden=False)
            if isinstance(node, Words) and not node.negated
        )
        return frozenset().union(*map(self._alphabet.codes, sets))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return self._alphabet.compile(self.words)

    @cached_property
    def _conditions(self) -> list[re.Pattern[str] | None]:
        conditions = self._parsed.conditions
        return [
            self._alphabet.compile(node) if node else None for node in (conditions.when, conditions.unless)
        ]

    def compile(self) -> None:
        _ = self._conditions, self.on_parse or self.regex
        for tree in self._parsed.trees:
            tree.compile()

    def applies_to(self, sentence: str) -> bool:
        when, unless = self._conditions
        return not (when and not when.search(sentence)) and not (unless and unless.search(sentence))

    def objections(self, sentence: str) -> Iterator[Objection]:
        """Why the pattern does not apply to a sentence."""
        (when, _), unless = self._conditions, self._parsed.conditions.unless
        if when and not when.search(sentence):
            yield Objection("when", "when", " | ".join(self.rule.when))
        for number, node in enumerate(unless.parts if unless else ()):
            if self._alphabet.compile(node).search(sentence):
                yield Objection("unless", f"unless {number + 1}", self.rule.unless[number])

    def find_phrase(self, sentence: str) -> Iterator[tuple[int, int, int]]:
        """Each match's span, and where the whole phrase starts."""
        mention = self._alphabet.codes(MENTION.words)
        for found in self.regex.finditer(sentence):
            if found[0].startswith(mention):  # A name stays out of the span, unless the phrase needs it.
                found = self.regex.match(sentence, found.start() + 1) or found
            start, end = found.span(found.lastindex or 0)
            if start < end:
                yield start, end, found.start()
