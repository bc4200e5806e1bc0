"""Trains a scorer from Python.

data = make_dataset(texts, labels)
save_model(train(data), "my-model")
"""

import numpy as np

from spacy_impoliteness import __version__
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.storage import load_model, save_model
from spacy_impoliteness.training.dataset import Dataset, make_dataset, read_dataset
from spacy_impoliteness.training.extra import require_train_extra
from spacy_impoliteness.training.settings import Settings, changed_settings

__all__ = ["Dataset", "Settings", "load_model", "make_dataset", "read_dataset", "save_model", "train"]


def train(data: Dataset, settings: Settings | None = None) -> Model:
    """A calibrated model with thresholds. Everything is chosen within `data`."""
    require_train_extra("Training")
    settings = settings or Settings()
    truth = np.hstack([~data.truth, data.truth]) if data.task == "binary" else data.truth
    counts = dict(zip(data.classes, truth.sum(axis=0).tolist(), strict=True))
    if data.task != "multilabel" and sum(count >= 2 for count in counts.values()) < 2:
        found = ", ".join(f"{count} of {name!r}" for name, count in counts.items())
        raise ImpolitenessError(f"training needs at least two rows each of two classes, and has {found}")
    if data.unlabelled and (settings.finetune or settings.preset):
        raise ImpolitenessError("--unlabelled can't be combined with --finetune or --preset")
    model = _fit(data, settings)
    about = {
        "release": __version__,
        "rows": len(data),
        "classes": counts,
        "settings": changed_settings(settings),
    }
    model.about = about | model.about
    return model


def _fit(data: Dataset, settings: Settings) -> Model:
    if settings.finetune:
        from spacy_impoliteness.training.neural.finetune import finetune

        return finetune(data, settings)
    if settings.encoder:
        from spacy_impoliteness.training.neural.hybrid import fit_hybrid

        return fit_hybrid(data, settings)
    if settings.preset:
        from spacy_impoliteness.training.presets import fit_preset

        return fit_preset(data, settings)
    from spacy_impoliteness.training.linear import Problem, fit_linear

    return fit_linear(Problem(data, settings))[0]
