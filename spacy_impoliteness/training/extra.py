"""The check for the `train` extra."""

from importlib.util import find_spec

from spacy_impoliteness.errors import MissingExtraError


def require_train_extra(purpose: str, library: str = "sklearn") -> None:
    if find_spec(library) is None:
        raise MissingExtraError.naming("train", purpose)
