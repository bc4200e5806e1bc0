"""Finds the few patterns whose anchor words all occur in a sentence."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_

from spacy.lang.en.stop_words import STOP_WORDS

from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.syntax import Choice, Context, Focus, Node, Repeat, Series, Words
from spacy_impoliteness.text.words import MARKS

_LANES = 6  # `AnchorIndex.candidates` folds exactly this many.
_COMMON = frozenset(STOP_WORDS) | MARKS

Anchors = list[frozenset[str]]


class AnchorFinder:
    """Derives from a phrase the word sets of which every match holds one word each, rarest first."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._common = frozenset(alphabet.encode(_COMMON))
        self._alphabet = alphabet
        self._found: dict[Node, Anchors] = {}

    def anchors(self, node: Node) -> Anchors:
        if node not in self._found:
            anchors = self._derive(node)
            if len(anchors) > 1:
                anchors = sorted(dict.fromkeys(anchors), key=lambda codes: len(codes & self._common))[:_LANES]
            self._found[node] = anchors
        return self._found[node]

    def _derive(self, node: Node) -> Anchors:
        match node:
            case Words(words, negated=False):
                return [frozenset(self._alphabet.codes(words))]
            case Series(parts):
                return [codes for part in parts for codes in self.anchors(part)]
            case Choice(parts):
                options = [self.anchors(part) for part in parts]
                lanes = max(map(len, options)) if all(options) else 0
                # An option with fewer anchors repeats its rarest one.
                return [
                    frozenset().union(*(option[lane if lane < len(option) else 0] for option in options))
                    for lane in range(lanes)
                ]
            case Repeat(part, least=least) if least:
                return self.anchors(part)
            case Focus(part) | Context(part, "next"):
                return self.anchors(part)
        return []


class AnchorIndex:
    """One bit for each anchor of each pattern, so a few integer operations test them all."""

    def __init__(self, patterns: Sequence[Anchors]) -> None:
        self._size = len(patterns)
        self._bits: dict[str, int] = defaultdict(int)
        self._unused = 0
        for number, anchors in enumerate(patterns):
            for lane in range(_LANES):
                bit = 1 << (lane * self._size + number)
                if lane < len(anchors):
                    for code in anchors[lane]:
                        self._bits[code] |= bit
                else:
                    self._unused |= bit

    def candidates(self, sentence: str) -> tuple[int, ...]:
        """The numbers of the patterns that could match an encoded sentence, in order."""
        met = reduce(or_, map(self._bits.__getitem__, sentence), self._unused)
        met &= met >> 3 * self._size
        met &= (met >> self._size) & (met >> 2 * self._size)
        return _set_bits(met) if met else ()


@lru_cache(maxsize=4096)
def _set_bits(bits: int) -> tuple[int, ...]:
    numbers = []
    while bits:
        lowest = bits & -bits
        numbers.append(lowest.bit_length() - 1)
        bits ^= lowest
    return tuple(numbers)
