"""The labelled text that the networks learn from, and the part of it that they never see."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from recipes.passages import digest, unquoted
from recipes.splits import is_test_group

CONSTRUCTIONS = ("CRITICAL_STATEMENT", "SUGGESTION", "RHETORICAL_QUESTION", "DIRECTIVE", "SELF_CENTERING")
FORMULAE = (
    *("INSULT", "THIRD_PERSON_INSULT", "POINTED_CRITICISM", "UNPALATABLE_QUESTION", "CONDESCENSION"),
    *("MESSAGE_ENFORCER", "DISMISSAL", "SILENCER", "THREAT", "NEGATIVE_EXPRESSIVE"),
)
MARKED = (*CONSTRUCTIONS, *FORMULAE, "SARCASM", "formula", "tone", "clear_tone")
JUDGED = ("offensive", "attack", "heated")
OUTPUTS = MARKED + JUDGED
_LONGEST_COMMENT = 140  # In words.
_MOST_OF_A_KIND = {"jigsaw": 4000, "goemotions": 2500}
BARRED_SOURCES = ("ucc", "talkdown")  # Their licences keep them out of shipped weights.


def read_passages(data: Path) -> pd.DataFrame:
    """`passages.csv`, with each row's `use`: train, calibrate, watch or test.

    Stream rows never train. Of the other set-aside rows a third is tested, at three times the `weight`.
    """
    rows = pd.read_csv(data / "passages.csv", dtype=str, keep_default_na=False)
    rows["spans"] = rows["spans"].map(json.loads)
    stream = rows["drawn"] == "stream"
    tested = rows["id"].map(is_test_group) & (stream | (rows["id"] + "+").map(is_test_group))
    barred = rows["source"].isin(BARRED_SOURCES)
    rows["use"] = np.select(
        [tested, barred & rows["id"].map(is_test_group), barred, stream],
        ["test", "none", "watch", "calibrate"],
        "train",
    )
    rows["weight"] = np.where(stream, 1.0, 3.0)
    return rows


def outputs_of(span: dict) -> list[int]:
    """The outputs that are true of a marked span."""
    names = [span["label"]]
    if span["label"] in FORMULAE:
        names.append("formula")
    elif span["label"] in CONSTRUCTIONS:
        names += ["tone"] if span["ambiguous"] else ["tone", "clear_tone"]
    return [OUTPUTS.index(name) for name in names]


def read_judged(data: Path) -> pd.DataFrame:
    """Comments that people labelled: `corpus`, `text`, `use`, and each of JUDGED where the corpus says.

    `use` is test for the set-aside third. A quarter of the rest is kept for fitting the scores (stack).
    """

    def table(name: str) -> pd.DataFrame:
        if (data / f"{name}.csv").exists():
            return pd.read_csv(data / f"{name}.csv", keep_default_na=False).astype({"group": str})
        return pd.read_parquet(data / f"{name}.parquet")

    def corpus(name: str, group: str, **labels: object) -> pd.DataFrame:
        rows = table(name)
        groups = rows["text"].map(digest) if group == "text" else rows[group].astype(str)
        use = np.select(
            [groups.map(is_test_group), groups.map(digest).str[0] < "4"], ["test", "stack"], "train"
        )
        values = {output: label(rows).astype(float) for output, label in labels.items()}
        return pd.DataFrame({"corpus": name, "text": rows["text"], "group": groups, "use": use, **values})

    corpora = [
        corpus(
            "jigsaw",
            "text",
            offensive=lambda rows: rows["toxic"],
            attack=lambda rows: rows[["insult", "threat", "identity_hate"]].max(axis=1),
        ),
        corpus("ruddit", "thread", offensive=lambda rows: 1 / (1 + np.exp(1.5 - 6 * rows["offensiveness"]))),
        corpus("toxichat", "thread", offensive=lambda rows: rows["offensive"]),
        corpus("wiki_context", "text", offensive=lambda rows: rows["toxic"]),
        corpus("reddit_incivility", "text", attack=lambda rows: rows["uncivil"]),
        corpus("euphemistic", "cue", attack=lambda rows: rows["abusive"]),
        corpus("cmv_ad_hominem", "group", attack=lambda rows: rows["hostile"]),
        corpus("github", "group", heated=lambda rows: rows["incivility"] != "None"),
        corpus(
            "goemotions", "text", heated=lambda rows: rows["emotions"].str.contains("anger|annoy|disgust")
        ),
    ]
    return pd.concat(corpora, ignore_index=True)


def teacher_share(judged: pd.DataFrame, seed: int) -> pd.DataFrame:
    """A draw of the training comments, in which each corpus and its positives have a fair share."""
    rows = judged[judged["use"] == "train"]
    rows = rows.assign(text=[" ".join(unquoted(text).split()) for text in rows["text"]])
    rows = rows[rows["text"].str.count(r"\S+").between(1, _LONGEST_COMMENT)].sample(frac=1, random_state=seed)
    kinds = rows.groupby(["corpus", rows[list(JUDGED)].max(axis=1) > 0.5])
    return rows[kinds.cumcount() < rows["corpus"].map(_MOST_OF_A_KIND).fillna(1500)]
