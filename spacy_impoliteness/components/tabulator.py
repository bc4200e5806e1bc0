"""Turns texts into rows with fixed columns, for `to_frame`, `scan`, Arrow, Spark and `analyse` alike."""

import gc
from collections.abc import Iterator, Sequence
from itertools import compress, zip_longest
from typing import Any, Literal

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from spacy_impoliteness.analysis.found import Found, feature_of, located
from spacy_impoliteness.analysis.scores import scored
from spacy_impoliteness.analysis.spans import meaning_of
from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.feature_component import FeatureComponent
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.scorer_component import ScorerComponent
from spacy_impoliteness.components.span_component import SpanComponent
from spacy_impoliteness.components.status import LONGEST_TEXT, NOT_ENGLISH, OK, as_text, status_of
from spacy_impoliteness.components.token_edges import Cuts, TokenEdges
from spacy_impoliteness.components.tokenizer import new_tokenizer
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.style import STYLE_ALONE
from spacy_impoliteness.names import FORMULAE, PARENT, QUESTIONS, SPANS, TONE
from spacy_impoliteness.rules.finder import warm_up
from spacy_impoliteness.text.reading import Reading, reading_of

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
_WARMING = (
    'Your reply to the editor was so rude (you f*cking idiot). Why are **you** so angry? Aren\'t you "nice"?'
)
_FOREIGN = "Ã© a b c d le la"  # Loads what repairs an encoding and tells a language.
_CHANCE_COLUMNS = {"tone": f"span_score_{TONE}", "formula": f"span_score_{FORMULAE}"}


class _Scoring:
    """The columns of one scorer. A model of the user's gives `prediction` and `prob_CLASS`."""

    def __init__(self, scorer: ScorerComponent, *, is_users: bool = False) -> None:
        self.scorer = scorer
        self.is_users = is_users
        self.label_of = {
            f"{'score' if model.head.name and not is_users else 'prob'}_{label}": label
            for model in scorer.models
            for label in model.head.labels
        }
        self.prediction_columns = ("prediction",) if is_users else scorer.prediction_columns
        self.columns: dict[str, Kind] = dict.fromkeys(self.label_of, "float")
        self.columns |= dict.fromkeys(self.prediction_columns, "string")

    def fill(self, rows: list[Record], scores: list[dict[str, float]]) -> None:
        for column, label in self.label_of.items():
            for row, own in zip(rows, scores, strict=True):
                row[column] = round(own[label], _DECIMALS)
        for column, classes in zip(
            self.prediction_columns, self.scorer.predict(scores).values(), strict=True
        ):
            for row, predicted in zip(rows, classes, strict=True):
                row[column] = predicted


