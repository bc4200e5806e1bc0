"""The features of readings, without a spaCy pipeline.

extractor = Extractor()
[features] = extractor.extract([Reading(text)])
features.values(), features.values(start, end), features.hits
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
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
    """The features of one reading.

    Attributes:
        hits: The word range behind each count but `words`, in text order.
    """

    __slots__ = ("_reading", "_starts", "_zeros", "hits")

    def __init__(self, reading: Reading, zeros: dict[str, float], starts: bytes, hits: list[Hit]) -> None:
        self._reading = reading
        self._zeros = zeros
        self._starts = starts
        self.hits = hits

    def hits_within(self, start: int, end: int) -> list[Hit]:
        return hits_within(self.hits, start, end)

    def values(self, start: int = 0, end: int | None = None) -> dict[str, float]:
        """Every feature of `reading.words[start:end]`, in the order of the extractor's names."""
        reading, zeros = self._reading, self._zeros
        end = len(reading.words) if end is None else end
        is_whole = start == 0 and end == len(reading.words)
        values = zeros | tally(self.hits if is_whole else self.hits_within(start, end))
        if "words" in zeros:
            values["words"] = self._starts.count(1, start, end)
        if "vader_compound" in zeros:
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
        rulesets: Rule sets by book, in place of the shipped ones.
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
        self._rule_features = {
            book: {label: names.rule_feature(book, label) for label in shipped_books()[book]["labels"]}
            for book in names.RULE_PREFIXES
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
        books = names.RULE_PREFIXES if "rules" in self.groups else ()
        return {book: self._given_rulesets.get(book) or build_ruleset(book) for book in books}

    @cached_property
    def digests(self) -> dict[str, str]:
        """One for the lexicons and one for each book. Each changes with what can change a count."""
        rules = {book: ruleset.digest for book, ruleset in self.rulesets.items()}
        return {"lexicons": digest_of(self.lists, self.empath, self.dictionary), **rules}

    def extract(self, readings: Sequence[Reading], docs: Sequence[Doc] | None = None) -> list[Features]:
        """Give `docs`, one for each reading, to let tree rules use their parse."""
        counts = list(map(self._word_counts, readings))
        hits = [list(own.hits) for own in counts]
        for book, ruleset in self.rulesets.items():
            counted = self._rule_features[book]
            for own, findings in zip(hits, find_all(ruleset, readings, self.parser, docs), strict=True):
                for rule, start, end in findings:
                    if rule.info.label in counted:
                        own.append(Hit(start, end, counted[rule.info.label]))
        return [
            Features(reading, self._zeros, starts, sorted(own))
            for reading, (starts, _), own in zip(readings, counts, hits, strict=True)
        ]

    def _word_counts(self, reading: Reading) -> Counts:
        has_style, has_lexicons = "style" in self.groups, "lexicons" in self.groups
        if not (has_style or has_lexicons):
            return Counts(b"", [])
        counts = self.lexicons.count(reading)
        if has_style and has_lexicons:
            return counts
        return Counts(counts.starts, [hit for hit in counts.hits if hit.name in self._zeros])

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key not in ("lexicons", "rulesets")}
