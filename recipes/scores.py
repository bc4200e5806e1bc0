"""Rebuilds the three shipped light models. Needs en_core_web_sm and en_core_web_md.

python -m recipes.scores DATA [OUT]
"""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from spacy_impoliteness.components.status import OK, status_of
from spacy_impoliteness.corpus.readers import read_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.storage import save_model, shipped_folder
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.examples import unmark
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, is_installed
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.resources import LEXICONS, read_shipped
from spacy_impoliteness.training.dataset import Dataset, make_dataset
from spacy_impoliteness.training.scorer import train
from spacy_impoliteness.training.settings import DEFAULT_VECTORS, Settings

Read = Callable[[str], pd.DataFrame]  # From a file's name to its rows, with every cell as text.

# A sentence can stand in up to three rows, and its n-grams must not be kept for that alone.
_SHIPPED = Settings(vectors=DEFAULT_VECTORS, mask_identities=True, min_texts=4, strength=0.7)
_UNLICENSED_SOURCES = ["ucc", "talkdown"]
_AMBIGUOUS = 0.25  # What a borderline case of tone policing counts for.
_ORDINARY_COMMENTS = 3000
_SWORN_COMMENTS = 1000
_LONGEST_SWORN = 40  # In words.
# tone.csv was drawn by keyword. It is calibrated as this share of a stream of comments.
_KEYWORD_SHARE = 0.04


def _licensed(excerpts: pd.DataFrame) -> pd.DataFrame:
    return excerpts[~excerpts["source"].isin(_UNLICENSED_SOURCES)]


def _rows(texts: pd.Series, targets: pd.Series | float, groups: pd.Series, **columns: float) -> pd.DataFrame:
    rows = pd.DataFrame(
        {"text": texts, "target": targets, "group": groups, "weight": 1.0, "calibration": 1.0}
    )
    return rows.assign(**columns)[texts.map(status_of) == OK]


def _dataset(*tables: pd.DataFrame) -> Dataset:
    rows = pd.concat(tables, ignore_index=True)
    targets = rows["target"].to_numpy(float)
    return replace(
        make_dataset(rows["text"], np.where(targets > 0.5, "yes", "no"), groups=rows["group"]),
        targets=targets[:, None],
        weights=rows["weight"].to_numpy(float),
        calibration_weights=rows["calibration"].to_numpy(float),
        corpora=pd.factorize(rows["corpus"])[0] if "corpus" in rows else np.zeros(len(rows), int),
    )


def _questions(read: Read) -> pd.DataFrame:
    uq = read("uq.csv")
    confidence = uq["confidence"].astype(float)
    targets = confidence.where(uq["label"] == "yes_unpalatable", 1 - confidence)
    return _rows(uq["reply_text"], targets, uq["group"])


def _comments(read: Read) -> list[pd.DataFrame]:
    """The corpora of whole comments, both civil and not."""
    cmv, github = read("cmv_ad_hominem.csv"), read("github.csv")
    return [
        _questions(read).assign(corpus="uq"),
        _rows(cmv["text"], cmv["hostile"] == "1", cmv["group"]).assign(corpus="cmv"),
        _rows(github["text"], github["incivility"] != "None", github["group"]).assign(corpus="github"),
    ]


def unpalatable_question(read: Read) -> tuple[Dataset, Settings]:
    settings = replace(_SHIPPED, name="unpalatable_question", per_question=True, min_texts=3)
    return _dataset(_questions(read)), settings


def tone_policing(read: Read) -> tuple[Dataset, Settings]:
    """The excerpts; each again after a comment, so that length says nothing; and ordinary comments."""
    tone = _licensed(read("tone.csv"))
    targets = tone["label"].map({"yes": 1.0, "ambiguous": _AMBIGUOUS, "no": 0.0})
    ordinary = _ordinary_comments(read, tone["text"])
    openings, ordinary = ordinary[: len(tone)], ordinary[len(tone) :]
    longer = openings["text"].to_numpy() + "\n\n" + tone["text"]
    examples = _rule_examples()
    weight = len(tone) / _KEYWORD_SHARE / len(ordinary)
    return _dataset(
        _rows(tone["text"], targets, tone["id"], weight=1.0, calibration=0.5),
        _rows(longer, targets, tone["id"], weight=0.5, calibration=0.5),
        _rows(examples["text"], examples["target"], examples["rule"], calibration=0.0),
        _rows(ordinary["text"], 0.0, ordinary["group"], weight=0.3, calibration=weight),
    ), replace(_SHIPPED, name="tone_policing", min_texts=5, strength=1.0, tuned_rules=True)


