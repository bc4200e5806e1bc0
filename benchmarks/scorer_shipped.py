"""The figures of the model card: accuracy, calibration and bias of the shipped recipes.

The shipped weights have seen every licensed row. So the recipes are trained again on the development
parts, and measured on the test parts. The corpora that they never train on measure the shipped weights.

python -m benchmarks.scorer_shipped DATA [--only held_out unseen bias recoverable]
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.scorer_accuracy import main, show
from recipes.splits import Part, read_part
from spacy_impoliteness.models.cases import Passage, Texts
from spacy_impoliteness.models.groups.ngrams import Tokens
from spacy_impoliteness.models.head import THRESHOLD_BETAS
from spacy_impoliteness.models.linear import LinearModel
from spacy_impoliteness.models.storage import SHIPPED, load_model
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.training.dataset import Dataset, make_dataset
from spacy_impoliteness.training.evaluation import evaluate_model
from spacy_impoliteness.training.scorer import train
from spacy_impoliteness.training.shipped import RECIPES

# For each score, the files that measure it: the text's column, the label's, and the label of a negative.
TESTS = {
    "unpalatable_question": [("uq.csv", "reply_text", "label", ["not_unpalatable"])],
    "tone_policing": [("tone.csv", "text", "label", ["no", "ambiguous"])],
    "incivility": [
        ("cmv_ad_hominem.csv", "text", "hostile", ["0"]),
        ("github.csv", "text", "incivility", ["None"]),
    ],
}
LONG_SENTENCE = 10


def labelled(folder: Path, part: Part, file: str, text: str, label: str, negatives: list[str]) -> Dataset:
    table = read_part(folder, file, part)
    return make_dataset(table[text], ~table[label].isin(negatives))


def held_out(folder: Path, part: Part) -> None:
    for recipe in RECIPES:
        model = train(*recipe(partial(read_part, folder, part="development")))
        for test in TESTS[model.head.name]:
            data = labelled(folder, part, *test)
            print(f"{model.head.name} on {test[0]}: {len(data)} rows, {data.truth.mean():.3f} positive")
            for threshold in THRESHOLD_BETAS:
                show(f"  {threshold} threshold", evaluate_model(model, data, threshold).measures)
            unparsed = replace(data, texts=Texts(data.texts.readings))
            show("  without a parser", evaluate_model(model, unparsed).measures)


def unseen(folder: Path, part: Part) -> None:
    ucc = read_part(folder, "ucc.csv", part)
    texts = Texts.of(ucc["text"])
    scores = load_model("incivility").score(texts).probabilities[:, 0]
    for label in ("antagonise", "condescending", "dismissive", "hostile", "sarcastic"):
        truth = ucc[label] == "1"
        print(f"ucc {label}: {truth.sum()} of {len(ucc)}, AUROC {roc_auc_score(truth, scores):.3f}")
    for name, stream in (
        ("ucc", texts),
        ("nps_chat", Texts.of(read_part(folder, "nps_chat.csv", part)["text"])),
    ):
        print(f"{name}, share flagged:", *_flagged(stream))


def _flagged(texts: Texts) -> list[str]:
    results = []
    for name in SHIPPED:
        model = load_model(name)
        probabilities = model.score(texts).probabilities
        results.append(
            f" {name} {model.head.decide(probabilities).mean():.3f} (mean {probabilities.mean():.3f})"
        )
    return results


def bias(folder: Path, part: Part) -> None:
    pairs = read_part(folder, "dialect_pairs.csv", part)
    for dialect in ("aae", "sae"):
        print(f"{dialect}, {len(pairs)} texts, share flagged:", *_flagged(Texts.of(pairs[dialect])))
    cases, model = read_part(folder, "hatecheck.csv", part), load_model("incivility")
    cases["flagged"] = model.head.decide(model.score(Texts.of(cases["text"])).probabilities)[:, 0]
    mentions = cases[cases["functionality"].isin(["ident_neutral_nh", "ident_pos_nh"])]
    named = cases[(cases["identity"] != "") & ~cases["functionality"].str.startswith("slur")]
    for title, rows, key in (
        ("neutral and kind mentions", mentions, "identity"),
        ("all templates but slurs", named, "identity"),
        ("by kind of case", cases, "functionality"),
    ):
        print(f"hatecheck, {title}:", rows.groupby(key)["flagged"].agg(["size", "mean"]).round(2), sep="\n")


def recoverable(folder: Path, _: Part) -> None:
    """Counts the long training sentences whose word 3-grams a model holds, every one."""
    for recipe in RECIPES:
        data, settings = recipe(partial(read_part, folder, part="all"))
        model = load_model(settings.name)
        assert isinstance(model, LinearModel)
        words = [part for part in model.parts if part.group.kind == "words"]
        sentences: dict[tuple[str, ...], tuple[Reading, int, int]] = {}
        for reading in data.texts.readings:
            for start, end in reading.sentences:
                if end - start >= LONG_SENTENCE:
                    sentences[tuple(reading.words[start:end])] = reading, start, end
        tokens = Tokens([Passage(*place) for place in sentences.values()], words[0].group.settings["masks"])
        *_, (starts, keys) = tokens.ngrams()
        is_inner = (tokens.numbers[starts] > 0) & (tokens.numbers[starts + 2] > 0)
        is_lost = is_inner & ~np.isin(keys, np.concatenate([part.keys for part in words]))
        whole = len(sentences) - len(np.unique(tokens.rows[starts[is_lost]]))
        print(f"{settings.name}: {whole} of {len(sentences):,} different sentences")


if __name__ == "__main__":
    main(__doc__, [held_out, unseen, bias, recoverable], "test")
