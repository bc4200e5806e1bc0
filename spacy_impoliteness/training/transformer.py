"""The features as a scikit-learn transformer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from spacy_impoliteness.analysis.found import feature_of
from spacy_impoliteness.analysis.spans import SpanFinder, learned_labels
from spacy_impoliteness.components.status import LONGEST_TEXT, OK, TOO_LONG, as_text, status_of
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.features import names
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.features.lexicons import word_lists
from spacy_impoliteness.models.spans.storage import shipped_span_model
from spacy_impoliteness.names import FORMULAE, SPANS, TONE
from spacy_impoliteness.rules.build import build_ruleset, build_rulesets, own_components
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.training.rows import several

try:
    from sklearn.base import BaseEstimator, TransformerMixin
except ImportError:
    raise MissingExtraError.naming("train", "The scikit-learn transformer") from None

_BATCH = 1000
_GROUPS = (*names.GROUPS, "spans")


class ImpolitenessFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns texts into the columns of `impoliteness_features`. A missing text gives a row of NaN.

    It learns nothing from the data, so `transform` needs no `fit`.

    Args:
        groups: Any of "style", "sentiment", "lexicons", "rules" and "spans".
        empath: Empath's categories, or "all".
        dictionary: One or more of "pyspellchecker", "nltk", "enchant" and "enchant:LANGUAGE".
        rules: Your own rule and word-list files. `fit` keeps their content.
        disable: Labels, rule ids or id prefixes to turn off.
        parser: The spaCy pipeline that parses candidate sentences. None runs phrase rules only.
    """

    def __init__(
        self,
        groups: str | Sequence[str] = _GROUPS,
        *,
        empath: str | Sequence[str] = names.DEFAULT_EMPATH,
        dictionary: str | Sequence[str] = names.DEFAULT_DICTIONARY,
        rules: StrPath | Sequence[StrPath] = (),
        disable: str | Sequence[str] = (),
        parser: str | None = DEFAULT_PARSER,
    ) -> None:
        self.groups = groups
        self.empath = empath
        self.dictionary = dictionary
        self.rules = rules
        self.disable = disable
        self.parser = parser

    def fit(self, X: Any = None, y: Any = None) -> ImpolitenessFeatures:
        self.extractor_ = self._new_extractor()
        return self

    def transform(self, X: Iterable[Any]) -> NDArray[np.float64]:
        """`X` is a sequence of texts, or a table with one column."""
        extractor, finder, cells = self._extractor(), self._finder(), _cells(X)
        statuses = list(map(status_of, cells))
        if TOO_LONG in statuses:
            raise ImpolitenessError(
                f"the text at position {statuses.index(TOO_LONG)} has more than {LONGEST_TEXT:,} characters"
            )
        columns = self.get_feature_names_out().tolist()
        table = np.full((len(cells), len(columns)), np.nan)
        for rows in minibatch([row for row, status in enumerate(statuses) if status == OK], _BATCH):
            readings = [Reading(as_text(cells[row]) or "") for row in rows]
            values = [features.values() for features in extractor.extract(readings)]
            if finder:
                by_rules = (
                    find_all(extractor.rulesets.get(book) or build_ruleset(book), readings, extractor.parser)
                    for book in (TONE, FORMULAE)
                )
                for own, spanned in zip(values, finder.find(readings, *by_rules), strict=True):
                    own.update(Counter(feature_of(SPANS, span.label) for span in spanned.found))
            table[rows] = [[own.get(name, 0) for name in columns] for own in values]
        return table

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """The counts of the learned spans follow the shipped rules', and a user's components come last."""
        extractor, finder = self._extractor(), self._finder()
        own = [
            feature_of(name, label)
            for name, rules in extractor.rulesets.items()
            if name not in names.RULE_PREFIXES
            for label in rules.book["labels"]
        ]
        spans = [feature_of(SPANS, label) for label in finder.labels] if finder else []
        return np.array([*(name for name in extractor.names if name not in own), *spans, *own], dtype=object)

    def _finder(self) -> SpanFinder | None:
        if "spans" not in several(self.groups):
            return None
        return SpanFinder(
            shipped_span_model(), disable=[name for name in several(self.disable) if name in learned_labels()]
        )

    def _extractor(self) -> Extractor:
        return getattr(self, "extractor_", None) or self._new_extractor()

    def _new_extractor(self) -> Extractor:
        sources = read_sources(self.rules)
        disable = [name for name in several(self.disable) if name != "SARCASM"]  # No rule has that label.
        books = [*names.RULE_PREFIXES, *own_components(sources)]
        return Extractor(
            [group for group in several(self.groups) if group != "spans"],
            empath=self.empath,
            dictionary=self.dictionary,
            lists=word_lists(sources),
            rulesets=build_rulesets(books, sources, disable) if sources or disable else None,
            parser=self.parser,
        )

    def __sklearn_is_fitted__(self) -> bool:
        return True


def _cells(texts: Any) -> list[Any]:
    if isinstance(texts, str | bytes | Mapping):
        raise ImpolitenessError(f"expected a sequence of texts, not one {type(texts).__name__}")
    table = np.asarray(texts if hasattr(texts, "shape") else list(texts), dtype=object)
    if table.shape[1:] not in ((), (1,)):
        raise ImpolitenessError(f"expected one column of texts, not a table of shape {table.shape}")
    return list(table.ravel())
