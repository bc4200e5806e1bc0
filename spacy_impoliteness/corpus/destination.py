"""Refuses an output that would replace the input, or any other file unasked."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from spacy_impoliteness.corpus.files import STANDARD_STREAM, Files, Input
from spacy_impoliteness.corpus.metadata import metadata_file
from spacy_impoliteness.corpus.results import read_metadata
from spacy_impoliteness.errors import ImpolitenessError


def output_path(output: str | Path) -> Path | None:
    """None for standard output. A link is followed, so that its target is written and the link stays."""
    if str(output) in (STANDARD_STREAM, "/dev/stdout"):
        return None
    path = Path(output)
    return path if path.exists() and not path.is_file() else path.resolve()


def _identity(file: Path | IO[Any]) -> tuple[int, int] | None:
    with suppress(OSError):
        found = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
    return None


def check_destination(input: Input, path: Path | None, *, overwrite: bool) -> None:
    read: list[Path | IO[Any]] = [*Files.of(input).found()] or [sys.stdin]
    written: list[Path | IO[Any]] = [path, metadata_file(path)] if path and path.name else [sys.stdout]
    if set(map(_identity, read)) & set(map(_identity, written)) - {None}:
        raise ImpolitenessError("the output would overwrite the input; name another file")
    if path is None:
        return
    if path.is_dir():
        raise ImpolitenessError(f"{path} is a folder; name a file in it, such as scan.csv or info.scan.jsonl")
    if not path.parent.is_dir():
        raise ImpolitenessError(f"there is no folder {path.parent} for the output")
    if path.is_file() and not overwrite:
        raise ImpolitenessError(f"{path} exists; pass --overwrite to replace it")
    if not overwrite and metadata_file(path).is_file():
        read_metadata(path)  # That of a deleted scan may go. Any other file is an error.
