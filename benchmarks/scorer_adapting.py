"""A learning curve for adapting `incivility` to news comments (ucc.csv), a community that it has never seen.

The labels and the unlabelled texts come from the development part, and the figures from the test part.
A comment is positive if the coders marked it for any of four faults.

python -m benchmarks.scorer_adapting DATA [--draws 5]
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.splits import Part, read_part
from spacy_impoliteness.training.evaluation import evaluate_model
from spacy_impoliteness.training.scorer import Dataset, Settings, load_model, make_dataset, train

FAULTS = ["antagonise", "condescending", "dismissive", "hostile"]
SIZES = (100, 300, 1000)


def community(folder: Path, part: Part) -> Dataset:
    table = read_part(folder, "ucc.csv", part)
    return make_dataset(table["text"], (table[FAULTS] == "1").any(axis=1))


def curve(pool: Dataset, test: Dataset, draws: int) -> pd.DataFrame:
    adapting = Settings(start_from="incivility")
    rows = []
    for size in SIZES:
        for draw in range(draws):
            order = np.random.default_rng(draw).permutation(len(pool))
            own = pool.take(order[:size])
            with_unlabelled = replace(own, unlabelled=pool.take(order[size:]).texts)
            models = {
                "shipped, as it is": load_model("incivility"),
                "from nothing": train(own),
                "from nothing, unlabelled": train(with_unlabelled),
                "start from shipped": train(own, adapting),
                "start from shipped, unlabelled": train(with_unlabelled, adapting),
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
    arguments = parser.parse_args()
    pool, test = community(arguments.data, "development"), community(arguments.data, "test")
    print(f"{len(test)} test rows, {test.truth.mean():.3f} positive")
    print(curve(pool, test, arguments.draws).round(3).to_string())
