"""The precision-recall and confusion plots of an evaluation."""

import warnings
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve

from spacy_impoliteness.models.head import Array
from spacy_impoliteness.training.evaluation import Evaluation

PLOTS = ("precision-recall.png", "confusion.png")
_LINES = ("-", "--")


def _plain(name: str) -> str:
    """Matplotlib reads "$" as maths, and hides a legend entry that starts with "_"."""
    return " " + name[:40].replace("$", r"\$")


def precision_recall_plot(evaluations: Mapping[str, Evaluation]) -> Figure:
    """A curve for each class and model, with a dot at its threshold."""
    figure = Figure(figsize=(7.5, 5), layout="constrained")
    axes = figure.subplots()
    for line, (model, evaluation) in zip(_LINES, evaluations.items(), strict=False):
        for column, (name, values) in enumerate(evaluation.by_class.items()):
            if values["rows"]:
                curve = precision_recall_curve(
                    evaluation.data.truth[:, column],
                    evaluation.probabilities[:, column],
                    sample_weight=evaluation.data.calibration_weights,
                )
                label = _plain(name) + (f",{_plain(model)}" if len(evaluations) > 1 else "")
                colour = f"C{column % 10}"
                axes.step(
                    curve[1],
                    curve[0],
                    line,
                    where="post",
                    color=colour,
                    label=f"{label} (AUPRC {values['auprc']:.2f})",
                )
                axes.plot(values["recall"], values["precision"], "o", color=colour)
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.01), ylim=(0, 1.02))
    figure.legend(loc="outside right upper", fontsize="small")
    return figure


def confusion(evaluation: Evaluation) -> tuple[Array, list[str], list[str]]:
    """The counts, the names of their rows and those of their columns."""
    data, truth, predicted = evaluation.data, evaluation.data.truth, evaluation.predicted
    if data.task == "multilabel":
        cells = (truth & predicted, truth & ~predicted, ~truth & predicted, ~truth & ~predicted)
        return (
            np.stack([cell.sum(axis=0) for cell in cells], axis=1),
            data.classes,
            ["found", "missed", "false alarm", "rightly absent"],
        )
    if data.task == "binary":
        truth, predicted = np.hstack([~truth, truth]), np.hstack([~predicted, predicted])
    return truth.T.astype(int) @ predicted, data.classes, data.classes


def confusion_plot(evaluation: Evaluation) -> Figure:
    """Shaded by each cell's share of its row."""
    counts, rows, columns = confusion(evaluation)
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    figure = Figure(figsize=(3.5 + 0.6 * len(columns), 3 + 0.4 * len(rows)), layout="constrained")
    axes = figure.subplots()
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for row, column in zip(*np.nonzero(counts), strict=True):
        colour = "white" if shares[row, column] > 0.55 else "black"
        axes.text(column, row, f"{counts[row, column]:,}", ha="center", va="center", color=colour)
    axes.set_xticks(range(len(columns)), list(map(_plain, columns)), rotation=30, ha="right")
    axes.set_yticks(range(len(rows)), list(map(_plain, rows)))
    axes.set(xlabel="Predicted", ylabel="Label")
    return figure


def save_plots(evaluations: Mapping[str, Evaluation], folder: Path) -> None:
    """Writes `PLOTS`. The confusion is that of the first evaluation."""
    folder.mkdir(parents=True, exist_ok=True)
    figures = precision_recall_plot(evaluations), confusion_plot(next(iter(evaluations.values())))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        for name, figure in zip(PLOTS, figures, strict=True):
            figure.savefig(folder / name, dpi=130)
