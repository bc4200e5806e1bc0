"""spaCy's DocBin, written in flat memory."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import srsly
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_impoliteness.corpus.writers.base import Writer, as_string, framed, frames
from spacy_impoliteness.errors import ImpolitenessError

USER_DATA_KEY = "impoliteness"
_ARRAYS = ("tokens", "spaces", "lengths")
_LISTS = ("strings", "cats", "flags", "span_groups", "user_data")
_MSGPACK_BYTES, _MSGPACK_LIST = b"\xc6", b"\xdd"


def _empty_bin() -> DocBin:
    return DocBin(["ORTH"], store_user_data=True)


class DocBinWriter(Writer):
    """`DocBin.merge` holds every Doc in memory, so the batches are joined field by field instead."""

    is_streamed = False

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Doc | None]) -> bytes:
        batch, vocab, pack = _empty_bin(), Vocab(), srsly.msgpack.Packer(use_bin_type=True).pack
        for row, found in zip(rows, docs, strict=True):
            doc = Doc(vocab) if found is None else found
            doc.user_data[USER_DATA_KEY] = {
                name: as_string(value) if isinstance(value, int) and value.bit_length() > 63 else value
                for name, value in row.items()
                if name != "spans"
            }
            batch.add(doc)
        fields = srsly.msgpack_loads(zlib.decompress(batch.to_bytes()))
        packed = {name: (len(fields[name]), fields[name]) for name in _ARRAYS}
        for name in _LISTS:
            packed[name] = len(fields[name]), b"".join(map(pack, fields[name]))
        return framed(srsly.msgpack_dumps(packed))

    def convert(self, batches: Path, output: IO[bytes], metadata: dict[str, Any]) -> None:
        compressor = zlib.compressobj(level=1)
        output.writelines(map(compressor.compress, _joined(batches)))
        output.write(compressor.flush())


def _joined(batches: Path) -> Iterator[bytes]:
    """The msgpack map that the DocBin class documents."""
    empty, packer = _empty_bin(), srsly.msgpack.Packer()
    constants = {"version": empty.version, "attrs": empty.attrs}
    sizes = dict.fromkeys((*_ARRAYS, *_LISTS), 0)
    for frame in frames(batches):
        for name, (size, _) in srsly.msgpack_loads(frame).items():
            sizes[name] += size
    if max(sizes.values()) >= 2**32:
        raise ImpolitenessError(
            "a DocBin holds at most 500 million tokens; split the input, or write Parquet"
        )
    yield packer.pack_map_header(len(constants) + len(sizes))
    for name, value in constants.items():
        yield packer.pack(name) + packer.pack(value)
    for name, size in sizes.items():
        yield (
            packer.pack(name)
            + (_MSGPACK_BYTES if name in _ARRAYS else _MSGPACK_LIST)
            + size.to_bytes(4, "big")
        )
        for frame in frames(batches):
            yield srsly.msgpack_loads(frame)[name][1]
