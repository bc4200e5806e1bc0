"""Turns texts into rows with fixed columns, for `to_frame`, `scan` and Spark alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from spacy.language import Language
from spacy.tokens import Doc

from spacy_impoliteness.components.factories.features import FEATURES, features_of
from spacy_impoliteness.components.pipeline import COMPONENTS, load
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.status import LONGEST_TEXT, OK, as_text, status_of
from spacy_impoliteness.rules.parses import DEFAULT_PARSER

Kind = Literal["string", "int", "float", "spans"]
Record = dict[str, Any]

SPAN_FIELDS: dict[str, Kind] = {
    "component": "string",
    "label": "string",
    "rule": "string",
    "certainty": "string",
    "start": "int",
    "end": "int",
    "text": "string",
    "reason": "string",
}
BATCH_ROWS = 1000
BATCH_CHARACTERS = 500_000
_MOST_WORD_TYPES = 100_000


@dataclass(frozen=True)
class Settings:
    """The arguments of `load`, and a model to add. Small enough to send to a worker, which builds its own."""

    components: tuple[str, ...] = COMPONENTS
    rules: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()
    parser: str | None = DEFAULT_PARSER
    model: str | None = None
    longest: int = LONGEST_TEXT


class Tabulator:
    """
    Attributes:
        columns: The kind of each column, in order.
        groups: The columns that hold span counts, features, scores and class probabilities.
    """

    def __init__(self, nlp: Language, longest: int = LONGEST_TEXT, *, owns_pipeline: bool = False) -> None:
        self.nlp = nlp
        self.longest = longest
        self._tokenizer = nlp.tokenizer
        self._owns_pipeline = owns_pipeline
        self.books = {pipe.key: pipe for _, pipe in nlp.pipeline if isinstance(pipe, RuleComponent)}
        self.features = self._made_by(FEATURES)
        self.uses_parent = False
        self.is_neural = False
        self.groups: dict[str, list[str]] = {
            "counts": [f"n_{book}" for book in self.books],
            "features": list(self.features.feature_names) if self.features else [],
            "scores": [],
            "probabilities": [],
        }
        self.columns: dict[str, Kind] = {"status": "string", "spans": "spans"}
        self.columns |= dict.fromkeys(self.groups["counts"], "int")
        self.columns |= {
            name: "float" if name.startswith("vader_") else "int" for name in self.groups["features"]
        }
        self._missing: Record = dict.fromkeys(self.columns)

    def _made_by(self, factory: str) -> Any:
        nlp = self.nlp
        return next((pipe for name, pipe in nlp.pipeline if nlp.get_pipe_meta(name).factory == factory), None)

    def missing(self, status: str) -> Record:
        return self._missing | {"status": status}

    def columns_of(self, texts: Sequence[Any], parents: Sequence[Any] | None = None) -> dict[str, list[Any]]:
        """The cells of each column, for any number of texts."""
        rows: list[Record] = []
        for start in range(0, len(texts), BATCH_ROWS):
            batch = slice(start, start + BATCH_ROWS)
            rows += [row for row, _ in self.analyse(texts[batch], parents and parents[batch])]
        return {name: [row[name] for row in rows] for name in self.columns}

    def analyse(
        self, texts: Sequence[Any], parents: Sequence[Any] | None = None
    ) -> list[tuple[Record, Doc | None]]:
        """The row and the Doc of each text of one batch. A text that is not analysed has no Doc."""
        self._bound_vocabulary()
        texts = list(map(as_text, texts))
        statuses = [status_of(text, self.longest) for text in texts]
        places = [place for place, status in enumerate(statuses) if status == OK]
        docs = [self._tokenizer(texts[place]) for place in places]
        found = dict(zip(places, self.nlp.pipe(docs), strict=True))
        return [
            (self._row(found[place], text), found[place]) if status == OK else (self.missing(status), None)
            for place, (text, status) in enumerate(zip(texts, statuses, strict=True))
        ]

    def _bound_vocabulary(self) -> None:
        """A vocabulary keeps every word that it sees. A memory zone would turn off the tokenizer's cache."""
        if self._owns_pipeline and len(self._tokenizer.vocab) > _MOST_WORD_TYPES:  # type: ignore[attr-defined]
            self._tokenizer = load([]).tokenizer

    def _row(self, doc: Doc, text: str) -> Record:
        spans: list[Record] = []
        row: Record = {"status": OK, "spans": spans}
        groups = doc.spans.data
        for book, column in zip(self.books, self.groups["counts"], strict=True):
            group = groups[book]
            row[column] = len(group)
            for span in group if row[column] else ():
                rule = group.attrs["impoliteness_rules"][span.id_]
                start, end = span.start_char, span.end_char
                spans.append(
                    {
                        "component": book,
                        "label": rule["label"],
                        "rule": rule["id"],
                        "certainty": rule["certainty"],
                        "start": start,
                        "end": end,
                        "text": text[start:end],
                        "reason": rule["description"],
                    }
                )
        if len(spans) > 1:
            spans.sort(key=lambda span: (span["start"], span["end"]))
        if self.features:
            row |= features_of(doc)
        return row


def build_tabulator(settings: Settings) -> Tabulator:
    nlp = load(settings.components, rules=settings.rules, disable=settings.disable, parser=settings.parser)
    return Tabulator(nlp, settings.longest, owns_pipeline=True)


shared_tabulator = lru_cache(maxsize=2)(build_tabulator)
