"""A trained thread tagger: one linear classifier for each tag.

A post's features are weighed once, giving a *share* of score for itself and for each of the next posts down
its branch. The shares that reach a post add up to its first scores. Those of the other tags, and of the
posts above it, then correct each score.
"""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Stored
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.groups.rules import Findings
from spacy_impoliteness.models.groups.tfidf import Tfidf
from spacy_impoliteness.models.head import Array, Head, Threshold, to_probabilities
from spacy_impoliteness.models.linear import LinearModel, Part
from spacy_impoliteness.models.storage import read_model
from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.threads.observer import Observer
from spacy_impoliteness.threads.scheme import NEGATIVE_TONE

# Raise this when features.py or cues.py change a feature, and keep the old way for the old number.
THREAD_FEATURE_VERSION = 2
SHIPPED_FOLDER = Path(__file__).parent / "weights"
_ARRAYS, _SETTINGS = "thread_weights.npz", "thread_features.json.gz"
_ARRAY_NAMES = ("weights", "rates", "context", "scale", "shift")


class Memory(NamedTuple):
    """What a post hands down: its shares, a row for each distance, and how its tags differ from the usual."""

    shares: Array
    signal: Array


def share_head(tags: Sequence[str], history: int) -> Head:
    return Head("multilabel", [f"{tag} +{distance}" for distance in range(history + 1) for tag in tags], {})


@dataclass(eq=False)
class ThreadModel(Stored):
    """
    Attributes:
        text: The shares from the features that the scorers have too.
        names: The features of `features.py`. `weights` has a row of shares for each.
        rates: How common each tag is.
        context: From the signals of a post and of those above it to the correction of each score.
        scale, shift: From scores to log-odds.
        least_negativity: A tag of negative tone needs the probabilities of all four to add up to this.
    """

    kind = "threads"
    history: int
    observer: Observer
    text: LinearModel
    names: list[str]
    weights: Array
    rates: Array
    context: Array
    scale: Array
    shift: Array
    least_negativity: float = 0.0

    @staticmethod
    def load(folder: StrPath) -> ThreadModel:
        return read_model(Path(folder), ThreadModel)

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
        known = {self._rows[name]: value for name, value in features.items() if name in self._rows}
        shares = text_shares + np.array(list(known.values())) @ self.weights[list(known)]
        # A post without text hands down what an average post does, not what a very short one would.
        has_text = bool(features)
        shares = shares.reshape(self.history + 1, -1) * has_text
        scores = shares[0] + sum(memory.shares[distance] for distance, memory in enumerate(earlier, 1))
        signal = (scores if gold is None else gold - self.rates - scores) * has_text
        signals = np.concatenate([signal, *(memory.signal for memory in earlier)])
        corrected = scores + signals @ self.context[: len(signals)]
        probabilities = to_probabilities(corrected * self.scale + self.shift, "multilabel")
        return probabilities, (Memory(shares, signal), *earlier)[: self.history]

    def decide(self, probabilities: Array, threshold: Threshold = "default") -> Array:
        """True for each tag that is given. A number is the only test that a tag then has to pass."""
        chosen = self.head.decide(probabilities, threshold)
        if self.least_negativity and isinstance(threshold, str):
            is_negative = [tag in NEGATIVE_TONE for tag in self.tags]
            chosen[..., is_negative] &= (probabilities @ is_negative >= self.least_negativity)[..., None]
        return chosen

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
            "least_negativity": self.least_negativity,
            "text": self.text.write(folder, live),
        }

    @classmethod
    def read(cls, folder: Path, own: dict[str, Any], head: Head, about: dict[str, Any]) -> ThreadModel:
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
            arrays, names = {name: stored[name] for name in _ARRAY_NAMES}, settings["names"]
            if own["feature_version"] == 1:
                text.parts += _stems_of_version_1(names, stored["rarity"], arrays["weights"])
        return cls(
            head,
            about,
            own["history"],
            observer,
            text,
            names,
            **arrays,
            least_negativity=own.get("least_negativity", 0),
        )


def _stems_of_version_1(names: list[str], rarity: Array, weights: Array) -> list[Part]:
    """It had the TF-IDF of each word's first five letters among its named features."""
    stems = sorted((int(name[5:]), row) for row, name in enumerate(names) if name.startswith("stem:"))
    keys, rows = np.array(stems, np.uint32).reshape(-1, 2).T
    group = Tfidf(letters=5, keys=keys.tolist(), idf=rarity[rows].tolist())
    return [Part(group, "text", keys, weights[rows])] if stems else []


@cache
def shipped_model(name: str) -> ThreadModel:
    return ThreadModel.load(SHIPPED_FOLDER / name)
