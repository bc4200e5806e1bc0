"""Chooses the unlabelled passages that are most worth the teacher's time, and has it label them."""

import random
import re
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from recipes.passages import digest, passages
from recipes.spans.fitting import batches, padded
from recipes.spans.labelled import JUDGED, OUTPUTS, read_judged, read_passages, teacher_share
from recipes.spans.teacher import Teacher, tokenized
from recipes.splits import read_part

_RANDOM = 8_000
_CHOSEN = {"tone": 9_000, "formula": 17_000, "judged": 6_000, "you": 5_000}
_VARIED = 6_000
SHARDS = 24

# Each changes who is spoken of, or whether it is said at all. The teacher judges what is left.
_VARIATIONS = [
    (r"\byou(?:'re|’re| are)\b", ["I'm", "he's", "she is", "they're", "you're not", "I'm not saying you're"]),
    (r"\byour\b", ["my", "his", "their", "the"]),
    (r"\b(?:he|she|they)(?:'s|'re| is| are)\b", ["you're", "you are"]),
    (r"\b(?:his|her|their|my)\b", ["your"]),
    (r"\byou\b", ["they", "I", "we"]),
    (r"^", ["He told me ", "Nobody said ", "People keep telling me ", "I would never say "]),
]


def all_passages(data: Path) -> pd.Series:
    """Shuffled, and without the comments and passages that anything is measured or calibrated on."""
    judged = read_judged(data)
    comments = [*pd.read_parquet(data / "reddit.parquet")["text"], *judged.query("use == 'train'")["text"]]
    for name, column in (
        *(("uq.csv", "reply_text"), ("uq.csv", "comment_text"), ("civil_comments.csv", "text")),
        *(("wikitactics.csv", "text"), ("cmv_discourse.csv", "text")),
    ):
        comments += list(read_part(data, name, "development")[column])
    texts = pd.Series([passage for comment in comments for passage in passages(comment)]).drop_duplicates()
    usable = ~texts.map(digest).isin(read_passages(data)["id"]) & (texts.str.len() < 500)
    return texts[usable].sample(frac=1, random_state=0).reset_index(drop=True)


def _varied(texts: list[str]) -> list[str]:
    chance, varied = random.Random(0), set()
    for text in texts * 3:
        pattern, options = chance.choice([way for way in _VARIATIONS if re.search(way[0], text, re.I)])
        varied.add(re.sub(pattern, chance.choice(options), text, count=1, flags=re.I))
    return chance.sample(sorted(varied), min(_VARIED, len(varied)))


def choose(data: Path, work: Path) -> None:
    """Some at random, and those that a quick model of n-grams takes for hostile."""
    texts, marked = all_passages(data), read_passages(data).query("use == 'train'")
    judged = teacher_share(read_judged(data))
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\w+|[?!]")
    features = words.fit(pd.concat([marked["text"], judged["text"]])).transform(texts)

    def guess(rows: pd.DataFrame, labels: pd.Series) -> np.ndarray:
        model = LogisticRegression(alpha=0.2, solver="newton-cg").fit(words.transform(rows["text"]), labels)
        return model.decision_function(features)

    guesses = {
        "tone": guess(marked, marked["tone"] != "no"),
        "formula": guess(marked, (marked["formulae"] != "") | (marked["sarcasm"] == "1")),
        "judged": guess(judged, judged[list(JUDGED)].max(axis=1) > 0.5),
        "you": texts.str.contains(r"(?i)\b(?:you|your|u|ur)\b").to_numpy(float),
    }
    drawn = np.where(np.arange(len(texts)) < _RANDOM, "random", "left").astype(object)
    for name, size in _CHOSEN.items():
        ranked = np.argsort(-guesses[name], kind="stable")
        drawn[ranked[drawn[ranked] == "left"][:size]] = "chosen"
    short = marked[(marked["spans"].map(len) > 0) & (marked["text"].str.count(" ") < 25)]
    varied = pd.DataFrame({"text": _varied(list(short["text"])), "drawn": "varied"})
    pool = pd.concat([pd.DataFrame({"text": texts, "drawn": drawn}), varied], ignore_index=True)
    pool.sample(frac=1, random_state=0).to_parquet(work / "pool.parquet", index=False)


def teacher_logits(teacher: Teacher, texts: list[str]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """For each text, its tokens' logits and their offsets."""
    ids, offsets = tokenized(texts)
    found = [np.empty(0)] * len(texts)
    for batch in batches(list(map(len, ids)), 1500):
        with torch.inference_mode():
            logits = teacher(*padded([ids[index] for index in batch], teacher.pad)).half().numpy()
        for index, rows in zip(batch, logits, strict=True):
            found[index] = rows[: len(ids[index])]
    return found, offsets


def load_teacher(work: Path) -> Teacher:
    teacher = Teacher()
    teacher.load_state_dict(torch.load(work / "teacher.pt"))
    return teacher.eval()


def teach(work: Path, shards: range = range(SHARDS)) -> None:
    """Writes the teacher's logits a shard at a time, and skips the shards that are there."""
    teacher, pool = load_teacher(work), pd.read_parquet(work / "pool.parquet").query("drawn != 'left'")
    for shard in shards:
        if not (path := work / f"taught_{shard}.parquet").exists():
            rows = pool.iloc[shard::SHARDS]
            logits, offsets = teacher_logits(teacher, list(rows["text"]))
            highest = torch.tensor(np.stack([row.max(0) for row in logits])).float().sigmoid().numpy()
            rows = rows.assign(
                **dict(zip(OUTPUTS, highest.T, strict=True)),
                logits=[row.tobytes() for row in logits],
                offsets=[row.astype(np.int16).tobytes() for row in offsets],
            )
            rows.to_parquet(path.with_suffix(".part"), index=False)
            path.with_suffix(".part").replace(path)
