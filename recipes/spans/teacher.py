"""The teachers: roberta-large, fine-tuned on our spans and on people's labels. They are not shipped."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from transformers import AutoModel, AutoTokenizer, PreTrainedTokenizerBase

from recipes.spans.contrasts import contrasts
from recipes.spans.fitting import DEVICE, Course, Example, Network, fit
from recipes.spans.labelled import (
    JUDGED,
    MARKED,
    OUTPUTS,
    outputs_of,
    read_judged,
    read_passages,
    teacher_share,
)

BASE = "FacebookAI/roberta-large"
TEACHERS = 2  # They differ by chance alone, and their logits are averaged.
_EPOCHS = 4


class Teacher(Network):
    pad = 1

    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(BASE, add_pooling_layer=False)
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, len(OUTPUTS))
        torch.nn.init.constant_(self.head.bias[: len(MARKED)], -4.5)
        torch.nn.init.constant_(self.head.bias[len(MARKED) :], -0.7)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        logits = self.head(self.encoder(ids, attention_mask=mask).last_hidden_state).float()
        # People judged whole comments, so every token carries the passage's mean for their labels.
        judged = (logits[..., len(MARKED) :] * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return torch.cat([logits[..., : len(MARKED)], judged[:, None].expand(-1, ids.shape[1], -1)], dim=-1)


@cache
def tokenizer() -> PreTrainedTokenizerBase:
    return AutoTokenizer.from_pretrained(BASE)


def tokenized(texts: list[str]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Each text's token ids, and its tokens' character offsets."""
    found = tokenizer()(texts, truncation=True, max_length=200, return_offsets_mapping=True)
    return [np.array(row) for row in found["input_ids"]], [np.array(row) for row in found["offset_mapping"]]


def marked_example(ids: np.ndarray, offsets: np.ndarray, spans: list[dict]) -> Example:
    marks = np.zeros((len(ids), len(MARKED)), np.float32)
    for span in spans:
        within = (offsets[:, 0] < span["end"]) & (offsets[:, 1] > span["start"])
        marks[np.ix_(within, outputs_of(span))] = 1
    return Example(ids, marks, np.concatenate([marks.max(0), np.full(len(JUDGED), np.nan)]))


def _examples(rows: pd.DataFrame) -> list[Example]:
    """Each row has `spans`, some of JUDGED, or both."""
    rows = rows.reindex(columns=["text", "spans", *JUDGED])
    examples = []
    for ids, offsets, spans, judged in zip(
        *tokenized(list(rows["text"])), rows["spans"], rows[list(JUDGED)].to_numpy(float), strict=True
    ):
        unmarked = Example(ids, None, np.full(len(OUTPUTS), np.nan))
        examples.append(marked_example(ids, offsets, spans) if isinstance(spans, list) else unmarked)
        examples[-1].whole[len(MARKED) :] = judged
    return examples


def train_teacher(data: Path, work: Path, number: int) -> None:
    torch.manual_seed(number)
    marked, judged = _examples(read_passages(data).query("use == 'train'")), read_judged(data)

    def examples(epoch: int, _part: int) -> list[Example]:
        seed = number * _EPOCHS + epoch
        return marked + _examples(pd.concat([teacher_share(judged, seed), contrasts(8, seed)]))

    teacher = Teacher()
    teacher.encoder.embeddings.requires_grad_(False)
    groups = [{"params": teacher.head.parameters(), "lr": 5e-4}] + [
        {"params": layer.parameters(), "lr": 3e-5 * 0.96**depth}
        for depth, layer in enumerate(reversed(teacher.encoder.encoder.layer))
    ]
    fit(teacher, groups, Course(examples, _EPOCHS, 3000, teacher.pad))
    torch.save(teacher.bfloat16().state_dict(), work / f"teacher_{number}.pt")


def load_teacher(work: Path, number: int) -> Teacher:
    teacher = Teacher()
    teacher.load_state_dict(torch.load(work / f"teacher_{number}.pt", map_location="cpu"))
    return teacher.eval().to(DEVICE, torch.bfloat16)
