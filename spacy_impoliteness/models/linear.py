"""The linear model: a weight for each feature of each group and view, with the calibration folded in."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import import_module
from math import exp
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model, QuestionScore, Reason, Scores
from spacy_impoliteness.models.cases import Cases, Texts
from spacy_impoliteness.models.groups.base import Group, ScorerOfFew
from spacy_impoliteness.models.groups.rules import Findings
from spacy_impoliteness.models.head import Array, Head, to_probabilities
from spacy_impoliteness.models.matrices import sum_by
from spacy_impoliteness.models.neural.occlusion import occlusion_reasons

# Raise this when a group's features change, and keep the old way for the models that have the old number.
FEATURE_VERSION = 1

_FEW_CASES, _LARGEST_EXPONENT = 4, 700
_WEIGHTS = "weights.npz"
_SETTINGS = "features.json.gz"
_GROUPS = {
    "words": ("ngrams", "WordNgrams"),
    "chars": ("ngrams", "CharacterNgrams"),
    "vectors": ("ngrams", "WordVectors"),
    "lists": ("lists", "ListedWords"),
    "spans": ("spans", "SpanScores"),
    "counts": ("counts", "Counted"),
    "rules": ("rules", "Findings"),
    "tfidf": ("tfidf", "Tfidf"),
    "keywords": ("tfidf", "Keywords"),
    "encoder": ("encoder", "Encoded"),
}


@dataclass(frozen=True)
class Part:
    """The weights of one group in one view. `keys` is sorted, and `weights` has a row for each."""

    group: Group
    view: str
    keys: Array
    weights: Array

    def weigh(self, keys: Array, column: int | slice = slice(None)) -> Array:
        """A feature that the model hasn't met weighs nothing."""
        at = self.keys[:-1].searchsorted(keys)
        return np.asarray((self.weights.take(at, axis=0) * (self.keys.take(at) == keys)[:, None])[:, column])

    def logits(self, cases: Cases) -> Array | float:
        matrix = self.group.matrix(cases, self.view)
        return matrix.dot(self.weigh(matrix.keys)) if len(matrix.keys) else 0.0


def merged(parts: Iterable[Part]) -> list[Part]:
    """One part for each group and view, with sorted keys and the weights rounded as they will be stored."""
    alike: dict[tuple[str, str], list[Part]] = {}
    for part in parts:
        if len(part.keys):
            alike.setdefault((part.group.identity, part.view), []).append(part)
    result = []
    for same in alike.values():
        keys, places = np.unique(np.concatenate([part.keys for part in same]), return_inverse=True)
        weights = sum_by(places, np.concatenate([part.weights for part in same]), len(keys))
        result.append(replace(same[0], keys=keys, weights=weights.astype(np.float16).astype(np.float32)))
    return result


