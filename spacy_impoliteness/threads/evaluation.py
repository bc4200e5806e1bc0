"""Measures a tagger, or the cues alone, on labelled threads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.labelled import LabelledThreads
from spacy_impoliteness.threads.model import Memory, ThreadModel
from spacy_impoliteness.threads.observer import Observer
from spacy_impoliteness.training.metrics import decisions_by_class


class Tagging(NamedTuple):
    """What one setting gave the labelled posts."""

    setting: str
    tags: Sequence[str]
    truth: Array
    predicted: Array

    def figures(self) -> dict[str, Any]:
        """Averages are over the tags that occur."""
        posts = self.truth.sum(axis=0)
        by_tag = decisions_by_class(self.truth, self.predicted, np.ones(len(self.truth)))
        by_tag = {name: by_tag[name] for name in ("precision", "recall", "f1")}
        return {
            "setting": self.setting,
            **{f"weighted_{name}": float(own @ posts / max(posts.sum(), 1)) for name, own in by_tag.items()},
            "macro_f1": float(by_tag["f1"].sum() / max(np.count_nonzero(posts), 1)),
            "tags": [
                {
                    "tag": tag,
                    "posts": int(posts[at]),
                    **{name: float(own[at]) for name, own in by_tag.items()},
                }
                for at, tag in enumerate(self.tags)
            ],
        }


def probabilities_of(model: ThreadModel, data: LabelledThreads, gold: Array | None = None) -> Array:
    """As `ThreadTagger` gives them, or from the `gold` tags of other posts and of each post's other tags."""
    shares, seen = model.text_shares(data.texts), data.observations(model.observer)
    probabilities = np.zeros((len(data), len(model.tags)))
    memories: list[tuple[Memory, ...]] = [()]
    for number, depth in data.forest.walk():
        known = gold[number] if gold is not None and data.weights[number] else None
        probabilities[number], own = model.step(shares[number], seen[number].features, memories[depth], known)
        memories[depth + 1 :] = [own]
    return probabilities


def predicted_by(tagger: ThreadModel | Observer, data: LabelledThreads, gold: Array | None = None) -> Array:
    """With a column for each of the model's tags, or for the cues each of the data's."""
    if isinstance(tagger, ThreadModel):
        return tagger.decide(probabilities_of(tagger, data, gold))
    return np.array(
        [[tag in post.branch[0].tags for tag in data.classes] for post in data.observations(tagger)]
    )


def evaluate_tagger(tagger: ThreadModel | Observer, data: LabelledThreads) -> Tagging:
    """On the tags that it and the file share."""
    is_model = isinstance(tagger, ThreadModel)
    tags = tagger.tags if isinstance(tagger, ThreadModel) else tagger.finder.tags
    is_shared = np.isin([tag.casefold() for tag in tags], [tag.casefold() for tag in data.classes])
    if not is_shared.any():
        raise ImpolitenessError(f"the file has none of the tagger's tags: {', '.join(tags)}")
    data = data.with_tags(tags)
    truth, predicted = (
        own[data.is_labelled][:, is_shared] for own in (data.truth, predicted_by(tagger, data))
    )
    return Tagging(
        "trained" if is_model else "cues, untrained", np.array(tags)[is_shared].tolist(), truth, predicted
    )
