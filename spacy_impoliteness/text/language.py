"""Tells a text or a sentence that is plainly in another language. In doubt, it is English.

Each word is written as a letter for its kind, and the kinds are weighed:

    A  English, said to someone ("you")     F  frequent in another language, or in another script
    T  plainly English ("the")              f  likewise, but it turns up in English too ("la")
    E  in the English dictionary            u  in no list, nor the dictionary
    N  likewise, but perhaps a name         s  shared by languages, or a number
    ,  a mark
"""

import re
import unicodedata
from functools import cache

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.english import english_frequencies
from spacy_impoliteness.text.resources import LEXICONS, read_shipped
from spacy_impoliteness.text.spelling import Speller
from spacy_impoliteness.text.words import CHUNKS, MARKS, unescaped

Sentences = list[tuple[int, int]]

_FOR_ENGLISH = {"A": 2.0, "T": 1.5, "E": 0.75, "N": 0.75}
_AGAINST_ENGLISH = {"F": 1.25, "f": 0.75, "u": 0.5}
# No amount of foreign text around these outweighs them: "you fool", "get lost", a clause of English alone.
_PLAINLY_ENGLISH = re.compile(
    r"A[su]{0,2}[ATEN]|[TEN]s{0,2}A|As|sA|(?<![^,])A(?![^,])|T[sEN]{0,3}T"
    r"|(?<![^,F])(?=[sEN]{0,20}T)[TENs]{2,40}(?![^,])"
    r"|(?<![^,])(?=s{0,9}[EN][sN]{0,9}E)[ENs]{2,40}(?![^,])"
)
_FEWEST_UNKNOWN = 5  # So many words with none of English are a language that has no list here.
_UNUSUAL_LETTER = re.compile(r"[^\W\x00-\x7f]")
_ACCENT = re.compile("[\u0300-\u036fßæøłđıðþœ]")
_ELISION = re.compile(r"(?:[cdjlmnst]|qu|dell|all|un)'[aeiouh]\w\w")


class _Lists:
    def __init__(self) -> None:
        lists = read_shipped(LEXICONS / "text" / "languages.yaml")
        self.foreign = frozenset(" ".join(lists["foreign"].values()).split())
        self.english = frozenset(f"{lists['addressing']} {lists['english']}".split())
        self.kinds = dict.fromkeys(self.foreign, "F") | dict.fromkeys(MARKS, ",")
        for kind, name in (("T", "english"), ("A", "addressing"), ("s", "shared")):
            self.kinds |= dict.fromkeys(lists[name].split(), kind)
        self.speller = Speller(sorted(self.english))


_lists = cache(_Lists)


def may_be_foreign(own_text: str, words: list[str]) -> bool:
    """A quick test that nearly all English fails."""
    lists = _lists()
    return (
        not lists.foreign.isdisjoint(words)
        or (len(words) >= _FEWEST_UNKNOWN and lists.english.isdisjoint(words))
        or (not own_text.isascii() and _UNUSUAL_LETTER.search(own_text) is not None)
    )


def english_sentences(chunks: list[str], sentences: Sentences) -> tuple[bool, Sentences]:
    """Whether the text is English, and those of its sentences that are."""
    kinds = "".join(map(_KINDS.__getitem__, chunks))
    if _is_foreign(kinds):
        return False, []
    return True, [(start, end) for start, end in sentences if not _is_foreign(kinds[start:end])]


def _is_foreign(kinds: str) -> bool:
    english = sum(weight * kinds.count(kind) for kind, weight in _FOR_ENGLISH.items())
    foreign = sum(weight * kinds.count(kind) for kind, weight in _AGAINST_ENGLISH.items())
    if foreign <= english:
        return False
    # Names, slang and misspellings are unknown too, so they need something surer beside them.
    weak, unknown, shared = kinds.count("f"), kinds.count("u"), kinds.count("s")
    is_borne_out = weak > 1 or (weak and (unknown > 1 or (not english and shared > 2)))
    is_unlisted = unknown >= max(_FEWEST_UNKNOWN, 4 * english) and "T" not in kinds and "A" not in kinds
    return bool("F" in kinds or is_borne_out or is_unlisted) and not _PLAINLY_ENGLISH.search(kinds)


def _kinds(chunk: str) -> str:
    words, bounds = CHUNKS[chunk]
    return "".join(
        _kind(word, unescaped(chunk[start:end])) for word, (start, end) in zip(words, bounds, strict=True)
    )


def _kind(word: str, written: str) -> str:
    lists = _lists()
    # German's "im" is read as "I am", so the spelling goes first.
    if kind := lists.kinds.get(written.lower()) or lists.kinds.get(lists.speller.resolve(word)):
        if kind == "F" and (len(word) <= 3 or word in english_frequencies()) and not _has_accent(written):
            return "f"
        return "f" if kind == "s" and _has_accent(written) else kind
    letters = set(filter(str.isalpha, word))
    if not letters or any(map(str.isdigit, word)):
        return "s"
    if not any(map(str.isascii, letters)):
        return "F" if len(letters) > 1 else "s"  # One letter is a symbol, or a face such as "ಠ_ಠ".
    if len(word) < 3:
        return "f" if _has_accent(written) else "s"
    if word in english_frequencies():
        return "N" if written.istitle() else "E"
    if _has_accent(written):
        return "f" if written.istitle() else "F"
    return "F" if _ELISION.match(word) else "u"


def _has_accent(written: str) -> bool:
    return not written.isascii() and _ACCENT.search(unicodedata.normalize("NFD", written.lower())) is not None


_KINDS = WordCache(_kinds, size=20_000)
