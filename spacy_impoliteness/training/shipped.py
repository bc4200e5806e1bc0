"""Rebuilds the three shipped light models.

python -m spacy_impoliteness.training.shipped DATA [OUT]
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from spacy_impoliteness.corpus.readers import read_table
from spacy_impoliteness.models.storage import save_model, shipped_folder
from spacy_impoliteness.training.dataset import Dataset, make_dataset
from spacy_impoliteness.training.scorer import train
from spacy_impoliteness.training.settings import DEFAULT_VECTORS, Settings

Read = Callable[[str], pd.DataFrame]  # From a file's name to its rows, with every cell as text.

_SHIPPED = Settings(vectors=DEFAULT_VECTORS, mask_identities=True, min_texts=3, strength=1.0)
_UNLICENSED_SOURCES = ["ucc", "talkdown"]


def _licensed(excerpts: pd.DataFrame) -> pd.DataFrame:
    return excerpts[~excerpts["source"].isin(_UNLICENSED_SOURCES)]


def _rows(
    texts: pd.Series, targets: pd.Series | float, groups: pd.Series, weight: float = 1.0
) -> pd.DataFrame:
    return pd.DataFrame({"text": texts, "target": targets, "group": groups, "weight": weight})


def _dataset(*tables: pd.DataFrame) -> Dataset:
    rows = pd.concat(tables, ignore_index=True)
    targets = rows["target"].to_numpy(float)
    data = make_dataset(rows["text"], np.where(targets > 0.5, "yes", "no"), groups=rows["group"])
    return replace(data, targets=targets[data.rows, None], weights=rows["weight"].to_numpy(float)[data.rows])


def _questions(read: Read) -> pd.DataFrame:
    uq = read("uq.csv")
    confidence = uq["confidence"].astype(float)
    return _rows(
        uq["reply_text"], confidence.where(uq["label"] == "yes_unpalatable", 1 - confidence), uq["group"]
    )


def unpalatable_question(read: Read) -> tuple[Dataset, Settings]:
    return _dataset(_questions(read)), replace(_SHIPPED, name="unpalatable_question", per_question=True)


def tone_policing(read: Read) -> tuple[Dataset, Settings]:
    tone = _licensed(read("tone.csv"))
    labelled = _rows(tone["text"], tone["label"].map({"yes": 1.0, "ambiguous": 0.2, "no": 0.0}), tone["id"])
    ordinary = _questions(read).sample(2000, random_state=0).assign(target=0.0)
    return _dataset(labelled, ordinary), replace(_SHIPPED, name="tone_policing")


def incivility(read: Read) -> tuple[Dataset, Settings]:
    cmv, github = read("cmv_ad_hominem.csv"), read("github.csv")
    return _dataset(
        _questions(read),
        _rows(cmv["text"], cmv["hostile"] == "1", cmv["group"]),
        _rows(github["text"], github["incivility"] != "None", github["group"]),
    ), replace(_SHIPPED, name="incivility")


RECIPES = (unpalatable_question, tone_policing, incivility)


def main(data: Path, out: Path | None = None) -> None:
    for recipe in RECIPES:
        dataset, settings = recipe(lambda name: read_table(data / name))
        model = train(dataset, settings)
        save_model(model, out / settings.name if out else shipped_folder(settings.name), overwrite=True)
        print(f"{settings.name}: {len(dataset):,} rows, version {model.version}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
