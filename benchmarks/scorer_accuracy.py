"""Cross-validates the light scorer and the papers' systems: five folds, grouped, on the whole of each file.

python -m benchmarks.scorer_accuracy DATA [--only uq tone ciq quora] [--part development]
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd

from recipes.splits import Part, is_test_group, read_part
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


def uq(folder: Path, part: Part) -> None:
    table = read_part(folder, "uq.csv", part)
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


def tone(folder: Path, part: Part) -> None:
    table = read_part(folder, "tone.csv", part)
    data = table_dataset(table, positive="yes")
    show_test_part(table, run("tone: yes against the rest", data, Settings()))
    run("tone: the same without rules", data, Settings(features="lexicons,style,sentiment,words,chars"))
    for ambiguous in ("keep", "drop", "positive"):
        evaluation = run(
            f"tone: --ambiguous {ambiguous}", table_dataset(table, ambiguous=ambiguous), Settings()
        )
        show_test_part(table, evaluation)


def ciq(folder: Path, part: Part) -> None:
    table = read_part(folder, "ciq.csv", part)
    data = table_dataset(table, group="group")
    _insincere("ciq", data)
    run("ciq: vectors", data, Settings(vectors=DEFAULT_VECTORS))
    run("ciq: topics and words", data, Settings(features="topics,words"))


def quora(folder: Path, part: Part) -> None:
    table = read_part(folder, "quora.csv", part)
    _insincere("quora", table_dataset(table, label="insincere", group="group"))


def _insincere(name: str, data: Dataset) -> None:
    run(f"{name}: the paper's system", data, Settings(preset="insincere-paper"))
    run(f"{name}: defaults", data, Settings())


def main(description: str, tasks: Sequence[Callable[[Path, Part], None]], part: Part) -> None:
    named = {task.__name__: task for task in tasks}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=named, default=list(named))
    parser.add_argument("--part", choices=[part, "development"], default=part)
    arguments = parser.parse_args()
    for name in arguments.only:
        named[name](arguments.data, arguments.part)


if __name__ == "__main__":
    main(__doc__, [uq, tone, ciq, quora], "all")
