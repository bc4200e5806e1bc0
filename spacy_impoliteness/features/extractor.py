"""The features of readings, without a spaCy pipeline.

extractor = Extractor()
[features] = extractor.extract([Reading(text)])
features.values(), features.values(start, end), features.hits
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any

from spacy.tokens import Doc

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features import names
from spacy_impoliteness.features.lexicons import (
    Lexicons,
    WordLists,
    chosen_categories,
    digest_of,
    lexicons_for,
    word_lists,
)
from spacy_impoliteness.features.names import Hit
from spacy_impoliteness.features.sentiment import sentiment
from spacy_impoliteness.features.style import Counts
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, if_installed
from spacy_impoliteness.rules.ruleset import RuleSet
from spacy_impoliteness.rules.sources import shipped_books
from spacy_impoliteness.text.reading import Reading


class Features:
    """The features of one reading."""

    __slots__ = ("_counts", "_found", "_hits", "_reading", "_zeros")

    def __init__(
        self, reading: Reading, zeros: dict[str, float], counts: Counts | None, found: Sequence[Hit]
    ) -> None:
        self._reading = reading
        self._zeros = zeros
        self._counts = counts
        self._found = found
        self._hits: list[Hit] | None = None

    @property
    def hits(self) -> list[Hit]:
        """The word range behind each count but `words`, in text order."""
        if self._hits is None:
            hits = [hit for hit in self._counts.hits if hit[2] in self._zeros] if self._counts else []
            self._hits = sorted([*hits, *self._found]) if self._found else hits
        return self._hits

    def hits_within(self, start: int, end: int) -> list[Hit]:
        return hits_within(self.hits, start, end)

    def values(self, start: int = 0, end: int | None = None) -> dict[str, float]:
        """Every feature of `reading.words[start:end]`, in the order of the extractor's names."""
        reading, counts, values = self._reading, self._counts, self._zeros.copy()
        end = len(reading.words) if end is None else end
        is_whole = start == 0 and end == len(reading.words)
        if is_whole and counts:
            counts.add_to(values)
        for _, _, name in self._found if is_whole else self.hits_within(start, end):
            values[name] += 1
        if counts and "words" in values:
            values["words"] = counts.starts.count(1, start, end)
        if "vader_compound" in values:
            characters = (0, None) if is_whole else reading.char_range(start, end) if start < end else (0, 0)
            values.update(sentiment_of(reading, *characters))
        return values


def hits_within(hits: list[Hit], start: int, end: int) -> list[Hit]:
    return [hit for hit in hits[bisect_left(hits, (start,)) : bisect_left(hits, (end,))] if hit.end <= end]


def tally(hits: Iterable[Hit]) -> dict[str, float]:
    counts: dict[str, float] = {}
    for _, _, name in hits:
        counts[name] = counts.get(name, 0) + 1
    return counts


def sentiment_of(reading: Reading, first: int = 0, last: int | None = None) -> dict[str, float]:
    """The sentiment features of a range of characters."""
    key = "sentiment", first, last
    scores: dict[str, float] | None = reading.memo.get(key)
    if scores is None:
        chunks = reading.chunks if first == 0 and last is None else None
        values = sentiment(reading.own_text[first:last], chunks)
        scores = reading.memo[key] = dict(zip(names.SENTIMENT, values, strict=True))
    return scores


class Extractor:
    """Extractors with equal settings share their work on a reading.

    Args:
        groups: Any of "style", "sentiment", "lexicons" and "rules".
        empath: Empath's categories, or "all".
        dictionary: One or more of "pyspellchecker", "nltk", "enchant" and "enchant:LANGUAGE".
        lists: The word lists, from `lexicons.word_lists`. The shipped ones by default.
        rulesets: Rule sets by book, in place of the shipped ones. A user's own component is counted too.
        parser: The pipeline that parses for tree rules where a Doc has no parse.

    Attributes:
        groups: The feature names of each chosen group.
        names: All of them, in a fixed order.
    """

    def __init__(
        self,
        groups: Sequence[str] = names.GROUPS,
        *,
        empath: str | Sequence[str] = names.DEFAULT_EMPATH,
        dictionary: str | Sequence[str] = names.DEFAULT_DICTIONARY,
        lists: WordLists | None = None,
        rulesets: Mapping[str, RuleSet] | None = None,
        parser: str | None = DEFAULT_PARSER,
    ) -> None:
        groups = [groups] if isinstance(groups, str) else groups
        for group in set(groups) - set(names.GROUPS):
            raise ImpolitenessError(
                f"there is no feature group {group!r}; choose from {', '.join(names.GROUPS)}"
            )
        self.empath = chosen_categories(empath)
        self.dictionary = (dictionary,) if isinstance(dictionary, str) else tuple(dictionary)
        self.lists = word_lists() if lists is None else lists
        self.parser = if_installed(parser)
        self._given_rulesets = dict(rulesets or {})
        shipped = shipped_books()
        books = {name: shipped[name] for name in names.RULE_PREFIXES}
        books |= {name: own.book for name, own in self._given_rulesets.items() if name not in shipped}
        self._rule_features = {
            name: {label: names.rule_feature(name, label) for label in book["labels"]}
            for name, book in books.items()
        }
        empath_names = (f"empath_{category}" for category in self.empath)
        every_group = {
            "style": names.STYLE,
            "sentiment": names.SENTIMENT,
            "lexicons": ("toxic_words", names.NON_ENGLISH, *names.POLITENESS, *empath_names),
            "rules": tuple(name for book in self._rule_features.values() for name in book.values()),
        }
        self.groups = {group: members for group, members in every_group.items() if group in groups}
        self.names = tuple(name for members in self.groups.values() for name in members)
        self._zeros: dict[str, float] = dict.fromkeys(self.names, 0)

    @cached_property
    def lexicons(self) -> Lexicons:
        return lexicons_for(self.lists, self.empath, self.dictionary)

    @cached_property
    def rulesets(self) -> dict[str, RuleSet]:
        books = self._rule_features if "rules" in self.groups else ()
        return {book: self._given_rulesets.get(book) or build_ruleset(book) for book in books}

    @cached_property
    def digests(self) -> dict[str, str]:
        """One for the lexicons and one for each book. Each changes with what can change a count."""
        rules = {book: ruleset.digest for book, ruleset in self.rulesets.items()}
        return {"lexicons": digest_of(self.lists, self.empath, self.dictionary), **rules}

    def extract(self, readings: Sequence[Reading], docs: Sequence[Doc] | None = None) -> list[Features]:
        """Give `docs`, one for each reading, to let tree rules use their parse."""
        found: list[tuple[Hit, ...]] = [()] * len(readings)
        for book, ruleset in self.rulesets.items():
            counted = self._rule_features[book]
            for row, findings in enumerate(find_all(ruleset, readings, self.parser, docs)):
                if findings:
                    labelled = ((start, end, rule.info.label) for rule, start, end in findings)
                    found[row] += tuple(
                        Hit(start, end, counted[label]) for start, end, label in labelled if label in counted
                    )
        has_counts = "style" in self.groups or "lexicons" in self.groups
        counts = map(self.lexicons.count, readings) if has_counts else repeat(None)
        return list(map(Features, readings, repeat(self._zeros), counts, found))

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key not in ("lexicons", "rulesets")}
