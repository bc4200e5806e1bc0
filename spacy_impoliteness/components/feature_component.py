"""The spaCy component that writes lexicon hits and feature values to `doc.spans`."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from spacy_impoliteness.analysis.found import Found, feature_of, located
from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.books import Books
from spacy_impoliteness.components.feature_values import STORED_VERSION
from spacy_impoliteness.components.groups import put_group
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.components.span_component import SpanComponent
from spacy_impoliteness.errors import ImpolitenessError, check_format_version
from spacy_impoliteness.features import lexicons
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.features.names import LISTED
from spacy_impoliteness.names import FEATURES, OPTIONAL_RULE_COMPONENTS, RULE_COMPONENTS
from spacy_impoliteness.rules.sources import StrPath, read_sources, shipped_books

Counted = tuple[tuple[str, tuple[str, ...]], ...]  # Components, each with its labels.

_SHIPPED_BOOKS = (*RULE_COMPONENTS, *OPTIONAL_RULE_COMPONENTS)
_OF_WORDS = ("style", "sentiment", "lexicons")
SAVED_VERSION = 1


class FeatureComponent(BatchComponent):
    """Writes `doc.spans["impoliteness_features"]`, whose `attrs` hold what the getters need."""

    saved_file = "features.json"

    def __init__(
        self,
        nlp: Language,
        empath: str | Sequence[str],
        dictionary: str | Sequence[str],
        word_lists: StrPath | Sequence[StrPath],
        parser: str | None,
        read_quotes: bool,
    ) -> None:
        super().__init__(nlp, read_quotes)
        self._files = word_lists
        self.books = Books(nlp, RULE_COMPONENTS, parser, read_quotes)
        self._has_lists = False
        self._use(empath, dictionary, {})

    def _use(
        self, empath: str | Sequence[str], dictionary: str | Sequence[str], lists: lexicons.WordLists
    ) -> None:
        self._extractor = Extractor(_OF_WORDS, empath=empath, dictionary=dictionary, lists=lists, parser=None)
        self._spanned = frozenset({*LISTED, *self._extractor.groups["lexicons"]})
        self._has_lists = bool(lists)
        self._keep_strings(self._spanned)

    @property
    def extractor(self) -> Extractor:
        """Gives the features of the words. The others count spans."""
        if not self._has_lists:
            lists = lexicons.word_lists(read_sources(self._files))
            self._use(self._extractor.empath, self._extractor.dictionary, lists)
        return self._extractor

    @property
    def feature_names(self) -> tuple[str, ...]:
        return _names(self._extractor.names, self._counted())

    def _counted(self) -> Counted:
        """The pipeline's learned spans, and a user's own rule components, are counted too."""
        return tuple(
            (pipe.key, pipe.labels)
            for _, pipe in self.books.nlp.pipeline
            if isinstance(pipe, RuleComponent | SpanComponent) and pipe.key not in _SHIPPED_BOOKS
        )

    @property
    def digest(self) -> str:
        """Changes with the word lists, the Empath categories and the choice of dictionary."""
        extractor = self.extractor
        return lexicons.digest_of(extractor.lists, extractor.empath, extractor.dictionary)

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Reads the word lists and opens the dictionary, so that a fault shows before the first text."""
        _ = self.extractor.lexicons

    def _annotate(self, docs: list[Doc]) -> None:
        readings, counted = self.readings_of(docs), self._counted()
        shared = {
            "version": STORED_VERSION,
            "names": _names(self._extractor.names, counted),
            "counted": [key for key, _ in counted],
            "read_quotes": self.read_quotes,
        }
        for doc, reading, features, findings in zip(
            docs, readings, self.extractor.extract(readings), self._missing_findings(docs), strict=True
        ):
            hits = [
                Found(*reading.char_range(*hit[:2]), hit[2])
                for hit in features.hits
                if hit[2] in self._spanned
            ]
            put_group(doc, FEATURES, {**shared, "values": features.values(), "findings": findings}, hits)

    def _missing_findings(self, docs: list[Doc]) -> list[dict[str, list[tuple[int, int, str]]]]:
        """Runs the books whose spans a Doc lacks, without leaving their spans on it."""
        missing: list[dict[str, list[tuple[int, int, str]]]] = [{} for _ in docs]
        for name in RULE_COMPONENTS:
            if any(name not in doc.spans.data for doc in docs):
                book = self.books.current()[name]
                readings = book.readings_of(docs)
                for own, reading, findings in zip(missing, readings, book.find(readings, docs), strict=True):
                    own[name] = [found[:3] for found in located(reading, findings)]
        return missing

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """Holds the word lists and rules, so a saved pipeline keeps its counts when they change."""
        extractor = self.extractor
        saved = {"empath": extractor.empath, "dictionary": extractor.dictionary, "lists": extractor.lists}
        return json.dumps({"version": SAVED_VERSION, **saved, "rules": self.books.to_json()}).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> FeatureComponent:
        saved = json.loads(data)
        check_format_version(f"the saved {FEATURES}", saved["version"], SAVED_VERSION)
        self._use(saved["empath"], saved["dictionary"], saved["lists"])
        self.books.from_json(saved["rules"])
        self.initialize()
        return self


@lru_cache(maxsize=8)
def _names(of_words: tuple[str, ...], counted: Counted) -> tuple[str, ...]:
    shipped = ((book, shipped_books()[book]["labels"]) for book in RULE_COMPONENTS)
    names = (*of_words, *(feature_of(key, label) for key, labels in (*shipped, *counted) for label in labels))
    for name in (name for name, uses in Counter(names).items() if uses > 1):
        raise ImpolitenessError(f"two features would be named {name!r}; rename your component or its label")
    return names
