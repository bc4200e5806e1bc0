"""Opens a file or standard input as plain UTF-8 bytes."""

import bz2
import codecs
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Any

from spacy_impoliteness.corpus.json_rows import NOT_UTF8
from spacy_impoliteness.errors import ImpolitenessError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_REDDIT_WINDOW: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
COMPRESSIONS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": partial(zstd.open, options=_REDDIT_WINDOW),
}
_BLOCK = 2**16


class _Blocks(io.RawIOBase):
    """A stream over blocks of bytes."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._rest or next(self._blocks, b"")
        size = min(len(buffer), len(block))
        buffer[:size], self._rest = block[:size], block[size:]
        return size


@contextmanager
def naming_bad_text(name: str, encoding: str | None) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        cause = f"it is not {encoding} ({error})" if encoding else NOT_UTF8
        raise ImpolitenessError(f"can't read {name}: {cause}") from None


def _blocks(file: IO[bytes], name: str, compression: str, encoding: str | None) -> Iterator[bytes]:
    if compression and not file.peek(1):  # type: ignore[attr-defined]
        raise ImpolitenessError(f"{name} is truncated: it is empty")
    stream = COMPRESSIONS[compression](file) if compression else file
    blocks = iter(partial(stream.read, _BLOCK), b"")
    try:
        with naming_bad_text(name, encoding):
            yield from map(str.encode, codecs.iterdecode(blocks, encoding)) if encoding else blocks
    except EOFError:
        raise ImpolitenessError(f"{name} is truncated: the archive ends before its data does") from None
    except (OSError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise ImpolitenessError(f"{name} is damaged or can't be read: {error}") from None


def open_stream(
    file: IO[bytes], name: str, compression: str, encoding: str | None
) -> tuple[bytes, IO[bytes]]:
    """The first block, to tell the format by, and the whole stream. Neither has a byte-order mark."""
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise ImpolitenessError(f"there is no encoding {encoding!r}") from None
    blocks = _blocks(file, name, compression, encoding)
    head = next(blocks, b"").removeprefix(codecs.BOM_UTF8)

    def whole() -> Iterator[bytes]:
        yield head
        yield from blocks

    return head, io.BufferedReader(_Blocks(filter(None, whole())), _BLOCK)
