"""The training loop that the teacher and both students share."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from recipes.spans.labelled import MARKED, OUTPUTS


@dataclass
class Example:
    """`marks` has a row for each token and `whole` is for the passage. NaN or None is unknown."""

    ids: np.ndarray
    marks: np.ndarray | None
    whole: np.ndarray


# Rare labels would otherwise drown the outputs that decide whether there is a span at all.
_OUTPUT_WEIGHTS = torch.tensor([2.0 if name in ("formula", "tone") else 1.0 for name in OUTPUTS])


def batches(lengths: Sequence[int], tokens: int, shuffle: random.Random | None = None) -> list[list[int]]:
    """Indices in batches of like length, each of about `tokens` tokens."""
    order = list(range(len(lengths)))
    if shuffle:
        shuffle.shuffle(order)
    found: list[list[int]] = [[]]
    for index in sorted(order, key=lengths.__getitem__):
        if (len(found[-1]) + 1) * (lengths[index] + 4) > tokens:
            found.append([])
        found[-1].append(index)
    if shuffle:
        shuffle.shuffle(found)
    return found


def padded(ids: Sequence[np.ndarray], pad: int) -> tuple[torch.Tensor, torch.Tensor]:
    rows = [torch.from_numpy(row.astype(np.int64)) for row in ids]
    table = pad_sequence(rows, batch_first=True, padding_value=pad)
    return table, torch.arange(table.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]


def _known_loss(logits: torch.Tensor, truth: torch.Tensor, temperature: float) -> torch.Tensor:
    """Above 1, the temperature lets the teacher's small probabilities teach too."""
    weight, truth = ~truth.isnan() * _OUTPUT_WEIGHTS[: truth.shape[-1]], truth.nan_to_num()
    if temperature != 1:
        truth = (truth.clamp(1e-4, 0.99).logit() / temperature).sigmoid()
    loss = binary_cross_entropy_with_logits(logits.float() / temperature, truth, weight, reduction="sum")
    return loss * temperature


def whole_loss(logits: torch.Tensor, batch: Sequence[Example], temperature: float = 1) -> torch.Tensor:
    return _known_loss(logits, torch.from_numpy(np.stack([row.whole for row in batch])).float(), temperature)


def token_loss(
    logits: torch.Tensor, mask: torch.Tensor, batch: Sequence[Example], temperature: float = 1
) -> torch.Tensor:
    """Cross-entropy on each token, and on the highest token, which stands for the passage."""
    marks = np.full((*mask.shape, len(MARKED)), np.nan, np.float32)
    for row, example in enumerate(batch):
        if example.marks is not None:
            marks[row, : len(example.marks)] = example.marks
    highest = logits.masked_fill(~mask[..., None], -30).amax(1)
    each = _known_loss(logits[..., : len(MARKED)], torch.from_numpy(marks), temperature)
    return whole_loss(highest, batch, temperature) + each / 8


class Network(torch.nn.Module):
    """Maps ids and their mask to a logit for each token and each of OUTPUTS."""

    pad = 0

    def loss(self, ids: torch.Tensor, mask: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
        return token_loss(self(ids, mask), mask, batch)


def fit(
    network: Network,
    groups: list[dict],
    epochs: Sequence[Sequence[Example]],
    tokens: int,
    checkpoint: Path,
    after_epoch: Callable[[], None] = lambda: None,
) -> None:
    """Trains with a warm-up and a linear decay. It goes on from `checkpoint`, if that exists."""
    shuffle = random.Random(0)
    plan = [batches([len(example.ids) for example in epoch], tokens, shuffle) for epoch in epochs]
    total = sum(map(len, plan))
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.05 * total), (total - step) / (0.95 * total))
    )
    parts = (network, optimizer, schedule)
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)

    def steps() -> Iterator[tuple[list[Example], bool]]:
        for epoch, indices in zip(epochs, plan, strict=True):
            for batch in indices:
                yield [epoch[index] for index in batch], batch is indices[-1]

    started = saved = time.monotonic()
    for step, (batch, ends_epoch) in enumerate(steps()):
        if step < schedule.last_epoch:
            continue
        ids, mask = padded([example.ids for example in batch], network.pad)
        loss = network.train().loss(ids, mask, batch) / 32
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % max(1, total // 50) == 0:
            print(
                f"step {step} of {total}, {time.monotonic() - started:.0f} s, loss {loss.item():.3f}",
                flush=True,
            )
        if time.monotonic() - saved > 300 or step == total - 1:
            torch.save([part.state_dict() for part in parts], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved = time.monotonic()
        if ends_epoch:
            after_epoch()
