"""Says whether a word is English, by the dictionary that the user has chosen."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import filterfalse

from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.text.english import english_frequencies
from spacy_impoliteness.text.resources import LEXICONS, read_shipped
from spacy_impoliteness.text.words import normal_words

Knows = Callable[[str], bool]

_NO_WORD = re.compile(r"#.*|\d[\d.,:']*[a-z]{0,2}|[\W_]*|(?:\w\.)+")  # Hashtags, "2nd", "&" and "e.g."
_LONGEST_WORD = 45


class Dictionary:
    """The union of one or more of "pyspellchecker", "nltk", "enchant" and "enchant:LANGUAGE"."""

    def __init__(self, names: Sequence[str]) -> None:
        if not names:
            raise ImpolitenessError("`dictionary` must name at least one dictionary")
        opened = [_open(name) for name in names]
        self._knows: Knows = (
            opened[0] if len(opened) == 1 else lambda word: any(knows(word) for knows in opened)
        )

    def lacks(self, spelling: str, normal: Sequence[str]) -> bool:
        """Whether a word, as written, is no English word. Case, accents and a clitic make no difference."""
        lower = spelling.lower()
        if self._knows(lower) or _NO_WORD.fullmatch(lower):
            return False
        if lower.isascii() and "'" not in lower and "`" not in lower:
            return True
        return not all(word == "'s" or self._knows(word) for word in normal)


def _open(name: str) -> Knows:
    library, _, language = name.partition(":")
    if library == "enchant":
        return _enchant(language or "en_US")
    if name == "nltk":
        return _nltk()
    if name == "pyspellchecker":
        return _pyspellchecker()
    raise ImpolitenessError(
        f"there is no dictionary {name!r}; choose from pyspellchecker, nltk, enchant and enchant:LANGUAGE"
    )


@cache
def _pyspellchecker() -> Knows:
    words = english_frequencies()
    additions = read_shipped(LEXICONS / "text" / "dictionary.yaml")
    added = set(additions["words"]).union(*map(normal_words, filterfalse(str.isascii, words)))
    variants: dict[str, str] = additions["variants"]
    british = re.compile("|".join(f"({pattern})" for pattern in variants))
    american = list(variants.values())

    def knows(word: str) -> bool:
        if word in words or word in added:
            return True
        for found in british.finditer(word) if len(word) <= _LONGEST_WORD else ():
            variant = word[: found.start()] + american[(found.lastindex or 1) - 1] + word[found.end() :]
            if variant in words or variant in added:
                return True
        return False

    return knows


def _nltk() -> Knows:
    try:
        from nltk.corpus import words
    except ImportError:
        raise MissingExtraError.naming("train", "NLTK's word list") from None
    try:
        return frozenset(map(str.lower, words.words())).__contains__
    except LookupError:
        raise ImpolitenessError(
            "NLTK's word list is not installed; run: python -m nltk.downloader words"
        ) from None


def _enchant(language: str) -> Knows:
    try:
        import enchant
    except ModuleNotFoundError:
        raise MissingExtraError.naming("enchant", "The Enchant dictionary") from None
    except ImportError:
        raise ImpolitenessError(
            "the Enchant system library is not installed (Debian: libenchant-2-2)"
        ) from None
    if not enchant.dict_exists(language):
        raise ImpolitenessError(f"Enchant has no dictionary {language!r} (Debian: hunspell-en-us)")
    dictionary = enchant.Dict(language)
    # In capitals it accepts names and abbreviations too.
    return lambda word: (
        len(word) <= _LONGEST_WORD and word.isprintable() and bool(dictionary.check(word.upper()))
    )
