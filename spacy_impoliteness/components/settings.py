"""Describes a pipeline in a form small enough to send to a worker, which builds its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from spacy_impoliteness.components.pipeline import load
from spacy_impoliteness.components.status import LONGEST_TEXT
from spacy_impoliteness.components.tabulator import Tabulator
from spacy_impoliteness.models.head import Threshold
from spacy_impoliteness.names import COMPONENTS, SCORER, SPANS
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.sources import StrPath


@dataclass(frozen=True)
class TableSettings:
    """Those that are not described here are arguments of `load`.

    Attributes:
        threshold: For learned spans and predictions: "default", "precision", "recall" or a number.
        model: The folder of a trained model, which runs besides the components.
        span_model: The folder of an adapted span model, in place of the shipped one.
        max_length: A text of more characters is refused.
    """

    components: Sequence[str] = COMPONENTS
    rules: Sequence[StrPath] = ()
    disable: Sequence[str] = ()
    parser: str | None = DEFAULT_PARSER
    tier: str = "light"
    threshold: Threshold = "default"
    model: StrPath | None = None
    max_length: int = LONGEST_TEXT
    read_quotes: bool = False
    span_model: StrPath | None = None

    def __post_init__(self) -> None:
        """Makes the settings hashable, and true in a worker that starts in another folder."""
        for name in ("components", "rules", "disable"):
            given = getattr(self, name)
            entries = [given] if isinstance(given, str | Path) else given
            cleaned = (Path(entry).absolute() if name == "rules" else entry for entry in entries)
            object.__setattr__(self, name, tuple(dict.fromkeys(cleaned)))
        for name in ("model", "span_model"):
            if folder := getattr(self, name):
                object.__setattr__(self, name, Path(folder).absolute())


def build_tabulator(settings: TableSettings) -> Tabulator:
    config: dict[str, dict[str, Any]] = {
        name: {"threshold": settings.threshold} for name in (SPANS, SCORER) if name in settings.components
    }
    if settings.span_model:
        config.setdefault(SPANS, {})["model"] = str(settings.span_model)
    shared: dict[str, Any] = {"parser": settings.parser, "read_quotes": settings.read_quotes}
    nlp = load(
        settings.components,
        rules=settings.rules,
        disable=settings.disable,
        tier=settings.tier,
        config=config,
        **shared,
    )
    model: Any = None
    if settings.model is not None:
        own = {"model": str(settings.model), "threshold": settings.threshold}
        model = nlp.create_pipe(SCORER, "model", config=shared | own)
    return Tabulator(nlp, model, settings.max_length, owns_pipeline=True)


def shared_tabulator(settings: TableSettings) -> Tabulator:
    """Built once in a process, and again only if a rule file or the model changes."""
    roots = [
        Path(path) for path in (*settings.rules, settings.model, settings.span_model) if path is not None
    ]
    files = (file for root in roots for file in (root, *root.rglob("*")) if file.is_file())
    return _cached(settings, tuple((file, file.stat().st_mtime_ns, file.stat().st_size) for file in files))


@lru_cache(maxsize=2)
def _cached(settings: TableSettings, file_stamps: object) -> Tabulator:
    return build_tabulator(settings)
