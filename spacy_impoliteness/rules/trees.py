"""Compiles the patterns that need a parse: `tree` to a DependencyMatcher and `tagged` to a Matcher."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from spacy.glossary import GLOSSARY
from spacy.matcher import DependencyMatcher, Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.parses import Parse
from spacy_impoliteness.rules.syntax import (
    ANY_WORD,
    STAR_REPEATS,
    Node,
    PhraseParser,
    Repeat,
    Series,
    Words,
    did_you_mean,
    single_words,
)

LONGEST_PARSED_SENTENCE = 50
# From each first token, a tree is followed in at most so many ways, the widest first.
MOST_WAYS = 100
_MOST_NODES = 8

OPERATORS = "< > << >> . .* ; ;* $+ $- $++ $-- >+ >- >++ >-- <+ <- <++ <--".split()  # noqa: SIM905
_TOKEN = re.compile(r"(?P<words>[^:/]+?)(?::(?P<DEP>[\w|]+))?(?:/(?P<TAG>[\w$|]+))?")
_REPEATS = {"?": (0, 1), "*": (0, STAR_REPEATS), "+": (1, STAR_REPEATS)}

# Holds only the words of rules, so it stays small, and no user's memory zone reaches it.
_VOCAB = Vocab()
_KEYS = [_VOCAB.strings.add(f"step {place}") for place in range(_MOST_NODES)]


def parsed_doc(words: Sequence[str], parse: Parse, alphabet: Alphabet) -> Doc:
    """A sentence for the matchers: its tokens are the normal words."""
    known = [word if word in alphabet else "_" for word in words]
    return Doc(_VOCAB, known, heads=parse.heads, deps=parse.deps, tags=parse.tags)


def _token(written: str, parser: PhraseParser) -> tuple[Node, dict[str, Any]]:
    """`words:dep|dep/TAG|TAG` as a phrase for the index and a token pattern for spaCy."""
    found = _TOKEN.fullmatch(written.strip())
    if not found:
        raise RuleError(f"{written!r} is not of the form words:dependency/TAG")
    attributes: dict[str, Any] = {key: {"IN": found[key].split("|")} for key in ("DEP", "TAG") if found[key]}
    for name in (name for value in attributes.values() for name in value["IN"]):
        if name not in GLOSSARY:
            raise RuleError(f"spaCy has no dependency or tag {name!r}{did_you_mean(name, list(GLOSSARY))}")
    node = parser.parse(found["words"])
    if node is ANY_WORD:
        return node, attributes
    words = single_words(node)
    if not words:
        raise RuleError(
            f"{found['words']!r} must be '_' or offer single words, since it stands for one token"
        )
    return Words(words), attributes | {"ORTH": {"IN": sorted(words)}}


class _Link(NamedTuple):
    known: int  # The place of the earlier token in the tree.
    operator: str
    is_absent: bool


class TreePattern:
    """`name: token` is the first token, and `known OPERATOR name: token` each further one.

    DependencyMatcher tries every combination of a pattern's tokens, which can take minutes. So it gets
    each link as a pattern of two tokens, and the links are joined here.
    """

    def __init__(self, tree: Mapping[str, str], parser: PhraseParser) -> None:
        if len(tree) > _MOST_NODES:
            raise RuleError(f"a tree may have at most {_MOST_NODES} nodes")
        self.steps = [f"{key}: {token}" for key, token in tree.items()]
        first, *others = tree
        if len(names := first.split()) != 1:
            raise RuleError(f"a tree starts with one name, such as 'verb', not {first!r}")
        self._links: dict[int, _Link] = {}
        for place, key in enumerate(others, 1):
            self._links[place] = self._link(key, names)
            names.append(key.split()[2])
        self.nodes, self._attributes = zip(*(_token(token, parser) for token in tree.values()), strict=True)
        absent = [place for place, link in self._links.items() if link.is_absent]
        self.words = Series(tuple(node for place, node in enumerate(self.nodes) if place not in absent))

    def _link(self, key: str, names: list[str]) -> _Link:
        parts = key.split()
        if len(parts) != 3 or parts[1].removeprefix("!") not in OPERATORS:
            raise RuleError(f"{key!r} must be 'known OPERATOR new', with one of: {' '.join(OPERATORS)}")
        if parts[0] not in names or parts[2] in names:
            raise RuleError(f"{key!r} must join an earlier node ({', '.join(names)}) to a new one")
        known = names.index(parts[0])
        if known and self._links[known].is_absent:
            raise RuleError(f"{key!r} hangs on {parts[0]!r}, which must be absent")
        return _Link(known, parts[1].removeprefix("!"), parts[1].startswith("!"))

    @cached_property
    def _matcher(self) -> DependencyMatcher:
        matcher = DependencyMatcher(_VOCAB)
        matcher.add(_KEYS[0], [[{"RIGHT_ID": "first", "RIGHT_ATTRS": self._attributes[0]}]])
        for place, link in self._links.items():
            known = {"RIGHT_ID": "known", "RIGHT_ATTRS": self._attributes[link.known]}
            new = {"RIGHT_ID": "new", "RIGHT_ATTRS": self._attributes[place]}
            matcher.add(_KEYS[place], [[known, new | {"LEFT_ID": "known", "REL_OP": link.operator}]])
        return matcher

    def compile(self) -> None:
        _ = self._matcher

    def may_match(self, words: Iterable[str]) -> bool:
        named = (node.words for node in self.words.parts if isinstance(node, Words) and not node.negated)
        return not any(options.isdisjoint(words) for options in named)

    def tokens(self, sentence: Doc, steps: int = _MOST_NODES) -> Iterator[dict[int, int]]:
        """Each match of the tree's first `steps`, as the sentence's token for each of the tree's."""
        linked: list[dict[int, list[int]]] = [{} for _ in self.steps]
        for key, tokens in self._matcher(sentence):
            linked[_KEYS.index(key)].setdefault(tokens[0], []).append(tokens[-1])
        links = {place: link for place, link in self._links.items() if place < steps}
        # From the leaves up, drop each token below which the rest of the tree can't be found.
        for place, link in reversed(links.items()):
            for tokens in linked[link.known].values():
                tokens[:] = [token for token in tokens if bool(linked[place].get(token)) != link.is_absent]
        present = {place: link.known for place, link in links.items() if not link.is_absent}
        for first in chain.from_iterable(linked[0].values()):
            ways, pending = [{0: first}], dict(present)
            while ways and pending:
                # The token with the fewest options goes first, so that no gap takes the word that it needs.
                way = ways[0]
                _, place = min(
                    (len(linked[at][way[known]]), at) for at, known in pending.items() if known in way
                )
                known = pending.pop(place)
                longer = (
                    way | {place: token}
                    for way in ways
                    for token in sorted(linked[place][way[known]], key=lambda at: -abs(at - first))
                    if token not in way.values()
                )
                ways = list(islice(longer, MOST_WAYS))
            yield from ways

    def find(self, sentence: Doc, steps: int = _MOST_NODES) -> list[tuple[int, int]]:
        return sorted({(min(way.values()), max(way.values()) + 1) for way in self.tokens(sentence, steps)})


