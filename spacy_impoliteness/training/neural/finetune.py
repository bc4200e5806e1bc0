"""Fine-tunes a transformer, as the tone-policing paper does with DistilBERT."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax
from tqdm import tqdm

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array, Head
from spacy_impoliteness.models.neural.backend import load_pretrained, require_extra
from spacy_impoliteness.models.neural.finetuned import FinetunedModel
from spacy_impoliteness.models.neural.windows import TokenWindow
from spacy_impoliteness.training.calibration import calibrate
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.folds import inner_folds
from spacy_impoliteness.training.settings import Settings

_FOLDS = 6  # One validates, which is close to the paper's 15 rows for every 70.
_WARM_UP = 0.1


def finetune(data: Dataset, settings: Settings) -> FinetunedModel:
    """A sixth of the rows is held back to choose the epoch, the calibration and the thresholds."""
    require_extra()
    import torch

    held_back = inner_folds(data, settings.seed, _FOLDS) == 0
    training, validation = data.take(~held_back), data.take(held_back)
    with torch.random.fork_rng():
        torch.manual_seed(settings.seed)
        model = _untrained(data, settings)
        network = model.pretrained.network
        losses: list[float] = []
        for _ in _epochs(model, training, settings):
            logits = model.raw_logits(validation.texts)
            if not np.isfinite(logits).all():
                raise ImpolitenessError("training diverged; give a lower --learning-rate")
            calibration = calibrate(logits, validation.truth, data.task, validation.calibration_weights)
            if calibration.loss < min(losses, default=math.inf):
                weights = {name: value.to("cpu", copy=True) for name, value in network.state_dict().items()}
                best = calibration
            losses.append(calibration.loss)
    network.load_state_dict(weights)
    mean_losses = np.round(np.divide(losses, validation.calibration_weights.sum()), 4).tolist()
    model.about.update(epoch=losses.index(min(losses)) + 1, validation_losses=mean_losses)
    head = replace(model.head, thresholds=best.thresholds)
    return replace(model, head=head, scale=best.scale, shift=best.shift)


def _untrained(data: Dataset, settings: Settings) -> FinetunedModel:
    assert settings.finetune
    columns = len(data.columns)
    pretrained = load_pretrained(settings.finetune, outputs=columns)
    base = settings.finetune if pretrained.revision else Path(settings.finetune).name
    return FinetunedModel(
        Head(data.task, data.classes, {}, settings.name),
        {"base": base, "revision": pretrained.revision},
        pretrained,
        data.has_parents,
        int(data.truth.sum(axis=0).argmax()) if data.task == "multiclass" else None,
        np.ones(columns),
        np.zeros(columns),
    )


def _epochs(model: FinetunedModel, data: Dataset, settings: Settings) -> Iterator[None]:
    """Trains with AdamW and a linear schedule, and pauses after each epoch."""
    import torch

    network = model.pretrained.network
    by_text = [list(own) for _, own in groupby(model.windows(data.texts), lambda window: window.text)]
    steps = settings.epochs * math.ceil(len(data) / settings.batch_size)
    rise = math.ceil(_WARM_UP * steps)
    optimiser = torch.optim.AdamW(network.parameters(), settings.learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / rise, (steps - step) / max(1, steps - rise))
    )
    random = np.random.default_rng(settings.seed)
    with tqdm(total=steps, desc="Fine-tuning", unit="step", disable=None, leave=False) as progress:
        for _ in range(settings.epochs):
            order = random.permutation(len(data))
            for start in range(0, len(data), settings.batch_size):
                rows = order[start : start + settings.batch_size]
                _add_gradients(model, [by_text[row] for row in rows], data)
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                progress.update()
            yield


def _shares(model: FinetunedModel, windows: list[TokenWindow]) -> Array:
    """A label doesn't say which window of a long text earned it, so the higher ones learn more of it."""
    if len(windows) == 1:
        return np.ones(1)
    logits = model.window_logits(windows)
    if model.background is not None:
        logits = np.delete(logits, model.background, axis=1)
    return np.asarray(softmax(logits, axis=0).mean(axis=1))


def _add_gradients(model: FinetunedModel, batch: list[list[TokenWindow]], data: Dataset) -> None:
    """Those of the mean loss of some texts. It runs in parts of like length, to spare padding and memory."""
    import torch
    from torch.nn import functional

    network = model.pretrained.network

    def tensor(values: Array) -> Any:
        return torch.tensor(values, dtype=torch.float32, device=network.device)

    windows = list(chain.from_iterable(batch))
    rows = np.array([window.text for window in windows])
    shares = np.concatenate([_shares(model, own) for own in batch])
    weights = shares * data.weights[rows] / (len(batch) * data.weights.mean())
    network.train()
    for numbers, inputs in model.cutter.batches(windows):
        logits, targets = network(**inputs).logits, tensor(data.targets[rows[numbers]])
        if data.task == "multiclass":
            losses = functional.cross_entropy(logits, targets, reduction="none")
        else:
            losses = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none").mean(1)
        (losses @ tensor(weights[numbers])).backward()
    network.eval()
