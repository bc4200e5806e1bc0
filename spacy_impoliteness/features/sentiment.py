"""VADER's scores in linear time.

`polarity_scores` rereads the whole text for every word of its lexicon. Here VADER's own steps get only
the few words around each one that can change its valence, which gives the same scores.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import chain, compress, count
from typing import NamedTuple

from vaderSentiment import vaderSentiment as vader

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.words import PLACEHOLDERS, unescaped

_BEFORE, _AFTER = 3, 2  # How far VADER looks from a word.
_LONGEST_CONTRAST = 500  # Its step for "but" is quadratic, so it gets this many valences at a time.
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
# Without one of these nearby, a word has the valence that the lexicon gives it.
_MODIFIERS = frozenset(
    {"no", "least", "so", "this", *vader.NEGATE, *(max(words, key=len) for words in _PHRASES)}
)
_LOOKS_AHEAD = frozenset({"no", "kind", *(phrase.split()[0] for phrase in vader.SPECIAL_CASES)})
_NOTICED = _MODIFIERS.union(*_PHRASES, {"at", "or", "doubt", "but"})


class _Token(NamedTuple):
    text: str  # Empty if VADER treats it like any other word.
    valence: float
    modifies: bool
    is_upper: bool


class _Window(NamedTuple):
    """What `sentiment_valence` reads of a `SentiText`."""

    words_and_emoticons: tuple[str, ...]
    is_cap_diff: bool


_NEUTRAL = {is_upper: (_Token("", 0.0, False, is_upper),) for is_upper in (False, True)}
_analyzer = cache(vader.SentimentIntensityAnalyzer)


def sentiment(text: str) -> tuple[float, float, float, float]:
    """The negative, neutral, positive and compound scores of part of a reading's `own_text`."""
    text = unescaped(text)
    tokens = list(chain.from_iterable(map(_TOKENS.__getitem__, text.split())))
    if not tokens:
        return 0.0, 0.0, 0.0, 0.0
    words, plain_valences, modifies, is_upper = zip(*tokens, strict=True)
    places = list(compress(count(), plain_valences))
    if not places:
        return 0.0, 1.0, 0.0, 0.0
    is_cap_diff = True in is_upper and False in is_upper
    valences = []
    for place in places:
        first = place - _BEFORE if place > _BEFORE else 0
        looks_ahead = words[place] in _LOOKS_AHEAD
        if looks_ahead or is_upper[place] or True in modifies[first : place + 1]:
            last = place + 1 + (_AFTER if looks_ahead or is_upper[place] else 0)
            valences.append(_valence(words[first:last], place - first, is_cap_diff))
        else:
            valences.append(plain_valences[place])
    if "but" in words:
        but = words.index("but")
        valences = _contrasted(valences, sum(place < but for place in places))
    scores = _analyzer().score_valence(valences + [0] * (len(tokens) - len(places)), text)
    return scores["neg"], scores["neu"], scores["pos"], scores["compound"]


@lru_cache(maxsize=20_000)
def _valence(words: tuple[str, ...], place: int, is_cap_diff: bool) -> float:
    if [word.lower() for word in words[place : place + 2]] == ["kind", "of"]:
        return 0.0
    return float(_analyzer().sentiment_valence(0, _Window(words, is_cap_diff), words[place], place, [])[0])


def _contrasted(valences: list[float], but: int) -> list[float]:
    """Weakens `valences[:but]` and strengthens the rest."""
    contrasted: list[float] = []
    for start in range(0, len(valences), _LONGEST_CONTRAST):
        piece = valences[start : start + _LONGEST_CONTRAST]
        place = min(max(but - start, 0), len(piece))
        piece.insert(place, 0)
        piece = _analyzer()._but_check([""] * place + ["but"], piece)
        contrasted += piece[:place] + piece[place + 1 :]
    return contrasted


def _plain_character(character: str) -> str:
    if description := _analyzer().emojis.get(character):
        return f" {description}"
    return "" if unicodedata.category(character) == "Cf" else _PLAIN.get(character, character)


def _tokens(chunk: str) -> tuple[_Token, ...]:
    if chunk.isascii():
        return _token(chunk)
    pieces = "".join(map(_CHARACTERS.__getitem__, chunk)).split()
    return tuple((_TOKENS[piece] if piece.isascii() else _token(piece))[0] for piece in pieces)


def _token(written: str) -> tuple[_Token]:
    text = vader.SentiText._strip_punc_if_word(written)
    lower, is_upper, lexicon = text.lower(), text.isupper(), _analyzer().lexicon
    modifies = lower in _MODIFIERS or "n't" in lower
    if not (modifies or lower in lexicon or lower in _NOTICED):
        return _NEUTRAL[is_upper]
    valence = 0.0 if lower in vader.BOOSTER_DICT else lexicon.get(lower, 0.0)
    return (_Token(text if is_upper and lower != "but" else lower, valence, modifies, is_upper),)


_CHARACTERS = WordCache(_plain_character, size=10_000)
_TOKENS = WordCache(_tokens)
