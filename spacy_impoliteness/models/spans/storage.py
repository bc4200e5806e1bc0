"""A span model's folder: `spans.json` and the files that it lists."""

import hashlib
import io
import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError, check_format_version
from spacy_impoliteness.models.spans.model import (
    ADAPTER,
    ENCODER,
    HEADER,
    LIGHT,
    VOCABULARY,
    Meaning,
    SpanModel,
)
from spacy_impoliteness.models.storage import check_model_folder, shipped_folder
from spacy_impoliteness.rules.sources import StrPath

FORMAT_VERSION = 1
_FILES = (HEADER, VOCABULARY, LIGHT, ENCODER, ADAPTER)

# A saved pipeline holds the model once for the spans and once for each score. They share it when open.
_OPEN: WeakValueDictionary[bytes, SpanModel] = WeakValueDictionary()


def packed(arrays: Mapping[str, Any]) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **arrays)
    return buffer.getvalue()


def with_header(files: Mapping[str, bytes], meaning: Meaning) -> dict[str, bytes]:
    digests = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files) if name != HEADER}
    header = {"format_version": FORMAT_VERSION, "meaning": asdict(meaning), "files": digests}
    return {**files, HEADER: (json.dumps(header, indent=1) + "\n").encode()}


def span_model_from(files: Mapping[str, bytes], place: object = "the saved pipeline") -> SpanModel:
    try:
        header = json.loads(files[HEADER])
        check_format_version(f"the span model in {place}", header["format_version"], FORMAT_VERSION)
        for name, digest in header["files"].items():
            if hashlib.sha256(files.get(name, b"")).hexdigest() != digest:
                raise ValueError(f"{name} is missing, changed or another model's")
        if (model := _OPEN.get(files[HEADER])) is None:
            model = _OPEN[files[HEADER]] = SpanModel(
                {name: files[name] for name in (HEADER, *header["files"])}
            )
    except ImpolitenessError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise ImpolitenessError(f"{place} holds a damaged span model: {error}") from error
    return model


def _files_in(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _FILES if (folder / name).is_file()}


def load_span_model(folder: StrPath) -> SpanModel:
    if not Path(folder, HEADER).is_file():
        raise ImpolitenessError(
            f"{folder} is no span model: it holds no {HEADER}. "
            "Give a folder that `impoliteness train --spans` wrote"
        )
    return span_model_from(_files_in(Path(folder)), folder)


@cache
def shipped_span_model(tier: str = "light") -> SpanModel:
    """The accurate tier's folder holds only what it adds to the light one's."""
    folder = shipped_folder("spans", tier)
    return span_model_from(_files_in(shipped_folder("spans")) | _files_in(folder), folder)


def check_span_folder(folder: StrPath, overwrite: bool = False) -> None:
    """As for a scorer: a new or empty folder, or on request one that holds a span model."""
    if not (overwrite and Path(folder, HEADER).is_file()):
        check_model_folder(folder)


def write_span_model(model: SpanModel, folder: StrPath) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in model.files.keys() & _FILES:
        Path(folder, f"{name}.part").write_bytes(model.files[name])
    for name in model.files.keys() & _FILES:
        Path(folder, f"{name}.part").replace(Path(folder, name))
