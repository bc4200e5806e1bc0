"""What a rule file may hold, and the checks on it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.syntax import did_you_mean

FORMAT_VERSION = 1
CERTAINTIES = ("likely", "possible")
GUARD_PLACES = ("before", "at", "inside", "after")

_NAME = re.compile(r"\w[\w.-]*")
_TEXT_FIELDS = ("id", "label", "description", "certainty", "subtype", "component")
_LIST_FIELDS = ("phrase", "tagged", "when", "unless", "ignore", "match", "no_match")


@dataclass(frozen=True)
class RuleInfo:
    """What `span._.impoliteness_rule` gives."""

    id: str
    label: str
    certainty: str
    description: str
    subtype: str = ""


@dataclass(frozen=True, eq=False)
class Rule:
    info: RuleInfo
    file: str
    component: str
    tree: tuple[dict[str, str], ...]
    phrase: tuple[str, ...]
    tagged: tuple[str, ...]
    when: tuple[str, ...]
    unless: tuple[str, ...]
    ignore: tuple[str, ...]
    match: tuple[str, ...]
    no_match: tuple[str, ...]

    def is_named_by(self, name: str) -> bool:
        """Whether `name` is the label, the id, or the id up to one of its dots."""
        return name == self.info.label or f"{self.info.id}.".startswith(f"{name}.")


@dataclass
class RuleFile:
    name: str
    rules: list[Rule] = field(default_factory=list)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    guards: dict[str, list[dict[str, str]]] = field(default_factory=dict)


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts the file or rule in front of an error's message."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None


def check_file(name: str, content: Any) -> RuleFile:
    """A file is a list of rules, or a mapping of `version`, `rules`, `guards` and word lists."""
    result = RuleFile(name)
    with blaming(name):
        sections = {"rules": content} if isinstance(content, list) else content
        if not sections or not isinstance(sections, dict):
            raise RuleError("expected a list of rules, or a mapping with 'rules' and word lists")
        if (version := sections.get("version", FORMAT_VERSION)) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
            raise RuleError(f"this release reads format version {FORMAT_VERSION}, not {version}")
        for key, value in sections.items():
            if key == "rules":
                if not isinstance(value, list):
                    raise RuleError("'rules' must be a list")
                result.rules = [_check_rule(name, number, item) for number, item in enumerate(value, 1)]
            elif key == "guards":
                result.guards = _check_guards(value)
            elif key != "version":
                if not re.fullmatch(r"\w+", key) or not isinstance(value, list) or not value:
                    raise RuleError(f"{key!r} must be a word list: a one-word name, then [entry, entry, ...]")
                result.lists[key] = _texts(value, f"the word list {key!r}")
    return result


def _check_rule(file: str, number: int, item: Any) -> Rule:
    if not isinstance(item, dict):
        raise RuleError(f"rule number {number} must be a mapping with an id, a label and a pattern")
    with blaming(
        f"rule {item['id']}" if item.get("id") and isinstance(item["id"], str) else f"rule number {number}"
    ):
        _check_keys(item, (*_TEXT_FIELDS, *_LIST_FIELDS, "tree"))
        texts = {"certainty": "likely", "subtype": "", "component": ""} | {
            key: item[key] for key in _TEXT_FIELDS if key in item
        }
        for key in _TEXT_FIELDS:
            if not isinstance(texts.get(key), str) or (key in _TEXT_FIELDS[:3] and not texts[key].strip()):
                raise RuleError(f"{key!r} is missing or is not text")
        for key in ("id", "label"):
            if not _NAME.fullmatch(texts[key]):
                raise RuleError(f"the {key} {texts[key]!r} may hold only letters, digits, '_', '.' and '-'")
        if texts["certainty"] not in CERTAINTIES:
            raise RuleError(f"'certainty' must be likely or possible, not {texts['certainty']!r}")
        lists = {key: _texts(item.get(key, []), repr(key)) for key in _LIST_FIELDS}
        trees = tuple(_mappings(item.get("tree", []), "'tree'"))
        if not (trees or lists["phrase"] or lists["tagged"]):
            raise RuleError("it needs a 'phrase', a 'tree' or a 'tagged' pattern")
        component = texts.pop("component")
        return Rule(RuleInfo(**texts), file, component, trees, **lists)


def _check_guards(value: Any) -> dict[str, list[dict[str, str]]]:
    if not isinstance(value, dict):
        raise RuleError("'guards' must map each name to a list of cues")
    guards = {name: _mappings(cues, f"the guard {name!r}") for name, cues in value.items()}
    for name, cues in guards.items():
        with blaming(f"guard {name}"):
            for cue in cues:
                _check_keys(cue, GUARD_PLACES)
    return guards


def _check_keys(item: Mapping[str, Any], allowed: Sequence[str]) -> None:
    for key in item:
        if key not in allowed:
            raise RuleError(f"unknown key {key!r}{did_you_mean(key, allowed)}")


def _texts(value: Any, what: str) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise RuleError(
            f"{what} must hold only text; put quotes around text that starts with '[' or holds ': '"
        )
    return tuple(items)


def _mappings(value: Any, what: str) -> list[dict[str, str]]:
    items = value if isinstance(value, list) else [value]
    for item in items:
        if not item or not isinstance(item, dict) or not all(isinstance(text, str) for text in item.values()):
            raise RuleError(f"{what} must be a mapping of text to text, or a list of them")
    return items
