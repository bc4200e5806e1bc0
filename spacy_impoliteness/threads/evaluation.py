"""Measures tagging on trees that training did not see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.threads.cues import cue_rulesets
from spacy_impoliteness.threads.labelled import LabelledThreads
from spacy_impoliteness.threads.model import Memory, ThreadModel
from spacy_impoliteness.threads.observer import Observer


@dataclass(frozen=True)
class Result:
    """The predictions of one setting for the labelled posts. Averages are over the tags that occur."""

    setting: str
    tags: Sequence[str]
    truth: Array
    predicted: Array

    def by_tag(self) -> list[dict[str, Any]]:
        right, true, given = (
            flags.sum(axis=0) for flags in (self.truth & self.predicted, self.truth, self.predicted)
        )
        return [
            {
                "tag": tag,
                "posts": int(true[column]),
                "precision": float(right[column] / max(given[column], 1)),
                "recall": float(right[column] / max(true[column], 1)),
                "f1": float(2 * right[column] / max(true[column] + given[column], 1)),
            }
            for column, tag in enumerate(self.tags)
        ]

    def summary(self) -> dict[str, Any]:
        rows = [row for row in self.by_tag() if row["posts"]]
        posts = [row["posts"] for row in rows]
        weighted = {
            f"weighted_{name}": float(np.average([row[name] for row in rows], weights=posts)) if rows else 0.0
            for name in ("precision", "recall", "f1")
        }
        macro = float(np.mean([row["f1"] for row in rows])) if rows else 0.0
        return {"setting": self.setting, **weighted, "macro_f1": macro}


def result_of(setting: str, data: LabelledThreads, predicted: Array) -> Result:
    return Result(setting, data.tags, data.truth[data.is_labelled], predicted[data.is_labelled])


def joined(results: Sequence[Result]) -> Result:
    """The folds of one setting as one."""
    truth, predicted = (
        np.vstack([getattr(result, name) for result in results]) for name in ("truth", "predicted")
    )
    return replace(results[0], truth=truth, predicted=predicted)


def probabilities_of(model: ThreadModel, data: LabelledThreads, gold: Array | None = None) -> Array:
    """As `ThreadTagger` gives them, or from the `gold` tags of other posts and of each post's other tags."""
    shares, features = model.text_shares(data.texts), data.features(model.observer)
    probabilities = np.zeros((len(data.posts), len(model.tags)))
    memories: list[tuple[Memory, ...]] = [()]
    for number, depth in data.forest.walk():
        known = gold[number] if gold is not None and data.is_labelled[number] else None
        probabilities[number], own = model.step(shares[number], features[number], memories[depth], known)
        memories[depth + 1 :] = [own]
    return probabilities


def predicted_by(model: ThreadModel, data: LabelledThreads, gold: Array | None = None) -> Array:
    return model.head.decide(probabilities_of(model, data, gold))


def predicted_by_cues(observer: Observer, data: LabelledThreads) -> Array:
    return np.array(
        [[tag in post.branch[0].tags for tag in data.tags] for post in data.observations(observer)]
    )


def _masked(gold: Array, share: float, rates: Array, random: np.random.Generator) -> Array:
    return np.asarray(gold & (random.random(gold.shape) >= share))


def _with_extra(gold: Array, counts: Array, rates: Array, random: np.random.Generator) -> Array:
    """Gives each post so many more tags, drawn by how common they are."""
    noisy = gold.copy()
    for row in np.flatnonzero(counts):
        noisy[row, random.choice(len(rates), counts[row], p=rates / rates.sum())] = True
    return noisy


def _replaced(gold: Array, share: float, rates: Array, random: np.random.Generator) -> Array:
    kept = _masked(gold, share, rates, random)
    return _with_extra(kept, (gold & ~kept).sum(axis=1), rates, random)


def _added(gold: Array, share: float, rates: Array, random: np.random.Generator) -> Array:
    return _with_extra(gold, random.binomial(gold.sum(axis=1), share), rates, random)


_NOISES: dict[str, Callable[..., Array]] = {"masked": _masked, "replaced": _replaced, "added": _added}
_NOISE_SHARES = (0.1, 0.2, 0.5)


def noisy_tags(gold: Array, rates: Array, seed: int = 0) -> Iterator[tuple[str, Array]]:
    """The paper's test: a share of the gold tags is masked or replaced, or as many are added."""
    random = np.random.default_rng(seed)
    for name, spoil in _NOISES.items():
        for share in _NOISE_SHARES:
            yield f"{share:.0%} {name}", spoil(gold, share, rates, random)


def evaluate_model(folder: StrPath, data: LabelledThreads) -> Result:
    """On the tags that the model and the file share."""
    model = ThreadModel.load(folder)
    shared = _shared_tags(model.tags, data, "the model")
    predicted = predicted_by(model, data)[:, list(map(model.tags.index, shared))]
    return result_of("trained", data.with_tags(shared), predicted)


def evaluate_cues(data: LabelledThreads, rules: Sequence[StrPath] = ()) -> Result:
    observer = Observer.of(cue_rulesets(read_sources(rules)))
    data = data.with_tags(_shared_tags(observer.finder.tags, data, "the cue rules"))
    return result_of("cues, untrained", data, predicted_by_cues(observer, data))


def _shared_tags(tags: Sequence[str], data: LabelledThreads, owner: str) -> list[str]:
    shared = [tag for tag in tags if tag.casefold() in map(str.casefold, data.tags)]
    if not shared:
        raise ImpolitenessError(f"the file has none of the tags of {owner}: {', '.join(tags)}")
    return shared


def as_table(rows: list[dict[str, Any]]) -> str:
    from pandas import DataFrame

    frame = DataFrame(rows).rename(columns=lambda name: name.replace("_", " ").replace("f1", "F1"))
    return str(frame.set_index(frame.columns[0]).rename_axis(None).to_string(float_format="{:.3f}".format))
