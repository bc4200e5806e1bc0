"""Which tags come together, and which follow which: the paper's Figures 1 and 2."""

from pathlib import Path

import numpy as np
from pandas import DataFrame

from spacy_impoliteness.corpus.destination import check_destination
from spacy_impoliteness.corpus.files import Input
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.threads.forest import ROOT
from spacy_impoliteness.threads.labelled import LabelledThreads
from spacy_impoliteness.threads.output import csv_line, writing

_TITLES = {
    "collocation": "Tags on one post: pointwise mutual information (bits)\nGrey: never together",
    "transitions": "Chance of the column's tag on a reply to the row's tag\nGrey: no replies",
}


def collocation(data: LabelledThreads) -> DataFrame:
    """log2 P(a, b) / (P(a) P(b)) over the posts. NaN on the diagonal, and for tags that never meet."""
    truth = data.truth[data.is_labelled].astype(float)
    together, counts = truth.T @ truth, truth.sum(axis=0)
    np.fill_diagonal(together, 0)
    ratios = np.where(together > 0, together * len(truth) / np.maximum(np.outer(counts, counts), 1), np.nan)
    return DataFrame(np.log2(ratios), data.classes, data.classes)


def transitions(data: LabelledThreads) -> DataFrame:
    """P(a reply has the column's tag | its parent has the row's). NaN for a tag that gets no reply.

    A reply counts once, however many branches pass through it. It has many tags, so rows don't sum to 1.
    """
    parents = data.ancestors(1)
    replies = np.flatnonzero((parents != ROOT) & data.is_labelled & data.is_labelled[parents])
    before, after = data.truth[parents[replies]].astype(float), data.truth[replies].astype(float)
    answered = before.sum(axis=0)[:, None]
    return DataFrame(before.T @ after / np.where(answered > 0, answered, np.nan), data.classes, data.classes)


def write_analysis(
    data: LabelledThreads, input: Input, folder: Path, *, overwrite: bool = False
) -> list[Path]:
    """Writes each table as CSV and as a heat map."""
    if folder.exists() and not folder.is_dir():
        raise ImpolitenessError(f"{folder} is a file; name a folder")
    folder.mkdir(parents=True, exist_ok=True)
    tables = {"collocation": collocation(data), "transitions": transitions(data)}
    paths = [folder / f"{name}.{suffix}" for name in tables for suffix in ("csv", "png")]
    for path in paths:
        check_destination(input, path, overwrite=overwrite)
    for name, table in tables.items():
        with writing(folder / f"{name}.csv") as file:
            file.write(csv_line(["tag", *table.columns]))
            for tag, values in zip(table.index, table.to_numpy().round(4).tolist(), strict=True):
                file.write(csv_line([tag, *values]))
        _heat_map(table, name, folder / f"{name}.png")
    return paths


def _heat_map(table: DataFrame, name: str, path: Path) -> None:
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    values, count = table.to_numpy(), len(table)
    highest = float(np.abs(np.nan_to_num(values)).max()) or 1.0
    colours, lowest = ("RdBu_r", -highest) if name == "collocation" else ("Blues", 0.0)
    side = 4 + 0.24 * count
    figure = Figure((side + 1.5, side), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(values, colormaps[colours].with_extremes(bad="#d9d9d9"), vmin=lowest, vmax=highest)
    labels = [tag[:40] for tag in table.index]
    axes.set_xticks(range(count), labels, rotation=60, ha="right", rotation_mode="anchor", parse_math=False)
    axes.set_yticks(range(count), labels, parse_math=False)
    figure.suptitle(_TITLES[name])
    figure.colorbar(image, shrink=0.7)
    with writing(path) as file:
        figure.savefig(file, format="png", dpi=110)
