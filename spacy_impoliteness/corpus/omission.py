"""`--omit-text`: the only words that leave are those of a tone or formula finding."""

from collections.abc import Iterable
from typing import Any

from spacy_impoliteness.corpus.choices import EVERY_COLUMN, Choices
from spacy_impoliteness.corpus.columns import TEXT_NAMES, name_key
from spacy_impoliteness.corpus.comments import Columns
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FORMULAE, SPANS, TONE
from spacy_impoliteness.rules.sources import shipped_books

_TEXT_KEYS = {*map(name_key, TEXT_NAMES), "title", "replies", "children"}


def check_omission(columns: Columns, choices: Choices) -> None:
    if EVERY_COLUMN in choices.keep:
        raise ImpolitenessError("--omit-text can't go with --keep all, since any column may hold text")
    for name in filter(None, (columns.id, *columns.kept)):
        key = name_key(name.rpartition(".")[2])
        if name in (columns.text, columns.parent_text) or key in _TEXT_KEYS or key.endswith(("text", "html")):
            raise ImpolitenessError(f"--omit-text can't copy the column {name!r}, which holds text")


def omit_words(spans: Iterable[dict[str, Any]]) -> None:
    for span in spans:
        if span["component"] == SPANS:  # Sarcasm and an adapted model's own labels are neither.
            is_shown = any(span["label"] in shipped_books()[book]["labels"] for book in (TONE, FORMULAE))
        else:
            is_shown = span["component"] in (TONE, FORMULAE)
        if not is_shown:
            span["text"] = None
