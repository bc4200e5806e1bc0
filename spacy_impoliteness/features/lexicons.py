"""Finds the words of our lists, of Empath's categories, and those that the dictionary lacks."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from empath import Empath

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.dictionaries import Dictionary
from spacy_impoliteness.features.names import LISTED, NON_ENGLISH
from spacy_impoliteness.features.style import Counts, WordCounter
from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.index import AnchorFinder, AnchorIndex
from spacy_impoliteness.rules.ruleset import merge_lists
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import Source, shipped_lexicons
from spacy_impoliteness.rules.syntax import Choice, PhraseParser, did_you_mean
from spacy_impoliteness.text.reading import Reading

WordLists = Mapping[str, Sequence[str]]


class Lexicons:
    """Get one from `lexicons_for`, so that equal settings share their caches."""

    def __init__(self, lists: WordLists, empath: Sequence[str], dictionary: Sequence[str]) -> None:
        parser = PhraseParser(lists)
        phrases = [parser.parse(f"${name}") for name in LISTED]
        self._alphabet = Alphabet(phrases)
        self._patterns = [self._alphabet.compile(phrase) for phrase in phrases]
        # A list is a candidate only where all the words of one of its entries occur.
        entries = [
            (number, entry)
            for number, phrase in enumerate(phrases)
            for entry in (phrase.parts if isinstance(phrase, Choice) else [phrase])
        ]
        finder = AnchorFinder(self._alphabet)
        self._index = AnchorIndex([finder.anchors(entry) for _, entry in entries])
        self._list_of = [number for number, _ in entries]
        self._dictionary = Dictionary(dictionary)
        self._empath: dict[str, tuple[str, ...]] = {}
        for category in empath:
            for term in _empath_categories()[category]:
                self._empath[term] = (*self._empath.get(term, ()), f"empath_{category}")
        self._counter = WordCounter(self._look_up)

    def count(self, reading: Reading) -> Counts:
        """The hits of the style and lexicon groups."""
        counts: Counts | None = reading.memo.get(self)
        if counts is None:
            counts = reading.memo[self] = self._counter.count(reading)
            codes = self._alphabet.encode(reading.words)
            for number in set(map(self._list_of.__getitem__, self._index.candidates(codes))):
                for found in self._patterns[number].finditer(codes):
                    start, end = found.span(found.lastindex or 0)
                    if start < end:
                        counts.others.append((start, end, LISTED[number]))
        return counts

    def _look_up(self, spelling: str, normal: tuple[str, ...]) -> tuple[str, ...]:
        # The "will" in "won't" and the "kind" in "kinda" are not Empath's words.
        features = self._empath.get(normal[0], ()) if len(normal) == 1 or normal[1:] == ("'s",) else ()
        return (*features, NON_ENGLISH) if self._dictionary.lacks(spelling, normal) else features


def lexicons_for(lists: WordLists, empath: Sequence[str], dictionary: Sequence[str]) -> Lexicons:
    return _shared(json.dumps([lists, empath, dictionary], sort_keys=True))


@lru_cache(maxsize=4)
def _shared(settings: str) -> Lexicons:
    return Lexicons(*json.loads(settings))


def word_lists(user_sources: Sequence[Source] = ()) -> dict[str, list[str]]:
    """The lists that the features use: the shipped ones, extended by the user's."""
    lists = merge_lists(check_file(*source) for source in (*user_sources, *shipped_lexicons()))
    parser = PhraseParser(lists)
    for name in LISTED:
        parser.word_list(name)
    return {name: lists[name] for name in parser.used_lists}


def digest_of(lists: WordLists, empath: Sequence[str], dictionary: Sequence[str]) -> str:
    terms = {category: sorted(_empath_categories()[category]) for category in empath}
    content = [{name: sorted(entries) for name, entries in lists.items()}, terms, sorted(dictionary)]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def chosen_categories(empath: str | Sequence[str]) -> tuple[str, ...]:
    """Checks the names of Empath's categories, and spells out "all"."""
    known = sorted(_empath_categories())
    chosen = known if empath == "all" else [empath] if isinstance(empath, str) else empath
    for name in chosen:
        if name not in known:
            raise ImpolitenessError(f"Empath has no category {name!r}{did_you_mean(name, known)}")
    return tuple(dict.fromkeys(chosen))


@cache
def _empath_categories() -> dict[str, list[str]]:
    return dict(Empath().cats)