class TaggedPattern:
    """Tokens in a row, each written like a tree's and followed by an optional `?`, `*` or `+`.

    Matcher takes exponential time over a row of optional tokens, so it too gets them one at a time.
    """

    def __init__(self, tagged: str, parser: PhraseParser) -> None:
        self.steps: list[str] = re.findall(r"(?:\([^()]*\)|\S)+", tagged)
        if not 0 < len(self.steps) <= _MOST_NODES:
            raise RuleError(f"a tagged pattern must have from 1 to {_MOST_NODES} tokens")
        tokens = (_token(step[:-1] if step[-1] in _REPEATS else step, parser) for step in self.steps)
        self.nodes, self._attributes = zip(*tokens, strict=True)
        self._repeats = [_REPEATS.get(step[-1], (1, 1)) for step in self.steps]
        self.words = Series(
            tuple(Repeat(node, *times) for node, times in zip(self.nodes, self._repeats, strict=True))
        )

    @cached_property
    def _matcher(self) -> Matcher:
        matcher = Matcher(_VOCAB, validate=False)
        for key, attributes in zip(_KEYS, self._attributes, strict=False):
            matcher.add(key, [[attributes]])
        return matcher

    def compile(self) -> None:
        _ = self._matcher

    def find(self, sentence: Doc, steps: int = _MOST_NODES) -> list[tuple[int, int]]:
        fitting = {(key, start) for key, start, _ in self._matcher(sentence)}
        spans = {(start, start) for start in range(len(sentence))}
        for key, (least, most) in zip(_KEYS[:steps], self._repeats, strict=False):
            spans = {
                (start, end + count)
                for start, end in spans
                for count in range(least, most + 1)
                if all((key, at) in fitting for at in range(end, end + count))
            }
        return sorted((start, end) for start, end in spans if start < end)
