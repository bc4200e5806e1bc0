"""Finds and reads the shipped `patterns/` and `lexicons/`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the folders inside the package; a checkout holds them beside it.
_HOME = _PACKAGE if (_PACKAGE / "lexicons").is_dir() else _PACKAGE.parent
PATTERNS = _HOME / "patterns"
LEXICONS = _HOME / "lexicons"


@cache
def read_shipped(path: Path) -> Any:
    """A shipped YAML file. The base loader keeps every scalar as text, `no` and `on` too."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
