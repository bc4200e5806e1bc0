"""Rebuilds the shipped thread models: the tagger and the deterioration warning.

python -m recipes.threads DATA [OUT]
"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from recipes.passages import digest
from recipes.splits import Part, is_test_group, read_part
from spacy_impoliteness.models.storage import save_model
from spacy_impoliteness.rules.sources import shipped_books
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.threads.evaluation import probabilities_of
from spacy_impoliteness.threads.labelled import LabelledThreads, read_tagged
from spacy_impoliteness.threads.model import SHIPPED_FOLDER, ThreadModel
from spacy_impoliteness.threads.posts import ThreadFile
from spacy_impoliteness.threads.scheme import BOOK, NEGATIVE_TONE, TAGS
from spacy_impoliteness.threads.settings import TaggerSettings
from spacy_impoliteness.threads.training import train_tagger
from spacy_impoliteness.threads.warning import WINDOW

_CREDIT = "ChangeMyView branches of Habernal et al. (2018), Apache-2.0"
_TONE = sorted({*NEGATIVE_TONE, "BAD"})
_FORUMS = ["reddit_2015", "reddit_politics", "uq", "wiki_context"]
_WARM = ["gratitude", "admiration", "approval", "joy", "caring", "optimism", "remorse", "realization"]
_UNFRIENDLY = ["NoReasonDisagreement", "DirectNo", "AgreeToDisagree", "NegTransformation", "Irrelevance"]
_PLAIN, _RUDE, _FRIENDLY, _ADDED_WEIGHT = 1500, 500, 1500, 0.5
_SHORT, _BRANCH = 200, 7  # In characters, and in posts.
_LEAST_NEGATIVITY, _NEGATIVE_THRESHOLD_SHARE = 0.55, 0.6
_MOVES = TaggerSettings(history=2, min_texts=10)
_WARNING = TaggerSettings(
    features=["words", "cues", "style", "earlier_text"],
    history=WINDOW - 1,
    earlier_weights=(1.0, 1.0),
    min_texts=6,
)


def labelled(posts: pd.DataFrame) -> LabelledThreads:
    with TemporaryDirectory() as folder:
        posts.to_csv(Path(folder, "posts.csv"), index=False, lineterminator="\r\n")
        return read_tagged(ThreadFile(Path(folder, "posts.csv")))


def moves(data: Path, part: Part) -> ThreadModel:
    """In these debates a short post is mostly a rude one, so more posts teach that brevity is no offence.

    Only their tone is known. For the other tags they get what a first model says of them.
    """
    posts = read_part(data, "cmv_moves.csv", part)
    friendly = _as_branches(_friendly(data), "friendly")
    more = pd.concat([_shortened(posts), _as_branches(_passages(data), "passage"), friendly])
    threads = labelled(pd.concat([posts, more])).with_tags(list(TAGS))
    is_added = np.arange(len(threads)) >= len(posts)
    guesses = probabilities_of(train_tagger(threads.take(~is_added), _MOVES), threads)
    is_guessed = np.outer(is_added, [tag not in _TONE for tag in TAGS])
    is_guessed[-len(friendly) :, [tag in _UNFRIENDLY for tag in TAGS]] = False
    threads = replace(
        threads,
        targets=np.where(is_guessed, guesses, threads.targets),
        weights=threads.weights * np.where(is_added, _ADDED_WEIGHT, 1),
        calibration_weights=threads.weights * ~is_added,
    )
    model = train_tagger(threads, _MOVES)
    # That a post is rude is far easier to tell than how, so that is the test, and the kinds get more room.
    model.least_negativity = _LEAST_NEGATIVITY
    shares = [_NEGATIVE_THRESHOLD_SHARE if tag in NEGATIVE_TONE else 1 for tag in TAGS]
    model.head.thresholds.update(
        {name: np.multiply(own, shares).round(4).tolist() for name, own in model.head.thresholds.items()}
    )
    model.about["data"] = f"{_CREDIT}, with model-labelled tags; comments of other forums for tone"
    return model


def _shortened(posts: pd.DataFrame) -> pd.DataFrame:
    """A copy of each branch that has no rude post, with one sentence of each post."""
    is_rude = posts["tags"].str.contains("|".join(_TONE)).groupby(posts["group"]).transform("any")
    return _first_sentences(posts[~is_rude]).assign(tags="")


def _passages(data: Path) -> pd.DataFrame:
    """Passages of other forums, with the tags that their spans show."""
    rows = read_part(data, "passages.csv", "development")
    rows = rows[rows["source"].isin(_FORUMS)]
    book = shipped_books()[BOOK]["labels"]
    tag_of = {label: tag for tag in _TONE for label in book[tag].get("shown_by", ())} | {"SARCASM": "Sarcasm"}
    labels = rows["spans"].map(lambda spans: {span["label"] for span in json.loads(spans)})
    rows = rows.assign(tags=labels.map(lambda own: "|".join(tag_of[name] for name in own & tag_of.keys())))
    plain, rude = rows[labels.map(len) == 0], rows[rows["tags"] != ""]
    return pd.concat([plain.sample(_PLAIN, random_state=0), rude.sample(_RUDE, random_state=0)])


def _friendly(data: Path) -> pd.DataFrame:
    """Thanks, praise and help, which in a quarrel are mostly sarcastic."""
    felt, issues = pd.read_parquet(data / "goemotions.parquet"), read_part(data, "github.csv", "development")
    felt = felt[~felt["text"].map(digest).map(is_test_group)]
    is_helpful = (issues["incivility"] == "None") & (issues["text"].str.len() < _SHORT)
    texts = (
        felt[felt["emotions"].isin(_WARM)]["text"].sample(_FRIENDLY, random_state=0),
        issues[is_helpful]["text"],
    )
    return pd.DataFrame({"text": pd.concat([texts[0], texts[1].head(_FRIENDLY // 2)]), "tags": ""})


def _as_branches(posts: pd.DataFrame, name: str) -> pd.DataFrame:
    """Long ones: in the debates only an attack comes fourth, and depth must not pass for rudeness."""
    numbers = pd.Series(range(len(posts)))
    ids = name + numbers.astype(str)
    posts = posts[["text", "tags"]].sample(frac=1, random_state=0, ignore_index=True)
    return posts.assign(
        id=ids,
        parent_id=ids.shift().where(numbers % _BRANCH > 0, ""),
        group=name + (numbers // _BRANCH).astype(str),
    )


def before_the_end(data: Path, part: Part) -> pd.DataFrame:
    """Three posts of each branch. The attack is left out; a good branch has only three in the file."""
    posts = read_part(data, "cmv_ad_hominem.csv", part)
    posts = posts[posts["hostile"] == "0"].reset_index(drop=True)
    is_last = ~posts["id"].isin(posts["parent_id"])
    posts["attack_follows"] = np.where(is_last, np.where(posts["outcome"] == "ah", "1", "0"), "")
    return posts[["group", "id", "parent_id", "text", "attack_follows"]]


def _first_sentence(text: str) -> str:
    reading = Reading(text)
    own = [sentence for sentence in reading.sentences if reading.words[sentence[0]] != "<quote>"]
    return text[slice(*reading.char_range(*own[0]))] if own else text


def _first_sentences(posts: pd.DataFrame) -> pd.DataFrame:
    ids = {name: posts[name] + "s" for name in ("id", "parent_id")}
    return posts.assign(**ids, text=posts["text"].map(_first_sentence))


def deterioration(data: Path, part: Part) -> ThreadModel:
    """Good branches have long posts. With a shortened copy of each branch, brevity alone is no alarm."""
    posts = before_the_end(data, part)
    model = train_tagger(labelled(pd.concat([posts, _first_sentences(posts)])), _WARNING)
    model.about["data"] = f"{_CREDIT}, labelled by the forum's moderators"
    return model


def main(data: Path, out: Path = SHIPPED_FOLDER) -> None:
    # The warning's set-aside branches stay unseen, so that its figures are those of the shipped weights.
    for name, model in (("moves", moves(data, "all")), ("deterioration", deterioration(data, "development"))):
        save_model(model, out / name, overwrite=True, live_rules=True)
        print(f"{name}: {model.about['posts']:,} posts, version {model.version}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
