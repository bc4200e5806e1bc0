"""The rule components whose findings another component builds on."""

import json
from typing import Any

from spacy.language import Language

from spacy_impoliteness.components.rule_component import RuleComponent


class Books:
    """The pipeline's own, wherever they stand in it, and stand-ins for those that it lacks."""

    def __init__(self, nlp: Language, names: tuple[str, ...], parser: str | None, read_quotes: bool) -> None:
        self.nlp = nlp
        self._stand_ins = {name: RuleComponent(nlp, name, (), (), parser, read_quotes) for name in names}
        self._saved: dict[str, Any] = {}

    def current(self) -> dict[str, RuleComponent]:
        books = dict(self._stand_ins)
        for _, pipe in self.nlp.pipeline:
            if isinstance(pipe, RuleComponent) and pipe.key in books:
                books[pipe.key] = pipe
        for name in list(self._saved):
            if books[name] is self._stand_ins[name]:
                books[name].from_bytes(json.dumps(self._saved[name]).encode())
                self._saved.pop(name, None)
        return books

    def to_json(self) -> dict[str, Any]:
        return {name: json.loads(book.to_bytes()) for name, book in self.current().items()}

    def from_json(self, saved: dict[str, Any]) -> None:
        """The rules are compiled only if the pipeline turns out to lack them."""
        self._saved = dict(saved)
