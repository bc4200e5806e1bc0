"""A trained thread tagger: one linear classifier for each tag.

A post's features are weighed once, giving a *share* of score for itself and for each of the next posts down
its branch. The shares that reach a post add up to its first scores. Those of the other tags, and of the
posts above it, then correct each score.
"""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model, Reason, Scores
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.groups.rules import Findings
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.linear import LinearModel
from spacy_impoliteness.models.storage import load_model
from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.threads.features import known_values
from spacy_impoliteness.threads.observer import Observer

# Raise this when features.py or cues.py change a feature, and keep the old way for the old number.
THREAD_FEATURE_VERSION = 1
_ARRAYS, _SETTINGS = "thread_weights.npz", "thread_features.json.gz"
_ARRAY_NAMES = ("rarity", "weights", "rates", "context", "scale", "shift")


class Memory(NamedTuple):
    """What a post hands down: its shares, a row for each distance, and how its tags differ from the usual."""

    shares: Array
    signal: Array


def share_head(tags: Sequence[str], history: int) -> Head:
    return Head("multilabel", [f"{tag} +{distance}" for distance in range(history + 1) for tag in tags], {})


def context_row(signal: Array, earlier: Sequence[Memory], history: int) -> Array:
    missing = np.zeros((history - len(earlier)) * len(signal))
    return np.concatenate([signal, *(memory.signal for memory in earlier), missing])


@dataclass(eq=False)
class ThreadModel(Model):
    """
    Attributes:
        text: The shares from the features that the scorers have too.
        names: The features of `features.py`. `weights` has a row of shares for each.
        rarity: The inverse document frequency of each that is a stem, and 0 for the others.
        rates: How common each tag is.
        context: From `context_row` to the correction of each score.
        scale, shift: From scores to log-odds.
    """

    kind = "threads"
    history: int
    observer: Observer
    text: LinearModel
    names: list[str]
    rarity: Array
    weights: Array
    rates: Array
    context: Array
    scale: Array
    shift: Array

    @staticmethod
    def load(folder: StrPath) -> "ThreadModel":
        model = load_model(Path(folder), kind=ThreadModel)
        assert isinstance(model, ThreadModel)
        return model

    @property
    def tags(self) -> list[str]:
        return self.head.classes

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def text_shares(self, texts: Texts) -> Array:
        return self.text.logits(self.text.cases(texts))

    def step(
        self,
        text_shares: Array,
        features: dict[str, float],
        earlier: Sequence[Memory],
        gold: Array | None = None,
    ) -> tuple[Array, tuple[Memory, ...]]:
        """A post's probabilities, and the memories for its replies. Only an evaluation gives `gold` tags."""
        rows, values = known_values(features, self._rows, self.rarity)
        shares = text_shares + values @ self.weights[rows]
        # A post without text hands down what an average post does, not what a very short one would.
        has_text = bool(features)
        shares = shares.reshape(self.history + 1, -1) * has_text
        scores = shares[0] + sum(memory.shares[distance] for distance, memory in enumerate(earlier, 1))
        signal = (scores if gold is None else gold - self.rates - scores) * has_text
        corrected = scores + context_row(signal, earlier, self.history) @ self.context
        probabilities = to_probabilities(corrected * self.scale + self.shift, "multilabel")
        return probabilities, (Memory(shares, signal), *earlier)[: self.history]

    @property
    def wants_parent(self) -> bool:
        return False

    def score(self, texts: Texts) -> Scores:
        """Each text as the opening post of a thread."""
        features = (self.observer.observe(reading, None, ()).features for reading in texts.readings)
        rows = [self.step(*post, ())[0] for post in zip(self.text_shares(texts), features, strict=True)]
        return Scores(np.array(rows).reshape(len(texts), len(self.tags)))

    def reasons(self, text: Texts, column: int) -> list[Reason]:
        """What the text's own words and counts add to a tag's log-odds."""
        scale = float(self.scale[column])
        return [reason._replace(weight=reason.weight * scale) for reason in self.text.reasons(text, column)]

    @property
    def feature_versions(self) -> list[str]:
        return self.text.feature_versions + [ruleset.digest for ruleset in self.observer.finder.rulesets]

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        rules = [Findings.of(ruleset).write(folder, live) for ruleset in self.observer.finder.rulesets]
        settings = json.dumps({"names": self.names, "rules": rules}).encode()
        (folder / _SETTINGS).write_bytes(gzip.compress(settings, mtime=0))
        np.savez_compressed(folder / _ARRAYS, **{name: getattr(self, name) for name in _ARRAY_NAMES})
        return {
            "feature_version": THREAD_FEATURE_VERSION,
            "history": self.history,
            "text": self.text.write(folder, live),
        }

    @classmethod
    def read(cls, folder: Path, own: dict[str, Any], head: Head, about: dict[str, Any]) -> "ThreadModel":
        if own["feature_version"] > THREAD_FEATURE_VERSION:
            raise ImpolitenessError(f"{folder} uses features of a later release; upgrade spacy-impoliteness")
        settings = json.loads(gzip.decompress((folder / _SETTINGS).read_bytes()))
        observer = Observer.of(
            [Findings.read(folder, rules, own["live"]).ruleset for rules in settings["rules"]]
        )
        text = LinearModel.read(
            folder, own["text"] | {"live": own["live"]}, share_head(head.classes, own["history"]), {}
        )
        with np.load(folder / _ARRAYS, allow_pickle=False) as stored:
            arrays = {name: stored[name] for name in _ARRAY_NAMES}
        if arrays["weights"].shape != (len(settings["names"]), len(text.head.classes)):
            raise ValueError("the weights don't fit the tags")
        return cls(head, about, own["history"], observer, text, settings["names"], **arrays)
