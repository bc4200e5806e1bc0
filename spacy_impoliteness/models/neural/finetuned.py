"""A transformer that was trained as a whole on the user's labels."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.models.base import Model, Reason, Scores
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.neural.backend import Pretrained, load_pretrained, save_pretrained
from spacy_impoliteness.models.neural.occlusion import occlusion_reasons
from spacy_impoliteness.models.neural.own_words import own_words
from spacy_impoliteness.models.neural.windows import TokenWindow, Windows
from spacy_impoliteness.text.reading import Reading

_FOLDER = "transformer"


@dataclass(eq=False)
class FinetunedModel(Model):
    """A long text is read in windows, and each class gets the log-odds of its highest window.

    Attributes:
        background: In a multi-class task, the commonest class. The others' log-odds are taken against it,
            so that one hostile window is not outvoted by many that show nothing.
        scale, shift: The calibration of the log-odds.
    """

    kind = "finetuned"
    pretrained: Pretrained
    with_parent: bool
    background: int | None
    scale: Array
    shift: Array

    @property
    def wants_parent(self) -> bool:
        return self.with_parent

    @cached_property
    def cutter(self) -> Windows:
        return Windows(self.pretrained)

    def windows(self, texts: Texts) -> list[TokenWindow]:
        replies = [own_words(reading.own_text) for reading in texts.readings]
        if not self.with_parent:
            return self.cutter.of(replies)
        return self.cutter.of(replies, [own_words(Reading(text).own_text) for text in texts.parents])

    def window_logits(self, windows: list[TokenWindow]) -> Array:
        import torch

        logits = np.zeros((len(windows), len(self.head.columns)))
        with torch.inference_mode():
            for numbers, inputs in self.cutter.batches(windows):
                logits[numbers] = self.pretrained.network(**inputs).logits.cpu().numpy()
        return logits if self.background is None else logits - logits[:, [self.background]]

    def raw_logits(self, texts: Texts) -> Array:
        windows = self.windows(texts)
        logits = np.full((len(texts), len(self.head.columns)), -np.inf)
        np.maximum.at(logits, np.array([window.text for window in windows], int), self.window_logits(windows))
        return logits

    def score(self, texts: Texts) -> Scores:
        return Scores(to_probabilities(self.raw_logits(texts) * self.scale + self.shift, self.head.task))

    def reasons(self, text: Texts, column: int) -> list[Reason]:
        return occlusion_reasons(self, text, column, each_word=True)

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        save_pretrained(self.pretrained, folder / _FOLDER)
        return {
            "with_parent": self.with_parent,
            "background": self.background,
            "scale": self.scale.tolist(),
            "shift": self.shift.tolist(),
        }

    @classmethod
    def read(cls, folder: Path, own: dict[str, Any], head: Head, about: dict[str, Any]) -> FinetunedModel:
        pretrained = load_pretrained(str((folder / _FOLDER).resolve()), outputs=len(head.columns), whole=True)
        scale, shift = np.array(own["scale"], float), np.array(own["shift"], float)
        return cls(head, about, pretrained, own["with_parent"], own["background"], scale, shift)
