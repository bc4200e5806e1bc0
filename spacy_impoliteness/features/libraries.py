"""The versions of the libraries whose data decide a reading or a feature."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version

_OF_DICTIONARIES = {"nltk": "nltk", "enchant": "pyenchant"}
_version = cache(version)


def library_versions(dictionaries: Sequence[str] = ()) -> dict[str, str]:
    """`dictionaries` are an extractor's. Python's Unicode tables decide what a letter is."""
    chosen = filter(None, (_OF_DICTIONARIES.get(name.partition(":")[0]) for name in dictionaries))
    names = ("empath", "ftfy", "pyspellchecker", "vaderSentiment", *chosen)
    return {name: _version(name) for name in names} | {"unicode": unicodedata.unidata_version}
