"""What `impoliteness train` reaches on the papers' tasks, and what adapting a shipped model gains."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from recipes.figures.tables import table
from recipes.splits import read_part
from spacy_impoliteness.training.dataset import make_dataset, table_dataset
from spacy_impoliteness.training.evaluation import evaluate_model
from spacy_impoliteness.training.scorer import Settings, load_model, train

_MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"
_QUESTIONS = {"text": "reply_text", "group": "group"}
# The task, its file, how it is read, its measures, and the ways to train with their options.
_TASKS: list[tuple[str, str, dict[str, Any], list[str], dict[str, Settings]]] = [
    (
        "Unpalatable questions: F1; AUPRC",
        "uq.csv",
        _QUESTIONS,
        ["f1", "auprc"],
        {"--preset unpalatable-paper": Settings(preset="unpalatable-paper")},
    ),
    (
        "The same, with `--confidence`",
        "uq.csv",
        _QUESTIONS | {"confidence": "confidence"},
        ["f1", "auprc"],
        {"--per-question": Settings(per_question=True)},
    ),
    (
        "Tone policing, three classes: accuracy",
        "tone.csv",
        {},
        ["accuracy"],
        {"": Settings(), "--encoder": Settings(encoder=_MINI_LM)},
    ),
    (
        "Tone policing, `--ambiguous drop`: accuracy",
        "tone.csv",
        {"ambiguous": "drop"},
        ["accuracy"],
        {"": Settings()},
    ),
    (
        "Insincere questions, six classes: accuracy",
        "ciq.csv",
        {},
        ["accuracy"],
        {
            "--preset insincere-paper": Settings(preset="insincere-paper"),
            "--features topics,words": Settings("topics,words"),
        },
    ),
    ("Insincere questions, two classes: F1", "quora.csv", {"label": "insincere"}, ["f1"], {"": Settings()}),
]
_FAULTS = ["antagonise", "condescending", "dismissive", "hostile"]
_SIZES, _DRAWS = (100, 800), 3

_METHOD = """\
Each model is trained on two thirds of a file's groups and measured on the rest. `uq.csv` was labelled by the
crowd workers of Bagga, Piper and Ruths, whose CNN reached 0.53; 0.54. `tone.csv` is model-labelled and was
drawn mostly by keyword. The rules were written on its other rows, and the span model may have read the same
comments. `ciq.csv` (FIRE 2019) is small, so its figures are uncertain by about 0.03. `quora.csv` has Quora's
labels. The encoder is all-MiniLM-L6-v2."""


def _tasks(data: Path) -> Iterator[list[str]]:
    for title, name, reading, measures, ways in _TASKS:
        known, unseen = (
            table_dataset(read_part(data, name, part), **reading) for part in ("development", "test")
        )
        for options, settings in ways.items():
            if not settings.encoder or find_spec("transformers"):
                found = evaluate_model(train(known, settings), unseen).measures
                yield [
                    title,
                    f"`{options}`" if options else "",
                    "; ".join(f"{found[own]:.2f}" for own in measures),
                ]


def _adapting(data: Path) -> Iterator[list[str]]:
    parts = (read_part(data, "ucc.csv", part) for part in ("development", "test"))
    pool, unseen = (make_dataset(rows["text"], (rows[_FAULTS] == "1").any(axis=1)) for rows in parts)

    def figures(models: Any) -> str:
        found = [evaluate_model(model, unseen).measures for model in models]
        return "; ".join(
            f"{np.mean([own[name] for own in found]):.2f}" for name in ("auroc", "calibration_error")
        )

    yield ["`incivility` as it is", *[figures([load_model("incivility")])] * len(_SIZES)]
    orders = [np.random.default_rng(draw).permutation(len(pool)) for draw in range(_DRAWS)]
    for title, settings in (
        ("From nothing", Settings()),
        ("`--start-from incivility`", Settings(start_from="incivility")),
    ):
        yield [
            title,
            *(figures(train(pool.take(order[:size]), settings) for order in orders) for size in _SIZES),
        ]


def section(data: Path) -> str:
    adapting = table(["AUROC; calibration error", *(f"{size} labels" for size in _SIZES)], _adapting(data))
    return "\n\n".join(
        [
            "## Training",
            table(["Task", "Options", "Result"], _tasks(data)),
            _METHOD,
            f"On news comments (`ucc.csv`, Price et al.'s crowd labels), as a mean of {_DRAWS} draws:",
            adapting,
        ]
    )
