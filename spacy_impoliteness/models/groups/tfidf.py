"""The features of the papers' own systems: TF-IDF of written words or of stems, and keywords."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import chain
from math import log
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.errors import MissingExtraError
from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group, Weigh
from spacy_impoliteness.models.matrices import Sparse, key_of
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading

Term = tuple[str, int, int]  # With its first character and the one after its last.

_WRITTEN_WORD = re.compile(r"\w\w+")  # scikit-learn's default.
_LONGEST_STEMMED = 45


def written_ngrams(reading: Reading) -> list[Term]:
    words = list(_WRITTEN_WORD.finditer(reading.text))
    runs = (words[at : at + n] for n in (1, 2, 3) for at in range(len(words) - n + 1))
    return [(" ".join(word[0] for word in run).lower(), run[0].start(), run[-1].end()) for run in runs]


@cache
def stemmer() -> Callable[[str], str]:
    try:
        from nltk.stem import PorterStemmer
    except ImportError:
        raise MissingExtraError.naming("train", "NLTK's Porter stemmer") from None
    return WordCache(PorterStemmer().stem).__getitem__


def stems(reading: Reading, stop_words: frozenset[str]) -> list[Term]:
    """Of the normal words, so with contractions expanded; without stop words, marks and numbers."""
    stem = stemmer()
    return [
        (stem(word[:_LONGEST_STEMMED]), *reading.bounds(index))
        for index, word in enumerate(reading.words)
        if word.isalpha() and word not in stop_words
    ]


class TermGroup(Group):
    """The terms are written word 1-3-grams; with `stop_words` stems; with `letters` the starts of words."""

    @cached_property
    def _stop_words(self) -> frozenset[str]:
        return frozenset(self.settings["stop_words"])

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Group:
        if "stop_words" in settings:
            stemmer()
        return cls(**settings)

    def terms(self, reading: Reading) -> list[Term]:
        if letters := self.settings.get("letters"):
            return [(word[:letters], *reading.bounds(index)) for index, word in enumerate(reading.words)]
        return stems(reading, self._stop_words) if "stop_words" in self.settings else written_ngrams(reading)

    def values(self, counts: Counter[int]) -> dict[int, float]:
        """From the count of each key, its feature's value."""
        return dict(counts)

    def extract(self, cases: Cases, view: str) -> Sparse:
        rows = [
            self.values(Counter(key_of(term) for term, _, _ in self.terms(passage.reading)))
            for passage in cases.view(view)
        ]
        return Sparse(
            len(rows),
            np.repeat(np.arange(len(rows)), list(map(len, rows))),
            np.fromiter(chain.from_iterable(rows), np.uint32),
            np.fromiter(chain.from_iterable(map(dict.values, rows)), float),
        )

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        terms = self.terms(cases.view(view)[case].reading)
        keys = [key_of(term) for term, _, _ in terms]
        counts = Counter(keys)
        values = self.values(counts)
        for (term, *place), key, weight in zip(
            terms, keys, weigh(np.array(keys, np.uint32)).tolist(), strict=True
        ):
            yield Reason("word", term, weight * values.get(key, 0) / counts[key], ((place[0], place[1]),))


class Tfidf(TermGroup):
    """As scikit-learn's `TfidfVectorizer` makes it. The settings `keys` and `idf` are the vocabulary."""

    kind = "tfidf"

    @cached_property
    def _idf(self) -> dict[int, float]:
        return dict(zip(self.settings["keys"], self.settings["idf"], strict=True))

    def _damped(self, count: int) -> float:
        return 1 + log(count) if "letters" in self.settings else count

    def values(self, counts: Counter[int]) -> dict[int, float]:
        weighted = {
            key: self._damped(count) * self._idf[key] for key, count in counts.items() if key in self._idf
        }
        length = sum(value * value for value in weighted.values()) ** 0.5
        return {key: value / length for key, value in weighted.items()}


class Keywords(TermGroup):
    """Plain counts of terms."""

    kind = "keywords"
