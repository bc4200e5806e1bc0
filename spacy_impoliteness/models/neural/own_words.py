"""The part of a passage that a transformer is shown."""

from spacy_impoliteness.models.cases import Passage
from spacy_impoliteness.text.words import PLACEHOLDERS

_WITHOUT_REGIONS = str.maketrans(dict.fromkeys([*PLACEHOLDERS.values(), "\ufeff"], " "))


def own_words(passage: Passage) -> str:
    """As written, less quote lines, code and links, which are not the writer's, and with single spaces."""
    text = passage.reading.own_text
    if not passage.is_whole:
        if passage.start == passage.end:
            return ""
        text = text[slice(*passage.reading.char_range(passage.start, passage.end))]
    return " ".join(text.translate(_WITHOUT_REGIONS).split())