def _rule_examples() -> pd.DataFrame:
    """The tone rules' own examples, which teach the constructions that the excerpts seldom hold."""
    rows = []
    for rule in build_ruleset("tone_policing").rules:
        target = 0.9 if rule.info.certainty == "likely" else _AMBIGUOUS
        rows += [(unmark(example)[0], target, rule.info.id) for example in rule.match]
        rows += [(example, 0.0, rule.info.id) for example in rule.no_match]
    return pd.DataFrame(rows, columns=["text", "target", "rule"])


def _ordinary_comments(read: Read, excerpts: pd.Series) -> pd.DataFrame:
    """Comments that no tone rule fires on, which are taken to hold no tone policing."""
    comments = pd.concat(_comments(read), ignore_index=True)
    comments = comments.sample(min(len(comments), _ORDINARY_COMMENTS + len(excerpts)), random_state=0)
    texts = Texts.of(comments["text"])
    found = find_all(build_ruleset("tone_policing"), texts.readings, texts.parser)
    openings = [excerpt[:40] for excerpt in excerpts]
    is_excerpted = comments["text"].map(lambda text: any(opening in text for opening in openings))
    return comments[~(is_excerpted | np.array(list(map(bool, found))))]


def incivility(read: Read) -> tuple[Dataset, Settings]:
    formulae, toxic = _licensed(read("formulae.csv")), read("civil_comments.csv")
    unmarked = formulae["drawn"].map({"rude_comment": 0.3}).fillna(0.05)
    targets = unmarked.where(formulae["types"] == "", 1.0)
    # These two are mostly rude, so they teach wording and don't set the calibration.
    news = {"weight": 0.3, "calibration": 0.0}
    clean = _unmarked_sentences(toxic)
    comments = _comments(read)
    return _dataset(
        *comments,
        _sworn(pd.concat(comments, ignore_index=True)),
        _rows(formulae["text"], targets, formulae["id"], calibration=0.0).assign(corpus="formulae"),
        _rows(toxic["text"], 0.85, toxic["group"], **news).assign(corpus="news"),
        _rows(clean["text"], 0.15, clean["group"], **news).assign(corpus="news"),
    ), replace(_SHIPPED, name="incivility")


def _sworn(comments: pd.DataFrame) -> pd.DataFrame:
    """Civil comments that address no one, each with an oath put in."""
    swearing, chance = read_shipped(LEXICONS / "scorer" / "swearing.yaml"), random.Random(0)

    def with_oath(text: str) -> str:
        words = text.split()
        places = [at for at, word in enumerate(words) if word in swearing["in_place_of"]]
        if places and chance.random() < 0.6:
            at = chance.choice(places)
            return " ".join(
                [*words[:at], chance.choice(swearing["in_place_of"][words[at]]), *words[at + 1 :]]
            )
        if chance.random() < 0.5:
            return f"{chance.choice(swearing['openings'])} {text}"
        return f"{text.rstrip('.!? ')} {chance.choice(swearing['endings'])}."

    def is_short_and_impersonal(text: str) -> bool:
        words = Reading(text).words
        return len(words) <= _LONGEST_SWORN and {"you", "your"}.isdisjoint(words)

    civil = comments[comments["target"] == 0]
    civil = civil[civil["text"].map(is_short_and_impersonal)]
    civil = civil.sample(min(len(civil), _SWORN_COMMENTS), random_state=0)
    return civil.assign(text=civil["text"].map(with_oath), calibration=0.0)


def _unmarked_sentences(toxic: pd.DataFrame) -> pd.DataFrame:
    """The sentences of toxic comments in which nothing was marked: the same topics, without the abuse."""
    rows = []
    for text, spans, group in zip(toxic["text"], toxic["spans"], toxic["group"], strict=True):
        if marked := set(json.loads(spans)):
            reading = Reading(text)
            places = [reading.char_range(start, end) for start, end in reading.sentences if end - start > 3]
            rows += [
                (text[first:last], group) for first, last in places if marked.isdisjoint(range(first, last))
            ]
    return pd.DataFrame(rows, columns=["text", "group"])


RECIPES = (unpalatable_question, tone_policing, incivility)


def main(data: Path, out: Path | None = None) -> None:
    if not is_installed(DEFAULT_PARSER):
        raise ImpolitenessError(
            f"the shipped models use tree rules; run: python -m spacy download {DEFAULT_PARSER}"
        )
    for recipe in RECIPES:
        dataset, settings = recipe(lambda name: read_table(data / name))
        model = train(dataset, settings)
        folder = out / settings.name if out else shipped_folder(settings.name)
        save_model(model, folder, overwrite=True, live_rules=True)
        print(f"{settings.name}: {len(dataset):,} rows, version {model.version}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
