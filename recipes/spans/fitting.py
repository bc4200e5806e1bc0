"""The training loop that the teacher and both students share."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from recipes.spans.labelled import MARKED, OUTPUTS

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
torch.backends.cuda.enable_cudnn_sdp(False)  # It plans anew for each shape of batch.


@dataclass
class Example:
    """`marks` has a row for each token and `whole` is for the passage. NaN or None is unknown."""

    ids: np.ndarray
    marks: np.ndarray | None
    whole: np.ndarray


class Batch(NamedTuple):
    ids: torch.Tensor
    mask: torch.Tensor
    marks: torch.Tensor
    whole: torch.Tensor


# Rare labels would otherwise drown the outputs that decide whether there is a span at all.
_OUTPUT_WEIGHTS = torch.tensor(
    [2.0 if name in ("formula", "tone") else 1.0 for name in OUTPUTS], device=DEVICE
)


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


def padded(ids: Sequence[np.ndarray], pad: int) -> tuple[np.ndarray, np.ndarray]:
    lengths = np.array(list(map(len, ids)))
    mask = np.arange(lengths.max()) < lengths[:, None]
    table = np.full(mask.shape, pad)
    table[mask] = np.concatenate(ids)
    return table, mask


def on_device(*arrays: np.ndarray) -> list[torch.Tensor]:
    return [torch.from_numpy(array).to(DEVICE) for array in arrays]


def _stacked(examples: Sequence[Example], pad: int) -> tuple[np.ndarray, ...]:
    ids, mask = padded([example.ids for example in examples], pad)
    marks = np.full((*mask.shape, len(MARKED)), np.nan, np.float16)
    for row, example in enumerate(examples):
        if example.marks is not None:
            marks[row, : len(example.marks)] = example.marks
    return ids, mask, marks, np.array([example.whole for example in examples], np.float32)


def known_loss(logits: torch.Tensor, truth: torch.Tensor, temperature: float) -> torch.Tensor:
    """Above 1, the temperature lets the teacher's small probabilities teach too."""
    weight, truth = ~truth.isnan() * _OUTPUT_WEIGHTS[: truth.shape[-1]], truth.float().nan_to_num()
    if temperature != 1:
        truth = (truth.clamp(1e-4, 0.99).logit() / temperature).sigmoid()
    loss = binary_cross_entropy_with_logits(logits.float() / temperature, truth, weight, reduction="sum")
    return loss * temperature


class Network(torch.nn.Module):
    """Maps ids and their mask to a logit for each token and each of OUTPUTS."""

    pad = 0
    temperature = 1.0

    def token_loss(self, logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        """Cross-entropy on each token, and on the highest token, which stands for the passage."""
        highest = logits.masked_fill(~batch.mask[..., None], -30).amax(1)
        each = known_loss(logits[..., : len(MARKED)], batch.marks, self.temperature)
        return known_loss(highest, batch.whole, self.temperature) + each / 8

    def loss(self, batch: Batch) -> torch.Tensor:
        return self.token_loss(self(batch.ids, batch.mask), batch)


@dataclass
class Course(IterableDataset):
    """`examples(epoch, part)` in batches, each with the share of the course that is over.

    Each of the `workers` prepares its own parts, and the same ones in every epoch.
    """

    examples: Callable[[int, int], Sequence[Example]]
    epochs: int
    tokens: int
    pad: int = 0
    parts: int = 1
    workers: int = 1

    def __iter__(self) -> Iterator[tuple[float, tuple[np.ndarray, ...]]]:
        worker = get_worker_info().id
        shuffle = random.Random(worker)
        rounds = list(product(range(self.epochs), range(worker, self.parts, self.workers)))
        for done, (epoch, part) in enumerate(rounds):
            examples = self.examples(epoch, part)
            plan = batches([len(example.ids) for example in examples], self.tokens, shuffle)
            for step, batch in enumerate(plan, 1):
                progress = (done + step / len(plan)) / len(rounds)
                yield progress, _stacked([examples[index] for index in batch], self.pad)


def fit(network: Network, groups: list[dict], course: Course) -> None:
    """Trains with a warm-up and a linear decay."""
    network.to(DEVICE).train()
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    rates = [group["lr"] for group in optimizer.param_groups]
    loader = DataLoader(course, None, num_workers=course.workers, collate_fn=tuple, prefetch_factor=64)
    started = time.monotonic()
    for step, (progress, arrays) in enumerate(loader):
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(progress / 0.05, (1 - progress) / 0.95)
        with torch.autocast(DEVICE, torch.bfloat16):
            loss = network.loss(Batch(*on_device(*arrays))) * 32 / course.tokens
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        if step % 500 == 0:
            print(
                f"{progress:.0%} after {time.monotonic() - started:.0f} s, loss {loss.item():.3f}", flush=True
            )
    network.eval()
