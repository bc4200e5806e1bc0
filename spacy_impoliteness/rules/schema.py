"""What a rule file may hold, and the checks on it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.syntax import did_you_mean

FORMAT_VERSION = 1
CERTAINTIES = ("likely", "possible")
GUARD_PLACES = ("before", "at", "inside", "after", "nearby")

_NAME = re.compile(r"\w[\w.-]*")
_TEXT_FIELDS = ("id", "label", "description", "certainty", "subtype", "component")
_LIST_FIELDS = ("phrase", "tagged", "when", "unless", "ignore", "formerly", "match", "no_match")
_TREE_FIELDS = ("tree", "unless_tree")


@dataclass(frozen=True)
class RuleInfo:
    """What `span._.impoliteness_rule` gives."""

    id: str
    label: str
    certainty: str
    description: str
    subtype: str = ""
    precision: float | None = None  # The share of its matches that were right, if that was measured.
    measured_on: int | None = None  # How many matches that was.


@dataclass(frozen=True, eq=False)
class Rule:
    info: RuleInfo
    file: str
    component: str
    tree: tuple[dict[str, str], ...]
    unless_tree: tuple[dict[str, str], ...]
    phrase: tuple[str, ...]
    tagged: tuple[str, ...]
    when: tuple[str, ...]
    unless: tuple[str, ...]
    ignore: tuple[str, ...]
    formerly: tuple[str, ...]
    match: tuple[str, ...]
    no_match: tuple[str, ...]

    def is_named_by(self, name: str) -> bool:
        """Whether `name` is the label, or names the id or a former one."""
        return name == self.info.label or any(names_id(name, id_) for id_ in (self.info.id, *self.formerly))


def names_id(name: str, rule_id: str) -> bool:
    """Whether `name` is the id, or the id up to one of its dots."""
    return f"{rule_id}.".startswith(f"{name}.")


@dataclass(frozen=True)
class WrittenCue:
    file: str
    guard: str
    number: int
    phrases: dict[str, str]  # By place.
    no_match: tuple[str, ...]


@dataclass
class RuleFile:
    name: str
    component: str = ""  # If given, no other component sees the file's lists and guards.
    disable: tuple[str, ...] = ()
    rules: list[Rule] = field(default_factory=list)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    guards: dict[str, list[WrittenCue]] = field(default_factory=dict)


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts the file or rule in front of an error's message."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None


def check_file(name: str, content: Any) -> RuleFile:
    """A file is a list of rules, or a mapping of settings, `rules`, `guards` and word lists."""
    result = RuleFile(name)
    with blaming(name):
        sections = {"rules": content} if isinstance(content, list) else content
        if not sections or not isinstance(sections, dict):
            raise RuleError("expected a list of rules, or a mapping with 'rules' and word lists")
        if (version := sections.get("version", FORMAT_VERSION)) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
            raise RuleError(f"this release reads format version {FORMAT_VERSION}, not {version}")
        if isinstance(sections.get("component"), str):
            result.component = sections["component"]
        for key, value in sections.items():
            if key == "rules":
                if not isinstance(value, list):
                    raise RuleError("'rules' must be a list")
                result.rules = [_check_rule(result, number, item) for number, item in enumerate(value, 1)]
            elif key == "guards":
                result.guards = _check_guards(name, value)
            elif key == "disable":
                result.disable = _texts(value, "'disable'")
            elif key != "version" and not (key == "component" and result.component):
                if not re.fullmatch(r"\w+", key) or not isinstance(value, list) or not value:
                    raise RuleError(f"{key!r} must be a word list: a one-word name, then [entry, entry, ...]")
                result.lists[key] = _texts(value, f"the word list {key!r}")
    return result


def _check_rule(file: RuleFile, number: int, item: Any) -> Rule:
    if not isinstance(item, dict):
        raise RuleError(f"rule number {number} must be a mapping with an id, a label and a pattern")
    with blaming(
        f"rule {item['id']}" if item.get("id") and isinstance(item["id"], str) else f"rule number {number}"
    ):
        _check_keys(item, (*_TEXT_FIELDS, *_LIST_FIELDS, *_TREE_FIELDS, "precision", "measured_on"))
        texts: dict[str, Any] = {"certainty": "likely", "subtype": "", "component": file.component} | {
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
        trees = {key: tuple(_mappings(item.get(key, []), repr(key))) for key in _TREE_FIELDS}
        if not (trees["tree"] or lists["phrase"] or lists["tagged"]):
            raise RuleError("it needs a 'phrase', a 'tree' or a 'tagged' pattern")
        component = texts.pop("component")
        if file.component not in ("", component):
            raise RuleError(f"it is for {component}, in a file for {file.component}")
        info = RuleInfo(**texts, **_precision(item))
        return Rule(info, file.name, component, trees["tree"], trees["unless_tree"], **lists)


def _precision(item: Mapping[str, Any]) -> dict[str, Any]:
    if "precision" not in item and "measured_on" not in item:
        return {}
    with suppress(KeyError, TypeError, ValueError):
        precision, matches = float(item["precision"]), int(item["measured_on"])
        if 0 <= precision <= 1 and matches > 0:
            return {"precision": precision, "measured_on": matches}
    raise RuleError("'precision' is a share from 0 to 1, and needs 'measured_on', a number of matches")


def _check_guards(file: str, value: Any) -> dict[str, list[WrittenCue]]:
    if not isinstance(value, dict):
        raise RuleError("'guards' must map each name to a list of cues")
    guards = {}
    for name, cues in value.items():
        with blaming(f"guard {name}"):
            numbered = enumerate(cues if isinstance(cues, list) else [cues], 1)
            guards[name] = [_check_cue(file, name, number, cue) for number, cue in numbered]
    return guards


def _check_cue(file: str, guard: str, number: int, cue: Any) -> WrittenCue:
    if not isinstance(cue, dict) or cue.keys() <= {"no_match"}:
        raise RuleError(f"cue {number} must be a mapping with a phrase for one of: {', '.join(GUARD_PLACES)}")
    _check_keys(cue, (*GUARD_PLACES, "no_match"))
    [phrases] = _mappings({place: cue[place] for place in cue if place != "no_match"}, f"cue {number}")
    return WrittenCue(file, guard, number, phrases, _texts(cue.get("no_match", []), "'no_match'"))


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
