"""The 31 tags of Zakharov et al. (2021) and their categories, as `patterns/discourse_moves` lists them."""

from typing import Any, NamedTuple

from spacy_impoliteness.rules.sources import shipped_books

BOOK = "discourse_moves"


class Tag(NamedTuple):
    name: str
    category: str
    description: str
    colour: str


_book: Any = shipped_books()[BOOK]
CATEGORIES: dict[str, str] = _book["categories"]
TAGS = {
    name: Tag(name, label["category"], label["description"], label["colour"])
    for name, label in _book["labels"].items()
}


def tags_in(*categories: str) -> frozenset[str]:
    return frozenset(tag.name for tag in TAGS.values() if tag.category in categories)


NEGATIVE_TONE = tags_in("negative_tone")
