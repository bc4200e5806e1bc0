"""Sees through stretching, masking, leetspeak and look-alike letters."""

import re
from collections import defaultdict
from collections.abc import Iterable

from spacy_impoliteness.text.resources import LEXICONS, read_shipped

_STRETCH = re.compile(r"([a-z])\1\1+")
_QUANTITY = re.compile(r"[$#]?\d+(?:[a-z]|st|nd|rd|th|[ap]m)?")
_MASKS = "*#%"
_LONGEST_WORD = 24


class Speller:
    """Maps a disguised word to the word of a vocabulary that it stands for. Earlier words win a tie."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        ordered = dict.fromkeys(vocabulary)
        self._known = frozenset(ordered)
        self._stand_ins: dict[str, str] = read_shipped(LEXICONS / "text" / "spelling.yaml")["stand_ins"]
        self._by_initial: dict[str, str] = defaultdict(str)
        for word in ordered:
            self._by_initial[word[0]] += f"{word}\n"

    def resolve(self, word: str) -> str:
        """The vocabulary word that `word` stands for, or else `word` itself."""
        if word in self._known or len(word) > _LONGEST_WORD or not self._may_be_disguised(word):
            return word
        initials = self._stand_ins.get(word[0], word[0])
        candidates = "".join(self._by_initial.get(initial, "") for initial in initials)
        # "assss" is nearer to "ass" than to "as", so the longest reading wins.
        found = re.findall(f"^{self._pattern(word)}$", candidates, re.MULTILINE) if candidates else []
        return str(max(found, key=len, default=word))

    def _may_be_disguised(self, word: str) -> bool:
        if _STRETCH.search(word):
            return True
        return (
            len(word) > 2
            and not _QUANTITY.fullmatch(word)
            and any("a" <= letter <= "z" for letter in word)
            and any(letter in _MASKS or letter in self._stand_ins for letter in word)
            and all("a" <= letter <= "z" or letter in _MASKS or letter in self._stand_ins for letter in word)
        )

    def _pattern(self, word: str) -> str:
        parts = []
        for unit in re.finditer(rf"{_STRETCH.pattern}|.", word):
            if unit[1]:
                parts.append(unit[1] + "{1,2}")
            elif unit[0] in _MASKS:
                parts.append("[a-z]")
            else:
                parts.append(f"[{re.escape(self._stand_ins.get(unit[0], unit[0]))}]")
        return "".join(parts)
