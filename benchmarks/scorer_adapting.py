"""Learning curves for adapting `incivility` to a community that it has never seen.

The labels and the unlabelled texts come from the development part, and the figures from the test part.
For GitHub the recipe is first trained again, on the development parts of its other corpora.

python -m benchmarks.scorer_adapting DATA [--community news|github] [--draws 2]
"""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from recipes.scores import incivility
from recipes.splits import Part, read_part
from spacy_impoliteness.training.evaluation import evaluate_model
from spacy_impoliteness.training.scorer import Dataset, Settings, load_model, make_dataset, save_model, train

FAULTS = ["antagonise", "condescending", "dismissive", "hostile"]
UNLABELLED = 1500
SIZES = (100, 300, 800)


def news(folder: Path, part: Part) -> Dataset:
    table = read_part(folder, "ucc.csv", part)
    return make_dataset(table["text"], (table[FAULTS] == "1").any(axis=1))


def github(folder: Path, part: Part) -> Dataset:
    table = read_part(folder, "github.csv", part)
    return make_dataset(table["text"], table["incivility"] != "None", groups=table["group"])


def without_github(folder: Path, name: str) -> pd.DataFrame:
    table = read_part(folder, name, "development")
    if name == "github.csv":
        return table[:0]
    return table[table["source"] != "github"] if "source" in table else table


def curve(start: str, pool: Dataset, test: Dataset, draws: int) -> pd.DataFrame:
    adapting, unadapted = Settings(start_from=start), load_model(start)
    rows = []
    for size in SIZES:
        for draw in range(draws):
            order = np.random.default_rng(draw).permutation(len(pool))
            own = pool.take(order[:size])
            with_unlabelled = replace(own, unlabelled=pool.take(order[size : size + UNLABELLED]).texts)
            models = {
                "as it is": unadapted,
                "from nothing": train(own),
                "from nothing, unlabelled": train(with_unlabelled),
                "adapted": train(own, adapting),
                "adapted, unlabelled": train(with_unlabelled, adapting),
            }
            rows += [
                {"way": way, "labels": size, **evaluate_model(model, test).measures}
                for way, model in models.items()
            ]
    measures = ["auroc", "auprc", "f1", "calibration_error"]
    return pd.DataFrame(rows).pivot_table(measures, "way", "labels", sort=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--draws", type=int, default=5, help="Random samples of each size.")
    parser.add_argument("--community", choices=["news", "github"], default="news")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        community, start = (news, "incivility") if arguments.community == "news" else (github, scratch)
        if community is github:
            save_model(train(*incivility(partial(without_github, arguments.data))), scratch)
        pool, test = community(arguments.data, "development"), community(arguments.data, "test")
        print(f"{len(test)} test rows, {test.truth.mean():.3f} positive")
        print(curve(start, pool, test, arguments.draws).round(3).to_string())
