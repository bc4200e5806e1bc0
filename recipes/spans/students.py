"""The two networks that are shipped, as they are trained, and their export."""

from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch.nn.functional import dropout, pad, relu
from transformers import AutoModel

from recipes.spans.fitting import DEVICE, Batch, Network, known_loss
from recipes.spans.labelled import MARKED, OUTPUTS
from recipes.spans.lessons import ENCODER
from spacy_impoliteness.models.spans.light import DILATIONS

_WIDTH = 96
_TEMPERATURE = 2.0
_OPENING, _CLOSING = 101, 102  # BERT's [CLS] and [SEP].


def _head(width: int) -> torch.nn.Linear:
    head = torch.nn.Linear(width, len(OUTPUTS))
    torch.nn.init.constant_(head.bias[: len(MARKED)], -4.5)
    torch.nn.init.constant_(head.bias[len(MARKED) :], -2.0)
    return head


class Light(Network):
    """`LightNetwork`, whose table is a function of the encoder's vectors, so rare pieces are learned too."""

    temperature = _TEMPERATURE

    def __init__(self) -> None:
        super().__init__()
        vectors = AutoModel.from_pretrained(ENCODER).embeddings.word_embeddings.weight.detach()
        self.vectors = torch.nn.functional.layer_norm(vectors - vectors.mean(0), vectors.shape[1:]).to(DEVICE)
        self.reduce = torch.nn.Sequential(
            torch.nn.Linear(vectors.shape[1], 384), torch.nn.GELU(), torch.nn.Linear(384, _WIDTH)
        )
        self.own = torch.nn.Parameter(torch.zeros(len(vectors), _WIDTH))
        self.layers = torch.nn.ModuleDict(
            {f"conv{layer}": torch.nn.Linear(3 * _WIDTH, _WIDTH) for layer in range(len(DILATIONS))}
            | {name: torch.nn.Linear(_WIDTH, _WIDTH) for name in ("gist0", "gist1")}
            | {"early": _head(_WIDTH), "head": _head(_WIDTH)}
        )

    def table(self, ids: torch.Tensor) -> torch.Tensor:
        return self.reduce(self.vectors[ids]) + torch.nn.functional.embedding(ids, self.own)

    def both(self, ids: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        distinct, places = ids.unique(return_inverse=True)
        states = torch.nn.functional.embedding(places, dropout(self.table(distinct), 0.05, self.training))
        shown, hidden = mask[..., None].float(), ~mask[..., None] * -1e4

        def gist(name: str) -> torch.Tensor:
            return relu(self.layers[name]((states + hidden).max(1).values))

        for layer, reach in enumerate(DILATIONS):
            edged = pad(states * shown, (0, 0, reach, reach))
            around = torch.cat([edged[:, at : at + ids.shape[1]] for at in (0, reach, 2 * reach)], dim=-1)
            states = states + relu(self.layers[f"conv{layer}"](around))
            if layer == 0:
                early = self.layers["early"](gist("gist0"))
            elif layer == 1:
                states = states + gist("gist1")[:, None]
        return early, self.layers["head"](states)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.both(ids, mask)[1]

    def loss(self, batch: Batch) -> torch.Tensor:
        early, logits = self.both(batch.ids, batch.mask)
        return self.token_loss(logits, batch) + 0.3 * known_loss(early, batch.whole, self.temperature)

    @torch.no_grad()
    def arrays(self) -> dict[str, np.ndarray]:
        table = self.table(torch.arange(len(self.own), device=DEVICE)).cpu().numpy()
        scales = (np.abs(table).max(1) / 63).astype(np.float16)
        arrays = {"table": np.rint(table / scales[:, None]).astype(np.int8), "scales": scales}
        for name, layer in self.layers.cpu().items():
            arrays |= {name: layer.weight.T.half().numpy().copy(), f"{name}_bias": layer.bias.numpy()}
        return arrays


class Encoder(Network):
    temperature = _TEMPERATURE

    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            ENCODER, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.head = _head(self.encoder.config.hidden_size)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        edged = pad(pad(ids, (1, 0), value=_OPENING), (0, 1))
        edged.scatter_(1, mask.sum(1, keepdim=True) + 1, _CLOSING)
        states = self.encoder(edged, attention_mask=pad(mask, (2, 0), value=True)).last_hidden_state
        return self.head(states[:, 1:-1])


class _OneWindow(torch.nn.Module):
    """The encoder's sums for a single window, with no batch or mask, which makes a plain and quick graph."""

    def __init__(self, trained: Encoder) -> None:
        super().__init__()
        self.trained = trained

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        bert = self.trained.encoder
        tables, heads = bert.embeddings, bert.config.num_attention_heads
        ids = torch.cat([torch.tensor([_OPENING]), ids, torch.tensor([_CLOSING])])
        places = tables.position_embeddings(torch.arange(ids.shape[0]))
        states = tables.LayerNorm(
            tables.word_embeddings(ids) + places + tables.token_type_embeddings.weight[0]
        )
        size = states.shape[-1] // heads
        for layer in bert.encoder.layer:
            own = layer.attention.self
            query, key, value = (
                part(states).view(-1, heads, int(size)).transpose(0, 1)
                for part in (own.query, own.key, own.value)
            )
            mixed = (query @ key.transpose(1, 2) / int(size) ** 0.5).softmax(-1) @ value
            states = layer.attention.output(mixed.transpose(0, 1).reshape(-1, heads * int(size)), states)
            states = layer.output(layer.intermediate(states), states)
        return self.trained.head(states[1:-1])


def export_encoder(trained: Encoder, work: Path) -> None:
    """As int8 ONNX. Seven-bit weights can't overflow on processors without VNNI."""
    whole, small = work / "encoder_float.onnx", work / "encoder.onnx"
    torch.onnx.export(
        _OneWindow(trained).cpu().eval(),
        (torch.arange(1000, 1010),),
        whole,
        input_names=["ids"],
        output_names=["logits"],
        dynamic_axes={"ids": {0: "pieces"}, "logits": {0: "pieces"}},
        opset_version=17,
        dynamo=False,
    )
    quantize_dynamic(whole, small, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
