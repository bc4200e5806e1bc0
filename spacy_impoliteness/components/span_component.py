"""The spaCy component that writes the learned spans to `doc.spans`."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_impoliteness.analysis.spans import SpanFinder, Spanned
from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.books import Books
from spacy_impoliteness.components.groups import put_group, score_group
from spacy_impoliteness.errors import ImpolitenessError, check_format_version
from spacy_impoliteness.models.head import Threshold
from spacy_impoliteness.models.spans.model import SpanModel
from spacy_impoliteness.models.spans.storage import (
    load_span_model,
    shipped_span_model,
    span_model_from,
    write_span_model,
)
from spacy_impoliteness.names import FORMULAE, SPANS, TONE
from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.text.reading import Reading

SAVED_VERSION = 1
STORED_VERSION = 1


class SpanComponent(BatchComponent):
    """`attrs["scores"]` holds each span's start, end, label and probability, in text order."""

    key = SPANS
    saved_file = "component.json"

    def __init__(
        self,
        nlp: Language,
        model: str | None,
        tier: str,
        threshold: Threshold,
        disable: Sequence[str],
        parser: str | None,
        read_quotes: bool,
    ) -> None:
        super().__init__(nlp, read_quotes)
        if model and tier != "light":
            raise ImpolitenessError(f"give {SPANS} a model of your own or the tier {tier!r}, not both")
        self._source, self._tier = model, tier
        self._settings = threshold, list(disable)
        self._books = Books(nlp, (TONE, FORMULAE), parser, read_quotes)
        self._finder: SpanFinder | None = None

    @property
    def finder(self) -> SpanFinder:
        if self._finder:
            return self._finder
        return self.use(load_span_model(self._source) if self._source else shipped_span_model(self._tier))

    def use(self, model: SpanModel) -> SpanFinder:
        """Replaces the component's model."""
        self._finder = SpanFinder(model, *self._settings)
        self._keep_strings(self._finder.labels)
        return self._finder

    @property
    def labels(self) -> tuple[str, ...]:
        # `spacy.load` asks before `from_disk`, when the user's folder must not be read.
        return self._finder.labels if self._finder else ()

    def find(self, readings: Sequence[Reading], docs: Sequence[Doc] | None = None) -> list[Spanned]:
        return self.finder.find(
            readings, *(book.find(readings, docs) for book in self._books.current().values())
        )

    def _annotate(self, docs: list[Doc]) -> None:
        for doc, (found, chances) in zip(docs, self.find(self.readings_of(docs), docs), strict=True):
            spans = put_group(doc, SPANS, {"version": STORED_VERSION, "highest": chances}, found)
            if spans:
                scores = zip(spans, found, strict=True)
                doc.spans[SPANS].attrs["scores"] = [
                    (s.start_char, s.end_char, s.label_, f.score) for s, f in scores
                ]

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Loads the model, so that a faulty folder is reported at once."""
        _ = self.finder

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_group(SPANS, examples)

    def _header(self) -> dict[str, Any]:
        """Holds the rules too, as they bear on the probabilities."""
        return {"version": SAVED_VERSION, "rules": self._books.to_json()}

    def _from_header(self, saved: dict[str, Any]) -> None:
        check_format_version(f"the saved {SPANS}", saved["version"], SAVED_VERSION)
        self._books.from_json(saved["rules"])

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps({**self._header(), "model": self.finder.model.files}))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> SpanComponent:
        saved = srsly.msgpack_loads(data)
        self._from_header(saved)
        self.use(span_model_from(saved["model"]))
        return self

    def to_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> None:
        write_span_model(self.finder.model, Path(path, "model"))
        Path(path, self.saved_file).write_text(json.dumps(self._header()), encoding="utf-8")

    def from_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> SpanComponent:
        self._from_header(json.loads(Path(path, self.saved_file).read_bytes()))
        self.use(load_span_model(Path(path, "model")))
        return self
