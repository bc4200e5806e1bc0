"""Parses the phrase language of rules and word lists into a tree."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from math import prod
from operator import attrgetter
from typing import Literal

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.text.words import CLAUSE_BREAKS, MARKS, normal_words

# Every repeat is bounded, which keeps matching linear in the length of a sentence.
STAR_REPEATS = 4
MOST_REPEATS = 20
_MOST_WAYS = 1_000_000
_MOST_PARTS = 20_000
_DEEPEST = 30
_SHORTEST, _LONGEST, _SIZE, _WAYS, _TRIES = map(attrgetter, ("shortest", "longest", "size", "ways", "tries"))


class _Measured:
    """A node measures itself once, since a word list is one node however many phrases name it."""

    shortest = longest = 1  # The words that it takes.
    size = 1  # Its parts, once its word lists are written out.
    ways = 1  # In how many ways it could match one place, if a choice's options never overlap.
    tries = 1  # The same, if they do wherever they might. Only a repeat makes that costly.

    def _measure(self, shortest: int, longest: int, parts: Iterable[Node], ways: int, tries: int) -> None:
        self.shortest, self.longest = shortest, longest
        self.size = 1 + sum(map(_SIZE, parts))
        self.ways, self.tries = min(ways, _MOST_WAYS + 1), min(tries, _MOST_WAYS + 1)


@dataclass(eq=False)
class Words(_Measured):
    """One word that is among `words` or, if `negated`, is not."""

    words: frozenset[str]
    negated: bool = False


@dataclass(eq=False)
class Series(_Measured):
    parts: tuple[Node, ...]

    def __post_init__(self) -> None:
        parts = self.parts
        ways, tries = prod(map(_WAYS, parts)), prod(map(_TRIES, parts))
        self._measure(sum(map(_SHORTEST, parts)), sum(map(_LONGEST, parts)), parts, ways, tries)


@dataclass(eq=False)
class Choice(_Measured):
    parts: tuple[Node, ...]

    def __post_init__(self) -> None:
        parts = self.parts
        # Options that need the same words, or none, can match at one place, and each is tried in turn.
        rivals: Counter[frozenset[Hashable]] = Counter()
        for part in parts:
            rivals[_needs(part)] += part.tries
        self.has_gap = frozenset() in rivals
        tries = rivals.pop(frozenset(), 0) + max(rivals.values(), default=0)
        self._measure(
            min(map(_SHORTEST, parts)), max(map(_LONGEST, parts)), parts, max(map(_WAYS, parts)), tries
        )


@dataclass(eq=False)
class Repeat(_Measured):
    part: Node
    least: int
    most: int

    def __post_init__(self) -> None:
        part, counts = self.part, range(self.least, self.most + 1)
        ways, tries = (sum(each**count for count in counts) for each in (part.ways, part.tries))
        if self.most > 1 and tries > _MOST_WAYS:
            ways = tries
        self._measure(part.shortest * self.least, part.longest * self.most, [part], ways, tries)


@dataclass(eq=False)
class Context(_Measured):
    """A condition on the neighbouring words, which takes none of them."""

    part: Node
    kind: Literal["next", "not_next", "not_previous"]

    def __post_init__(self) -> None:
        # `re` looks back by a fixed width only.
        if self.kind == "not_previous" and any(part.shortest != part.longest for part in options(self.part)):
            raise RuleError("each option after '-' must have a fixed number of words")
        self._measure(0, 0, [self.part], self.part.ways, self.part.tries)


@dataclass(eq=False)
class Focus(_Measured):
    """The part of a match that becomes the span."""

    part: Node

    def __post_init__(self) -> None:
        self._measure(self.part.shortest, self.part.longest, [self.part], self.part.ways, self.part.tries)


type Node = Words | Series | Choice | Repeat | Context | Focus


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Words):
        return ()
    return node.parts if isinstance(node, Series | Choice) else (node.part,)


def _needs(node: Node) -> frozenset[Hashable]:
    """The word sets, choices and conditions that every match draws on."""
    if isinstance(node, Words):
        return frozenset([] if node.negated else [node.words])
    if isinstance(node, Choice):
        return frozenset([] if node.has_gap else [node])
    if isinstance(node, Context):
        return frozenset([node])
    return frozenset().union(*map(_needs, children(node) if node.shortest else ()))


def options(node: Node) -> tuple[Node, ...]:
    return node.parts if isinstance(node, Choice) else (node,)


ANY_WORD = Words(CLAUSE_BREAKS, negated=True)
_ANYTHING = Words(frozenset(), negated=True)
MENTION = Words(frozenset({"<mention>"}))


def _start_after(marks: frozenset[str]) -> Context:
    """Also holds after a name that opens the clause or sentence, as in "@sam go away"."""
    later_mention = Series((Words(marks, negated=True), MENTION))
    return Context(Choice((Words(marks | MENTION.words, negated=True), later_mention)), "not_previous")


SENTENCE_START = _start_after(frozenset())
_SPECIALS: dict[str, Node] = {
    "_": ANY_WORD,
    "~": _ANYTHING,
    "^": _start_after(CLAUSE_BREAKS),
    "^^": SENTENCE_START,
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

    @property
    def used_lists(self) -> list[str]:
        return sorted(self._parsed)

    def parse(self, phrase: str) -> Node:
        tokens = _TOKEN.findall(phrase)[::-1]
        node = self._choice(tokens, depth=0)
        if tokens:
            raise RuleError(f"unexpected {tokens[-1]!r} in {phrase!r}")
        if node.size > _MOST_PARTS or node.ways > _MOST_WAYS:
            raise RuleError(f"{phrase!r} is too loose to match quickly; use fewer or shorter repeats")
        return node

    def steps(self, phrase: str) -> list[list[tuple[str, Node]]]:
        """Each side of a valid phrase's `|`, as its parts in a row, each with its text."""
        written = list(_TOKEN.finditer(phrase))
        tokens = [token[0] for token in reversed(written)]
        sides: list[list[tuple[str, Node]]] = [[]]
        while tokens:
            if tokens[-1] == "|":
                tokens.pop()
                sides.append([])
            start = written[-len(tokens)].start()
            node = self._repeated(tokens, depth=0)
            text = phrase[start : written[-len(tokens) - 1].end()]
            is_row = isinstance(node, Focus) and isinstance(node.part, Series) and text[0] == "["
            sides[-1] += self.steps(text[1:-1])[0] if is_row else [(text, node)]
        return sides

    def word_list(self, name: str) -> Node:
        if name not in self._parsed:
            if name not in self._lists:
                raise RuleError(f"there is no word list ${name}{did_you_mean(name, list(self._lists))}")
            if name in self._open or len(self._open) > _DEEPEST:
                raise RuleError(f"the word list ${name} contains itself or is nested too deeply")
            self._open.append(name)
            try:
                self._parsed[name] = self._entries(self._lists[name])
            except RuleError as error:
                raise RuleError(f"in ${name}: {error}") from None
            finally:
                self._open.pop()
        return self._parsed[name]

    def _entries(self, entries: Sequence[str]) -> Node:
        words, nodes = [], []
        for entry in entries:  # Most are one plain word, which needs no node of its own.
            if entry.isalpha() and len(normal := normal_words(entry)) == 1:
                words.append(normal[0])
            else:
                nodes.append(self.parse(entry))
        return _either(nodes, words)

    def _choice(self, tokens: list[str], depth: int) -> Node:
        sides: list[list[Node]] = [[]]
        while tokens and tokens[-1] not in (")", "]"):
            if tokens[-1] == "|":
                tokens.pop()
                sides.append([])
            else:
                sides[-1].append(self._repeated(tokens, depth))
        if not all(sides):
            raise RuleError("a phrase, or one side of a '|', is empty")
        return _either([parts[0] if len(parts) == 1 else Series(tuple(parts)) for parts in sides])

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


