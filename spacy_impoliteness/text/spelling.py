"""Sees through stretching, masking, leetspeak and look-alike letters."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, product

from spacy_impoliteness.text.resources import LEXICONS, read_shipped

_UNDISGUISED = re.compile(r"(?!.*(.)\1\1)[a-z]+|[$#]?\d+(?:[a-z]|st|nd|rd|th|[ap]m)?|[^a-z]+|.{1,2}|.{25,}")
_ID = re.compile(r"[a-z]{1,3}\d+")
_UNIT = re.compile(r"([a-z])\1\1+|.")
_MASKS = dict.fromkeys("*#%", "*")
_MOST_READINGS = 16


class Speller:
    """Maps a disguised word to the word of a vocabulary that it stands for. Earlier words win a tie."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._known = dict.fromkeys(vocabulary)
        self._stand_ins = read_shipped(LEXICONS / "text" / "spelling.yaml")["stand_ins"] | _MASKS
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in self._known:
            self._by_shape[word[0], len(word)].append(word)

    def resolve(self, word: str, spare_ids: bool = True) -> str:
        """The vocabulary word that `word` stands for, or else `word` itself. An id is such as "a55"."""
        if word in self._known or _UNDISGUISED.fullmatch(word) or (spare_ids and _ID.fullmatch(word)):
            return word
        # "assss" is nearer to "ass" than to "as", so the double letter is tried first.
        options = [
            (unit[1] * 2, unit[1]) if unit[1] else self._stand_ins.get(unit[0], unit[0])
            for unit in _UNIT.finditer(word)
        ]
        for reading in map("".join, islice(product(*options), _MOST_READINGS)):
            if reading in self._known:
                return reading
            if "*" in reading:
                shown = [(place, letter) for place, letter in enumerate(reading) if letter != "*"]
                for known in self._by_shape.get((reading[0], len(reading)), ()):
                    if all(known[place] == letter for place, letter in shown):
                        return known
        return word
