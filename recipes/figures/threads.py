"""The accuracy of the thread tagger, of its trainer, and of the deterioration warning."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from recipes.figures.tables import table
from recipes.splits import read_part
from recipes.threads import before_the_end, labelled, moves
from spacy_impoliteness.threads import ThreadTagger
from spacy_impoliteness.threads.evaluation import Tagging, evaluate_tagger
from spacy_impoliteness.threads.experiments import bag_of_words, run_experiments
from spacy_impoliteness.threads.scheme import NEGATIVE_TONE
from spacy_impoliteness.threads.settings import TaggerSettings

_METHOD = """\
Each cell is weighted F1; macro F1, over the tags that occur in the set-aside threads. `cmv_discourse.csv` was
labelled by the annotators of Zakharov et al. and holds only posts with a negative tone, often without their
parent; the shipped tagger never saw its labels. `cmv_moves.csv` is model-labelled, and its figure is that of
the shipped recipe on the other two thirds. For `wikitactics.csv` (De Kock, Stafford and Vlachos) the tags are
the 15 commonest. The bag of words is TF-IDF with balanced logistic regression."""


def _f1(result: Tagging) -> str:
    return "{weighted_f1:.2f}; {macro_f1:.2f}".format(**result.figures())


def _tagging(data: Path) -> Iterator[list[str]]:
    tagger = ThreadTagger(warn=False)
    for name, model in (("cmv_discourse.csv", tagger.model), ("cmv_moves.csv", moves(data, "development"))):
        unseen = labelled(read_part(data, name, "test"))
        cues, shipped = (_f1(evaluate_tagger(own, unseen)) for own in (tagger.observer, model))
        yield [f"`{name}`", cues, shipped, *(_trained(data, name, 31) if model is tagger.model else ["", ""])]
    yield ["`wikitactics.csv`", "", "", *_trained(data, "wikitactics.csv", 15)]


def _trained(data: Path, name: str, tags: int) -> list[str]:
    known = labelled(read_part(data, name, "development")).commonest(tags)
    unseen = labelled(read_part(data, name, "test")).with_tags(known.classes)
    return list(map(_f1, run_experiments([(known, unseen)], TaggerSettings())[:2]))


def _branches(posts: pd.DataFrame) -> tuple[list[str], np.ndarray]:
    by_branch = posts.groupby("group", sort=False)
    return by_branch["text"].agg("\n".join).tolist(), (by_branch["attack_follows"].last() == "1").to_numpy()


def _civil_and_warning(data: Path) -> str:
    known, unseen = (before_the_end(data, part) for part in ("development", "test"))
    tagged = pd.DataFrame(
        ThreadTagger().tag(zip(unseen["id"], unseen["text"], unseen["parent_id"], strict=True))
    )
    is_civil = unseen.groupby("group")["attack_follows"].transform("last") == "0"
    is_new = ~unseen["group"].isin(read_part(data, "cmv_moves.csv", "all")["group"])
    civil = tagged["tags"][is_civil & is_new]
    rude, aggressive = (
        np.mean([bool(set(own) & tags) for own in civil]) for tags in (NEGATIVE_TONE, {"Aggressive"})
    )
    (texts, known_truth), (unseen_texts, truth) = _branches(known), _branches(unseen)
    baseline = roc_auc_score(truth, bag_of_words(texts, known_truth[:, None], unseen_texts)[:, 0])
    last = tagged[unseen["attack_follows"] != ""]
    warned = last["deteriorating"].to_numpy()
    return (
        f"Of {len(civil):,} posts in branches that end in a changed view, {rude:.0%} get a tag of negative "
        f"tone, and {aggressive:.0%} Aggressive. From the three posts before the end of {len(truth)} "
        "branches, labelled by ChangeMyView's moderators, `risk` tells an attack from a changed view with an "
        f"AUROC of {roc_auc_score(truth, last['risk'].fillna(0)):.2f} (the bag of words: {baseline:.2f}). "
        f"`deteriorating` foresees {warned[truth].mean():.0%} of the attacks, with false alarms in "
        f"{warned[~truth].mean():.0%}."
    )


def section(data: Path) -> str:
    headings = ["Labels", "Cues alone", "Shipped tagger", "`threads train` on that file", "Bag of words"]
    return "\n\n".join(["## Threads", table(headings, _tagging(data)), _METHOD, _civil_and_warning(data)])
