"""What the output formats share."""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Doc

_SIZE_BYTES = 8


class Writer:
    """Workers encode batches, which are appended to one file. A scan can resume after any batch.

    Attributes:
        is_streamed: Whether that file is the output itself. If not, `convert` makes the output from it.
        holds_metadata: Whether the output has room for the metadata, which otherwise goes beside it.
        needs_text: Whether the format is of no use without each text.
        needs_docs: Whether `encode` gets the Docs, which take longer to make than the rows.
        companion_suffix: That of one more file beside the output, which `companion` makes.
    """

    is_streamed = True
    holds_metadata = False
    needs_text = False
    needs_docs = False
    companion_suffix = ""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self.columns = columns
        self.span_columns = [name for name, kind in columns.items() if kind == "spans"]

    def header(self) -> bytes:
        return b""

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Doc | None]) -> bytes:
        raise NotImplementedError

    def convert(self, batches: Path, output: IO[bytes], metadata: dict[str, Any]) -> None:
        raise NotImplementedError

    def companion(self, metadata: dict[str, Any]) -> bytes:
        raise NotImplementedError


class Gzipped(Writer):
    """Each batch is a gzip member of its own, so the workers share the compression."""

    def __init__(self, inner: Writer) -> None:
        super().__init__(inner.columns)
        self._inner = inner

    def header(self) -> bytes:
        return gzip.compress(self._inner.header(), mtime=0)

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Doc | None]) -> bytes:
        return gzip.compress(self._inner.encode(rows, docs), compresslevel=4, mtime=0)


def as_string(value: Any) -> str | None:
    """A kept cell in a column that holds only text."""
    return value if value is None or isinstance(value, str) else json.dumps(value)


def framed(batch: bytes) -> bytes:
    return len(batch).to_bytes(_SIZE_BYTES, "big") + batch


def frames(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while size := file.read(_SIZE_BYTES):
            yield file.read(int.from_bytes(size, "big"))
