"""Closes up speech that is written a letter or a word at a time: "i d i o t", "s.h.u.t u.p"."""

import re
from functools import lru_cache
from math import inf, log

from spacy_impoliteness.text.english import english_frequencies
from spacy_impoliteness.text.regions import INVISIBLE
from spacy_impoliteness.text.words import spellings

_MAY_BE_SPACED = re.compile(r"[ ._*/+|~-][a-zA-Z][ ._*/+|~-] ?[a-zA-Z](?![\w'’])")
_RUN = re.compile(
    r"(?<![\w'’@/.-])(?P<letters>[a-zA-Z]"
    r"(?P<gap>[ .] (?=(?:[a-zA-Z][ .] ){2}[a-zA-Z]\b)|[ ._*/+|~-])(?:['’]\2)?[a-zA-Z]"
    r"(?:\2(?:['’]\2)?[a-zA-Z](?![^\W_]|['’]\w)){0,200})"
    r"(?![^\W_])(?P<stop>\.(?= [a-z]))?"
)
_RUN_BEFORE = re.compile(r"[ ._*/-][a-zA-Z],? +$")
_RUN_AFTER = re.compile(r",? +[a-zA-Z][ ._*/-][a-zA-Z]\b")
_LONE_LETTERS = "aiur"
_LONGEST_WORD = 16
# By its length, how frequent a word must be. Rarer short ones would be found in any row of initials.
_LEAST_FREQUENCY = {2: 100_000, 3: 500, 4: 100}
_WORD_COST = log(1e11)  # Above the list's total, so that few long words beat many short ones.
_ALL_JOINED = re.compile(r"(?:[A-Za-z'’,-]+[.?!:]?_)+[A-Za-z'’]+[.?!]*\s*")
_CLAP = re.compile("👏[\U0001f3fb-\U0001f3ff]?(?= ?\\w)")


def closed_up(text: str) -> str:
    if " " not in text and _ALL_JOINED.fullmatch(text):  # A whole message is no name in code.
        text = text.replace("_", " ")
    if "👏" in text and len(_CLAP.findall(text)) > 1:  # One 👏 after 👏 each 👏 word
        text = _CLAP.sub(lambda clap: " " * len(clap[0]), text)
    if not _MAY_BE_SPACED.search(text):
        return text
    return _RUN.sub(_close_up, text)


def _close_up(found: re.Match[str]) -> str:
    run, text, (first, last) = found[0], found.string, found.span()
    width = len(found["gap"])
    letters = found["letters"][:: width + 1]
    # "a t shirt" and "the U.S.A." are what they seem, unless the words beside them are spaced out too.
    is_short = len(letters) < (4 if found["gap"] == "." else 3)
    if is_short and not (_RUN_BEFORE.search(text, max(first - 8, 0), first) or _RUN_AFTER.match(text, last)):
        return run
    if not (lengths := _word_lengths(letters.lower().replace("’", "'"))):
        return run
    words, start = [], 0
    for length in lengths:
        words.append((INVISIBLE * width).join(letters[start : start + length]))
        start += length
    is_abbreviation = found["stop"] and found["gap"] == "."  # The stop in "F.E.A.R. is" ends no sentence.
    return (" " * width).join(words) + (" " if is_abbreviation else found["stop"] or "")


@lru_cache(maxsize=1000)
def _word_lengths(letters: str) -> tuple[int, ...]:
    """The likeliest way to read all the letters as words, if there is one."""
    if not letters.strip(_LONE_LETTERS):  # "u r a" is chat spelling.
        return ()
    best: list[tuple[float, int]] = [(0.0, 0)]
    for end in range(1, len(letters) + 1):
        starts = range(max(0, end - _LONGEST_WORD), end)
        best.append(min((best[start][0] + _cost(letters[start:end]), end - start) for start in starts))
    if best[-1][0] == inf:
        return ()
    lengths, end = [], len(letters)
    while end:
        lengths.append(best[end][1])
        end -= lengths[-1]
    return tuple(reversed(lengths))


def _cost(word: str) -> float:
    """Lower for a likelier word."""
    known = spellings()
    if len(word) == 1:
        frequency = 10**6 if word in _LONE_LETTERS else 0
    elif word in known.maskable or (len(word) > 2 and word in known.normal):
        frequency = max(english_frequencies().get(word, 0), 10**5)
    else:
        frequency = english_frequencies().get(word, 0)
    return _WORD_COST - log(frequency) if frequency >= _LEAST_FREQUENCY.get(len(word), 1) else inf
