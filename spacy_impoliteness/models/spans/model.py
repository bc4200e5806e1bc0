"""A span model: its networks, and what their outputs mean."""

import gzip
import hashlib
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, count, islice, repeat
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.errors import MissingExtraError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.spans.adapter import Adapter
from spacy_impoliteness.models.spans.light import LightNetwork
from spacy_impoliteness.models.spans.pieces import PIECE, Vocabulary, Window, window_of
from spacy_impoliteness.text.reading import Reading

HEADER = "spans.json"
VOCABULARY = "vocabulary.json.gz"
LIGHT = "light.npz"
ENCODER = "encoder.onnx"
ADAPTER = "adapter.npz"

FLOOR = -12.0  # The logit where there is nothing to read.
_RUN_BYTES = 2048  # So many pieces' states stay in the processor's cache.


@dataclass(frozen=True)
class Meaning:
    """What `spans.json` says of the outputs.

    Attributes:
        outputs: Their names, in order.
        families: For each output that says whether there is a span at all, the labels it may take. A label
            belongs to the last family that lists it.
        calibration: For each family, the slope and intercept that turn its logit into true log-odds.
        agreement: By certainty, the log-odds that a rule of the same family adds.
        gate: For each output, the early logit above which a window is read in full.
        sentence_gate: The same for a short sentence. It is read alone too, so that kind words around it
            can't hide it, and each of its pieces keeps the higher logit.
        encoder_share: The encoder's part in each logit. The light network has the rest.
    """

    outputs: list[str]
    families: dict[str, list[str]]
    calibration: dict[str, list[float]]
    agreement: dict[str, float]
    gate: list[float]
    sentence_gate: list[float]
    encoder_share: float = 0.0

    @property
    def family_of(self) -> dict[str, str]:
        return {label: family for family, labels in self.families.items() for label in labels}


class Seen(NamedTuple):
    """A window's highest logits, and those of each piece unless it was plainly harmless."""

    window: Window
    highest: Array
    by_piece: Array | None


class SpanModel:
    """`files` is all of it, so that it can be stored and sent as it is."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.meaning = Meaning(**json.loads(files[HEADER])["meaning"])
        self.column = {name: number for number, name in enumerate(self.meaning.outputs)}
        self.vocabulary = Vocabulary(**json.loads(gzip.decompress(files[VOCABULARY])))
        self.light = LightNetwork(_arrays(files[LIGHT]))
        self._gates = np.array([self.meaning.gate, self.meaning.sentence_gate], np.float32)
        self._encoder = _open_encoder(files[ENCODER]) if ENCODER in files else None
        self._adapter = Adapter(**_arrays(files[ADAPTER])) if ADAPTER in files else None

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(b"".join(self.files[name] for name in sorted(self.files))).hexdigest()[:12]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.files,)

    def see(self, readings: Sequence[Reading]) -> list[list[Seen]]:
        """The windows of each reading, which remembers them."""
        key = self.version
        new = {reading: self.vocabulary.windows(reading) for reading in readings if key not in reading.memo}
        seen = (one for run in _runs(new) for one in self._see(run))
        for reading, windows in new.items():
            reading.memo[key] = [next(seen) for _ in windows]
        return [reading.memo[key] for reading in readings]

    def _see(self, windows: list[Window]) -> Iterator[Seen]:
        sentences = [window.ids[part] for window in windows for part in window.short]
        texts = [window.ids for window in windows] + sentences
        early, further, states = self.light.run(texts, self._gates.repeat((len(windows), len(sentences)), 0))
        if not len(states):
            return map(Seen, windows, early, repeat(None), strict=False)
        by_piece = self._by_piece(texts, further.tolist(), states)
        alone = iter(by_piece[len(windows) :])
        return (
            _with_sentences(window, highest, own, islice(alone, len(window.short)))
            for window, highest, own in zip(windows, early, by_piece, strict=False)
        )

    def _by_piece(self, texts: list[bytes], further: list[bool], states: Array) -> list[Array | None]:
        """The logits of those texts that passed the gate, whose `states` lie end to end."""
        logits, start = self.light.logits(states), 0
        found: list[Array | None] = [None] * len(texts)
        for number in compress(count(), further):
            ids = np.frombuffer(texts[number], PIECE)
            rows = slice(start, start + len(ids))
            own, start = logits[rows], rows.stop
            if self._encoder:
                own = own + self.meaning.encoder_share * (self._encoder(ids) - own)
            found[number] = self._adapter.adapt(ids, states[rows], own) if self._adapter else own
        return found

    def see_within(self, reading: Reading, seen: Seen, start: int, end: int) -> Seen | None:
        """A window as it looks without its words outside `start:end`, or None if none is left."""
        start, end = max(start, seen.window.start), min(end, seen.window.end)
        if seen.by_piece is None or (start, end) == seen.window[:2]:
            return seen
        if (key := (self.version, start, end)) not in reading.memo:
            window = window_of(reading, self._pieces(reading), start, end)
            reading.memo[key] = next(self._see([window])) if window.ids else None
        within: Seen | None = reading.memo[key]
        return within

    def _pieces(self, reading: Reading) -> list[bytes]:
        if (key := (self.version, "pieces")) not in reading.memo:
            reading.memo[key] = self.vocabulary.own_pieces(reading)
        pieces: list[bytes] = reading.memo[key]
        return pieces

    def by_word(self, reading: Reading, seen: Seen) -> Array:
        """A row of logits for each word of a window. A word that isn't shown goes with the one before it."""
        assert seen.by_piece is not None
        start, end = seen.window[:2]
        pieces = self._pieces(reading)[start:end]
        firsts = list(accumulate(map(len, filter(None, pieces)), initial=0))
        shown = np.full((len(firsts), len(seen.highest)), FLOOR, seen.by_piece.dtype)
        np.maximum.reduceat(seen.by_piece, np.array(firsts[:-1]) // PIECE.itemsize, out=shown[1:])
        return shown.take(list(accumulate(map(bool, pieces), initial=0))[1:], axis=0)


def _with_sentences(window: Window, early: Array, own: Array | None, alone: Iterator[Array | None]) -> Seen:
    for part, logits in zip(window.short, alone, strict=True):
        if logits is not None:
            if own is None:
                own = np.tile(early, (len(window.ids) // PIECE.itemsize, 1))
            # A user's own outputs were calibrated on whole windows, and come last.
            rows = own[part.start // PIECE.itemsize : part.stop // PIECE.itemsize, : len(early)]
            np.maximum(rows, logits[:, : len(early)], out=rows)
    return Seen(window, early if own is None else own.max(axis=0), own)


def _runs(windows: Mapping[Reading, list[Window]]) -> Iterator[list[Window]]:
    run: list[Window] = []
    size = 0
    for window in (window for own in windows.values() for window in own):
        run.append(window)
        size += len(window.ids)
        if size > _RUN_BYTES:
            yield run
            run, size = [], 0
    if run:
        yield run


def _arrays(stored: bytes) -> dict[str, Array]:
    with np.load(io.BytesIO(stored), allow_pickle=False) as arrays:
        return dict(arrays)


def _open_encoder(stored: bytes) -> Callable[[Array], Array]:
    try:
        import onnxruntime
    except ImportError:
        raise MissingExtraError.naming("accurate", "The accurate tier") from None
    onnxruntime.disable_telemetry_events()
    # One thread survives a fork, and leaves the other cores to workers.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(stored, options, providers=["CPUExecutionProvider"])
    # One window at a time: int8 is scaled by the largest value, so a batch would colour its members.
    return lambda ids: session.run(None, {"ids": ids.astype(np.int64)})[0]
