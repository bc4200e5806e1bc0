"""Parses the phrase language of rules and word lists into a tree."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from math import prod
from typing import Literal, TypeAlias

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.text.words import CLAUSE_BREAKS, MARKS, normal_words

# Every repeat is bounded, which keeps matching linear in the length of a sentence.
STAR_REPEATS = 4
MOST_REPEATS = 20
_MOST_READINGS = 1_000_000
_MOST_PARTS = 20_000
_DEEPEST = 30


@dataclass(frozen=True)
class Words:
    """One word that is among `words` or, if `negated`, is not."""

    words: frozenset[str]
    negated: bool = False


@dataclass(frozen=True)
class Series:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    part: "Node"
    least: int
    most: int


@dataclass(frozen=True)
class Context:
    """A condition on the neighbouring words, which takes none of them."""

    part: "Node"
    kind: Literal["next", "not_next", "not_previous"]


@dataclass(frozen=True)
class Focus:
    """The part of a match that becomes the span."""

    part: "Node"


Node: TypeAlias = Words | Series | Choice | Repeat | Context | Focus

ANY_WORD = Words(CLAUSE_BREAKS, negated=True)
_ANYTHING = Words(frozenset(), negated=True)
MENTION = Words(frozenset({"<mention>"}))


def _start_after(marks: frozenset[str]) -> Context:
    """Also holds after a name that opens the clause or sentence, as in "@sam go away"."""
    later_mention = Series((Words(marks, negated=True), MENTION))
    return Context(Choice((Words(marks | MENTION.words, negated=True), later_mention)), "not_previous")


_SPECIALS: dict[str, Node] = {
    "_": ANY_WORD,
    "~": _ANYTHING,
    "^": _start_after(CLAUSE_BREAKS),
    "^^": _start_after(frozenset()),
    "<end>": Context(ANY_WORD, "not_next"),
    "<stop>": Context(Words(frozenset({"<.>", "<!>", "<?>", "<...>", "<emoji>"}), negated=True), "not_next"),
    "<break>": Words(CLAUSE_BREAKS),
    **{mark: Words(frozenset({mark})) for mark in MARKS},
}
_PREFIXES: dict[str, Literal["next", "not_next", "not_previous"]] = {
    "&": "next",
    "!": "not_next",
    "-": "not_previous",
}
_QUANTIFIERS = {"?": (0, 1), "*": (0, STAR_REPEATS), "+": (1, STAR_REPEATS)}
_TOKEN = re.compile(r"\$\w+|<[^<>\s]+>|\^\^|\{[^{}]*\}|['’]?[^\W_](?:[\w'’.]|-(?=\w))*|\S")
_RANGE = re.compile(r"\{([0-9]{1,3})(?:,\s*([0-9]{1,3}))?\}")


def did_you_mean(name: str, names: Sequence[str]) -> str:
    close = get_close_matches(name, names, n=3)
    return f" (did you mean {' or '.join(close)}?)" if close else ""


class PhraseParser:
    """Parses phrases, filling in `$name` from `lists`. An entry of a list is itself a phrase."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._parsed: dict[str, Node] = {}
        self._open: list[str] = []
        self._costs: dict[int, tuple[Node, int, int]] = {}

    @property
    def used_lists(self) -> list[str]:
        return sorted(self._parsed)

    def parse(self, phrase: str) -> Node:
        tokens = _TOKEN.findall(phrase)[::-1]
        node = self._choice(tokens, depth=0)
        if tokens:
            raise RuleError(f"unexpected {tokens[-1]!r} in {phrase!r}")
        parts, readings = self._cost(node)
        if parts > _MOST_PARTS or readings > _MOST_READINGS:
            raise RuleError(f"{phrase!r} is too loose to match quickly; use fewer or shorter repeats")
        return node

    def steps(self, phrase: str) -> list[list[tuple[str, Node]]]:
        """Each side of a valid phrase's `|`, as its parts in a row, each with its text."""
        written = list(_TOKEN.finditer(phrase))
        tokens = [token[0] for token in reversed(written)]
        options: list[list[tuple[str, Node]]] = [[]]
        while tokens:
            if tokens[-1] == "|":
                tokens.pop()
                options.append([])
            start = written[-len(tokens)].start()
            node = self._repeated(tokens, depth=0)
            text = phrase[start : written[-len(tokens) - 1].end()]
            is_row = isinstance(node, Focus) and isinstance(node.part, Series) and text[0] == "["
            options[-1] += self.steps(text[1:-1])[0] if is_row else [(text, node)]
        return options

    def word_list(self, name: str) -> Node:
        if name not in self._parsed:
            if name not in self._lists:
                raise RuleError(f"there is no word list ${name}{did_you_mean(name, list(self._lists))}")
            if name in self._open or len(self._open) > _DEEPEST:
                raise RuleError(f"the word list ${name} contains itself or is nested too deeply")
            self._open.append(name)
            try:
                self._parsed[name] = _either([self._entry(entry) for entry in self._lists[name]])
            except RuleError as error:
                raise RuleError(f"in ${name}: {error}") from None
            finally:
                self._open.pop()
        return self._parsed[name]

    def _entry(self, entry: str) -> Node:
        return _literal(entry) if entry.isalpha() else self.parse(entry)

    def _choice(self, tokens: list[str], depth: int) -> Node:
        options: list[list[Node]] = [[]]
        while tokens and tokens[-1] not in (")", "]"):
            if tokens[-1] == "|":
                tokens.pop()
                options.append([])
            else:
                options[-1].append(self._repeated(tokens, depth))
        if not all(options):
            raise RuleError("a phrase, or one side of a '|', is empty")
        return _either([parts[0] if len(parts) == 1 else Series(tuple(parts)) for parts in options])

    def _repeated(self, tokens: list[str], depth: int) -> Node:
        node = self._atom(tokens, depth)
        if tokens and tokens[-1] in _QUANTIFIERS:
            return Repeat(node, *_QUANTIFIERS[tokens.pop()])
        if tokens and tokens[-1].startswith("{"):
            found = _RANGE.fullmatch(written := tokens.pop())
            if not found or not int(found[1]) <= int(found[2] or found[1]) <= MOST_REPEATS:
                raise RuleError(f"{written!r} is not a repeat such as {{0,3}}, of at most {MOST_REPEATS}")
            return Repeat(node, int(found[1]), int(found[2] or found[1]))
        return node

    def _atom(self, tokens: list[str], depth: int) -> Node:
        if not tokens or depth + len(self._open) > _DEEPEST:
            raise RuleError("the phrase ends too early or is nested too deeply")
        token = tokens.pop()
        if token in ("(", "["):
            inner = self._choice(tokens, depth + 1)
            if not tokens or tokens.pop() != {"(": ")", "[": "]"}[token]:
                raise RuleError(f"{token!r} is never closed")
            return inner if token == "(" else Focus(inner)
        if token in _PREFIXES:
            return Context(self._atom(tokens, depth + 1), _PREFIXES[token])
        if token in _SPECIALS:
            return _SPECIALS[token]
        if token.startswith("$") and len(token) > 1:
            return self.word_list(token[1:])
        if token == "'s":
            return Words(frozenset({token}))
        if token[0].isalnum():
            return _literal(token)
        raise RuleError(f"unexpected {token!r}; punctuation is written as a mark, such as <?> or <.>")

    def _cost(self, node: Node) -> tuple[int, int]:
        """How many parts a node has once written out, and in how many ways it could match one place."""
        if id(node) not in self._costs:
            costs = [self._cost(part) for part in children(node)]
            ways = [readings for _, readings in costs]
            if isinstance(node, Repeat):
                readings = sum(ways[0] ** count for count in range(node.least, node.most + 1))
            else:
                readings = max(ways) if isinstance(node, Choice) else prod(ways)
            parts = 1 + sum(parts for parts, _ in costs)
            self._costs[id(node)] = node, parts, min(readings, _MOST_READINGS + 1)
        return self._costs[id(node)][1:]


