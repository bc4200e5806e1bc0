"""Reads rule books and users' files into plain data that a saved pipeline can carry."""

from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import yaml

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.schema import Rule, check_file
from spacy_impoliteness.rules.syntax import did_you_mean
from spacy_impoliteness.text.resources import LEXICONS, PATTERNS, read_shipped

LARGEST_FILE = 2_000_000
_BOOK_FILE = "book.yaml"

StrPath = str | PathLike[str]


class Source(NamedTuple):
    name: str
    content: Any


class Label(TypedDict):
    description: str
    colour: str


class Book(TypedDict):
    """The settings of one folder of `patterns/`, which feeds the component of the same name."""

    span: str  # "match": the matched words, one span per label. "sentence": one span, from the first rule.
    guards: list[str]
    labels: dict[str, Label]


@cache
def shipped_books() -> dict[str, Book]:
    return {path.parent.name: read_shipped(path) for path in sorted(PATTERNS.glob(f"*/{_BOOK_FILE}"))}


def _shipped(paths: Iterable[Path]) -> list[Source]:
    return [
        Source(path.relative_to(PATTERNS.parent).as_posix(), read_shipped(path))
        for path in sorted(paths)
        if path.name != _BOOK_FILE
    ]


def shipped_lexicons() -> list[Source]:
    return _shipped(LEXICONS.glob("*.yaml"))


def shipped_sources(book: str) -> list[Source]:
    """The word lists and guards that all books share, then the rules of one book."""
    return shipped_lexicons() + _shipped(PATTERNS.glob("*.yaml")) + _shipped((PATTERNS / book).glob("*.yaml"))


def home_of(rule: Rule) -> str | None:
    """The component that a rule names or whose label it uses. None for a new label."""
    books = shipped_books()
    if rule.component and rule.component not in books:
        raise RuleError(
            f"{rule.file}: rule {rule.info.id}: there is no component {rule.component!r}"
            f"{did_you_mean(rule.component, list(books))}"
        )
    return rule.component or next((name for name in books if rule.info.label in books[name]["labels"]), None)


class _StrictLoader(yaml.BaseLoader):
    """Refuses a repeated key, which PyYAML would let replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} stands twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read_sources(paths: StrPath | Iterable[StrPath]) -> list[Source]:
    """A user's files, checked. A folder stands for the YAML files in it."""
    sources: list[Source] = []
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        files = sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]
        if not files:
            raise RuleError(f"{path}: the folder holds no YAML file")
        sources += map(_read_source, files)
    return sources


def _read_source(path: Path) -> Source:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise RuleError(f"{path}: a rule file may have at most {LARGEST_FILE:,} bytes")
        with path.open("rb") as stream:
            content = yaml.load(stream, _StrictLoader)
    except OSError as error:
        raise RuleError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise RuleError(f"{path}: {error.reason} at position {error.position}; save it as UTF-8") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise RuleError(f"{path}: not valid YAML: {error}") from None
    check_file(str(path), content)
    return Source(str(path), content)