@dataclass(eq=False)
class LinearModel(Model):
    """With `questions`, each question gets a score, and a text the highest of them (0 if it asks none)."""

    kind = "linear"
    parts: list[Part]
    bias: Array
    questions: Findings | None = None
    parsed: bool = False

    @property
    def wants_parent(self) -> bool:
        return any("parent" in part.group.settings.get("views", [part.view]) for part in self.parts)

    @property
    def wants_parse(self) -> bool:
        return self.parsed

    def cases(self, texts: Texts) -> Cases:
        return texts.cases(self.questions.ruleset if self.questions else None, self.parsed)

    def logits(self, cases: Cases) -> Array:
        logits = np.zeros((len(cases), 1)) + self.bias
        for part in self.parts if len(cases) else ():
            logits += part.logits(cases)
        return logits

    @cached_property
    def _scorers_of_few(self) -> list[ScorerOfFew]:
        return [
            part.group.scorer_of_few(
                part.view, dict(zip(part.keys.tolist(), part.weights[:, 0].tolist(), strict=True))
            )
            for part in self.parts
        ]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_scorers_of_few"}

    def _probabilities(self, cases: Cases, is_one_text: bool) -> Array:
        if not (is_one_text and self.parts) or len(self.bias) > 1 or len(cases) > _FEW_CASES:
            return to_probabilities(self.logits(cases), self.head.task)
        scorers, bias = self._scorers_of_few, self.bias.item()
        shares = zip(*[scorer(cases) for scorer in scorers], strict=True)
        return np.array([1 / (1 + exp(min(-sum(own, bias), _LARGEST_EXPONENT))) for own in shares])[:, None]

    def score(self, texts: Texts) -> Scores:
        cases = self.cases(texts)
        if not len(cases):  # Most texts ask no question.
            return Scores(np.zeros((len(texts), len(self.bias))))
        probabilities = self._probabilities(cases, len(texts) == 1)
        if self.questions is None:
            return Scores(probabilities)
        questions = map(
            QuestionScore, cases.owners.tolist(), cases.view("question"), probabilities.tolist(), strict=True
        )
        return Scores(cases.highest(probabilities, len(texts)), tuple(questions))

    def reasons(self, text: Texts, column: int) -> list[Reason]:
        cases = self.cases(text)
        if not len(cases):
            return []
        case = int(self.logits(cases)[:, column].argmax()) if len(cases) > 1 else 0
        reasons: list[Reason] = []
        for part in self.parts:
            own = part.group.reasons(cases, part.view, case, partial(part.weigh, column=column))
            if part.view == "parent":
                own = (reason._replace(name=f"parent: {reason.name}", places=()) for reason in own)
            reasons += own
        if any(part.group.kind == "encoder" for part in self.parts):
            reasons += occlusion_reasons(self, text, column)
        return reasons

    @property
    def _groups(self) -> list[Group]:
        return [part.group for part in self.parts] + ([self.questions] if self.questions else [])

    @property
    def feature_versions(self) -> list[str]:
        return [group.version for group in self._groups]

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        groups = {group.identity: group for group in self._groups}
        numbers = {identity: number for number, identity in enumerate(groups)}
        stored = [{"kind": group.kind, "settings": group.write(folder, live)} for group in groups.values()]
        (folder / _SETTINGS).write_bytes(gzip.compress(json.dumps(stored).encode(), mtime=0))
        arrays: dict[str, Any] = {}
        for number, part in enumerate(self.parts):
            # The steps between sorted keys are small, so they compress.
            arrays[f"key_steps_{number}"] = np.diff(part.keys, prepend=np.uint32(0))
            arrays[f"weights_{number}"] = part.weights.astype(np.float16)
        np.savez_compressed(folder / _WEIGHTS, **arrays)
        return {
            "feature_version": FEATURE_VERSION,
            "bias": self.bias.tolist(),
            "parsed": self.parsed,
            "questions": self.questions and numbers[self.questions.identity],
            "parts": [
                {"kind": part.group.kind, "group": numbers[part.group.identity], "view": part.view}
                for part in self.parts
            ],
        }

    @classmethod
    def read(cls, folder: Path, own: dict[str, Any], head: Head, about: dict[str, Any]) -> LinearModel:
        stored = json.loads(gzip.decompress((folder / _SETTINGS).read_bytes()))
        if own["feature_version"] > FEATURE_VERSION or any(group["kind"] not in _GROUPS for group in stored):
            raise ImpolitenessError(f"{folder} uses features of a later release; upgrade spacy-impoliteness")
        groups = [
            _group_class(group["kind"]).read(folder, group["settings"], own["live"]) for group in stored
        ]
        with np.load(folder / _WEIGHTS, allow_pickle=False) as arrays:
            parts = [
                Part(
                    groups[part["group"]],
                    part["view"],
                    np.cumsum(arrays[f"key_steps_{number}"], dtype=np.uint32),
                    arrays[f"weights_{number}"].astype(np.float32),
                )
                for number, part in enumerate(own["parts"])
            ]
        if any(part.weights.shape != (len(part.keys), len(head.columns)) for part in parts):
            raise ValueError("the weights don't fit the classes")
        questions = None if own["questions"] is None else groups[own["questions"]]
        return cls(head, about, parts, np.array(own["bias"], float), questions, own["parsed"])


def _group_class(kind: str) -> Any:
    module, name = _GROUPS[kind]
    return getattr(import_module(f"{__package__}.groups.{module}"), name)
