"""Compiles the patterns that need a parse: `tree` to a DependencyMatcher and `tagged` to a Matcher."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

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

# DependencyMatcher tries every combination of candidates, which is slow in a long sentence.
LONGEST_PARSED_SENTENCE = 50
_MOST_NODES = 8

_OPERATORS = "< > << >> . .* ; ;* $+ $- $++ $-- >+ >- >++ >-- <+ <- <++ <--".split()  # noqa: SIM905
_TOKEN = re.compile(r"(?P<words>[^:/]+?)(?::(?P<DEP>[\w|]+))?(?:/(?P<TAG>[\w$|]+))?")
_REPEATS = {"?": (0, 1), "*": (0, STAR_REPEATS), "+": (1, STAR_REPEATS)}

# Holds only the words of rules, so it stays small, and no user's memory zone reaches it.
_VOCAB = Vocab()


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
    if node == ANY_WORD:
        return node, attributes
    words = single_words(node)
    if not words:
        raise RuleError(
            f"{found['words']!r} must be '_' or offer single words, since it stands for one token"
        )
    return Words(words), attributes | {"ORTH": {"IN": sorted(words)}}


class TreePattern:
    """`name: token` is the first node, and `known OPERATOR name: token` each further one."""

    def __init__(self, tree: Mapping[str, str], parser: PhraseParser) -> None:
        if len(tree) > _MOST_NODES:
            raise RuleError(f"a tree may have at most {_MOST_NODES} nodes")
        self._pattern: list[dict[str, Any]] = []
        nodes = []
        for key, written in tree.items():
            node, attributes = _token(written, parser)
            nodes.append(node)
            self._pattern.append(self._link(key) | {"RIGHT_ATTRS": attributes})
        self.words = Series(tuple(nodes))

    def _link(self, key: str) -> dict[str, str]:
        parts, names = key.split(), [node["RIGHT_ID"] for node in self._pattern]
        if not names:
            if len(parts) != 1:
                raise RuleError(f"a tree starts with one name, such as 'verb', not {key!r}")
            return {"RIGHT_ID": parts[0]}
        if len(parts) != 3 or parts[1] not in _OPERATORS:
            raise RuleError(f"{key!r} must be 'known OPERATOR new', with one of: {' '.join(_OPERATORS)}")
        if parts[0] not in names or parts[2] in names:
            raise RuleError(f"{key!r} must join an earlier node ({', '.join(names)}) to a new one")
        return {"LEFT_ID": parts[0], "REL_OP": parts[1], "RIGHT_ID": parts[2]}

    @cached_property
    def _matcher(self) -> DependencyMatcher:
        matcher = DependencyMatcher(_VOCAB)
        matcher.add("tree", [self._pattern])
        return matcher

    def find(self, sentence: Doc) -> list[tuple[int, int]]:
        matches = (nodes for _, nodes in self._matcher(sentence) if len(set(nodes)) == len(nodes))
        return list({(min(nodes), max(nodes) + 1) for nodes in matches})


class TaggedPattern:
    """Tokens in a row, each written like a tree's node and followed by an optional `?`, `*` or `+`."""

    def __init__(self, tagged: str, parser: PhraseParser) -> None:
        self._pattern: list[dict[str, Any]] = []
        nodes = []
        for written in re.findall(r"(?:\([^()]*\)|\S)+", tagged):
            least, most = _REPEATS.get(written[-1], (1, 1))
            node, attributes = _token(written[:-1] if written[-1] in _REPEATS else written, parser)
            nodes.append(Repeat(node, least, most))
            self._pattern.append(attributes | {"OP": f"{{{least},{most}}}"})
        if not 0 < len(nodes) <= _MOST_NODES:
            raise RuleError(f"a tagged pattern must have from 1 to {_MOST_NODES} tokens")
        self.words = Series(tuple(nodes))

    @cached_property
    def _matcher(self) -> Matcher:
        matcher = Matcher(_VOCAB, validate=False)
        matcher.add("tagged", [self._pattern])
        return matcher

    def find(self, sentence: Doc) -> list[tuple[int, int]]:
        return [(start, end) for _, start, end in self._matcher(sentence)]
