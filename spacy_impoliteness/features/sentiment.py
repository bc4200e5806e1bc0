"""VADER's scores in linear time.

`polarity_scores` rereads the whole text for every word of its lexicon. Here each token is written as one
character, and VADER gets only the few tokens around a word that can change its valence, which gives the
same scores.
"""

import re
import string
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from vaderSentiment import vaderSentiment as vader

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.regions import PLACEHOLDERS
from spacy_impoliteness.text.words import unescaped

Scores = tuple[float, float, float, float]

_BEFORE, _AFTER = 3, 2  # How far VADER looks from a word.
_LONGEST_CONTRAST = 500  # Its step for "but" is quadratic, so it takes this many valences at a time.
_PLAIN = {
    **dict.fromkeys("’‘ʼ´′", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys(PLACEHOLDERS.values(), " "),
    PLACEHOLDERS["url"]: " url ",
    PLACEHOLDERS["mention"]: " name ",
    "…": "...",
    "\ufe0f": "",
}
_PHRASES = [phrase.split() for phrase in (*vader.SPECIAL_CASES, *vader.BOOSTER_DICT)]
_NEGATED = "n't"  # Stands for any word that holds it.
# Without one of these nearby, a word has the valence that the lexicon gives it.
_MODIFIERS = frozenset(
    {"no", "least", "so", "this", _NEGATED, *vader.NEGATE, *(max(words, key=len) for words in _PHRASES)}
)
_LOOKS_AHEAD = frozenset({"no", "kind", *(phrase.split()[0] for phrase in vader.SPECIAL_CASES)})
# These matter only near a word of the lexicon.
_CONTEXT = frozenset({"at", "or", "doubt"}).union(*_PHRASES)
_CAPITALS = 0x4000  # Added to the code of a token in capitals.


class _Window(NamedTuple):
    """What `sentiment_valence` reads of a `SentiText`."""

    words_and_emoticons: list[str]
    is_cap_diff: bool


class _Vocabulary:
    """Numbers the words that VADER tells apart. Number 0 is any other word."""

    def __init__(self) -> None:
        self.analyzer = vader.SentimentIntensityAnalyzer()
        lexicon = self.analyzer.lexicon
        active = sorted(_MODIFIERS.union(lexicon, {"but"}))
        self.words = ["", *sorted(_CONTEXT.difference(active)), *active]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        first, last = len(self.words) - len(active), len(self.words) - 1
        self.active = re.compile(
            f"[{chr(first)}-{chr(last)}{chr(first + _CAPITALS)}-{chr(last + _CAPITALS)}]"
        )
        self.valences = [0.0 if word in vader.BOOSTER_DICT else lexicon.get(word, 0.0) for word in self.words]
        self.modifiers = {
            number for word, number in self.numbers.items() if word in _MODIFIERS or _NEGATED in word
        }
        self.looking_ahead = {self.numbers[word] for word in _LOOKS_AHEAD}
        self.but = self.numbers["but"]


_vocabulary = cache(_Vocabulary)


def sentiment(text: str, chunks: list[str] | None = None) -> Scores:
    """The negative, neutral, positive and compound scores of a reading's `own_text`, or of part of it."""
    codes = "".join(map(_CODES.__getitem__, chunks or text.split(" ")))
    known = _vocabulary()
    valences: list[float] = []
    modifier, before_but = -_BEFORE - 1, None
    has_mixed_case = None
    for found in known.active.finditer(codes):
        place = found.start()
        is_upper, number = divmod(ord(found[0]), _CAPITALS)
        if number in known.modifiers:
            modifier = place
        if valence := known.valences[number]:
            looks_ahead = is_upper or number in known.looking_ahead
            if looks_ahead or place - modifier <= _BEFORE:
                first = max(place - _BEFORE, 0)
                window = codes[first : place + 1 + (_AFTER if looks_ahead else 0)]
                has_capitals = ord(max(window)) >= _CAPITALS
                if has_capitals and has_mixed_case is None:
                    has_mixed_case = ord(min(codes)) < _CAPITALS
                valence = _valence(window, place - first, has_capitals and has_mixed_case)
            if valence:
                valences.append(valence)
        elif number == known.but and before_but is None:
            before_but = len(valences)
    if not valences:
        return 0.0, float(bool(codes)), 0.0, 0.0
    if before_but is not None:
        valences = _contrasted(valences, before_but)
    return _scores(valences, len(codes), unescaped(text))


@lru_cache(maxsize=20_000)
def _valence(window: str, place: int, has_mixed_case: bool) -> float:
    known = _vocabulary()
    words = [known.words[ord(code) % _CAPITALS] for code in window]
    if words[place : place + 2] == ["kind", "of"]:
        return 0.0
    words = [
        word.upper() if ord(code) >= _CAPITALS else word for word, code in zip(words, window, strict=True)
    ]
    return float(
        known.analyzer.sentiment_valence(0, _Window(words, has_mixed_case), words[place], place, [])[0]
    )


def _contrasted(valences: list[float], but: int) -> list[float]:
    """Weakens `valences[:but]` and strengthens the rest. As in VADER, a value is found by its first place."""
    contrasted: list[float] = []
    for start in range(0, len(valences), _LONGEST_CONTRAST):
        piece = valences[start : start + _LONGEST_CONTRAST]
        for valence in piece:
            place = piece.index(valence)
            piece[place] *= 0.5 if start + place < but else 1.5
        contrasted += piece
    return contrasted


def _scores(valences: list[float], tokens: int, text: str) -> Scores:
    """Each token weighs 1 and its valence, and "!" and "??" add to the side that is ahead."""
    positive = negative = 0.0
    for valence in valences:
        if valence > 0:
            positive += valence + 1
        else:
            negative += 1 - valence
    questions = text.count("?")
    emphasis = min(text.count("!"), 4) * 0.292 + (
        0.96 if questions > 3 else questions * 0.18 * (questions > 1)
    )
    total = sum(valences)
    compound = vader.normalize(total + emphasis if total > 0 else total - emphasis) if total else 0.0
    if positive > negative:
        positive += emphasis
    elif negative > positive:
        negative += emphasis
    neutral = tokens - len(valences)
    weight = positive + negative + neutral
    return (
        round(negative / weight, 3),
        round(neutral / weight, 3),
        round(positive / weight, 3),
        round(compound, 4),
    )


def _plain_character(character: str) -> str:
    if description := _vocabulary().analyzer.emojis.get(character):
        return f" {description}"
    return "" if unicodedata.category(character) == "Cf" else _PLAIN.get(character, character)


def _codes(chunk: str) -> str:
    if "&" in chunk:
        chunk = unescaped(chunk)
    if not chunk.isascii():
        chunk = "".join(map(_CHARACTERS.__getitem__, chunk))
    numbers, codes = _vocabulary().numbers, ""
    for written in chunk.split():
        bare = written.strip(string.punctuation)
        token = bare if len(bare) > 2 else written  # What is left of ":-D" is no word.
        lower = token.lower()
        number = numbers.get(lower) or (numbers[_NEGATED] if _NEGATED in lower else 0)
        codes += chr(number + _CAPITALS if token.isupper() else number)
    return codes


_CHARACTERS = WordCache(_plain_character, size=10_000)
_CODES = WordCache(_codes)
