"""Trains the two students on the teachers' labels, our own, and the frames."""

from functools import cache
from pathlib import Path

import numpy as np
import torch

from recipes.spans import lessons
from recipes.spans.fitting import Course, Example, fit
from recipes.spans.labelled import read_passages
from recipes.spans.students import Encoder, Light, export_encoder
from recipes.spans.unlabelled import PARTS

_WORKERS = 8
_LIGHT_EPOCHS, _ENCODER_EPOCHS = 12, 5


def _course(data: Path, work: Path, epochs: int, tokens: int, changed_share: float) -> Course:
    marked, pieces = read_passages(data).query("use == 'train'"), lessons.vocabulary()

    @cache
    def lasting(part: int) -> list[lessons.Lesson]:
        real, varied = (
            lessons.taught_lessons(work / kind / f"{part}.parquet") for kind in ("real", "varied")
        )
        return real + varied + lessons.marked_lessons(marked.iloc[part::PARTS])

    def examples(epoch: int, part: int) -> list[Example]:
        seed = epoch * PARTS + part
        return lessons.varied(lasting(part) + lessons.contrast_lessons(14, seed), pieces, seed, changed_share)

    return Course(examples, epochs, tokens, parts=PARTS, workers=_WORKERS)


def train_light(data: Path, work: Path) -> None:
    torch.manual_seed(0)
    light = Light()
    groups = [
        {
            "params": [*light.reduce.parameters(), *light.layers.parameters()],
            "lr": 3e-3,
            "weight_decay": 0.04,
        },
        {"params": [light.own], "lr": 3e-3, "weight_decay": 0.15},
    ]
    fit(light, groups, _course(data, work, _LIGHT_EPOCHS, 24_000, 0.3))
    np.savez_compressed(work / "light.npz", **light.arrays())


def train_encoder(data: Path, work: Path) -> None:
    torch.manual_seed(0)
    encoder = Encoder()
    groups = [
        {"params": encoder.encoder.parameters(), "lr": 3e-4},
        {"params": encoder.head.parameters(), "lr": 1e-3},
    ]
    fit(encoder, groups, _course(data, work, _ENCODER_EPOCHS, 16_000, 0.2))
    torch.save(encoder.state_dict(), work / "encoder.pt")
    export_encoder(encoder, work)
