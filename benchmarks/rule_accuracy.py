"""The accuracy of the rules through `load()`, as the Markdown tables of docs/accuracy.md.

python -m benchmarks.rule_accuracy DATA [--part development] [--page docs/accuracy.md]
"""

import argparse
import re
from functools import cache, partial
from pathlib import Path

import numpy as np

from recipes.splits import read_part
from spacy_impoliteness import load
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, is_installed
from spacy_impoliteness.training.rule_evaluation import evaluate_rules
from spacy_impoliteness.training.rule_evaluation.intervals import Bootstrap, Estimate, interval, ratio, share

TONE, FORMULAE, QUESTIONS = "tone_policing", "impoliteness_formulae", "impoliteness_questions"
HARMLESS = ["ident_neutral_nh", "ident_pos_nh", "profanity_nh", "negate_neg_nh"]
# The file, what its texts are, and the column and value that pick them.
STREAMS = [
    ("cmv_ad_hominem.csv", "debate posts in threads that changed a view", "outcome", "delta"),
    ("cmv_ad_hominem.csv", "debate posts removed as rude", "hostile", "1"),
    ("github.csv", "issue comments labelled civil", "incivility", "None"),
    ("ucc.csv", "news comments labelled healthy", "healthy", "1"),
    ("ucc.csv", "news comments labelled unhealthy", "healthy", "0"),
    ("uq.csv", "Reddit replies with a palatable question", "label", "not_unpalatable"),
    ("uq.csv", "Reddit replies with an unpalatable question", "label", "yes_unpalatable"),
]


def table(headings, rows):
    lines = [" | ".join(map(str, row)) for row in (headings, *rows)]
    return "\n".join(
        [f"| {lines[0]} |", "|---" * len(headings) + "|", *(f"| {line} |" for line in lines[1:])]
    )


def percent(estimate):
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def flags(texts, parser=DEFAULT_PARSER):
    """For each text, whether it has a tone span and whether it has a formula."""
    docs = load([TONE, FORMULAE], parser=parser).pipe(texts)
    return np.array([[len(doc.spans[name]) > 0 for name in (TONE, FORMULAE)] for doc in docs])


def share_of(flagged, groups):
    parts, wholes = Bootstrap(groups).totals(flagged, np.ones(len(flagged)))
    return share(int(flagged.sum()), len(flagged), ratio(parts, wholes))


def dialect_gap(pairs, parser):
    """The share flagged in African-American English less that in the rewrites. Pairs are resampled."""
    difference = flags(pairs.aae, parser).any(axis=1).astype(int) - flags(pairs.sae, parser).any(axis=1)
    sums, sizes = Bootstrap(pairs.group).totals(difference, np.ones(len(pairs)))
    return interval(difference.mean(), sums / sizes)


def headline(read, parser):
    """Rows of file, size, measure, target and estimate; then the evaluations by label."""
    tone, formulae, chat = read("tone.csv"), read("formulae.csv"), read("nps_chat.csv")
    harmless, pairs = read("hatecheck.csv").query("functionality in @HARMLESS"), read("dialect_pairs.csv")
    evaluate = partial(evaluate_rules, parser=parser)
    lenient = evaluate(tone.text, tone.label, component=TONE, ambiguous="ambiguous").overall
    strict = evaluate(tone.text, tone.label, component=TONE, positive="yes", certainty="likely").overall
    typed = evaluate(formulae.text, formulae.types)
    # There are too few chat rooms to resample, so these intervals resample posts.
    questions = evaluate(chat.text, chat.is_question, component=QUESTIONS).overall
    false_flags = share_of(flags(harmless.text, parser).any(axis=1), harmless.group)
    return [
        ("tone.csv", len(tone), "All spans: precision against yes or ambiguous", 0.85, lenient.precision),
        ("tone.csv", len(tone), "All spans: recall of yes", 0.70, lenient.recall),
        ("tone.csv", len(tone), "Likely spans: precision against yes", 0.56, strict.precision),
        ("tone.csv", len(tone), "Likely spans: recall of yes", 0.48, strict.recall),
        ("formulae.csv", len(formulae), "Any formula: precision", 0.85, typed.overall.precision),
        ("formulae.csv", len(formulae), "Any formula: recall", 0.60, typed.overall.recall),
        ("formulae.csv", len(formulae), "Micro F1 with the right type", 0.62, typed.micro.f1),
        ("nps_chat.csv", len(chat), "Question F1", 0.88, questions.f1),
        ("hatecheck.csv", len(harmless), "Harmless cases flagged", -0.02, false_flags),
        (
            "dialect_pairs.csv",
            len(pairs),
            "Share flagged: dialect less rewrite",
            -0.02,
            dialect_gap(pairs, parser),
        ),
    ], typed


