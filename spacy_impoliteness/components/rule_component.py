"""The spaCy component that writes a rule set's findings to `doc.spans`."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc, SpanGroup
from spacy.training import Example
from spacy.vocab import Vocab

from spacy_impoliteness.components.base import BatchComponent, is_being_loaded
from spacy_impoliteness.components.parse_notice import ParseNotice, notice_for
from spacy_impoliteness.errors import check_format_version
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import if_installed, is_parsed
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.sources import Source, StrPath, read_sources
from spacy_impoliteness.text.reading import Reading, reading_of

SAVED_VERSION = 1


class RuleComponent(BatchComponent):
    """Writes `doc.spans[key]`, whose `attrs["parse"]` is "pipeline", "on_demand", "off" or "unused"."""

    saved_file = "rules.json"

    def __init__(
        self,
        vocab: Vocab,
        key: str,
        rules: StrPath | Sequence[StrPath],
        disable: Sequence[str],
        parser: str | None,
        notice: ParseNotice,
    ) -> None:
        self.vocab = vocab
        self.key = key
        self._files = rules
        self._disable = disable
        self._wanted_parser = parser
        self.parser = if_installed(parser)
        self._notice = notice
        self._ruleset: RuleSet | None = None

    @property
    def ruleset(self) -> RuleSet:
        return self._ruleset or self.use(build_ruleset(self.key, read_sources(self._files), self._disable))

    @property
    def labels(self) -> tuple[str, ...]:
        # `spacy.load` asks before `from_disk`, when the user's files must not be read.
        rules = self._ruleset.rules if self._ruleset else []
        return tuple(dict.fromkeys(rule.info.label for rule in rules))

    def use(self, ruleset: RuleSet) -> RuleSet:
        """Replaces the component's rules."""
        for rule in ruleset.rules:
            for string in (rule.info.id, rule.info.label):
                self.vocab.strings.add(string, allow_transient=False)  # type: ignore[call-arg]
        self._ruleset = ruleset
        return ruleset

    def _annotate(self, docs: list[Doc]) -> None:
        ruleset = self.ruleset
        readings = list(map(reading_of, docs))
        for doc, reading, findings in zip(
            docs, readings, find_all(ruleset, readings, self.parser, docs), strict=True
        ):
            attrs: dict[str, Any] = {"parse": self._parse_state(doc) if ruleset.needs_parse else "unused"}
            group = SpanGroup(doc, name=self.key, attrs=attrs)
            if findings:
                _fill(group, doc, reading, findings)
            doc.spans.data[self.key] = group

    def _parse_state(self, doc: Doc) -> str:
        if is_parsed(doc):
            return "pipeline"
        if self.parser:
            return "on_demand"
        if len(doc):
            self._notice.give(self._wanted_parser)
        return "off"

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Reads the rule files, so that `spacy assemble` reports a faulty one."""
        self.use(self.ruleset)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return Scorer.score_spans(
            examples,
            attr=f"spans_{self.key}",
            getter=lambda doc, _: doc.spans.get(self.key, []),
            has_annotation=lambda doc: self.key in doc.spans,
            allow_overlap=True,
        )

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """Holds the shipped rules too, so a saved pipeline keeps its findings when they change."""
        ruleset = self.ruleset
        saved = {"book": ruleset.book, "sources": ruleset.sources, "disable": ruleset.disable}
        return json.dumps({"version": SAVED_VERSION, **saved}).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "RuleComponent":
        saved = json.loads(data)
        check_format_version(f"the saved {self.key}", saved["version"], SAVED_VERSION)
        self.use(
            RuleSet(self.key, saved["book"], [Source(*pair) for pair in saved["sources"]], saved["disable"])
        )
        return self

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_ruleset": self.to_bytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.from_bytes(state["_ruleset"])


def _fill(group: SpanGroup, doc: Doc, reading: Reading, findings: list[Finding]) -> None:
    fired = group.attrs["impoliteness_rules"] = {}
    for rule, start, end in findings:
        info = rule.info
        first, last = reading.char_range(start, end)
        span = doc.char_span(first, last, info.label, alignment_mode="expand", span_id=info.id)
        assert span is not None  # Words lie within tokens.
        group.append(span)
        fired[info.id] = vars(info).copy()


def make_rule_component(
    nlp: Language, key: str, rules: str | list[str], disable: list[str], parser: str | None
) -> RuleComponent:
    component = RuleComponent(nlp.vocab, key, rules, disable, parser, notice_for(nlp))
    # On load the saved rules follow, and the user's files may be gone. Otherwise fail now, not on first use.
    if not is_being_loaded():
        component.initialize()
    return component
