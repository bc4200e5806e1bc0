"""The hits of a phrase, a tree or a rule in a corpus."""

import heapq
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.build import rule_names, rules_named
from spacy_impoliteness.rules.finder import find_all, find_matches
from spacy_impoliteness.rules.gaps import Gaps
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.ruleset import Finding, RuleSet, every_list
from spacy_impoliteness.rules.schema import Rule
from spacy_impoliteness.rules.sources import Book, Source, StrPath, read_sources, shipped_lexicons
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.workbench.inputs import read_batches

if TYPE_CHECKING:
    import pandas as pd

_CONTEXT = 60
_TREE = re.compile(r"\s*\w+:\s")
# A ";" is also an operator, but only one that ends a token stands before a whole key.
_TREE_BREAK = re.compile(r"[;\n](?=\s*\w+ +\S+ +\w+:\s)")
_TAGGED = re.compile(r"[\w)][:/]\w")
_RULE_NAME = re.compile(r"\w[\w.-]*")
_BARE_BOOK = Book(span="match", guards=[], labels={})


class Hit(NamedTuple):
    id: Any
    left: str
    match: str
    right: str
    start: int  # In the text's characters.
    end: int
    rule: str
    pattern: str
    fillers: dict[str, str]  # By gap.


class Concordance:
    """Searches for one pattern, or for the rules that have an id, id prefix or label."""

    def __init__(
        self, pattern: str, rules: StrPath | Iterable[StrPath] = (), parser: str | None = DEFAULT_PARSER
    ) -> None:
        sources = read_sources(rules)
        self._searches = _named(pattern.strip(), sources)
        self.is_rule = bool(self._searches)
        if not self.is_rule:
            self._searches = [_written(pattern, sources)]
        self._parser = if_installed(parser)
        patterns = [
            found for ruleset, rules in self._searches for found in ruleset.patterns if found.rule in rules
        ]
        if not self._parser and all(found.on_parse for found in patterns):
            raise RuleError(
                f"a tree needs a parser; run: python -m spacy download {parser or DEFAULT_PARSER}"
            )
        self._gaps = [Gaps(ruleset, self._parser) for ruleset, _ in self._searches]
        self.texts = 0
        self.texts_with_hit = 0

    def hits(self, corpus: Any, text: str | None = None, id: str | None = None) -> Iterator[Hit]:
        """As the corpus is read, which `texts` counts."""
        for ids, readings in read_batches(corpus, text, id):
            found = sorted(self._hits(ids, readings), key=lambda found: (found[0], found[1].start))
            self.texts += len(readings)
            self.texts_with_hit += len({number for number, _ in found})
            yield from (hit for _, hit in found)

    def _hits(self, ids: list[Any], readings: list[Reading]) -> Iterator[tuple[int, Hit]]:
        for (ruleset, rules), gaps in zip(self._searches, self._gaps, strict=True):
            for number, findings in enumerate(find_all(ruleset, readings, self._parser)):
                if not (wanted := {finding for finding in findings if finding.rule in rules}):
                    continue
                reading = readings[number]
                for match in find_matches(ruleset, [reading], self._parser)[0]:
                    if not match.objections and match.finding in wanted:
                        wanted.remove(match.finding)
                        yield (
                            number,
                            hit_at(
                                ids[number],
                                reading,
                                match.finding,
                                match.pattern.name,
                                gaps.fillers(reading, match),
                            ),
                        )


def hit_at(
    id_: Any, reading: Reading, finding: Finding, pattern: str = "", fillers: dict[str, str] | None = None
) -> Hit:
    text, (start, end) = reading.text, reading.char_range(finding.start, finding.end)
    left, right = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    return Hit(id_, left, text[start:end], right, start, end, finding.rule.info.id, pattern, fillers or {})


def find(
    pattern: str,
    corpus: Any,
    *,
    text: str | None = None,
    id: str | None = None,
    rules: StrPath | Iterable[StrPath] = (),
    parser: str | None = DEFAULT_PARSER,
    limit: int | None = None,
    sample: int | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """A row for each hit: `id`, `left`, `match`, `right`, `start`, `end`, and a column for each gap.

    Args:
        pattern: A phrase; a tree, with ";" between its tokens; a tagged pattern; or a rule's id, id prefix
            or label, which adds the columns `rule` and `pattern`.
        corpus: A path or a glob, a list of `Path`s, a DataFrame, or an iterable of texts.
        text: The column of the texts, and `id` that of their ids, where they aren't found by themselves.
        rules: Your own rule and word-list files.
        limit: Stop reading after so many hits.
        sample: Keep so many hits, drawn at random by `seed`.
    """
    import pandas as pd

    concordance = Concordance(pattern, rules, parser)
    hits: Iterable[Hit] = islice(concordance.hits(corpus, text, id), limit)
    hits = list(hits) if sample is None else drawn(hits, sample, seed)
    frame = pd.DataFrame(hits, columns=Hit._fields)
    fillers = pd.DataFrame(frame.pop("fillers").tolist(), index=frame.index)
    return (frame if concordance.is_rule else frame.drop(columns=["rule", "pattern"])).join(fillers)


def drawn(hits: Iterable[Hit], size: int, seed: int) -> list[Hit]:
    """A random sample in the corpus's order, from memory for that many."""
    draw = random.Random(seed).random
    return [hit for _, hit in sorted(heapq.nsmallest(size, enumerate(hits), key=lambda _: draw()))]


def _named(pattern: str, sources: Sequence[Source]) -> list[tuple[RuleSet, list[Rule]]]:
    """A bare word is a phrase, although an id may start with it."""
    if not _RULE_NAME.fullmatch(pattern):
        return []
    return rules_named(pattern, sources) if "." in pattern or pattern in rule_names(sources) else []


def _written(pattern: str, sources: Sequence[Source]) -> tuple[RuleSet, list[Rule]]:
    """No guards apply: a concordance shows every use."""
    rule: dict[str, Any] = {"id": "pattern", "label": "HIT", "description": "The pattern."}
    if _TREE.match(pattern):
        tokens = (token.partition(":") for token in _TREE_BREAK.split(pattern))
        rule["tree"] = {key.strip(): token.strip() for key, _, token in tokens}
    else:
        rule["tagged" if _TAGGED.search(pattern) else "phrase"] = pattern
    lists = every_list([*sources, *shipped_lexicons()])
    try:
        ruleset = RuleSet("pattern", _BARE_BOOK, [Source("find", {**lists, "rules": [rule]})])
    except RuleError as error:
        raise RuleError(str(error).replace("find: rule pattern", "the pattern", 1)) from None
    return ruleset, ruleset.rules
