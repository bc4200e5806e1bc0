"""Thread tagging and the deterioration warning, trained on the development trees and measured on the rest.

python -m benchmarks.threads DATA [--ablation] [--page docs/threads.md] [--encoder NAME --encoder-layer N]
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

from benchmarks.rule_accuracy import refresh, table
from recipes.splits import read_part
from spacy_impoliteness.models.storage import save_model
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads import Post, ThreadTagger
from spacy_impoliteness.threads.experiments import Extras, bag_of_words, run_experiments
from spacy_impoliteness.threads.labelled import read_tagged
from spacy_impoliteness.threads.posts import ThreadFile
from spacy_impoliteness.threads.settings import TaggerSettings
from spacy_impoliteness.threads.training import train
from spacy_impoliteness.threads.warning import WARNING_FOLDER, WINDOW

# The number of commonest tags, and the weighted and macro F1 to reach.
TARGETS = {"cmv_discourse.csv": (31, 0.50, 0.23), "wikitactics.csv": (15, 0.46, 0.31)}
FEWEST_SHOWN = 10
WARNING_SETTINGS = TaggerSettings(
    features=["words", "cues", "style", "earlier_text"], history=WINDOW - 1, earlier_weights=(1.0, 1.0)
)


def labelled(frame):
    with TemporaryDirectory() as folder:
        frame.to_csv(Path(folder, "posts.csv"), index=False, lineterminator="\r\n")
        return read_tagged(ThreadFile(Path(folder, "posts.csv")))


def measure_tagging(folder, settings, extras):
    """For each file, the results by setting."""
    results = {}
    for name, (count, _, _) in TARGETS.items():
        known = labelled(read_part(folder, name, "development")).commonest(count)
        unseen = labelled(read_part(folder, name, "test")).with_tags(known.tags)
        print(f"{name}: {len(known.posts):,} posts to train on, {len(unseen.posts):,} to measure on")
        found = run_experiments([(known, unseen)], settings, extras)
        results[name] = {result.setting: result for result in found}
    return results


def both_f1(result):
    return "" if result is None else "{weighted_f1:.3f}; {macro_f1:.3f}".format(**result.summary())


def tagging_tables(results):
    def verdict(name):
        figures, (_, weighted, macro) = results[name]["trained"].summary(), TARGETS[name]
        met = figures["weighted_f1"] >= weighted, figures["macro_f1"] >= macro
        words = ["met" if is_met else "**missed**" for is_met in met]
        return f"{weighted:.2f} {words[0]}; {macro:.2f} {words[1]}"

    cmv = results["cmv_discourse.csv"]
    rows = [(setting, *(both_f1(own.get(setting)) for own in results.values())) for setting in cmv]
    rows.insert(1, ("target", *map(verdict, results)))
    by_tag = [
        (
            tag["tag"],
            tag["posts"],
            *(f"{x:.2f}" for x in (cue["precision"], cue["recall"], cue["f1"], tag["f1"])),
        )
        for cue, tag in zip(cmv["cues, untrained"].by_tag(), cmv["trained"].by_tag(), strict=True)
        if tag["posts"] >= FEWEST_SHOWN
    ]
    return {
        "tagging": table(("Setting", *(f"`{name}`" for name in results)), rows),
        "tags": table(
            ("Tag", "Posts", "Evidence precision", "Evidence recall", "Evidence F1", "Trained F1"), by_tag
        ),
    }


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

    def row(name, warned, scores=None):
        shares = np.mean(warned == truth), warned[truth].mean(), warned[~truth].mean()
        ranking = "" if scores is None else f"{roc_auc_score(truth, scores):.3f}"
        return name, ranking, *(f"{share:.3f}" for share in shares)

    print(f"cmv_ad_hominem.csv: {len(truth)} branches to measure on, of which {truth.sum()} end in an attack")
    rows = [
        row("`risk`, cut at 0.5", risks >= 0.5, risks),
        row("baseline: bag of words", baseline >= 0.5, baseline),
        row("`deteriorating`", np.array([post.deteriorating for post in last])),
    ]
    return {"warning": table(("Predictor", "AUROC", "Accuracy", "Attacks foreseen", "False alarms"), rows)}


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
    parser.add_argument("--page", type=Path, help="a page whose figures to refresh")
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
        figures = measure_warning(options.data)
        if not options.warning_only:
            chosen = TaggerSettings(
                vectors=options.vectors, encoder=options.encoder, encoder_layer=options.encoder_layer
            )
            figures |= tagging_tables(measure_tagging(options.data, chosen, Extras(*[options.ablation] * 3)))
        for name, content in figures.items():
            print(f"\n{content}")
            if options.page:
                options.page.write_text(refresh(options.page.read_text("utf-8"), name, content), "utf-8")
