"""Describes a pipeline in a form small enough to send to a worker, which builds its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from spacy_impoliteness.components.factories.scorer import SCORER
from spacy_impoliteness.components.pipeline import COMPONENTS, load
from spacy_impoliteness.components.status import LONGEST_TEXT
from spacy_impoliteness.components.tabulator import Tabulator
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import StrPath


@dataclass(frozen=True)
class TableSettings:
    """The first four are those of `load`.

    Attributes:
        tier: The shipped scorers to use: "light" or "accurate".
        threshold: Turns probabilities into predictions: "default", "precision" or "recall".
        model: The folder of a trained model, which runs besides the components.
        max_length: A text of more characters is refused.
    """

    components: Sequence[str] = COMPONENTS
    rules: Sequence[StrPath] = ()
    disable: Sequence[str] = ()
    parser: str | None = DEFAULT_PARSER
    tier: str = "light"
    threshold: str = "default"
    model: StrPath | None = None
    max_length: int = LONGEST_TEXT

    def __post_init__(self) -> None:
        """Makes the settings hashable, and true in a worker that starts in another folder."""
        for name in ("components", "rules", "disable"):
            given = getattr(self, name)
            entries = [given] if isinstance(given, str | Path) else given
            cleaned = (Path(entry).absolute() if name == "rules" else entry for entry in entries)
            object.__setattr__(self, name, tuple(dict.fromkeys(cleaned)))
        if self.model is not None:
            object.__setattr__(self, "model", Path(self.model).absolute())


def build_tabulator(settings: TableSettings) -> Tabulator:
    scoring = {"threshold": settings.threshold, "parser": settings.parser}
    has_scorer = SCORER in settings.components
    if settings.tier != TableSettings.tier and not has_scorer:
        raise ImpolitenessError(f"the tier chooses the models of {SCORER}, which is not among the components")
    nlp = load(
        settings.components,
        rules=settings.rules,
        disable=settings.disable,
        parser=settings.parser,
        config={SCORER: {**scoring, "tier": settings.tier}} if has_scorer else None,
    )
    model: Any = None
    if settings.model is not None:
        model = nlp.create_pipe(SCORER, "model", config={**scoring, "model": str(settings.model)})
    return Tabulator(nlp, model, settings.max_length, owns_pipeline=True)


def shared_tabulator(settings: TableSettings) -> Tabulator:
    """Built once in a process, and again only if a rule file or the model changes."""
    roots = [Path(path) for path in (*settings.rules, settings.model) if path is not None]
    files = (file for root in roots for file in (root, *root.rglob("*")) if file.is_file())
    return _cached(settings, tuple((file, file.stat().st_mtime_ns, file.stat().st_size) for file in files))


@lru_cache(maxsize=2)
def _cached(settings: TableSettings, file_stamps: object) -> Tabulator:
    return build_tabulator(settings)
