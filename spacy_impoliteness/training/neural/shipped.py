"""Rebuilds the three shipped accurate models: the light ones' data and settings, with an encoder.

python -m spacy_impoliteness.training.neural.shipped DATA [OUT] [--vector-cache DIR]
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from spacy_impoliteness.corpus.readers import read_table
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.matrices import key_of
from spacy_impoliteness.models.neural.cache import vector_cache
from spacy_impoliteness.models.storage import save_model, shipped_folder
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.neural.hybrid import fit_hybrid
from spacy_impoliteness.training.scorer import described
from spacy_impoliteness.training.settings import Settings
from spacy_impoliteness.training.shipped import RECIPES, Read

# A middle layer of a masked language model told hostility apart better than a sentence encoder did.
ENCODER = "FacebookAI/roberta-base"
LAYER = 9

# Encoding every long comment would take hours on a CPU, so beyond these files the readout gets a sample.
_ENCODED_WHOLE = {"uq.csv": "reply_text", "tone.csv": "text"}
_ONE_IN = 12
_LONGEST_SAMPLED = 1000


def accurate(settings: Settings) -> Settings:
    return replace(settings, encoder=ENCODER, encoder_layer=LAYER)


def build(recipe: Callable[[Read], tuple[Dataset, Settings]], read: Read) -> Model:
    data, light = recipe(read)
    whole = {text for name, column in _ENCODED_WHOLE.items() for text in read(name)[column]}
    sample = [
        1 if text in whole else _ONE_IN * (len(text) <= _LONGEST_SAMPLED and key_of(text) % _ONE_IN == 0)
        for text in data.texts.strings
    ]
    settings = accurate(light)
    return described(fit_hybrid(data, settings, np.array(sample)), data, settings)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path, nargs="?")
    parser.add_argument("--vector-cache", type=Path)
    options = parser.parse_args()
    for recipe in RECIPES:
        with vector_cache(options.vector_cache):
            model = build(recipe, lambda name: read_table(options.data / name))
        name = model.head.name
        save_model(model, options.out / name if options.out else shipped_folder(name, "accurate"), True)
        print(f"{name}: {model.about['encoded_rows']:,} rows encoded, version {model.version}")


if __name__ == "__main__":
    main()
