"""The accuracy of the transformer scorers, through the same code as `impoliteness evaluate scorer`.

    python -m benchmarks.neural_accuracy DATA --vector-cache DIR [--only NAME]

Frozen encoders are cross-validated over a whole file. The rules were written on the development part, so
the rows of the test part are also reported alone. `benchmarks.tiers` measures fine-tuned models.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from recipes.splits import Part, is_test_group, read_part
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.neural.cache import vector_cache
from spacy_impoliteness.models.storage import load_model
from spacy_impoliteness.training.dataset import Dataset, make_dataset
from spacy_impoliteness.training.evaluation import Evaluation, cross_validate, evaluate_model
from spacy_impoliteness.training.neural.shipped import accurate
from spacy_impoliteness.training.settings import DEFAULT_VECTORS, Settings

Read = Callable[[str], pd.DataFrame]

LIGHT = Settings(vectors=DEFAULT_VECTORS, mask_identities=True, strength=1.0)
QUESTIONS = replace(LIGHT, per_question=True)
QUORA = Settings(vectors=DEFAULT_VECTORS)
SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
LARGE_ENCODER = "sentence-transformers/all-mpnet-base-v2"
FORMS = {
    "keep": "three classes",
    "drop": "two classes",
    "negative": "precision first",
    "positive": "recall first",
}


def question_data(rows: pd.DataFrame) -> Dataset:
    return make_dataset(
        rows["reply_text"], rows["label"], confidence=rows["confidence"], groups=rows["group"]
    )


def tone_data(rows: pd.DataFrame, ambiguous: str = "keep", with_parent: bool = False) -> Dataset:
    parents = rows["parent"] if with_parent else None
    return make_dataset(rows["text"], rows["label"], parents=parents, ambiguous=ambiguous)


def print_constructions(evaluation: Evaluation, rows: pd.DataFrame) -> None:
    for name, found in evaluation.by_value(rows["constructions"].iloc[evaluation.data.rows]).items():
        print(f"    {name}: accuracy {found['accuracy']:.3f} of {found['rows']}")


def report(title: str, rows: pd.DataFrame, data: Dataset, settings: Settings, *names: str) -> Evaluation:
    evaluation = cross_validate(data, settings)
    in_test = rows["group" if "group" in rows else "id"].map(is_test_group).to_numpy()[data.rows]
    parts = {f"{len(data):,} rows": evaluation.measures}
    if in_test.any():
        parts["test rows"] = evaluation.on(in_test)
    figures = (
        f"{part}: " + ", ".join(f"{n} {values[n]:.3f}" for n in names) for part, values in parts.items()
    )
    print(title, *figures, sep=" | ", flush=True)
    return evaluation


def questions(settings: Settings, read: Read) -> None:
    rows = read("uq.csv")
    for title, chosen in (("uq", rows), ("uq, confidence 1.0", rows[rows["confidence"].astype(float) == 1])):
        report(f"{title}, {settings.encoder}", chosen, question_data(chosen), settings, "f1", "auprc")


def tone(read: Read) -> None:
    rows = read("tone.csv")
    for ambiguous, form in FORMS.items():
        evaluation = report(f"tone, {form}", rows, tone_data(rows, ambiguous), accurate(LIGHT), "accuracy")
        if ambiguous in ("keep", "drop"):
            print_constructions(evaluation, rows)


def context(read: Read) -> None:
    rows = read("tone.csv")
    data = tone_data(rows, with_parent=True)
    for join in ("concat", "product-difference"):
        settings = replace(accurate(LIGHT), join=join)
        report(f"tone, three classes, parent by {join}", rows, data, settings, "accuracy")


def quora_questions(name: str, label: str, measure: str, settings: Settings, read: Read) -> None:
    rows = read(f"{name}.csv")
    data = make_dataset(rows["text"], rows[label])
    report(f"{name}, {settings.encoder}", rows, data, settings, measure)


def transfer(read: Read) -> None:
    """The shipped `incivility` models on a corpus that they never saw."""
    rows = read("ucc.csv")
    rows = rows[rows["group"].map(is_test_group)]
    data = make_dataset(rows["text"], np.where(rows["antagonise"].astype(float) > 0.5, "yes", "no"))
    for tier in ("light", "accurate"):
        auroc = evaluate_model(load_model("incivility", tier), data).measures["auroc"]
        print(f"ucc antagonise, shipped {tier} | {len(data):,} test rows: auroc {auroc:.3f}", flush=True)


def dialect(read: Read) -> None:
    pairs, model = read("dialect_pairs.csv"), load_model("incivility", "accurate")
    pairs = pairs[pairs["group"].map(is_test_group)]
    for name in ("aae", "sae"):
        flagged = model.head.decide(model.score(Texts.of(pairs[name])).probabilities).mean()
        print(f"{name}, shipped accurate | {len(pairs)} test rows: {flagged:.3f} flagged", flush=True)


MEASUREMENTS: dict[str, Callable[[Read], None]] = {
    "uq": partial(questions, accurate(QUESTIONS)),
    "uq-large": partial(questions, replace(QUESTIONS, encoder="FacebookAI/roberta-large", encoder_layer=18)),
    "tone": tone,
    "context": context,
    "ciq": partial(
        quora_questions, "ciq", "label", "accuracy", Settings("topics,words", encoder=LARGE_ENCODER)
    ),
    "quora": partial(quora_questions, "quora", "insincere", "f1", replace(QUORA, encoder=SMALL_ENCODER)),
    "quora-large": partial(
        quora_questions, "quora", "insincere", "f1", replace(QUORA, encoder=LARGE_ENCODER)
    ),
    "ucc": transfer,
    "dialect": dialect,
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--vector-cache", type=Path)
    parser.add_argument("--only", action="append", choices=MEASUREMENTS)
    parser.add_argument("--development", action="store_true", help="Leave the test part out, to tune.")
    options = parser.parse_args()
    part: Part = "development" if options.development else "all"
    with vector_cache(options.vector_cache):
        for measurement in options.only or MEASUREMENTS:
            MEASUREMENTS[measurement](lambda name: read_part(options.data, name, part))
