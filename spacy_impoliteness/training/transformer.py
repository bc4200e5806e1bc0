"""The features as a scikit-learn transformer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from spacy_impoliteness.components.status import LONGEST_TEXT, OK, TOO_LONG, as_text, status_of
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.features import names
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.features.lexicons import word_lists
from spacy_impoliteness.rules.build import build_rulesets
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import StrPath, read_sources
from spacy_impoliteness.text.reading import Reading

try:
    from sklearn.base import BaseEstimator, TransformerMixin
except ImportError:
    raise MissingExtraError.naming("train", "The scikit-learn transformer") from None

_BATCH = 1000


class ImpolitenessFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns texts into the columns of `impoliteness_features`. A missing text gives a row of NaN.

    It learns nothing from the data, so `transform` needs no `fit`.

    Args:
        groups: Any of "style", "sentiment", "lexicons" and "rules".
        empath: Empath's categories, or "all".
        dictionary: One or more of "pyspellchecker", "nltk", "enchant" and "enchant:LANGUAGE".
        rules: Your own rule and word-list files. `fit` keeps their content.
        disable: Labels, rule ids or id prefixes to turn off.
        parser: The spaCy pipeline that parses candidate sentences. None runs phrase rules only.
    """

    def __init__(
        self,
        groups: str | Sequence[str] = names.GROUPS,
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

    def fit(self, X: Any = None, y: Any = None) -> "ImpolitenessFeatures":
        self.extractor_ = self._new_extractor()
        return self

    def transform(self, X: Iterable[Any]) -> NDArray[np.float64]:
        """`X` is a sequence of texts, or a table with one column."""
        extractor, cells = self._extractor(), _cells(X)
        statuses = list(map(status_of, cells))
        if TOO_LONG in statuses:
            raise ImpolitenessError(
                f"the text at position {statuses.index(TOO_LONG)} has more than {LONGEST_TEXT:,} characters"
            )
        table = np.full((len(cells), len(extractor.names)), np.nan)
        for rows in minibatch([row for row, status in enumerate(statuses) if status == OK], _BATCH):
            found = extractor.extract([Reading(as_text(cells[row]) or "") for row in rows])
            table[rows] = [list(features.values().values()) for features in found]
        return table

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        return np.array(self._extractor().names, dtype=object)

    def _extractor(self) -> Extractor:
        return getattr(self, "extractor_", None) or self._new_extractor()

    def _new_extractor(self) -> Extractor:
        sources = read_sources(self.rules)
        disable = [self.disable] if isinstance(self.disable, str) else self.disable
        return Extractor(
            self.groups,
            empath=self.empath,
            dictionary=self.dictionary,
            lists=word_lists(sources),
            rulesets=build_rulesets(list(names.RULE_PREFIXES), sources, disable)
            if sources or disable
            else None,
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