class Tabulator:
    """`model` runs apart from the pipeline's scorers, so its classes may have any names.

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
        self._is_warm = False
        self._tokenizer: Any = None if owns_pipeline else nlp.make_doc
        self._cuts = Cuts(self._tokenize)
        self.pipes = pipes = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, BatchComponent)]
        # Another's component may parse or merge tokens, and another's tokenizer may cut them anywhere.
        self._needs_docs = len(pipes) < len(nlp.pipeline) or not isinstance(nlp.tokenizer, Tokenizer)
        self.books = {pipe.key: pipe for pipe in pipes if isinstance(pipe, RuleComponent)}
        self.spans = next((pipe for pipe in pipes if isinstance(pipe, SpanComponent)), None)
        self.features = next((pipe for pipe in pipes if isinstance(pipe, FeatureComponent)), None)
        self.scorers = [pipe for pipe in pipes if isinstance(pipe, ScorerComponent)]
        self.uses_parent = any(scorer.wants_parent for scorer in (*self.scorers, model) if scorer)
        self._read_quotes = any(pipe.read_quotes for pipe in pipes)
        if any(pipe.read_quotes != self._read_quotes for pipe in pipes):
            raise ImpolitenessError("for a table, all components must have the same read_quotes")
        self._scorings = [*map(_Scoring, self.scorers), *([_Scoring(model, is_users=True)] if model else [])]

        counts = [f"n_{book}" for book in self.books]
        self._zeros = dict.fromkeys(self.features.feature_names if self.features else ("words",), 0)
        columns: list[tuple[str, Kind]] = [("status", "string"), ("spans", "spans")]
        columns += [(name, "int") for name in counts]
        if self.spans:
            columns += [(SPANS, "spans"), (f"n_{SPANS}", "int")]
            columns += [(name, "float") for name in _CHANCE_COLUMNS.values()]
        columns += [(name, "float" if name.startswith("vader_") else "int") for name in self._zeros]
        columns += [column for scoring in self._scorings for column in scoring.columns.items()]
        self.columns = dict(columns)
        self._missing: Record = dict.fromkeys(self.columns)

    def warm_up(self) -> None:
        """Compiles and loads now what would otherwise wait for the first text that needs it."""
        if not self._is_warm:
            for book in self.books.values():
                warm_up(book.ruleset, book.parser)
            Reading(_FOREIGN)
            self.explained(_WARMING)
            self._is_warm = True

    def in_batches(
        self, texts: Sequence[Any], parents: Sequence[Any] | None = None
    ) -> Iterator[dict[str, list[Any]]]:
        """The cells of each column, a batch at a time. Even no texts give one batch."""
        for start in range(0, max(len(texts), 1), BATCH_ROWS):
            batch = slice(start, start + BATCH_ROWS)
            rows = self.rows(texts[batch], parents and parents[batch])
            yield {name: [row[name] for row in rows] for name in self.columns}

    def rows(self, texts: Sequence[Any], parents: Sequence[Any] | None = None) -> list[Record]:
        """The row of each text of one batch."""
        return [row for row, _ in self._tabulate(texts, parents, self._needs_docs)]

    def analyse(
        self, texts: Sequence[Any], parents: Sequence[Any] | None = None
    ) -> list[tuple[Record, Doc | None]]:
        """The row and the Doc of each text of one batch. A text that is not analysed has no Doc."""
        return self._tabulate(texts, parents, with_docs=True)

    def explained(self, text: Any, parent: Any = None) -> Record:
        """A text's row, with the `explanations` of its scores."""
        return self._tabulate([text], None if parent is None else [parent], self._needs_docs, True)[0][0]

    def _tabulate(
        self, texts: Sequence[Any], parents: Sequence[Any] | None, with_docs: bool, explain: bool = False
    ) -> list[tuple[Record, Doc | None]]:
        strings = [as_text(text) or "" for text in texts]
        statuses = [status_of(text, self.max_length) for text in strings]
        places = [place for place, status in enumerate(statuses) if status == OK]
        docs = [self._tokenize(strings[place]) for place in places] if with_docs else []
        readings = [reading_of(doc, None, self._read_quotes) for doc in docs] or [
            Reading(strings[place], self._read_quotes) for place in places
        ]
        english = [reading.is_english for reading in readings]
        for place, is_english in zip(places, english, strict=True):
            statuses[place] = OK if is_english else NOT_ENGLISH
        places, readings = list(compress(places, english)), list(compress(readings, english))
        docs = list(compress(docs, english))

        answered: list[str | None] = [None] * len(places)
        if parents and self.uses_parent:
            answered = [self._usable(parents[place]) for place in places]
            for doc, parent in zip(docs, answered, strict=False):
                doc._.set(PARENT, parent)
        docs = list(self.nlp.pipe(docs)) if docs else []
        rows = self._rows(readings, answered, docs or None, explain) if readings else []
        found = zip_longest(rows, docs)
        return [next(found) if s == OK else (self._missing | {"status": s}, None) for s in statuses]

    def _usable(self, parent: Any) -> str | None:
        return as_text(parent) if status_of(parent, self.max_length) == OK else ""

    def _tokenize(self, text: str) -> Doc:
        """Starts anew now and then: a vocabulary keeps every word, and a memory zone caches none."""
        if self._owns_pipeline and (self._tokenizer is None or len(self._tokenizer.vocab) > _MOST_WORD_TYPES):
            self._tokenizer = new_tokenizer()
            gc.collect()
        doc: Doc = self._tokenizer(text)
        return doc

    def _rows(
        self, readings: list[Reading], parents: list[str | None], docs: list[Doc] | None, explain: bool
    ) -> list[Record]:
        rows: list[Record] = [{**self._missing, "status": OK, "spans": [], **self._zeros} for _ in readings]
        if self.features:
            for row, features in zip(rows, self.features.extractor.extract(readings), strict=True):
                row.update(features.values())
        else:
            for row, reading in zip(rows, readings, strict=True):
                row["words"] = STYLE_ALONE.count(reading).starts.count(1)
        questions = self._score(rows, readings, parents, explain)

        def record(number: int, component: str, found: list[Found]) -> list[Record]:
            """Also counts them among the features."""
            for name in (feature_of(component, one.label) for one in found):
                if name in self._zeros:
                    rows[number][name] += 1
            text = readings[number].text
            edges = TokenEdges(text, self._cuts)
            return [
                _record(component, one, text, *(_in_doc(docs[number], one) if docs else edges.widened(one)))
                for one in found
            ]

        for name, book in {**(self.features.books.current() if self.features else {}), **self.books}.items():
            for number, (row, findings) in enumerate(zip(rows, book.find(readings, docs), strict=True)):
                records = []
                if findings:
                    found = located(readings[number], findings)
                    if name == QUESTIONS:
                        found = [one._replace(score=questions.get((number, one.end))) for one in found]
                    records = record(number, name, found)
                if name in self.books:
                    row[f"n_{name}"] = len(records)
                    row["spans"] += records
        for row in rows:
            if len(row["spans"]) > 1:
                row["spans"].sort(key=lambda span: (span["start"], span["end"]))
        for number, (found, chances) in enumerate(self.spans.find(readings, docs) if self.spans else ()):
            row = rows[number]
            row[SPANS], row[f"n_{SPANS}"] = record(number, SPANS, found) if found else [], len(found)
            for family, column in _CHANCE_COLUMNS.items():
                row[column] = round(chances[family], _DECIMALS)
        return rows

    def _score(
        self, rows: list[Record], readings: list[Reading], parents: list[str | None], explain: bool
    ) -> dict[tuple[int, int], float | None]:
        """Fills the scores in. Gives how unpalatable each question is, by its text's number and its end."""
        questions = {}
        for scoring in self._scorings:
            texts = scoring.scorer.texts(readings, parents)
            results = scored(scoring.scorer.models, texts)
            scoring.fill(rows, [result.scores for result in results])
            for number, result in enumerate(() if scoring.is_users else results):
                for one in result.questions:
                    if one.label == "unpalatable_question":
                        questions[number, one.end] = one.score
            if explain:
                rows[0].setdefault("explanations", []).extend(scoring.scorer.reasons(texts))
        return questions


def _in_doc(doc: Doc, found: Found) -> tuple[int, int]:
    span = doc.char_span(found.start, found.end, alignment_mode="expand")
    assert span is not None  # Words lie within tokens.
    return span.start_char, span.end_char


def _record(component: str, found: Found, text: str, start: int, end: int) -> Record:
    rule = found.rule
    return {
        "component": component,
        "label": found.label,
        "rule": rule and rule.id,
        "certainty": rule and rule.certainty,
        "start": start,
        "end": end,
        "text": text[start:end],
        "reason": rule.description if rule else meaning_of(found.label),
        "score": None if found.score is None else round(found.score, _DECIMALS),
    }
