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


class _Loader(yaml.CBaseLoader):
    """Keeps every scalar as text, `no` and `on` too, and refuses a repeated key, which hides the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} stands twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def load_yaml(data: bytes) -> Any:
    return yaml.load(data, _Loader)


@cache
def read_shipped(path: Path) -> Any:
    return load_yaml(path.read_bytes())