def _literal(written: str) -> Node:
    parts = tuple(Words(frozenset({word})) for word in normal_words(written))
    if not parts:
        raise RuleError(f"{written!r} holds no word")
    return parts[0] if len(parts) == 1 else Series(parts)


def _either(options: list[Node]) -> Node:
    """A choice in which the single words form one set, tried last so that longer wordings win."""
    flat = [part for option in options for part in (option.parts if isinstance(option, Choice) else [option])]
    singles = [part.words for part in flat if isinstance(part, Words) and not part.negated]
    parts: list[Node] = [part for part in flat if not isinstance(part, Words) or part.negated]
    if singles:
        parts.append(Words(frozenset().union(*singles)))
    return parts[0] if len(parts) == 1 else Choice(tuple(parts))


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Words):
        return ()
    return node.parts if isinstance(node, Series | Choice) else (node.part,)


def walk(*nodes: Node, forbidden: bool = True) -> Iterator[Node]:
    """Each distinct node under `nodes`, once; those after a `!` or `-` only with `forbidden`."""
    pending, seen = list(nodes), set()
    while pending:
        node = pending.pop()
        if id(node) not in seen:
            seen.add(id(node))
            if forbidden or not isinstance(node, Context) or node.kind == "next":
                pending += children(node)
            yield node


def single_words(node: Node) -> frozenset[str]:
    """The words that match `node` on their own."""
    options = node.parts if isinstance(node, Choice) else (node,)
    return frozenset().union(
        *(part.words for part in options if isinstance(part, Words) and not part.negated)
    )