@lru_cache(maxsize=2048)
def _literal(written: str) -> Node:
    parts = tuple(Words(frozenset({word})) for word in normal_words(written))
    if not parts:
        raise RuleError(f"{written!r} holds no word")
    return parts[0] if len(parts) == 1 else Series(parts)


def _either(nodes: list[Node], words: Sequence[str] = ()) -> Node:
    """A choice in which the single words form one set, tried last so that longer wordings win."""
    if len(nodes) == 1 and not words:
        return nodes[0]
    flat = [part for node in nodes for part in options(node)]
    singles = [part.words for part in flat if isinstance(part, Words) and not part.negated]
    parts: list[Node] = [part for part in flat if not isinstance(part, Words) or part.negated]
    if singles or words:
        parts.append(Words(frozenset(words).union(*singles)))
    return parts[0] if len(parts) == 1 else Choice(tuple(parts))


def opens_sentence(node: Node) -> bool:
    """Whether every match starts with `^^`."""
    if isinstance(node, Series):
        return opens_sentence(node.parts[0])
    return all(map(opens_sentence, node.parts)) if isinstance(node, Choice) else node is SENTENCE_START


def walk(*nodes: Node, forbidden: bool = True) -> Iterator[Node]:
    """Each distinct node under `nodes`, once; those after a `!` or `-` only with `forbidden`."""
    pending, seen = list(nodes), set()
    while pending:
        node = pending.pop()
        if node not in seen:
            seen.add(node)
            if forbidden or not isinstance(node, Context) or node.kind == "next":
                pending += children(node)
            yield node


def single_words(node: Node) -> frozenset[str]:
    """The words that match `node` on their own."""
    sets = (part.words for part in options(node) if isinstance(part, Words) and not part.negated)
    return frozenset().union(*sets)
