"""The text that a transformer is shown. Stored models depend on it: a change needs a new format version."""

import html
import re
from collections.abc import Mapping
from typing import NamedTuple

from spacy_impoliteness.models.cases import Passage
from spacy_impoliteness.text.words import PLACEHOLDERS

_PLAIN = str.maketrans(
    dict.fromkeys(PLACEHOLDERS.values(), " ")
    | dict.fromkeys("\ufeff\u200b\u00ad", "")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
)
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{1,8};)")
_WORD = re.compile(r"[^\W_]+")


class Excerpt(NamedTuple):
    """A text that is read whole. With `focus`, only the tokens in those characters make the vector."""

    text: str
    focus: tuple[int, int] | None = None


def own_words(own_text: str, masks: Mapping[str, str] | None = None) -> str:
    """A `Reading.own_text`, so without quote lines, code and links, with plain marks and single spaces.

    Args:
        masks: For a word in lower case, the word that is read in its place.
    """
    text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), own_text).translate(_PLAIN)
    if masks:
        text = _WORD.sub(lambda word: masks.get(word[0].lower(), word[0]), text)
    return " ".join(text.split())


def excerpt_of(passage: Passage, focus: Passage | None, masks: Mapping[str, str]) -> Excerpt:
    """`focus` lies within `passage`."""
    reading = passage.reading
    first, last = (0, len(reading.text)) if passage.is_whole else reading.char_range(*passage[1:])
    text = own_words(reading.own_text[first:last], masks)
    if focus is None:
        return Excerpt(text)
    start, end = reading.char_range(*focus[1:])
    # The stop keeps a space before the focus from being trimmed.
    before = own_words(reading.own_text[first:start] + ".", masks)
    return Excerpt(text, (len(before) - 1, len(own_words(reading.own_text[first:end], masks))))
