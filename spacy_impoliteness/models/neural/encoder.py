"""A frozen transformer that turns texts into vectors."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.backend import load_pretrained
from spacy_impoliteness.models.neural.cache import cached
from spacy_impoliteness.models.neural.windows import Windows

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
        pretrained = load_pretrained(name, revision, layers=layer)
        self._network = pretrained.network
        self._windows = Windows(pretrained)
        self.name = str(Path(name).resolve()) if Path(name).exists() else name
        self.layer: int = self._network.config.num_hidden_layers
        self.revision = pretrained.revision
        self.width: int = self._network.config.hidden_size
        self.probe: list[float] = self._compute([_PROBE])[0, :_PROBE_VALUES].astype(float).round(4).tolist()
        self.identity = f"{self.name} {self.layer} {self.revision or self.probe}"

    def encode(self, texts: Sequence[str]) -> Array:
        """One row for each text. A text's vector doesn't depend on the rest of the batch."""
        numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
        return cached(self.identity, list(numbers), self._compute)[[numbers[text] for text in texts]]

    def _compute(self, texts: Sequence[str]) -> Array:
        import torch

        windows = self._windows.of(texts)
        sums = np.zeros((len(texts), self.width), np.float32)
        tokens = np.zeros((len(texts), 1), np.float32)
        with torch.inference_mode():
            for numbers, inputs in self._windows.batches(windows):
                mask = inputs["attention_mask"].unsqueeze(-1)
                states = self._network(**inputs).last_hidden_state
                owners = [windows[number].text for number in numbers]
                np.add.at(sums, owners, (states * mask).sum(1).cpu().numpy())
                np.add.at(tokens, owners, mask.sum(1).cpu().numpy())
        return np.asarray(sums / np.maximum(tokens, 1))

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "layer": self.layer, "revision": self.revision, "probe": self.probe}

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Encoder":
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


def shared_encoder(name: str, layer: int | None = None, revision: str | None = None) -> Encoder:
    """Models that use the same encoder hold one copy of it, until its folder changes."""
    folder = Path(name)
    files = sorted(folder.resolve().iterdir()) if folder.is_dir() else []
    return _encoder(name, layer, revision, tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=3)
def _encoder(name: str, layer: int | None, revision: str | None, _files: object) -> Encoder:
    return Encoder(name, layer, revision)
