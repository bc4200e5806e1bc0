"""Cross-validates the light scorer and the papers' systems: five folds, grouped, on the whole of each file.

python -m benchmarks.scorer_accuracy DATA [--only uq tone ciq quora] [--part development]
"""

import argparse
from pathlib import Path

import pandas as pd

from benchmarks.splits import is_test_group, read_part
from spacy_impoliteness.training.dataset import Dataset, table_dataset
from spacy_impoliteness.training.evaluation import Evaluation, compare, cross_validate
from spacy_impoliteness.training.scorer import Settings
from spacy_impoliteness.training.settings import DEFAULT_VECTORS

SHOWN = ("f1", "precision", "recall", "weighted_f1", "accuracy", "auroc", "auprc", "calibration_error")


def show(title: str, measures: dict[str, float]) -> None:
    print(f"{title:58}", *(f"{name} {measures[name]:.3f}" for name in SHOWN), sep="  ", flush=True)


def run(title: str, data: Dataset, settings: Settings) -> Evaluation:
    evaluation = cross_validate(data, settings)
    show(title, evaluation.measures)
    return evaluation


def show_test_part(table: pd.DataFrame, evaluation: Evaluation) -> None:
    """The rows that no rule or setting was tuned on."""
    groups = table["group" if "group" in table else "id"].loc[evaluation.data.rows]
    if (in_test := groups.map(is_test_group).to_numpy()).any():
        show("  its test part, pooled", evaluation.on(in_test))


def uq(table: pd.DataFrame) -> None:
    columns = {"text": "reply_text", "group": "group"}
    paper = run(
        "uq: the paper's word 1-3-grams",
        table_dataset(table, **columns),
        Settings(preset="unpalatable-paper"),
    )
    data = table_dataset(table, confidence="confidence", **columns)
    is_sure = (data.targets == data.truth)[:, 0]
    for title, vectors in (("per question", None), ("per question, vectors", DEFAULT_VECTORS)):
        settings = Settings(per_question=True, vectors=vectors)
        best = run(f"uq: {title}", data, settings)
        show_test_part(table, best)
        show("  its rows of confidence 1.0", best.take(is_sure).measures)
        run("  trained and measured on confidence 1.0 alone", data.take(is_sure), settings)
    for name, gap in compare(best, paper, samples=100).items():
        if name in ("f1", "auprc"):
            print(f"  {name} over the paper's: {gap.difference:.3f} ({gap.low:.3f} to {gap.high:.3f})")
    run("uq: whole replies, not per question", data, Settings())


def tone(table: pd.DataFrame) -> None:
    data = table_dataset(table, positive="yes")
    show_test_part(table, run("tone: yes against the rest", data, Settings()))
    run("tone: the same without rules", data, Settings(features="lexicons,style,sentiment,words,chars"))
    for ambiguous in ("keep", "drop", "positive"):
        evaluation = run(
            f"tone: --ambiguous {ambiguous}", table_dataset(table, ambiguous=ambiguous), Settings()
        )
        show_test_part(table, evaluation)


def ciq(table: pd.DataFrame) -> None:
    _insincere("ciq", table_dataset(table, group="group"))


def quora(table: pd.DataFrame) -> None:
    _insincere("quora", table_dataset(table, label="insincere", group="group"))


def _insincere(name: str, data: Dataset) -> None:
    run(f"{name}: the paper's system", data, Settings(preset="insincere-paper"))
    run(f"{name}: defaults", data, Settings())
    run(f"{name}: vectors", data, Settings(vectors=DEFAULT_VECTORS))


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (uq, tone, ciq, quora)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=tasks, default=list(tasks))
    parser.add_argument("--part", choices=["all", "development"], default="all")
    arguments = parser.parse_args()
    for name in arguments.only:
        tasks[name](read_part(arguments.data, f"{name}.csv", arguments.part))
