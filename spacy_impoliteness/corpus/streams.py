"""Opens a file or standard input as plain UTF-8 bytes."""

import bz2
import codecs
import gzip
import io
import lzma
import select
import zlib
from collections.abc import Callable, Iterable, Iterator
from compression import zstd
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, Any, NamedTuple

from spacy_impoliteness.errors import ImpolitenessError

NOT_UTF8 = "it is not UTF-8; save it as UTF-8, or name its encoding, such as --encoding cp1252 or utf-16"
_REDDIT_WINDOW: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
COMPRESSIONS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": partial(zstd.open, options=_REDDIT_WINDOW),
}
BLOCK = 2**16
_LONGEST_LIVE_HEAD = 2**20
_BULK_BYTES = 2**12
_SECONDS_FOR_MORE_BULK = 0.05


class Stream(NamedTuple):
    """`head` is the start of `bytes`. On a live pipe, to read past it may be to wait."""

    head: bytes
    bytes: IO[bytes]
    is_live: bool = False


class _Blocks(io.RawIOBase):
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


def stream_of(blocks: Iterable[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Blocks(filter(None, blocks)), BLOCK)


@contextmanager
def naming_bad_text(name: str, encoding: str | None) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        cause = f"it is not {encoding} ({error})" if encoding else NOT_UTF8
        raise ImpolitenessError(f"can't read {name}: {cause}") from None


def _file_blocks(file: IO[bytes], name: str, compression: str) -> Iterator[bytes]:
    if compression and not file.peek(1):  # type: ignore[attr-defined]
        raise ImpolitenessError(f"{name} is truncated: it is empty")
    stream = COMPRESSIONS[compression](file) if compression else file
    try:
        yield from iter(partial(stream.read, BLOCK), b"")
    except EOFError:
        raise ImpolitenessError(f"{name} is truncated: the archive ends before its data does") from None
    except (OSError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise ImpolitenessError(f"{name} is damaged or can't be read: {error}") from None


def _has_paused(pipe: IO[bytes], last: bytes) -> bool:
    """A writer of bulk gets a moment to go on, so that batches stay full. A writer of lines gets none."""
    try:
        return not select.select([pipe], [], [], _SECONDS_FOR_MORE_BULK * (len(last) >= _BULK_BYTES))[0]
    except OSError:  # Windows can't tell.
        return True


def _live_blocks(pipe: Any, before_waiting: Callable[[], None]) -> Iterator[bytes]:
    while block := pipe.read1(BLOCK):
        yield block
        if _has_paused(pipe, block):
            before_waiting()


def _as_utf8(blocks: Iterator[bytes], name: str, encoding: str | None) -> Iterator[bytes]:
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise ImpolitenessError(f"there is no encoding {encoding!r}") from None
    with naming_bad_text(name, encoding):
        yield from map(str.encode, codecs.iterdecode(blocks, encoding)) if encoding else blocks


def open_stream(file: IO[bytes], name: str, compression: str, encoding: str | None) -> Stream:
    blocks = _as_utf8(_file_blocks(file, name, compression), name, encoding)
    head = next(blocks, b"").removeprefix(codecs.BOM_UTF8)
    return Stream(head, stream_of(chain([head], blocks)))


def open_live(pipe: IO[bytes], name: str, encoding: str | None, before_waiting: Callable[[], None]) -> Stream:
    """The head is what has come by the first pause after a whole line."""
    blocks = _as_utf8(_live_blocks(pipe, before_waiting), name, encoding)
    head = b""
    for block in blocks:
        head += block
        if len(head) > _LONGEST_LIVE_HEAD or (b"\n" in head and _has_paused(pipe, block)):
            break
    head = head.removeprefix(codecs.BOM_UTF8)
    return Stream(head, stream_of(chain([head], blocks)), is_live=True)
