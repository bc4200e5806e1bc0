"""The features against VADER itself, and against the toxic spans that crowd workers marked."""

import json
from pathlib import Path

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from recipes.splits import read_part
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading


def _vader_agreement(texts: list[str]) -> list[bool]:
    readings = [Reading(text) for text in texts if text.isascii() and "&" not in text]
    plain = [reading for reading in readings if reading.own_text.split() == reading.text.split()]
    stock = SentimentIntensityAnalyzer().polarity_scores
    return [
        list(features.values().values()) == list(stock(reading.text).values())
        for reading, features in zip(plain, Extractor("sentiment").extract(plain), strict=True)
    ]


def _toxic_words(texts: list[str], offsets: list[str]) -> tuple[list[bool], list[bool]]:
    """Whether each toxic word touches a marked span, and whether each marked comment has one that does."""
    words, comments = [], []
    readings = list(map(Reading, texts))
    for reading, features, cell in zip(
        readings, Extractor("lexicons").extract(readings), offsets, strict=True
    ):
        marked = set(json.loads(cell))
        hits = [hit for hit in features.hits if hit.name == "toxic_words"]
        right = [not marked.isdisjoint(range(*reading.char_range(start, end))) for start, end, _ in hits]
        words += right
        if marked:
            comments.append(any(right))
    return words, comments


def section(data: Path) -> str:
    replies, news = read_part(data, "uq.csv", "test"), read_part(data, "civil_comments.csv", "test")
    words, comments = _toxic_words(list(news["text"]), list(news["spans"]))
    measures = {
        "Plain replies in `uq.csv` whose four VADER scores equal the library's": _vader_agreement(
            list(dict.fromkeys(replies["reply_text"]))
        ),
        "`toxic_words` in `civil_comments.csv` that touch a span marked as toxic": words,
        "Comments there with a marked span in which such a word is found": comments,
    }
    return "\n".join(
        [
            "## Features",
            "",
            "| Measure | Number | Share |",
            "|---|---|---|",
            *(f"| {name} | {len(row):,} | {sum(row) / len(row):.3f} |" for name, row in measures.items()),
            "",
            "Set-aside rows. Crowd workers marked spans only in toxic comments, so precision",
            "is lower in an ordinary stream.",
        ]
    )
