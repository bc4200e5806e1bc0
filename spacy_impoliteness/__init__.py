"""Find tone policing, antagonising questions and impoliteness formulae with spaCy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy_impoliteness.components.bot import analyse as analyse
    from spacy_impoliteness.components.display import COLORS as COLORS
    from spacy_impoliteness.components.display import render as render
    from spacy_impoliteness.components.frame import to_frame as to_frame
    from spacy_impoliteness.components.pipeline import load as load
    from spacy_impoliteness.training.transformer import ImpolitenessFeatures as ImpolitenessFeatures

__version__ = "0.2.0"

# Every spaCy program imports this package through its entry point, so the names load on first use.
_HOMES = {
    "load": "components.pipeline",
    "analyse": "components.bot",
    "to_frame": "components.frame",
    "render": "components.display",
    "find": "workbench.concordance",
    "adapt_spans": "training.spans",
    "write_sample": "report.labelling.sheets",
    "rates": "report.rates",
    "write_report": "report.writing",
    "COLORS": "components.display",
    "ImpolitenessFeatures": "training.transformer",
    **dict.fromkeys(
        ("train", "make_dataset", "read_dataset", "Settings", "save_model", "load_model"), "training.scorer"
    ),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*_HOMES, "__version__"]
