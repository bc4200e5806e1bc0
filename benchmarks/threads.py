"""Thread tagging and the deterioration warning, trained on the development trees and measured on the rest.

python -m benchmarks.threads DATA [--ablation] [--encoder NAME --encoder-layer N] [--vectors PIPELINE]
python -m benchmarks.threads DATA --rebuild-warning    # first rewrites the shipped weights
python -m benchmarks.threads --speed                   # needs no data
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from benchmarks.splits import read_part
from spacy_impoliteness.models.storage import save_model
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads import Post, ThreadTagger
from spacy_impoliteness.threads.evaluation import as_table
from spacy_impoliteness.threads.experiments import Extras, bag_of_words, run_experiments
from spacy_impoliteness.threads.labelled import read_labelled
from spacy_impoliteness.threads.posts import Source
from spacy_impoliteness.threads.settings import Settings
from spacy_impoliteness.threads.training import train
from spacy_impoliteness.threads.warning import WARNING_FOLDER, WINDOW

COMMONEST_TAGS = {"cmv_discourse.csv": 31, "wikitactics.csv": 15}
WARNING_SETTINGS = Settings(
    features=["words", "cues", "style", "earlier_text"], history=WINDOW - 1, earlier_weights=(1.0, 1.0)
)


def labelled(frame):
    with TemporaryDirectory() as folder:
        frame.to_csv(Path(folder, "posts.csv"), index=False, lineterminator="\r\n")
        return read_labelled(Source(Path(folder, "posts.csv")))


def measure_tagging(folder, settings, extras):
    for name, count in COMMONEST_TAGS.items():
        known = labelled(read_part(folder, name, "development")).commonest(count)
        unseen = labelled(read_part(folder, name, "test")).with_tags(known.tags)
        results = run_experiments([(known, unseen)], settings, extras)
        print(f"\n{name}: {len(known.posts):,} posts to train on, {len(unseen.posts):,} to measure on")
        print(as_table([result.summary() for result in results]))
        shown = [result for result in results if result.setting in ("trained", "cues, untrained")]
        rows = [{"tag": row["tag"], "posts": row["posts"]} for row in results[0].by_tag()]
        for result in shown:
            for row, figures in zip(rows, result.by_tag(), strict=True):
                row[f"{result.setting} f1"] = figures["f1"]
        print(as_table(rows))


def posts_before_the_end(folder, part):
    """Three posts of each branch. The attack is left out; a good branch has only three in the file."""
    posts = read_part(folder, "cmv_ad_hominem.csv", part)
    posts = posts[posts["hostile"] == "0"].reset_index(drop=True)
    is_last = ~posts["id"].isin(posts["parent_id"])
    posts["attack_follows"] = np.where(is_last, np.where(posts["outcome"] == "ah", "1", "0"), "")
    return posts[["group", "id", "parent_id", "text", "attack_follows"]]


def first_sentence(text):
    reading = Reading(text)
    own = [sentence for sentence in reading.sentences if reading.words[sentence[0]] != "<quote>"]
    return text[slice(*reading.char_range(*own[0]))] if own else text


def rebuild_warning(folder):
    """Good branches have long posts. With a shortened copy of each branch, brevity alone is no alarm."""
    posts = posts_before_the_end(folder, "development")
    short = posts.assign(
        id=posts["id"] + "s", parent_id=posts["parent_id"] + "s", text=posts["text"].map(first_sentence)
    )
    model = train(labelled(pd.concat([posts, short])), WARNING_SETTINGS)
    model.about["data"] = "ChangeMyView branches of Habernal et al. (2018), Apache-2.0; development part"
    save_model(model, WARNING_FOLDER, overwrite=True)


def measure_warning(folder):
    known, unseen = (posts_before_the_end(folder, part) for part in ("development", "test"))

    def branches(posts):
        by_branch = posts.groupby("group", sort=False)
        return by_branch["text"].agg("\n".join).tolist(), (
            by_branch["attack_follows"].last() == "1"
        ).to_numpy()

    (texts, known_truth), (unseen_texts, truth) = branches(known), branches(unseen)
    baseline = bag_of_words(texts, known_truth[:, None], unseen_texts)[:, 0]
    tagged = ThreadTagger().tag(map(Post, unseen["id"], unseen["text"], unseen["parent_id"]))
    last = [post for post, label in zip(tagged, unseen["attack_follows"], strict=True) if label]
    risks = np.array([post.risk or 0.0 for post in last])
    rows = [
        {
            "setting": name,
            "AUROC": roc_auc_score(truth, scores),
            "accuracy": np.mean(warned == truth),
            "attacks_caught": warned[truth].mean(),
            "false_alarms": warned[~truth].mean(),
        }
        for name, scores, warned in (
            ("risk, at 0.5", risks, risks >= 0.5),
            ("warning", risks, np.array([post.deteriorating for post in last])),
            ("baseline: bag of words", baseline, baseline >= 0.5),
        )
    ]
    print(f"\ncmv_ad_hominem.csv: {len(truth)} branches, {truth.sum()} of which end in an attack")
    print(as_table(rows))


def measure_speed():
    """Posts a second in one chain, replies first. A steady rate shows that time is linear."""
    texts = pd.read_csv(Path(__file__).parent.parent / "examples" / "threads.csv")["text"].tolist()
    for warn in (False, True):
        tagger = ThreadTagger(warn=warn)
        tagger.tag(Post(number, text) for number, text in enumerate(texts))
        for count in (1_000, 10_000):
            chain = [Post(number, texts[number % len(texts)], number - 1) for number in range(count)]
            start = time.process_time()
            tagger.tag(reversed(chain))
            print(f"warning {warn}, depth {count:,}: {count / (time.process_time() - start):,.0f} a second")
        start = time.process_time()
        for post in chain[:1_000]:
            tagger.add(*post)
        print(f"warning {warn}, one at a time: {1_000 / (time.process_time() - start):,.0f} a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    for flag in ("--ablation", "--rebuild-warning", "--warning-only", "--speed"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--vectors")
    parser.add_argument("--encoder")
    parser.add_argument("--encoder-layer", type=int)
    options = parser.parse_args()
    if options.speed:
        measure_speed()
    elif options.data is None:
        parser.error("give the data folder")
    else:
        if options.rebuild_warning:
            rebuild_warning(options.data)
        if not options.warning_only:
            chosen = Settings(
                vectors=options.vectors, encoder=options.encoder, encoder_layer=options.encoder_layer
            )
            measure_tagging(options.data, chosen, Extras(*[options.ablation] * 3))
        measure_warning(options.data)
