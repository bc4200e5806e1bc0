"""spaCy's DocBin, written in flat memory."""

import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

import srsly
from spacy.attrs import ORTH, SPACY  # type: ignore[import-not-found]
from spacy.tokens import Doc, SpanGroup
from spacy.vocab import Vocab

from spacy_impoliteness.corpus.tally import kind_of_value
from spacy_impoliteness.corpus.writers.base import Writer, as_string, framed, frames
from spacy_impoliteness.errors import ImpolitenessError

USER_DATA_KEY = "impoliteness"
_ARRAYS = ("tokens", "spaces", "lengths")
_LISTS = ("strings", "cats", "flags", "span_groups", "user_data")
_SPAN = struct.Struct(">QQQllll")
_MSGPACK_BYTES, _MSGPACK_LIST = b"\xc6", b"\xdd"


class DocBinWriter(Writer):
    """Writes the format that `DocBin` documents, rather than calling it.

    `DocBin.merge` holds every Doc in memory. `DocBin.add` makes a new msgpack packer for each span group,
    which searches spaCy's whole registry and takes several times as long as the pipeline itself.
    """

    is_streamed = False
    needs_text = True
    needs_docs = True

    def encode(self, rows: list[dict[str, Any]], docs: Sequence[Doc | None]) -> bytes:
        pack, empty = srsly.msgpack.Packer(use_bin_type=True).pack, Doc(Vocab())
        fields: dict[str, list[bytes]] = {name: [] for name in (*_ARRAYS, *_LISTS)}
        strings: set[str] = set()
        for row, found in zip(rows, docs, strict=True):
            doc = empty if found is None else found
            words, spaces = doc.to_array([ORTH, SPACY]).T
            strings.update(map(doc.vocab.strings.__getitem__, words.tolist()))
            groups = {_packed_group(group, pack, strings): [key] for key, group in doc.spans.data.items()}
            fields["tokens"].append(words.tobytes())
            fields["spaces"].append(spaces.astype(bool).tobytes())
            fields["lengths"].append(struct.pack("i", len(doc)))
            fields["cats"].append(pack(doc.cats))
            fields["flags"].append(pack({"has_unknown_spaces": False}))
            fields["span_groups"].append(pack(pack(groups) if groups else b""))
            fields["user_data"].append(pack(pack({USER_DATA_KEY: _cells(row, self.span_columns)})))
        fields["strings"] = list(map(pack, sorted(strings)))
        sizes = {
            name: sum(map(len, parts)) if name in _ARRAYS else len(parts) for name, parts in fields.items()
        }
        return framed(pack({name: (sizes[name], b"".join(parts)) for name, parts in fields.items()}))

    def convert(self, batches: Path, output: IO[bytes], metadata: dict[str, Any]) -> None:
        compressor = zlib.compressobj(level=1)
        output.writelines(map(compressor.compress, _joined(batches)))
        output.write(compressor.flush())


def _packed_group(group: SpanGroup, pack: Callable[[Any], bytes], strings: set[str]) -> bytes:
    """As `SpanGroup.to_bytes`. Adds the spans' labels and ids to `strings`."""
    spans = []
    for span in group if len(group) else ():
        strings.update((span.label_, span.id_))
        spans.append(
            _SPAN.pack(span.id, span.kb_id, span.label, span.start, span.end, span.start_char, span.end_char)
        )
    return pack({"name": group.name, "attrs": group.attrs, "spans": spans})


def _cells(row: dict[str, Any], span_columns: list[str]) -> dict[str, Any]:
    """msgpack has no room for a whole number past 64 bits, which a kept column may hold."""
    cells = {name: value for name, value in row.items() if name not in span_columns}
    for name in takewhile("status".__ne__, row):
        if kind_of_value(row[name]) == "any":
            cells[name] = as_string(row[name])
    return cells


def _joined(batches: Path) -> Iterator[bytes]:
    packer = srsly.msgpack.Packer()
    constants = {"version": "0.1", "attrs": [int(ORTH)]}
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
