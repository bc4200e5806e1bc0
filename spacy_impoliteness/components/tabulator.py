"""Turns texts into rows with fixed columns, for `to_frame`, `scan`, Arrow and Spark alike."""

import gc
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from spacy.language import Language
from spacy.tokens import Doc

from spacy_impoliteness.components.factories.features import features_of
from spacy_impoliteness.components.factories.scorer import PARENT, SCORER
from spacy_impoliteness.components.feature_component import FeatureComponent
from spacy_impoliteness.components.pipeline import load
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.scorer_component import ScorerComponent
from spacy_impoliteness.components.status import LONGEST_TEXT, OK, as_text, status_of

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
    "score": "float",
}
BATCH_ROWS = 1000
_DECIMALS = 6  # Further digits may depend on the processor and on the batch.
_MOST_WORD_TYPES = 80_000


class _Scoring:
    """The columns of one scorer. A model of the user's gives `prediction` and `prob_CLASS`."""

    def __init__(self, scorer: ScorerComponent, *, is_users: bool = False) -> None:
        self.scorer = scorer
        self.label_of = {
            f"{'score' if model.head.name and not is_users else 'prob'}_{label}": label
            for model in scorer.models
            for label in model.head.labels
        }
        self.prediction_columns = ("prediction",) if is_users else scorer.prediction_columns
        self.columns: dict[str, Kind] = dict.fromkeys(self.label_of, "float")
        self.columns |= dict.fromkeys(self.prediction_columns, "string")

    def fill(self, rows: list[Record], docs: list[Doc]) -> None:
        for column, label in self.label_of.items():
            for row, doc in zip(rows, docs, strict=True):
                row[column] = round(doc.cats[label], _DECIMALS)
        for column, classes in zip(self.prediction_columns, self.scorer.predict(docs).values(), strict=True):
            for row, predicted in zip(rows, classes, strict=True):
                row[column] = predicted


class Tabulator:
    """`model` runs after the pipeline's scores are read, so its classes may have any names.

    Attributes:
        columns: The kind of each column, in order.
    """

    def __init__(
        self,
        nlp: Language,
        model: ScorerComponent | None = None,
        max_length: int = LONGEST_TEXT,
        *,
        owns_pipeline: bool = False,
    ) -> None:
        self.nlp = nlp
        self.model = model
        self.max_length = max_length
        self._owns_pipeline = owns_pipeline
        self._tokenizer: Any = None if owns_pipeline else nlp.make_doc
        pipes: list[Any] = [pipe for _, pipe in nlp.pipeline]
        self.books = {pipe.key: pipe for pipe in pipes if isinstance(pipe, RuleComponent)}
        self.features = next((pipe for pipe in pipes if isinstance(pipe, FeatureComponent)), None)
        self.scorers = [pipe for pipe in pipes if isinstance(pipe, ScorerComponent)]
        self.uses_parent = any(scorer.wants_parent for scorer in (*self.scorers, model) if scorer)
        self._scorings = list(map(_Scoring, self.scorers))
        self._model_scoring = _Scoring(model, is_users=True) if model else None

        self.columns: dict[str, Kind] = {"status": "string", "spans": "spans"}
        self.columns |= {f"n_{book}": "int" for book in self.books}
        for name in self.features.feature_names if self.features else ():
            self.columns[name] = "float" if name.startswith("vader_") else "int"
        for scoring in filter(None, (*self._scorings, self._model_scoring)):
            self.columns |= scoring.columns
        self._missing: Record = dict.fromkeys(self.columns)

    def in_batches(
        self, texts: Sequence[Any], parents: Sequence[Any] | None = None
    ) -> Iterator[dict[str, list[Any]]]:
        """The cells of each column, a batch at a time. Even no texts give one batch."""
        for start in range(0, max(len(texts), 1), BATCH_ROWS):
            batch = slice(start, start + BATCH_ROWS)
            rows = [row for row, _ in self.analyse(texts[batch], parents and parents[batch])]
            yield {name: [row[name] for row in rows] for name in self.columns}

    def analyse(
        self, texts: Sequence[Any], parents: Sequence[Any] | None = None
    ) -> list[tuple[Record, Doc | None]]:
        """The row and the Doc of each text of one batch. A text that is not analysed has no Doc."""
        strings = [as_text(text) or "" for text in texts]
        statuses = [status_of(text, self.max_length) for text in strings]
        places = [place for place, status in enumerate(statuses) if status == OK]
        tokenize = self._bounded_tokenizer()
        docs = [tokenize(strings[place]) for place in places]
        if parents and self.uses_parent:
            for doc, place in zip(docs, places, strict=True):
                is_usable = status_of(parents[place], self.max_length) == OK
                doc._.set(PARENT, as_text(parents[place]) if is_usable else "")
        docs = list(self.nlp.pipe(docs))
        rows = [self._row(doc, strings[place]) for doc, place in zip(docs, places, strict=True)]
        for scoring in self._scorings:
            scoring.fill(rows, docs)
        if self._model_scoring:
            self._model_scoring.fill(rows, list(self._model_scoring.scorer.pipe(docs)))
        found = zip(rows, docs, strict=True)
        return [next(found) if s == OK else (self._missing | {"status": s}, None) for s in statuses]

    def _bounded_tokenizer(self) -> Any:
        """Starts anew now and then: a vocabulary keeps every word, and a memory zone caches none."""
        if self._owns_pipeline and (self._tokenizer is None or len(self._tokenizer.vocab) > _MOST_WORD_TYPES):
            self._tokenizer = load([], parser=None).tokenizer
            gc.collect()
        return self._tokenizer

    def _row(self, doc: Doc, text: str) -> Record:
        spans: list[Record] = []
        row: Record = {"status": OK, "spans": spans}
        groups = doc.spans.data
        for book in self.books:
            count = row[f"n_{book}"] = len(groups[book])
            if count:
                spans += _span_records(book, doc, text)
        if len(spans) > 1:
            spans.sort(key=lambda span: (span["start"], span["end"]))
        if self.features:
            row |= features_of(doc)
        return row


def _span_records(book: str, doc: Doc, text: str) -> Iterator[Record]:
    group = doc.spans[book]
    rules = group.attrs["impoliteness_rules"]
    scores = _question_scores(doc) if book == "impoliteness_questions" else {}
    for span in group:
        rule, start, end = rules[span.id_], span.start_char, span.end_char
        yield {
            "component": book,
            "label": rule["label"],
            "rule": rule["id"],
            "certainty": rule["certainty"],
            "start": start,
            "end": end,
            "text": text[start:end],
            "reason": rule["description"],
            "score": scores.get(end),
        }


def _question_scores(doc: Doc) -> dict[int, float]:
    """How unpalatable each question is, by the character at which it ends."""
    group = doc.spans.get(SCORER)
    return {
        question.end_char: round(score, _DECIMALS)
        for question, score in (zip(group, group.attrs["scores"], strict=True) if group else ())
        if question.label_ == "unpalatable_question"
    }
