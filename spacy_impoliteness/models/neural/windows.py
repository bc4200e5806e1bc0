"""Turns texts of any length into the batches that a transformer reads. No token is left out."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from spacy_impoliteness.models.neural.backend import Pretrained

# Tokens of one text in one window. Two such pieces and their marks fit the usual 512 positions.
_PIECE = 250
_MARKS = 12
# Padded tokens in one batch. A CPU gains nothing from more, and pads less with fewer.
_CPU_BATCH = 1024
_GPU_BATCH = 16384


class TokenWindow(NamedTuple):
    text: int  # The number of the text that it comes from.
    ids: list[int]
    types: list[int]
    places: list[tuple[int, int]]  # Each token's characters in its text; (0, 0) for a mark.


class Windows:
    """Cuts texts for one model."""

    def __init__(self, pretrained: Pretrained) -> None:
        self._tokenizer, network, _ = pretrained
        self._device = network.device
        self._has_types = getattr(network.config, "type_vocab_size", 0) > 1
        positions = getattr(network.config, "max_position_embeddings", 2 * _PIECE + _MARKS)
        self._piece = min(_PIECE, (positions - _MARKS) // 2)

    def of(self, texts: Sequence[str], parents: Sequence[str] | None = None) -> list[TokenWindow]:
        """At least one window for each text, in order. With parents, each reads "PARENT [SEP] REPLY".

        Where both are long, their pieces advance together, so the work stays linear.
        """
        sides = [self._pieces(side) for side in ([texts] if parents is None else [parents, texts])]
        layout = self._layout(len(sides))
        windows = []
        for number, pieces in enumerate(zip(*sides, strict=True)):
            for step in range(max(map(len, pieces))):
                window = TokenWindow(number, [], [], [])
                for side, mark, kind in layout:
                    own = [([mark], [(0, 0)])] if side is None else pieces[side]
                    ids, places = own[min(step, len(own) - 1)]
                    window.ids.extend(ids)
                    window.places.extend(places)
                    window.types.extend([kind] * len(ids))
                windows.append(window)
        return windows

    def _pieces(self, texts: Sequence[str]) -> list[list[tuple[list[int], list[tuple[int, int]]]]]:
        if not texts:
            return []
        # The tokenizer refuses half a surrogate pair, which JSON can hold.
        texts = [text.encode(errors="replace").decode() for text in texts]
        tokens = self._tokenizer(
            texts, add_special_tokens=False, truncation=False, return_offsets_mapping=True, verbose=False
        )
        return [
            [(ids[piece], places[piece]) for piece in _overlapping(len(ids), self._piece)]
            for ids, places in zip(tokens["input_ids"], tokens["offset_mapping"], strict=True)
        ]

    def _layout(self, sides: int) -> list[tuple[int | None, int, int]]:
        """The model's frame around its texts: for each slot its text (None for a mark), token and type."""
        sample = self._tokenizer(*["a"] * sides, return_token_type_ids=True)
        slots = zip(sample.sequence_ids(), sample["input_ids"], sample["token_type_ids"], strict=True)
        layout: list[tuple[int | None, int, int]] = []
        for slot in slots:
            if slot[0] is None or not layout or layout[-1][0] != slot[0]:
                layout.append(slot)
        return layout

    def batches(self, windows: Sequence[TokenWindow]) -> Iterator[tuple[list[int], dict[str, Any]]]:
        """The numbers of some windows of like length, and the network's arguments for them."""
        room = _CPU_BATCH if self._device.type == "cpu" else _GPU_BATCH
        order = sorted(range(len(windows)), key=lambda number: -len(windows[number].ids))
        start = 0
        while start < len(order):
            longest = len(windows[order[start]].ids)
            numbers = order[start : start + max(1, room // max(1, longest))]
            if self._device.type == "cpu":
                numbers = [number for number in numbers if len(windows[number].ids) >= 0.75 * longest]
            start += len(numbers)
            yield numbers, self._padded([windows[number] for number in numbers], max(1, longest))

    def _padded(self, windows: list[TokenWindow], length: int) -> dict[str, Any]:
        import torch

        def tensor(rows: list[list[int]], filler: int) -> Any:
            return torch.tensor([row + [filler] * (length - len(row)) for row in rows], device=self._device)

        inputs = {
            "input_ids": tensor([window.ids for window in windows], self._tokenizer.pad_token_id),
            "attention_mask": tensor([[1] * len(window.ids) for window in windows], 0),
        }
        if self._has_types:
            inputs["token_type_ids"] = tensor([window.types for window in windows], 0)
        return inputs


def _overlapping(length: int, size: int) -> list[slice]:
    """Even pieces that share an eighth of `size`, so that a phrase on a border is read whole once."""
    if length <= size:
        return [slice(length)]
    overlap = size // 8
    count = -((overlap - length) // (size - overlap))
    step = -((overlap - length) // count)
    return [slice(start, start + step + overlap) for start in range(0, count * step, step)]
