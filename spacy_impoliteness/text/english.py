"""The English word list that pyspellchecker ships."""

import gzip
import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def english_frequencies() -> dict[str, int]:
    """Its `SpellChecker` takes twice as long to start."""
    spec = find_spec("spellchecker")
    assert spec and spec.origin
    packed = (Path(spec.origin).parent / "resources" / "en.json.gz").read_bytes()
    frequencies: dict[str, int] = json.loads(gzip.decompress(packed))
    return frequencies
