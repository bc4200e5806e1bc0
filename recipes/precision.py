"""Measures each rule of one component, and writes its `precision` and `certainty` into the rule files.

    python -m recipes.precision DATA COMPONENT [--taught FOLDER] [--rare]

A rule is measured on the development passages in which it gives a finding. A formula is right if the passage
has its label. A tone rule is right if the passage holds tone policing, clear or ambiguous.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from recipes.splits import read_part
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all, find_matches
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.ruleset import Match, RuleSet
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.resources import PATTERNS

TONE, FORMULAE = "tone_policing", "impoliteness_formulae"
_TEACHER_WEIGHT = 10  # The teacher's passages count as this many labelled ones at most.
_FEWEST_PASSAGES = 5
# The least precision of a likely rule, and its least share of clear cases. Every formula is a clear case.
_LIKELY = {FORMULAE: (0.75, 0.75), TONE: (0.7, 0.5)}
_COMMENT_FILES = ("reddit.parquet", "jigsaw.parquet", "wiki_context.parquet", "reddit_incivility.parquet")
_SPLIT_FILES = ("passages.csv", "cmv_ad_hominem.csv", "github.csv", "talkdown.csv", "wikitactics.csv")
_FEWEST_COMMENTS = 3
_BATCH = 5000


class Tally(NamedTuple):
    passages: float = 0
    right: float = 0
    clear: float = 0

    def plus(self, other: Tally, most: float) -> Tally:
        """Adds `other`, scaled down to `most` passages."""
        weight = min(1, most / other.passages) if other.passages else 0
        return Tally(*(own + weight * added for own, added in zip(self, other, strict=True)))


def standing_matches(ruleset: RuleSet, texts: pd.Series) -> Iterator[tuple[int, list[Match]]]:
    """The position and matches of each text with a finding. Rules of one label don't hide each other."""
    for first in range(0, len(texts), _BATCH):
        readings = list(map(Reading, texts.iloc[first : first + _BATCH]))
        for number, findings in enumerate(find_all(ruleset, readings, DEFAULT_PARSER)):
            if labels := {finding.rule.info.label for finding in findings}:
                matches = find_matches(ruleset, [readings[number]], DEFAULT_PARSER)[0]
                yield first + number, [m for m in matches if not m.objections and m.rule.info.label in labels]


def labelled_passages(data: Path, labels: Iterable[str]) -> pd.DataFrame:
    """The development passages, with the columns of a file of the teacher's probabilities."""
    rows = read_part(data, "passages.csv", "development")
    types = rows["formulae"].str.get_dummies().reindex(columns=list(labels), fill_value=0)
    tone = rows["tone"]
    return types.assign(text=rows["text"], tone=tone.isin(["yes", "ambiguous"]), clear_tone=tone == "yes")


def tally(ruleset: RuleSet, rows: pd.DataFrame) -> dict[Rule, Tally]:
    found = defaultdict(list)
    for number, matches in standing_matches(ruleset, rows["text"]):
        for rule in {match.rule for match in matches}:
            found[rule].append(number)
    tallies: dict[Rule, Tally] = defaultdict(Tally)
    for rule, numbers in found.items():
        columns = ("tone", "clear_tone") if ruleset.name == TONE else (rule.info.label,) * 2
        right, clear = (int((rows[column].iloc[numbers] >= 0.5).sum()) for column in columns)
        tallies[rule] = Tally(len(numbers), right, clear)
    return tallies


def fields(component: str, measured: Tally) -> dict[str, str]:
    """A rule's fields. One that was hardly seen is only possible, and gets no figure."""
    if measured.passages < _FEWEST_PASSAGES:
        return {"certainty": "possible"}
    precision, clear = (round(part / measured.passages, 2) for part in (measured.right, measured.clear))
    least_precision, least_clear = _LIKELY[component]
    return {
        "certainty": "likely" if precision >= least_precision and clear >= least_clear else "possible",
        "precision": f"{precision:.2f}",
        "measured_on": f"{measured.passages:.0f}",
    }


def with_fields(source: str, rule_id: str, values: dict[str, str]) -> str:
    """A rule file with one rule's fields replaced. It is edited as text, to keep its comments and layout."""

    def rewrite(rule: re.Match[str]) -> str:
        kept = re.sub(r"(?m)^    (certainty|precision|measured_on):.*\n", "", rule[0])
        lines = "".join(f"    {key}: {value}\n" for key, value in values.items())
        return re.sub(r"(?m)^(?=    description:)", lines, kept)

    edited, count = re.subn(rf"(?m)^  - id: {re.escape(rule_id)}\n(?:(?:    .*)?\n)*", rewrite, source)
    if count != 1:
        raise SystemExit(f"expected one line '  - id: {rule_id}' in the rule's file")
    return edited


def rare_phrases(ruleset: RuleSet, data: Path) -> Iterator[str]:
    tables = (pd.read_parquet(data / name, columns=["text"]) for name in _COMMENT_FILES)
    parts = (read_part(data, name, "development") for name in _SPLIT_FILES)
    comments = pd.concat([*tables, *parts])["text"].dropna().drop_duplicates()
    counts: Counter[tuple[Rule, str]] = Counter()
    for _, matches in standing_matches(ruleset, comments):
        counts.update({(match.rule, match.pattern.text) for match in matches})
    for rule in ruleset.rules:
        for phrase in rule.phrase:
            if counts[rule, phrase] < _FEWEST_COMMENTS:
                yield f"{rule.info.id}: {counts[rule, phrase]} of {len(comments):,} comments: {phrase}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("data", type=Path)
    options.add_argument("component", choices=list(_LIKELY))
    options.add_argument("--taught", type=Path, help="WORK/real: passages and the teachers' probabilities")
    options.add_argument(
        "--rare", action="store_true", help="list the phrases that under three comments match"
    )
    arguments = options.parse_args()
    ruleset = build_ruleset(arguments.component)
    labelled = tally(ruleset, labelled_passages(arguments.data, ruleset.book["labels"]))
    taught: dict[Rule, Tally] = defaultdict(Tally)
    if arguments.taught:  # The others are our labelled passages and our frames.
        taught = tally(ruleset, pd.read_parquet(arguments.taught).query("new"))
    for rule in ruleset.rules:
        values = fields(ruleset.name, labelled[rule].plus(taught[rule], _TEACHER_WEIGHT))
        path = PATTERNS.parent / rule.file
        path.write_text(with_fields(path.read_text("utf-8"), rule.info.id, values), "utf-8")
        counts = (f"{counted[rule].right}/{counted[rule].passages}" for counted in (labelled, taught))
        print(rule.info.id, "labelled {}, taught {}:".format(*counts), *values.values())
    if arguments.rare:
        print(*rare_phrases(ruleset, arguments.data), sep="\n")


if __name__ == "__main__":
    main()
