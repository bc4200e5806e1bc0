"""Writes rules as YAML, with the word lists that they use."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import yaml

from spacy_impoliteness.rules.build import rules_named
from spacy_impoliteness.rules.patterns import parse_patterns
from spacy_impoliteness.rules.ruleset import every_list
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.rules.sources import Source, shipped_lexicons
from spacy_impoliteness.rules.syntax import PhraseParser

_FIELDS = ("phrase", "tree", "tagged", "when", "unless", "unless_tree", "ignore", "match", "no_match")
_WIDTH = 110


def opened(name: str, user_sources: Sequence[Source] = ()) -> str:
    """The rules with a label, id or id prefix, or the list `$name`; then each list that they lead to."""
    if name.startswith("$"):
        parser = PhraseParser(lists := every_list([*user_sources, *shipped_lexicons()]))
        parser.word_list(name[1:])
        return _lists(lists, [name[1:], *parser.used_lists])
    documents = []
    for ruleset, rules in rules_named(name, user_sources):
        parser = PhraseParser(ruleset.lists)
        for rule in rules:
            parse_patterns(rule, parser)
        written = yaml.safe_dump(
            {"rules": list(map(_fields, rules))}, sort_keys=False, allow_unicode=True, width=_WIDTH
        )
        heading = f"# {ruleset.name}, with the guards: {', '.join(ruleset.book['guards'])}\n"
        documents.append(heading + written + _lists(ruleset.lists, parser.used_lists))
    return "---\n".join(documents)


def _fields(rule: Rule) -> dict[str, Any]:
    fields = asdict(rule.info) | {key: list(getattr(rule, key)) for key in _FIELDS}
    return {key: value for key, value in fields.items() if value not in (None, "", [])}


def _lists(lists: Mapping[str, Sequence[str]], names: Sequence[str]) -> str:
    chosen = {name: list(lists[name]) for name in names}
    return (
        yaml.safe_dump(chosen, sort_keys=False, allow_unicode=True, width=_WIDTH, default_flow_style=None)
        if names
        else ""
    )
