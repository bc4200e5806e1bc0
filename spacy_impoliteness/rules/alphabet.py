"""Writes each word as one character, so that a phrase is a regular expression over a sentence.

Words that no rule tells apart share a character, and a word list is a character class.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from spacy_impoliteness.rules.syntax import (
    Choice,
    Context,
    Focus,
    Node,
    Repeat,
    Series,
    Words,
    children,
    options,
    walk,
)
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.spelling import Speller

_UNKNOWN = "_"
_FIRST_CODE = 0xA1  # Above every character that means something to `re`.


class Alphabet:
    def __init__(self, nodes: Iterable[Node]) -> None:
        uses = _uses(nodes)
        # The sets that fill most of the expressions come first, so their characters form few ranges.
        word_sets = sorted(uses, key=lambda words: -uses[words] * len(words))
        memberships = defaultdict(list)
        for number, words in enumerate(word_sets):
            for word in words:
                memberships[word].append(number)
        kinds = sorted({tuple(numbers) for numbers in memberships.values()})
        code_of_kind = {kind: chr(code) for code, kind in enumerate(kinds, _FIRST_CODE)}
        self._codes = {word: code_of_kind[tuple(numbers)] for word, numbers in memberships.items()}
        self._speller = Speller(sorted(self._codes))
        self._cache = WordCache(self._code)
        self._classes: dict[frozenset[str], str] = {}
        self._regexes: dict[Node, str] = {}
        self._compiled: dict[tuple[Node, str], re.Pattern[str]] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._codes

    def resolve(self, word: str) -> str:
        """`word`, or the word of the rules that it disguises."""
        return self._speller.resolve(word)

    def encode(self, words: Iterable[str]) -> str:
        return "".join(map(self._cache.__getitem__, words))

    def codes(self, words: frozenset[str]) -> str:
        """The characters of a word set that the alphabet was built from."""
        if words not in self._classes:
            self._classes[words] = "".join(sorted({self._codes[word] for word in words}))
        return self._classes[words]

    def compile(self, node: Node, suffix: str = "") -> re.Pattern[str]:
        if (node, suffix) not in self._compiled:  # A rule's phrases share its conditions.
            self._compiled[node, suffix] = re.compile(self._regex(node) + suffix)
        return self._compiled[node, suffix]

    def compile_steps(self, nodes: Iterable[Node]) -> re.Pattern[str]:
        """Nodes in a row, as the groups `step0`, `step1` and so on."""
        return re.compile("".join(f"(?P<step{step}>{self._regex(node)})" for step, node in enumerate(nodes)))

    def _code(self, word: str) -> str:
        code = self._codes.get(word) or self._codes.get(self._speller.resolve(word))
        return code or (self._codes.get("<number>", _UNKNOWN) if word[0].isdigit() else _UNKNOWN)

    def _regex(self, node: Node) -> str:
        if node not in self._regexes:
            self._regexes[node] = self._write(node)
        return self._regexes[node]

    def _write(self, node: Node) -> str:
        match node:
            case Words(words, False) if len(self.codes(words)) == 1:
                return self.codes(words)
            case Words(words, negated):
                return f"[{'^' * negated}{_as_ranges(self.codes(words))}]" if words else "."
            case Series(parts):
                return "".join(map(self._regex, parts))
            case Choice(parts):
                return f"(?:{'|'.join(map(self._regex, parts))})"
            case Repeat(Words() | Choice() as part, least, most):
                return f"{self._regex(part)}{{{least},{most}}}"
            case Repeat(part, least, most):
                return f"(?:{self._regex(part)}){{{least},{most}}}"
            case Focus(part):
                return f"({self._regex(part)})"
            case Context(part, "not_previous"):
                # `re` looks back by a fixed width only, so each option gets its own look.
                return "".join(f"(?<!{self._regex(option)})" for option in options(part))
            case Context(part, kind):
                return f"(?{'=' if kind == 'next' else '!'}{self._regex(part)})"


def _uses(roots: Iterable[Node]) -> Counter[frozenset[str]]:
    """How often each word set stands in the phrases, once their word lists are written out."""
    uses: Counter[frozenset[str]] = Counter()
    times = Counter(roots)
    for node in sorted(walk(*times), key=attrgetter("size"), reverse=True):  # Each before its parts.
        if isinstance(node, Words):
            uses[node.words] += times[node]
        for child in children(node):
            times[child] += times[node]
    return uses


@lru_cache(maxsize=4096)
def _as_ranges(codes: str) -> str:
    """`re` compiles in Python, a character at a time, so short classes shorten the wait."""
    runs = ([code for _, code in run] for _, run in groupby(enumerate(codes), lambda at: ord(at[1]) - at[0]))
    return "".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else "".join(run) for run in runs)
