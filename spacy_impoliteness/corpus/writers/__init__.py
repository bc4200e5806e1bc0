"""The output formats of a scan."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from spacy_impoliteness.corpus.writers.base import Gzipped, Writer
from spacy_impoliteness.errors import ImpolitenessError

# Imported on use: pyarrow is large, and only Parquet needs it.
_WRITERS = {
    "jsonl": ("text", "JsonLinesWriter"),
    "csv": ("text", "CsvWriter"),
    "tsv": ("text", "TsvWriter"),
    "convokit": ("text", "ConvoKitWriter"),
    "parquet": ("parquet", "ParquetWriter"),
    "docbin": ("docbin", "DocBinWriter"),
    "label-studio": ("tasks", "LabelStudioWriter"),
    "doccano": ("tasks", "DoccanoWriter"),
    "prodigy": ("tasks", "ProdigyWriter"),
}
_SUFFIXES = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".csv": "csv",
    ".tsv": "tsv",
    ".parquet": "parquet",
    ".spacy": "docbin",
}
_GZIP = ".gz"
_FORMATS = (*_WRITERS, *(name + _GZIP for name in ("jsonl", "csv", "tsv")))


def output_format(path: Path) -> str:
    if path.match("info.*.jsonl"):
        return "convokit"
    name = path.name.lower()
    format = _SUFFIXES.get(Path(name.removesuffix(_GZIP)).suffix, "") + _GZIP * name.endswith(_GZIP)
    if format not in _FORMATS:
        raise ImpolitenessError(
            f"can't tell the format of {path}; end its name in {', '.join(_SUFFIXES)}, or pass --to"
        )
    return format


def writer_class(format: str) -> type[Writer]:
    if format not in _FORMATS:
        raise ImpolitenessError(f"there is no output format {format!r}; choose from {', '.join(_FORMATS)}")
    module, name = _WRITERS[format.removesuffix(_GZIP)]
    found: type[Writer] = getattr(import_module(f"{__name__}.{module}"), name)
    return found


def make_writer(format: str, columns: Mapping[str, str]) -> Writer:
    writer = writer_class(format)(columns)
    return Gzipped(writer) if format.endswith(_GZIP) else writer
