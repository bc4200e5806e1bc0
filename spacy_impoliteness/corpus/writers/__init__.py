"""The output formats of a scan."""

from importlib import import_module
from pathlib import Path

from spacy_impoliteness.corpus.writers.base import Writer
from spacy_impoliteness.errors import ImpolitenessError

# Imported on use: pyarrow is large, and only Parquet needs it.
_WRITERS = {
    "jsonl": ("text", "JsonLinesWriter"),
    "csv": ("text", "CsvWriter"),
    "tsv": ("text", "TsvWriter"),
    "convokit": ("text", "ConvoKitWriter"),
    "parquet": ("parquet", "ParquetWriter"),
    "docbin": ("docbin", "DocBinWriter"),
}
_SUFFIXES = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".csv": "csv",
    ".tsv": "tsv",
    ".parquet": "parquet",
    ".spacy": "docbin",
}


def output_format(path: Path) -> str:
    if path.name.startswith("info.") and path.suffixes[1:] and path.suffix == ".jsonl":
        return "convokit"
    if path.suffix.lower() not in _SUFFIXES:
        raise ImpolitenessError(
            f"can't tell the format of {path}; end its name in {', '.join(_SUFFIXES)}, or pass --to"
        )
    return _SUFFIXES[path.suffix.lower()]


def writer_class(format: str) -> type[Writer]:
    if format not in _WRITERS:
        raise ImpolitenessError(f"there is no output format {format!r}; choose from {', '.join(_WRITERS)}")
    module, name = _WRITERS[format]
    writer: type[Writer] = getattr(import_module(f"{__name__}.{module}"), name)
    return writer