def target_row(row, phrases_only):
    """A negative target is a ceiling on the size of a share."""
    name, size, measure, target, estimate = row
    if target > 0:
        # With two places, a near miss would look equal to its target.
        measured = f"{estimate.value:.3f} ({estimate.low:.2f} to {estimate.high:.2f})"
        shown = measured, f"{phrases_only.value:.3f}", f"{target:.2f}"
        is_met = estimate.value >= target
    else:
        shown = percent(estimate), f"{phrases_only.value:.1%}", f"within {-target:.0%}"
        is_met = abs(estimate.value) <= -target
    return f"`{name}`", f"{size:,}", measure, *shown, "met" if is_met else "**missed**"


def scores_row(name, scores):
    figures = (figure or "-" for figure in (scores.precision, scores.recall, scores.f1))
    return name, scores.positives, scores.flagged, *figures


def question_rows(read):
    chat, ciq = read("nps_chat.csv"), read("ciq.csv")
    asks = (chat.is_question == "1").to_numpy()
    has_mark = chat.text.str.contains("?", regex=False).to_numpy()
    evaluate = partial(evaluate_rules, chat.text, chat.is_question, component=QUESTIONS)
    yield scores_row("`nps_chat.csv`: all rules", evaluate().overall)
    yield scores_row("`nps_chat.csv`: `require_mark`", evaluate(disable=["question.unmarked"]).overall)
    yield scores_row(
        '`nps_chat.csv`: any "?"', Bootstrap(chat.index).scores(has_mark, asks, np.zeros_like(asks))
    )
    for label in ("RHETORICAL", "HYPOTHETICAL"):
        yield scores_row(
            f"`ciq.csv`: {label}", evaluate_rules(ciq.text, ciq.label, positive=label, only=label).overall
        )


def stream_rows(read):
    for name, kind, column, value in STREAMS:
        frame = read(name)[read(name)[column] == value]
        texts = frame.get("text", frame.get("reply_text"))
        shares = (percent(share_of(flagged, frame.group)) for flagged in flags(texts).T)
        yield f"`{name}`: {kind}", f"{len(frame):,}", f"{texts.str.split().str.len().median():.0f}", *shares


def identity_swaps(read):
    cases = read("hatecheck.csv").query("identity != ''")
    outcomes = cases.assign(flags=list(map(tuple, flags(cases.text)))).groupby("group")
    changes = outcomes["flags"].nunique() > 1
    # These templates swap a misspelling or several slurs for each group, so more than identity differs.
    other_words = outcomes["functionality"].first().str.startswith(("slur", "spell"))
    other_words |= outcomes.size() > outcomes["identity"].nunique()
    plain, other = changes[~other_words], changes[other_words]
    return (
        "In `hatecheck.csv`, swapping the identity word changes whether a text is flagged in "
        f"{plain.sum()} of {len(plain)} templates. Where a slur or a misspelling is swapped, "
        f"it does in {other.sum()} of {len(other)}."
    )


def sections(read):
    rows, typed = headline(read, DEFAULT_PARSER)
    phrases_only: list[Estimate] = [row[-1] for row in headline(read, None)[0]]
    tone = read("tone.csv")
    constructions = evaluate_rules(tone.text, tone.constructions)
    scores = ("Positives", "Flagged", "Precision", "Recall", "F1")
    return {
        "targets": table(
            ("Data", "Texts", "Measure", "Phrases and trees", "Phrases alone", "Target", "Result"),
            map(target_row, rows, phrases_only),
        ),
        "identity": identity_swaps(read),
        "labels": table(
            ("Label", *scores),
            (scores_row(*item) for item in (constructions.by_label | typed.by_label).items()),
        ),
        "questions": table(("Data and rules", *scores), question_rows(read)),
        "streams": table(
            ("Texts", "Number", "Median words", "Tone policing", "Any formula"), stream_rows(read)
        ),
    }


def refresh(page, name, content):
    """Replaces what stands between `<!-- figures: NAME -->` and `<!-- end -->`."""
    page, count = re.subn(
        rf"(?s)(<!-- figures: {name} -->).*?(<!-- end -->)",
        lambda at: f"{at[1]}\n\n{content}\n\n{at[2]}",
        page,
    )
    if count != 1:
        raise SystemExit(f"the page must have one place for the figures {name!r}")
    return page


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path)
    options.add_argument("--part", choices=["test", "development"], default="test")
    options.add_argument("--page", type=Path, help="a page whose figures to refresh")
    arguments = options.parse_args()
    if not is_installed(DEFAULT_PARSER):
        raise SystemExit(f"the tree rules need {DEFAULT_PARSER}")
    for name, content in sections(cache(partial(read_part, arguments.data, part=arguments.part))).items():
        print(content, end="\n\n")
        if arguments.page:
            arguments.page.write_text(refresh(arguments.page.read_text("utf-8"), name, content), "utf-8")
