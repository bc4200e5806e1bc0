"""Reads rule books and users' files into plain data that a saved pipeline can carry."""

from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import yaml

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.schema import Rule, check_file
from spacy_impoliteness.text.resources import LEXICONS, PATTERNS, load_yaml, read_shipped

LARGEST_FILE = 2_000_000
_DEEPEST = 20
_BOOK_FILE = "book.yaml"

StrPath = str | PathLike[str]


class Source(NamedTuple):
    name: str
    content: Any


class _Yielding(TypedDict, total=False):
    yields_to: list[str]  # The labels whose findings hide one of this label that they overlap.


class Label(_Yielding):
    description: str
    colour: str


class _Retiring(TypedDict, total=False):
    retired: list[str]  # The ids of rules that are gone, which `disable` may still name.


class Book(_Retiring):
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
    return rule.component or next((name for name in books if rule.info.label in books[name]["labels"]), None)


def yaml_files(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    """A folder stands for the YAML files in it."""
    files = []
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        if not (found := sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]):
            raise RuleError(f"{path}: the folder holds no YAML file")
        files += found
    return files


def read_sources(paths: StrPath | Iterable[StrPath]) -> list[Source]:
    """A user's files, checked. Models and results store a source's name, so it holds no folder."""
    sources = []
    for path in yaml_files(paths):
        content = read_file(path)
        check_file(str(path), content)
        sources.append(Source(path.name, content))
    return sources


def read_file(path: Path) -> Any:
    try:
        with path.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RuleError(f"{path}: a rule file may have at most {LARGEST_FILE:,} bytes")
        _check_depth(data)
        return load_yaml(data)
    except OSError as error:
        raise RuleError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise RuleError(f"{path}: {error.reason} at position {error.position}; save it as UTF-8") from None
    except yaml.YAMLError as error:
        raise RuleError(f"{path}: not valid YAML: {error}".replace('in "<byte string>", ', "at ")) from None


def _check_depth(data: bytes) -> None:
    """The loader recurses in C, where too deep a file would crash Python."""
    depth = 0
    for event in yaml.parse(data, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise yaml.YAMLError(f"it is nested more than {_DEEPEST} deep")
