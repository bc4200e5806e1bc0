"""`--omit-text`: the only words that leave are those of a tone or formula finding."""

from collections.abc import Iterable
from typing import Any

from spacy_impoliteness.corpus.choices import EVERY_COLUMN, Choices
from spacy_impoliteness.corpus.columns import TEXT_NAMES, name_key
from spacy_impoliteness.corpus.comments import Columns
from spacy_impoliteness.errors import ImpolitenessError

_SHOWN_COMPONENTS = ("tone_policing", "impoliteness_formulae", "impoliteness_spans")
_HIDDEN_LABEL = "SARCASM"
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
        if span["component"] not in _SHOWN_COMPONENTS or span["label"] == _HIDDEN_LABEL:
            span["text"] = None
