"""The style, sentiment and lexicon features."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.features.extractor import Extractor, Features
from spacy_impoliteness.features.lexicons import word_lists
from spacy_impoliteness.models.base import ChangedFeaturesWarning, Reason
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.base import Group, Weigh
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import Dense, keys_of
from spacy_impoliteness.rules.sources import Source

_CHOICES = ("groups", "empath", "dictionary")


class Counted(Group):
    kind = "counts"

    @classmethod
    def current(cls, groups: Sequence[str], sources: Sequence[Source] = (), **choices: Any) -> Counted:
        """With the shipped word lists and the user's."""
        extractor = Extractor(groups, lists=word_lists(sources), parser=None, **choices)
        return cls(
            groups=list(groups),
            empath=list(extractor.empath),
            dictionary=list(extractor.dictionary),
            lists=dict(extractor.lists),
            digest=extractor.digests["lexicons"],
        )

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        return {key: self.settings[key] for key in _CHOICES} if live else self.settings

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> Counted:
        return cls.current(**{key: settings[key] for key in _CHOICES}) if live else cls(**settings)

    @cached_property
    def _extractor(self) -> Extractor:
        settings = dict(self.settings)
        digest = settings.pop("digest")
        extractor = Extractor(**settings, parser=None)
        if "lexicons" in extractor.groups and extractor.digests["lexicons"] != digest:
            warnings.warn(
                "The installed Empath's categories hold other words than those the model was trained with, "
                "so its scores may be off. Train the model again.",
                ChangedFeaturesWarning,
                stacklevel=2,
            )
        return extractor

    @cached_property
    def _keys(self) -> Array:
        return keys_of(self._extractor.names)

    def _features(self, cases: Cases, view: str) -> list[Features]:
        readings = [passage.reading for passage in cases.view(view)]
        if len(readings) == 1:
            return self._extractor.extract(readings)
        distinct = list(dict.fromkeys(readings))  # A text with many questions is still read once.
        features = dict(zip(distinct, self._extractor.extract(distinct), strict=True))
        return list(map(features.__getitem__, readings))

    def extract(self, cases: Cases, view: str) -> Dense:
        names = self._extractor.names
        rows = [
            list(features.values(start, end).values())
            for features, (_, start, end) in zip(self._features(cases, view), cases.view(view), strict=True)
        ]
        values = np.array(rows, float).reshape(len(cases), len(names))
        # The tenth swear word says less than the first.
        return Dense(self._keys, np.copysign(np.log1p(np.abs(values)), values))

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        reading, start, end = cases.view(view)[case]
        places = defaultdict(list)
        for hit in self._extractor.extract([reading])[0].hits_within(start, end):
            places[hit.name].append(reading.char_range(hit.start, hit.end))
        matrix = self.matrix(cases, view)
        shares = matrix.values[case] * weigh(matrix.keys)  # type: ignore[union-attr]
        for name, share in zip(self._extractor.names, shares.tolist(), strict=True):
            if share:
                yield Reason("feature", name, share, tuple(sorted(set(places[name]))))
