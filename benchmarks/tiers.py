"""Accuracy against speed for the rules, the light scorer, the frozen encoder and a fine-tuned model.

    python -m benchmarks.tiers DATA MODELS --vector-cache DIR

Each model is trained on the development part and measured on the test part. Fine-tuned models are kept in
MODELS and trained only if they are not there. Speed is that of a pipeline with the tier's tone-policing
component alone, on one core, warm, on the replies of uq.csv, with no cache of vectors.
"""

import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np
import pandas as pd
import torch
from sklearn.metrics import f1_score
from spacy.language import Language

import spacy_impoliteness
from benchmarks.neural_accuracy import LIGHT, QUESTIONS, print_constructions, question_data, tone_data
from recipes.splits import read_part
from spacy_impoliteness.components.scorer_component import ScorerComponent
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.neural.cache import vector_cache
from spacy_impoliteness.training.evaluation import evaluate_model
from spacy_impoliteness.training.neural.shipped import accurate
from spacy_impoliteness.training.scorer import Dataset, Settings, load_model, save_model, train

FINETUNED = Settings(finetune="distilbert/distilbert-base-uncased")
SECONDS = 8
BATCH = 250


def speed(nlp: Language, texts: Sequence[str]) -> float:
    """Comments a second, after one batch to warm up. No text is read twice."""
    list(nlp.pipe(texts[:BATCH]))
    start, done = time.process_time(), 0
    for first in range(BATCH, len(texts), BATCH):
        done += sum(1 for _ in nlp.pipe(texts[first : first + BATCH]))
        if time.process_time() - start > SECONDS:
            break
    return done / (time.process_time() - start)


def line(
    tier: str, tone: pd.DataFrame, predicted: Sequence[str], question_f1: float | None, rate: float
) -> str:
    accuracy = np.mean(tone["label"].to_numpy() == np.array(predicted))
    tone_f1 = f1_score(tone["label"] == "yes", np.array(predicted) == "yes")
    questions = "not run" if question_f1 is None else f"{question_f1:.3f}"
    return f"| {tier} | {accuracy:.3f} | {tone_f1:.3f} | {questions} | {rate:,.0f} |"


def rules_line(tone: pd.DataFrame, questions: pd.DataFrame, stream: Sequence[str]) -> str:
    """A "likely" finding is yes and a "possible" one is ambiguous."""
    nlp = spacy_impoliteness.load(["tone_policing"])
    rate = speed(nlp, stream)
    found = (
        {span._.impoliteness_rule.certainty for span in doc._.tone_policing} for doc in nlp.pipe(tone["text"])
    )
    predicted = ["yes" if "likely" in each else "ambiguous" if each else "no" for each in found]
    docs = spacy_impoliteness.load(["impoliteness_formulae"]).pipe(questions["reply_text"])
    flagged = [
        any(span.label_ != "THIRD_PERSON_INSULT" for span in doc._.impoliteness_formulae) for doc in docs
    ]
    return line("Rules", tone, predicted, f1_score(questions["label"] == "yes_unpalatable", flagged), rate)


def pipeline_of(model: Model) -> Language:
    nlp = spacy_impoliteness.load(["impoliteness_scorer"])
    cast(ScorerComponent, nlp.get_pipe("impoliteness_scorer")).use([model])
    return nlp


def kept(folder: Path, data: Dataset) -> Model:
    if not folder.exists():
        save_model(train(data, FINETUNED), folder)
    return load_model(folder)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--vector-cache", type=Path)
    parser.add_argument("--finetune-questions", action="store_true", help="Also on uq.csv: an hour on a CPU.")
    options = parser.parse_args()
    torch.set_num_threads(1)
    tone, questions = (read_part(options.data, name, "test") for name in ("tone.csv", "uq.csv"))
    tone_training = tone_data(read_part(options.data, "tone.csv", "development"))
    question_training = question_data(read_part(options.data, "uq.csv", "development"))
    stream = list(read_part(options.data, "uq.csv", "all")["reply_text"].sample(frac=1, random_state=0))

    with vector_cache(options.vector_cache):
        tiers: dict[str, tuple[Model, Model | None]] = {
            "Light scorer": (train(tone_training, LIGHT), train(question_training, QUESTIONS)),
            "Frozen encoder": (
                train(tone_training, accurate(LIGHT)),
                train(question_training, accurate(QUESTIONS)),
            ),
            "Fine-tuned": (
                kept(options.models / "tone-finetuned", tone_training),
                kept(options.models / "uq-finetuned", question_training)
                if options.finetune_questions
                else None,
            ),
        }
    print(
        "| Tier | Tone: accuracy | Tone: F1 of yes | Questions: F1 | Comments a second |\n" + "|---" * 5 + "|"
    )
    print(rules_line(tone, questions, stream), flush=True)
    for tier, (tone_model, question_model) in tiers.items():
        with vector_cache(options.vector_cache):
            evaluation = evaluate_model(tone_model, tone_data(tone))
            f1 = question_model and evaluate_model(question_model, question_data(questions)).measures["f1"]
        predicted = tone_model.head.predictions(evaluation.probabilities)
        print(line(tier, tone, predicted, f1, speed(pipeline_of(tone_model), stream)), flush=True)
    print("\nThe fine-tuned model by construction:")
    print_constructions(evaluation, tone)
    _, no, yes = evaluation.probabilities.T
    is_right = ((yes > no) == (tone["label"] == "yes"))[tone["label"] != "ambiguous"]
    print(f"Its choice between yes and no on the unambiguous rows: accuracy {is_right.mean():.3f}")


if __name__ == "__main__":
    main()
