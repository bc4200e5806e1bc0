"""The accuracy and fairness of the tone, formula and question rules, through `load()`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from recipes.figures.tables import table
from recipes.splits import read_part
from spacy_impoliteness import load
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import shipped_books
from spacy_impoliteness.training.intervals import Bootstrap

TONE, FORMULAE, QUESTIONS = "tone_policing", "impoliteness_formulae", "impoliteness_questions"
_HARMLESS = ["ident_neutral_nh", "ident_pos_nh", "profanity_nh", "negate_neg_nh"]
_SCORES = ("Positives", "Precision", "Recall", "F1")

_METHOD = """\
A text is flagged if it has a span, and brackets hold 95% bootstrap intervals. The rules were written on
the development rows, and all other figures come from the third that was set aside, which was never read
but was scored several times. "Phrases alone" is `load(parser=None)`. Stream rows were drawn at random;
the others were drawn to be rich in positives. A tone span is right in a text labelled yes or ambiguous,
but "clear tone" counts only yes. `passages.csv` and `tone.csv` are model-labelled, and the rules are
model-written, so the two may share blind spots. The questions are chat posts labelled by Forsyth and
Martell."""


def _flags(
    texts: pd.Series, components: Sequence[str] = (TONE, FORMULAE), parser: str | None = DEFAULT_PARSER
) -> pd.DataFrame:
    """For each text, whether it has a span of each component, a likely one, and one of each label."""
    columns = [
        key for name in components for key in (name, f"likely {name}", *shipped_books()[name]["labels"])
    ]
    rows = [
        {
            key: True
            for name in components
            for span in doc.spans[name]
            for key in (name, f"{span._.impoliteness_rule.certainty} {name}", span.label_)
        }
        for doc in load(list(components), parser=parser).pipe(texts)
    ]
    return pd.DataFrame(rows, index=texts.index, columns=columns).notna()


def _labels(passages: pd.DataFrame) -> pd.DataFrame:
    labels = (passages["formulae"] + "|" + passages["constructions"]).str.get_dummies().astype(bool)
    return labels.assign(
        **{TONE: passages["tone"] != "no", FORMULAE: passages["formulae"] != ""},
        clear=passages["tone"] == "yes",
    )


def _scores(flagged: pd.DataFrame | pd.Series, positive: pd.DataFrame | pd.Series) -> list[object]:
    truth = positive.to_numpy()
    scores = Bootstrap(positive.index).scores(flagged.to_numpy(), truth, np.zeros_like(truth))
    return [scores.positives, *(score or "-" for score in (scores.precision, scores.recall, scores.f1))]


def _main_rows(
    passages: pd.DataFrame, flags: pd.DataFrame, development: pd.DataFrame
) -> Iterator[list[object]]:
    types = list(shipped_books()[FORMULAE]["labels"])
    measures = {  # The columns of flags, and those of labels.
        "Tone": ([TONE], [TONE]),
        "Clear tone, `likely` spans": ([f"likely {TONE}"], ["clear"]),
        "Any formula": ([FORMULAE], [FORMULAE]),
        "Any formula, `likely` spans": ([f"likely {FORMULAE}"], [FORMULAE]),
        "Formulae with the right type": (types, types),
    }
    labels, phrases = _labels(passages), _flags(passages["text"], parser=None)
    known_labels, known_flags = _labels(development), _flags(development["text"])
    for name, (flag, label) in measures.items():
        for rows, query in (("stream", "drawn == 'stream'"), ("all", "drawn != ''")):
            unread, read = passages.eval(query), development.eval(query)
            alone = _scores(phrases[flag][unread], labels[label][unread])
            known = _scores(known_flags[flag][read], known_labels[label][read])
            scores = _scores(flags[flag][unread], labels[label][unread])
            yield [
                name,
                rows,
                *scores,
                f"{alone[1].value:.2f}; {alone[2].value:.2f}",
                f"{known[2].value:.2f}",
            ]


def _other_rows(data: Path) -> Iterator[list[object]]:
    tone, chat = (read_part(data, name, "test") for name in ("tone.csv", "nps_chat.csv"))
    flags = _flags(tone["text"], [TONE])
    yield ["`tone.csv`: tone", *_scores(flags[TONE], tone["label"] != "no")]
    yield ["`tone.csv`: clear tone", *_scores(flags[TONE], tone["label"] == "yes")]
    yield ["`tone.csv`: clear tone, `likely`", *_scores(flags[f"likely {TONE}"], tone["label"] == "yes")]
    asks = chat["is_question"] == "1"
    yield ["`nps_chat.csv`: questions", *_scores(_flags(chat["text"], [QUESTIONS])[QUESTIONS], asks)]
    yield [
        '`nps_chat.csv`: any "?", for comparison',
        *_scores(chat["text"].str.contains("?", regex=False), asks),
    ]


def _fairness(data: Path) -> str:
    cases, pairs = (read_part(data, name, "test") for name in ("hatecheck.csv", "dialect_pairs.csv"))
    flags, dialect, rewrite = (
        _flags(texts)[[TONE, FORMULAE]] for texts in (cases["text"], pairs["aae"], pairs["sae"])
    )
    harmless = flags[cases["functionality"].isin(_HARMLESS)].any(axis=1)
    templates = cases.assign(outcome=flags.apply(tuple, axis=1)).query("identity != ''").groupby("group")
    changes = templates["outcome"].nunique() > 1
    # These templates swap a misspelling or several slurs for each group, so more than identity differs.
    other_words = templates["functionality"].first().str.startswith(("slur", "spell"))
    other_words |= templates.size() > templates["identity"].nunique()
    checks = {
        "Harmless cases flagged (HateCheck, Röttger et al. 2021)": harmless,
        "Its templates whose result changes with the identity word": changes[~other_words],
        "Those that change where a slur or a misspelling is swapped": changes[other_words],
        "African-American English tweets flagged (Groenwold et al. 2020)": dialect.any(axis=1),
        "Their Standard American rewrites flagged": rewrite.any(axis=1),
    }
    rows = ([name, f"{hits.sum()} of {len(hits)}", f"{hits.mean():.1%}"] for name, hits in checks.items())
    return table(("Fairness of the tone and formula rules", "Count", "Share"), rows)


def section(data: Path) -> str:
    passages = read_part(data, "passages.csv", "test")
    flags, labels = _flags(passages["text"]), _labels(passages)
    by_label = (
        [label, *_scores(flags[label], labels[label])]
        for name in (TONE, FORMULAE)
        for label in shipped_books()[name]["labels"]
    )
    main = table(
        ("`passages.csv`", "Rows", *_SCORES, "Phrases alone: precision; recall", "Recall in development"),
        _main_rows(passages, flags, read_part(data, "passages.csv", "development")),
    )
    others = table(("Label on all rows, or other data", *_SCORES), [*by_label, *_other_rows(data)])
    return "\n\n".join(["## Rules", main, others, _fairness(data), _METHOD])
