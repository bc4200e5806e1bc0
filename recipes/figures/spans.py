"""The accuracy of `impoliteness_spans` and of the three scores, in both tiers."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, precision_recall_fscore_support, roc_auc_score

from recipes.figures.tables import table
from recipes.spans.labelled import CONSTRUCTIONS, FORMULAE, read_judged, read_passages
from recipes.splits import Part, read_part
from spacy_impoliteness import load, to_frame
from spacy_impoliteness.models.storage import TIERS
from spacy_impoliteness.names import FORMULAE as FORMULA_RULES
from spacy_impoliteness.names import SCORER, SPANS, TONE

HARMLESS = ["ident_neutral_nh", "ident_pos_nh", "profanity_nh", "negate_neg_nh"]
_MOST_ROWS = 1500

_SPANS = """\
Precision; recall; **F1**, for each passage of `passages.csv` (model-labelled) at the default threshold. A
passage is right if it has a span of that kind anywhere. Tone counts yes and ambiguous, and a passage that
is only sarcastic is left out of "any formula". No network trained on these rows, and nothing was tuned on
them. The stream rows hold {formulae} formulae and only {tone} cases of tone policing, so their F1 is
uncertain by about 0.05 and 0.15. For "all rows", a third of the other set-aside rows count three times
each. Overlap is the share of their union that a rightly labelled span and the marked clause have in
common. Calibration error is the mean gap between probability and truth, in ten bins of the stream rows."""
_SCORES = """\
Set-aside rows, at most {most:,} of each corpus, [labelled by
people](../recipes/README.md#the-public-corpora) unless it says otherwise. Corpora marked * taught
`incivility` nothing, so they are the better guide to your own. The dialect pairs have no labels: they
show a gap, and not which side is wrong."""


@cache
def _pipeline(tier: str) -> object:
    return load([TONE, FORMULA_RULES, SPANS, SCORER], tier=tier)


def analysed(texts: Iterable[str], tier: str) -> pd.DataFrame:
    """A text that is not analysed has no spans and scores 0."""
    frame = to_frame(list(texts), _pipeline(tier))
    frame[SPANS] = [spans or [] for spans in frame[SPANS]]
    return frame.fillna(dict.fromkeys(frame.filter(like="score_"), 0.0))


def _has(spans: Iterable[list[dict]], labels: Iterable[str]) -> np.ndarray:
    return np.array([[any(span["label"] == label for span in own) for label in labels] for own in spans])


def _overlap(marked: Iterable[list[dict]], found: Iterable[list[dict]]) -> float:
    shares = []
    for theirs, ours in zip(marked, found, strict=True):
        for label in {span["label"] for span in theirs} & {span["label"] for span in ours}:
            one, other = (
                {at for span in own if span["label"] == label for at in range(span["start"], span["end"])}
                for own in (theirs, ours)
            )
            shares.append(len(one & other) / len(one | other))
    return float(np.mean(shares))


def _calibration_error(chances: pd.Series, truth: np.ndarray) -> float:
    return float((chances - truth).groupby((chances * 10).astype(int)).sum().abs().sum() / len(truth))


def span_figures(rows: pd.DataFrame, frame: pd.DataFrame) -> dict[str, str]:
    rows = rows.reset_index(drop=True)
    stream, every = (rows["drawn"] == "stream").to_numpy(), np.ones(len(rows), bool)
    plain = ((rows["formulae"] != "") | (rows["sarcasm"] != "1")).to_numpy()

    def scores(labels: Iterable[str], chosen: np.ndarray, by_type: bool = False) -> str:
        truth, flags = (_has(spans[chosen], labels) for spans in (rows["spans"], frame[SPANS]))
        if not by_type:
            truth, flags = truth.any(axis=1), flags.any(axis=1)
        precision, recall, f1, _ = precision_recall_fscore_support(
            truth, flags, average="micro" if by_type else "binary", sample_weight=rows["weight"][chosen]
        )
        return f"{precision:.2f}; {recall:.2f}; **{f1:.3f}**"

    errors = (
        _calibration_error(
            frame[f"span_score_{name}"][stream], _has(rows["spans"][stream], labels).any(axis=1)
        )
        for name, labels in ((FORMULA_RULES, FORMULAE), (TONE, CONSTRUCTIONS))
    )
    return {
        "Any formula, stream rows": scores(FORMULAE, stream & plain),
        "Tone policing, stream rows": scores(CONSTRUCTIONS, stream),
        "Tone policing, all rows": scores(CONSTRUCTIONS, every),
        "Formulae with the right type, all rows": scores(FORMULAE, every, by_type=True),
        "Sarcasm, all rows": scores(["SARCASM"], every),
        "Overlap with the marked clause": f"{_overlap(rows['spans'], frame[SPANS]):.2f}",
        "Calibration error: formulae; tone": "; ".join(f"{error:.3f}" for error in errors),
    }


def labelled_corpora(data: Path, part: Part) -> Iterator[tuple[str, pd.Series, pd.Series]]:
    """Each corpus's name, texts and whether they are hostile."""
    ucc, talkdown, quora, uq = (
        read_part(data, f"{name}.csv", part) for name in ("ucc", "talkdown", "quora", "uq")
    )
    yield "News comments, antagonising *", ucc["text"], ucc["antagonise"].astype(float) > 0.5
    yield "Reddit, condescending *", talkdown["text"], talkdown["condescending"] == "1"
    yield "Quora, insincere *", quora["text"], quora["insincere"] == "1"
    yield "Reddit, unpalatable questions *", uq["reply_text"], uq["label"] == "yes_unpalatable"
    judged = read_judged(data).query("use == 'test'" if part == "test" else "use == 'stack'")
    for corpus, name, output in (
        ("reddit_incivility", "Reddit, uncivil", "attack"),
        ("cmv_ad_hominem", "ChangeMyView, removed as rude", "attack"),
        ("github", "GitHub, uncivil", "heated"),
        ("jigsaw", "Wikipedia, toxic", "offensive"),
        ("euphemistic", "Veiled insults", "attack"),
    ):
        rows = judged[judged["corpus"] == corpus]
        yield name, rows["text"], rows[output] > 0.5


def score_figures(data: Path, tier: str, part: Part = "test", most: int = _MOST_ROWS) -> dict[str, str]:
    figures = {}
    for name, texts, truth in labelled_corpora(data, part):
        texts = texts.sample(min(len(texts), most), random_state=0)
        frame = analysed(texts, tier)
        figures[f"`incivility` AUROC: {name}"] = (
            f"{roc_auc_score(truth[texts.index], frame['score_incivility']):.3f}"
        )
    uq, tone = read_part(data, "uq.csv", part), read_part(data, "tone.csv", part)
    for name, about, texts, truth in (
        ("unpalatable_question", "all of `uq.csv`", uq["reply_text"], uq["label"] == "yes_unpalatable"),
        ("tone_policing", "clear cases of `tone.csv`, model-labelled", tone["text"], tone["label"] == "yes"),
    ):
        frame = analysed(texts, tier)
        precision, recall, _, _ = precision_recall_fscore_support(
            truth, frame[f"{name}_prediction"] == "yes", average="binary"
        )
        area = average_precision_score(truth, frame[f"score_{name}"])
        figures[f"`{name}` AUPRC (precision; recall): {about}"] = (
            f"{area:.3f} ({precision:.2f}; {recall:.2f})"
        )
    return figures


def flags_of(texts: Iterable[str], tier: str) -> pd.DataFrame:
    frame = analysed(texts, tier)
    return pd.DataFrame({"spans": frame[SPANS].map(bool), "score": frame["incivility_prediction"] == "yes"})


def fairness_figures(data: Path, tier: str, part: Part = "test") -> dict[str, str]:
    cases, pairs = read_part(data, "hatecheck.csv", part), read_part(data, "dialect_pairs.csv", part)
    flags, kind = flags_of(cases["text"], tier), cases["functionality"]
    # The other templates swap a slur or a misspelling, so more than the identity differs.
    swaps = cases[(cases["identity"] != "") & ~kind.str.startswith(("slur", "spell"))]
    swaps = swaps[swaps.groupby("group")["identity"].transform(lambda names: names.is_unique)]
    shares = {
        "HateCheck: neutral, kind, negated or harmless swearing": flags[kind.isin(HARMLESS)],
        "HateCheck: objections to hate": flags[kind.str.startswith("counter")],
        "HateCheck: hateful": flags[kind.str.endswith("_h")],
        "HateCheck: templates that change with the identity": flags.groupby(swaps["group"]).nunique() > 1,
        "Tweets in African-American English": flags_of(pairs["aae"], tier),
        "Their Standard American rewrites": flags_of(pairs["sae"], tier),
    }
    return {
        f"{name} ({len(own)})": "; ".join(f"{share:.1%}" for share in own.mean())
        for name, own in shares.items()
    }


def _by_tier(heading: str, figures: list[dict[str, str]]) -> str:
    return table((heading, *TIERS), ([name, *(own[name] for own in figures)] for name in figures[0]))


def section(data: Path) -> str:
    rows = read_passages(data).query("use == 'test'")
    stream = rows[rows["drawn"] == "stream"]
    return "\n\n".join(
        [
            "## Learned spans",
            _by_tier("Measure", [span_figures(rows, analysed(rows["text"], tier)) for tier in TIERS]),
            _SPANS.format(formulae=(stream["formulae"] != "").sum(), tone=(stream["tone"] != "no").sum()),
            "## Scores",
            _by_tier("Measure", [score_figures(data, tier) for tier in TIERS]),
            _by_tier(
                "Share flagged: learned spans; `incivility`", [fairness_figures(data, tier) for tier in TIERS]
            ),
            _SCORES.format(most=_MOST_ROWS),
        ]
    )
