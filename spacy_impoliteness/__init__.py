"""Find tone policing, antagonising questions and impoliteness formulae with spaCy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy_impoliteness.components.pipeline import load as load

__version__ = "0.1.0"

# Every spaCy program imports this package through its entry point, so the names load on first use.
_HOMES = {
    "load": "components.pipeline",
    "to_frame": "components.frame",
    "ImpolitenessFeatures": "training.transformer",
    "COLORS": "components.display",
    "render": "components.display",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
