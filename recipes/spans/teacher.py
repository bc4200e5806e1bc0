"""The teacher: roberta-base, fine-tuned on our spans and on people's labels. It is not shipped."""

from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from recipes.spans.fitting import Example, Network, fit
from recipes.spans.labelled import (
    JUDGED,
    MARKED,
    OUTPUTS,
    outputs_of,
    read_judged,
    read_passages,
    teacher_share,
)

BASE = "FacebookAI/roberta-base"
_LAYERS, _FROZEN_LAYERS = 9, 3  # Of 12, so that it trains on two cores in under an hour.


class Teacher(Network):
    pad = 1

    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE,
            num_hidden_layers=_LAYERS,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, len(OUTPUTS))
        torch.nn.init.constant_(self.head.bias[: len(MARKED)], -4.5)
        torch.nn.init.constant_(self.head.bias[len(MARKED) :], -0.7)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        logits = self.head(self.encoder(ids, attention_mask=mask).last_hidden_state).float()
        # People judged whole comments, so every token carries the passage's mean for their labels.
        judged = (logits[..., len(MARKED) :] * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return torch.cat([logits[..., : len(MARKED)], judged[:, None].expand(-1, ids.shape[1], -1)], dim=-1)


def tokenized(texts: list[str]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Each text's token ids, and its tokens' character offsets."""
    found = AutoTokenizer.from_pretrained(BASE)(
        texts, truncation=True, max_length=160, return_offsets_mapping=True
    )
    return [np.array(row) for row in found["input_ids"]], [np.array(row) for row in found["offset_mapping"]]


def marked_example(ids: np.ndarray, offsets: np.ndarray, spans: list[dict]) -> Example:
    marks = np.zeros((len(ids), len(MARKED)), np.float32)
    for span in spans:
        within = (offsets[:, 0] < span["end"]) & (offsets[:, 1] > span["start"])
        marks[np.ix_(within, outputs_of(span))] = 1
    return Example(ids, marks, np.concatenate([marks.max(0), np.full(len(JUDGED), np.nan)]))


def train_teacher(data: Path, work: Path) -> None:
    torch.manual_seed(0)
    passages = read_passages(data).query("use == 'train'")
    marked = list(map(marked_example, *tokenized(list(passages["text"])), passages["spans"], strict=True))
    again = [example for at, example in enumerate(marked) if example.marks.any() or at % 2]
    comments = teacher_share(read_judged(data))
    judged = [
        Example(ids, None, np.concatenate([np.full(len(MARKED), np.nan), labels]))
        for ids, labels in zip(
            tokenized(list(comments["text"]))[0], comments[list(JUDGED)].to_numpy(), strict=True
        )
    ]
    veiled = [
        example for example, name in zip(judged, comments["corpus"], strict=True) if name == "euphemistic"
    ]
    epochs = [marked + judged[::2] + veiled[::2], again + judged[1::2]]
    print("tokens", [sum(len(example.ids) for example in epoch) for epoch in epochs], flush=True)

    teacher = Teacher()
    teacher.encoder.embeddings.requires_grad_(False)
    layers = teacher.encoder.encoder.layer
    layers[:_FROZEN_LAYERS].requires_grad_(False)
    groups = [{"params": teacher.head.parameters(), "lr": 5e-4}] + [
        {"params": layer.parameters(), "lr": 8e-5 * 0.9**depth}
        for depth, layer in enumerate(reversed(layers[_FROZEN_LAYERS:]))
    ]
    fit(teacher, groups, epochs, 1000, work / "teacher.checkpoint")
    torch.save(teacher.state_dict(), work / "teacher.pt")
