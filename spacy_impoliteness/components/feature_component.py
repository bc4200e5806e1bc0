"""The spaCy component that writes lexicon hits and feature values to `doc.spans`."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab

from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.factories.features import FEATURES
from spacy_impoliteness.components.feature_values import STORED_VERSION
from spacy_impoliteness.components.parse_notice import ParseNotice
from spacy_impoliteness.components.rule_component import RuleComponent
from spacy_impoliteness.errors import check_format_version
from spacy_impoliteness.features import lexicons
from spacy_impoliteness.features.extractor import Extractor, sentiment_of, tally
from spacy_impoliteness.features.names import LISTED, RULE_PREFIXES, Hit
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.text.reading import Reading, reading_of

SAVED_VERSION = 1


class FeatureComponent(BatchComponent):
    """Writes `doc.spans["impoliteness_features"]`, whose `attrs` hold what the getters need."""

    saved_file = "features.json"

    def __init__(
        self,
        vocab: Vocab,
        empath: str | Sequence[str],
        dictionary: str | Sequence[str],
        word_lists: StrPath | Sequence[StrPath],
        parser: str | None,
        notice: ParseNotice,
    ) -> None:
        self.vocab = vocab
        self._files = word_lists
        self._parser = parser
        self._notice = notice
        self._stand_ins: dict[str, RuleComponent] = {}
        self._saved_rules: dict[str, Any] = {}
        self._has_lists = False
        self._use(empath, dictionary, {})

    def _use(
        self, empath: str | Sequence[str], dictionary: str | Sequence[str], lists: lexicons.WordLists
    ) -> None:
        self._extractor = Extractor(empath=empath, dictionary=dictionary, lists=lists, parser=None)
        self._spanned = frozenset({*LISTED, *self._extractor.groups["lexicons"]})
        self._has_lists = bool(lists)
        for name in self._spanned:
            self.vocab.strings.add(name, allow_transient=False)  # type: ignore[call-arg]

    @property
    def extractor(self) -> Extractor:
        """Has the component's names and lexicons. The rule counts come from the Doc's spans instead."""
        if not self._has_lists:
            lists = lexicons.word_lists(read_sources(self._files))
            self._use(self._extractor.empath, self._extractor.dictionary, lists)
        return self._extractor

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self._extractor.names

    @property
    def digest(self) -> str:
        """Changes with the word lists, the Empath categories and the choice of dictionary."""
        extractor = self.extractor
        return lexicons.digest_of(extractor.lists, extractor.empath, extractor.dictionary)

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Reads the word lists and opens the dictionary, so that a fault shows before the first text."""
        _ = self.extractor.lexicons

    def _annotate(self, docs: list[Doc]) -> None:
        count, names = self.extractor.lexicons.count, self.feature_names
        readings = list(map(reading_of, docs))
        # Each step runs over the whole batch, which keeps its tables in the processor's cache.
        counts, sentiments = list(map(count, readings)), list(map(sentiment_of, readings))
        for doc, reading, (starts, hits), sentiment, findings in zip(
            docs, readings, counts, sentiments, self._missing_findings(docs), strict=True
        ):
            values = {"words": starts.count(1), **tally(hits), **sentiment}
            attrs = {"version": STORED_VERSION, "names": names, "values": values, "findings": findings}
            doc.spans[FEATURES] = SpanGroup(
                doc, name=FEATURES, attrs=attrs, spans=self._spans(doc, reading, hits)
            )

    def _spans(self, doc: Doc, reading: Reading, hits: list[Hit]) -> list[Span]:
        spans: list[Span] = []
        previous = None
        for start, end, name in hits:
            if name in self._spanned:
                if (start, end) == previous:
                    span: Span | None = Span(doc, spans[-1].start, spans[-1].end, name)
                else:
                    bounds = reading.bounds(start) if end == start + 1 else reading.char_range(start, end)
                    span = doc.char_span(*bounds, name, alignment_mode="expand")
                assert span is not None  # Words lie within tokens.
                spans.append(span)
                previous = start, end
        return spans

    def _missing_findings(self, docs: list[Doc]) -> list[dict[str, list[tuple[int, int, str]]]]:
        """Runs the books whose spans a Doc lacks, without leaving their spans on it."""
        findings: list[dict[str, list[tuple[int, int, str]]]] = [{} for _ in docs]
        for book in RULE_PREFIXES:
            if lacking := {
                doc: found for doc, found in zip(docs, findings, strict=True) if book not in doc.spans.data
            }:
                for doc in self._stand_in(book).pipe(lacking):
                    lacking[doc][book] = [(s.start_char, s.end_char, s.label_) for s in doc.spans.pop(book)]
        return findings

    def _stand_in(self, book: str) -> RuleComponent:
        if book not in self._stand_ins:
            component = RuleComponent(self.vocab, book, (), (), self._parser, self._notice)
            if book in self._saved_rules:
                component.from_bytes(json.dumps(self._saved_rules[book]).encode())
            self._stand_ins[book] = component
        return self._stand_ins[book]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """Holds the word lists and rules, so a saved pipeline keeps its counts when they change."""
        extractor = self.extractor
        rules = self._saved_rules or {
            book: json.loads(self._stand_in(book).to_bytes()) for book in RULE_PREFIXES
        }
        saved = {"empath": extractor.empath, "dictionary": extractor.dictionary, "lists": extractor.lists}
        return json.dumps({"version": SAVED_VERSION, **saved, "rules": rules}).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "FeatureComponent":
        saved = json.loads(data)
        check_format_version(f"the saved {FEATURES}", saved["version"], SAVED_VERSION)
        self._use(saved["empath"], saved["dictionary"], saved["lists"])
        self._saved_rules, self._stand_ins = saved["rules"], {}
        self.initialize()
        return self

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_stand_ins": {}}
