"""The spaCy component that writes a rule set's findings to `doc.spans`."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_impoliteness.analysis.found import located
from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.groups import put_group, score_group
from spacy_impoliteness.components.parse_notice import notice_for
from spacy_impoliteness.errors import check_format_version
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import if_installed, is_parsed
from spacy_impoliteness.rules.ruleset import Finding, RuleSet
from spacy_impoliteness.rules.sources import Source, StrPath, read_sources
from spacy_impoliteness.text.reading import Reading

SAVED_VERSION = 1


class RuleComponent(BatchComponent):
    """Writes `doc.spans[key]`, whose `attrs["parse"]` is "pipeline", "on_demand", "off" or "unused"."""

    saved_file = "rules.json"

    def __init__(
        self,
        nlp: Language,
        key: str,
        rules: StrPath | Sequence[StrPath],
        disable: Sequence[str],
        parser: str | None,
        read_quotes: bool,
    ) -> None:
        super().__init__(nlp, read_quotes)
        self.key = key
        self._files = rules
        self._disable = disable
        self._wanted_parser = parser
        self.parser = if_installed(parser)
        self._notice = notice_for(nlp)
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
        self._keep_strings(name for rule in ruleset.rules for name in (rule.info.id, rule.info.label))
        self._ruleset = ruleset
        return ruleset

    def find(self, readings: Sequence[Reading], docs: Sequence[Doc] | None = None) -> list[list[Finding]]:
        ruleset = self.ruleset
        lacks_parse = not self.parser and (not docs or any(len(doc) and not is_parsed(doc) for doc in docs))
        if lacks_parse and ruleset.needs_parse:
            self._notice.give(self._wanted_parser)
        return find_all(ruleset, readings, self.parser, docs)

    def _annotate(self, docs: list[Doc]) -> None:
        readings = self.readings_of(docs)
        for doc, reading, findings in zip(docs, readings, self.find(readings, docs), strict=True):
            put_group(
                doc,
                self.key,
                {"parse": self._parse_state(doc)},
                located(reading, findings) if findings else (),
            )

    def _parse_state(self, doc: Doc) -> str:
        if not self.ruleset.needs_parse:
            return "unused"
        return "pipeline" if is_parsed(doc) else "on_demand" if self.parser else "off"

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Reads the rule files, so that `spacy assemble` reports a faulty one."""
        self.use(self.ruleset)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_group(self.key, examples)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """Holds the shipped rules too, so a saved pipeline keeps its findings when they change."""
        ruleset = self.ruleset
        saved = {"book": ruleset.book, "sources": ruleset.sources, "disable": ruleset.disable}
        return json.dumps({"version": SAVED_VERSION, **saved}).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> RuleComponent:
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
