"""A frozen transformer that turns texts into vectors."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.backend import load_pretrained, local_revision
from spacy_impoliteness.models.neural.cache import cached
from spacy_impoliteness.models.neural.own_words import Excerpt
from spacy_impoliteness.models.neural.windows import TokenWindow, Windows

# Stored models hold the start of this text's vector, so it must never change.
_PROBE = "Why can't you read the 2 answers above, Sam?"
_PROBE_VALUES = 16
_PROBE_TOLERANCE = 0.01


class Encoder:
    """The mean of one layer's token vectors. A long text is read in windows, and all of it counts.

    Args:
        name: A model on the Hugging Face hub, or a folder.
        layer: Counted from 1; by default the last. Later layers are not run.
        revision: A commit on the hub.
    """

    def __init__(self, name: str, layer: int | None = None, revision: str | None = None) -> None:
        self.pretrained = pretrained = load_pretrained(name, revision, layers=layer)
        self._network = pretrained.network
        self._windows = Windows(pretrained)
        self.name = str(Path(name).resolve()) if Path(name).exists() else name
        self.layer: int = self._network.config.num_hidden_layers
        self.revision = pretrained.revision
        self.width: int = self._network.config.hidden_size
        self.probe: list[float] = (
            self._compute([Excerpt(_PROBE)])[0, :_PROBE_VALUES].astype(float).round(4).tolist()
        )
        self.identity = f"{self.name} {self.layer} {self.revision or self.probe}"

    def encode(self, texts: Sequence[str | Excerpt]) -> Array:
        """One row for each text or excerpt. A vector doesn't depend on the rest of the batch."""
        excerpts = [Excerpt(text) if isinstance(text, str) else text for text in texts]
        numbers = {excerpt: number for number, excerpt in enumerate(dict.fromkeys(excerpts))}
        return cached(self.identity, list(numbers), self._compute)[[numbers[each] for each in excerpts]]

    def _compute(self, excerpts: Sequence[Excerpt]) -> Array:
        """The excerpts of one text share one pass through the network."""
        import torch

        by_text = defaultdict(list)
        for row, excerpt in enumerate(excerpts):
            by_text[excerpt.text].append(row)
        windows, rows = self._windows.of(list(by_text)), list(by_text.values())
        sums = np.zeros((len(excerpts), self.width), np.float32)
        tokens = np.zeros((len(excerpts), 1), np.float32)
        for numbers, inputs in self._windows.batches(windows):
            with torch.inference_mode():
                batch = self._network(**inputs).last_hidden_state.cpu().numpy()
            for number, states in zip(numbers, batch, strict=True):
                window = windows[number]
                for row in rows[window.text]:
                    chosen = states[_tokens_within(window, excerpts[row].focus)]
                    sums[row] += chosen.sum(axis=0)
                    tokens[row] += len(chosen)
        return np.asarray(sums / np.maximum(tokens, 1))

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "layer": self.layer, "revision": self.revision, "probe": self.probe}

    @staticmethod
    def from_json(stored: dict[str, Any]) -> Encoder:
        """The same encoder again. Other weights under its name are refused."""
        encoder = shared_encoder(stored["name"], stored["layer"], stored["revision"])
        if not np.allclose(encoder.probe, stored["probe"], atol=_PROBE_TOLERANCE):
            raise ImpolitenessError(
                f"the encoder {encoder.name} gives other vectors than when this model was trained; "
                "put the earlier encoder back, or train again"
            )
        return encoder

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process loads the weights for itself."""
        return Encoder.from_json, (self.to_json(),)


def _tokens_within(window: TokenWindow, focus: tuple[int, int] | None) -> slice | list[int]:
    if focus is None:
        return slice(len(window.ids))
    return [token for token, (start, end) in enumerate(window.places) if end > focus[0] and start < focus[1]]


def shared_encoder(name: str, layer: int | None = None, revision: str | None = None) -> Encoder:
    """Models that use the same encoder hold one copy of it, until its folder changes."""
    folder = Path(name)
    files = sorted(folder.resolve().iterdir()) if folder.is_dir() else []
    revision = revision or local_revision(name)
    return _encoder(name, layer, revision, tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=3)
def _encoder(name: str, layer: int | None, revision: str | None, _files: object) -> Encoder:
    return Encoder(name, layer, revision)
