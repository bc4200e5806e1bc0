"""Trains the three shipped scores of a tier, on rows that its networks never learned from."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from recipes.spans.contrasts import contrasts
from recipes.spans.labelled import BARRED_SOURCES, read_judged, read_passages
from recipes.splits import read_part
from spacy_impoliteness.components.status import OK, status_of
from spacy_impoliteness.models.storage import save_model, shipped_folder
from spacy_impoliteness.training.dataset import Dataset, make_dataset
from spacy_impoliteness.training.scorer import train
from spacy_impoliteness.training.settings import Settings

# Both take a text's highest value, so kind words around an attack can't dilute it.
_OF_THE_WORST = Settings(features=("spans", "rules"), strength=0.3, tuned_rules=True)
_AMBIGUOUS = 0.25  # What a borderline case of tone policing counts for.
_KEYWORD_SHARE = 0.03  # tone.csv was drawn by keyword. It is calibrated as this share of a stream.
_MOST_OF_A_CORPUS = 1500
_FRAME_WEIGHT = 0.2  # In the calibration, which so allows for harsh words that attack no one.
_STREAM_WEIGHT = 3.0  # Our labels count no swearing as hostile, which narrows the gap between dialects.
# The best F1 lies lower, but there swearing and dialect are flagged too often.
_INCIVILITY_THRESHOLDS = {"default": [0.5], "precision": [0.7], "recall": [0.25]}
# The corpora whose share of hostile comments is about that of a discussion.
_AS_THEY_COME = ("reddit_incivility", "cmv_ad_hominem", "github", "passages")


def _dataset(*tables: pd.DataFrame) -> Dataset:
    """Each table has `text`, `target` and `group`, and may have `weight`, `calibration` and `corpus`."""
    usual = {"weight": 1.0, "calibration": 1.0, "corpus": ""}
    rows = pd.concat(tables).reindex(columns=["text", "target", "group", *usual]).fillna(usual)
    rows = rows[rows["text"].map(status_of) == OK].reset_index(drop=True)
    targets = rows["target"].to_numpy(float)
    data = make_dataset(rows["text"], np.where(targets > 0.5, "yes", "no"), groups=rows["group"])
    rows = rows.iloc[data.rows]
    return replace(
        data,
        targets=rows[["target"]].to_numpy(float),
        weights=rows["weight"].to_numpy(float),
        calibration_weights=rows["calibration"].to_numpy(float),
        corpora=pd.factorize(rows["corpus"])[0],
    )


def _stream(data: Path) -> pd.DataFrame:
    return read_passages(data).query("use == 'calibrate'").rename(columns={"id": "group"})


def unpalatable_question(data: Path) -> tuple[Dataset, Settings]:
    uq = read_part(data, "uq.csv", "development")
    confidence = uq["confidence"].astype(float)
    uq = uq.assign(
        text=uq["reply_text"], target=confidence.where(uq["label"] == "yes_unpalatable", 1 - confidence)
    )
    features = ("spans", "rules", "style", "words")
    return _dataset(uq), Settings(
        features, strength=0.3, per_question=True, mask_identities=True, min_texts=4
    )


def tone_policing(data: Path) -> tuple[Dataset, Settings]:
    worth = {"yes": 1.0, "ambiguous": _AMBIGUOUS, "no": 0.0}
    stream, excerpts = _stream(data), read_part(data, "tone.csv", "development")
    excerpts = excerpts[~excerpts["source"].isin(BARRED_SOURCES)].rename(columns={"id": "group"})
    share = _KEYWORD_SHARE * len(stream) / len(excerpts)
    return _dataset(
        stream.assign(target=stream["tone"].map(worth)),
        excerpts.assign(target=excerpts["label"].map(worth), calibration=share),
    ), _OF_THE_WORST


def incivility_rows(data: Path) -> pd.DataFrame:
    judged = read_judged(data).query("use == 'stack'").sample(frac=1, random_state=0)
    # Where a corpus tells an attack from mere swearing, the attack counts.
    judged["target"] = judged["attack"].fillna(judged["offensive"]).fillna(judged["heated"])
    stream = _stream(data)
    hostile = (stream["formulae"] != "") | (stream["sarcasm"] == "1")
    rows = pd.concat(
        [
            stream.assign(corpus="passages", target=hostile, weight=_STREAM_WEIGHT),
            judged.groupby("corpus").head(_MOST_OF_A_CORPUS),
        ]
    )
    frames = contrasts(each=30, seed=100)
    frames = frames.assign(corpus="passages", group=frames["frame"], target=frames["kind"] == "hostile")
    return pd.concat(
        [
            rows.assign(calibration=rows["corpus"].isin(_AS_THEY_COME)),
            frames.assign(calibration=_FRAME_WEIGHT),
        ]
    )


def incivility(data: Path) -> tuple[Dataset, Settings]:
    return _dataset(incivility_rows(data)), _OF_THE_WORST


RECIPES = (unpalatable_question, tone_policing, incivility)


def ship_scores(data: Path, tier: str) -> None:
    for recipe in RECIPES:
        dataset, settings = recipe(data)
        model = train(dataset, replace(settings, name=recipe.__name__, tier=tier))
        if recipe is incivility:
            model.head = replace(model.head, thresholds=_INCIVILITY_THRESHOLDS)
        save_model(model, shipped_folder(recipe.__name__, tier), overwrite=True, live_rules=True)
        print(f"{tier} {recipe.__name__}: {len(dataset):,} rows, thresholds {model.head.thresholds}")
