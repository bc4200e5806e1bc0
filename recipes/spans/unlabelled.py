"""Has the teachers label every unlabelled passage, and variations of those that are hostile."""

import random
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from transformers import AutoModelForMaskedLM

from recipes.passages import digest, passages
from recipes.spans.contrasts import contrasts
from recipes.spans.fitting import DEVICE, batches, on_device, padded
from recipes.spans.labelled import OUTPUTS, read_judged, read_passages
from recipes.spans.teacher import BASE, TEACHERS, Teacher, load_teacher, tokenized, tokenizer
from recipes.splits import read_part

PARTS = 32
_VARIED_IN_A_PART = 24_000
_MASKED = 0.2
_BATCH_TOKENS = 32_000
# How much a passage's probability adds to its chance of being varied. The rarer kinds need more.
_WORTH = {"formula": 1.0, "tone": 3.0, "SARCASM": 0.5, "attack": 0.3, "THREAT": 2.0, "CONDESCENSION": 2.0}

# Each changes who is spoken of, or whether it is said at all. The teachers judge what is left.
_TURNS = [
    (r"\byou(?:'re|’re| are)\b", ["I'm", "he's", "she is", "they're", "you're not", "I'm not saying you're"]),
    (r"\byour\b", ["my", "his", "their", "the"]),
    (r"\b(?:he|she|they)(?:'s|'re| is| are)\b", ["you're", "you are"]),
    (r"\b(?:his|her|their|my)\b", ["your"]),
    (r"\byou\b", ["they", "I", "we"]),
    (r"^", ["He told me ", "Nobody said ", "People keep telling me ", "I would never say "]),
]


def gather(data: Path, work: Path) -> None:
    """Every passage but those that anything is measured or calibrated on, and the frames."""
    judged, labelled = read_judged(data).query("use == 'train'"), read_passages(data)
    comments = [*pd.read_parquet(data / "reddit.parquet")["text"], *judged["text"]]
    for name, column in (
        *(("uq.csv", "reply_text"), ("uq.csv", "comment_text"), ("civil_comments.csv", "text")),
        *(("wikitactics.csv", "text"), ("cmv_discourse.csv", "text")),
    ):
        comments += list(read_part(data, name, "development")[column])
    texts = pd.Series([passage for comment in comments for passage in passages(comment)]).drop_duplicates()
    texts = texts[~texts.map(digest).isin(labelled["id"]) & (texts.str.len() < 500)]
    veiled = judged.query("corpus == 'euphemistic'")["text"]
    pool = pd.concat(
        [
            pd.DataFrame({"text": texts, "extra": np.where(texts.isin(veiled), 8.0, 0.01), "new": True}),
            pd.DataFrame({"text": labelled.query("use == 'train'")["text"], "extra": 0.15, "new": False}),
            pd.DataFrame({"text": contrasts(40)["text"], "extra": 1.0, "new": False}),
        ]
    )
    pool.sample(frac=1, random_state=0).to_parquet(work / "pool.parquet", index=False)


def teacher_logits(teachers: list[Teacher], texts: list[str]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """For each text, its tokens' logits and their offsets."""
    ids, offsets = tokenized(texts)
    found = [np.empty(0)] * len(texts)
    for batch in batches(list(map(len, ids)), _BATCH_TOKENS):
        shown = on_device(*padded([ids[index] for index in batch], Teacher.pad))
        with torch.inference_mode():
            logits = torch.stack([teacher(*shown) for teacher in teachers]).mean(0).half().cpu().numpy()
        for index, rows in zip(batch, logits, strict=True):
            found[index] = rows[: len(ids[index])]
    return found, offsets


def _teach(folder: Path, parts: Iterable[int], rows_of: Callable[[int], pd.DataFrame]) -> None:
    """Skips the parts that are there."""
    folder.mkdir(exist_ok=True)
    teachers = [load_teacher(folder.parent, number) for number in range(TEACHERS)]
    for part in parts:
        if not (path := folder / f"{part}.parquet").exists():
            rows = rows_of(part)
            logits, offsets = teacher_logits(teachers, list(rows["text"]))
            highest = torch.tensor(np.stack([row.max(0) for row in logits])).float().sigmoid().numpy()
            rows.assign(
                **dict(zip(OUTPUTS, highest.T, strict=True)),
                logits=[row.tobytes() for row in logits],
                offsets=[row.astype(np.int16).tobytes() for row in offsets],
            ).to_parquet(folder / f".{part}", index=False)
            (folder / f".{part}").replace(path)


def teach_real(work: Path, parts: Iterable[int] = range(PARTS)) -> None:
    pool = pd.read_parquet(work / "pool.parquet")
    _teach(work / "real", parts, lambda part: pool.iloc[part::PARTS])


def _turned(text: str, chance: random.Random) -> str:
    pattern, options = chance.choice([turn for turn in _TURNS if re.search(turn[0], text, re.I)])
    return re.sub(pattern, chance.choice(options), text, count=1, flags=re.I)


@torch.inference_mode()
def _reworded(filler: torch.nn.Module, texts: list[str]) -> list[str]:
    """Some tokens of each text give way to others that a language model finds fitting there."""
    ids, reworded = tokenized(texts)[0], []
    for batch in batches(list(map(len, ids)), _BATCH_TOKENS):
        tokens, mask = on_device(*padded([ids[index] for index in batch], Teacher.pad))
        luck = torch.rand(tokens.shape, device=DEVICE).masked_fill(tokens <= tokenizer().sep_token_id, 2)
        hidden = (luck < _MASKED) | (luck == luck.amin(1, keepdim=True))
        states = filler.roberta(tokens.masked_fill(hidden, tokenizer().mask_token_id), mask).last_hidden_state
        likely = filler.lm_head(states[hidden]).scatter(1, tokens[hidden][:, None], -1e4).topk(60)
        tokens[hidden] = likely.indices.gather(1, likely.values.float().softmax(1).multinomial(1))[:, 0]
        reworded += tokenizer().backend_tokenizer.decode_batch(tokens.tolist())
    return [text.strip() for text in reworded]


def teach_varied(work: Path, parts: Iterable[int] = range(PARTS)) -> None:
    filler = AutoModelForMaskedLM.from_pretrained(BASE).eval().to(DEVICE, torch.bfloat16)
    real = pd.read_parquet(work / "real", columns=["text", "extra", *_WORTH])
    worth = real["extra"] + sum(real[name] * weight for name, weight in _WORTH.items())

    def varied(part: int) -> pd.DataFrame:
        torch.manual_seed(part)
        chance = random.Random(part)
        texts = chance.choices(list(real["text"]), list(worth), k=_VARIED_IN_A_PART)
        turned = [_turned(text, chance) for text in texts[: len(texts) // 5]]
        texts = turned[::2] + _reworded(filler, turned[1::2] + texts[len(turned) :])
        return pd.DataFrame({"text": texts}).drop_duplicates()

    _teach(work / "varied", parts, varied)
