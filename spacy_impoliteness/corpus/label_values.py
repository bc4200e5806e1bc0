"""What a cell of labels says, however a person, a spreadsheet, R or pandas wrote it."""

import re
from typing import Any

from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.printable import printable

YES, NO = "yes", "no"

_MISSING = frozenset({"na", "n/a", "#n/a", "<na>", "nan", "null"})
_SAME = dict.fromkeys(("y", "true", "1", "+1"), YES) | dict.fromkeys(("n", "false", "0", "none"), NO)
_WHOLE_NUMBER = re.compile(r"^(-?\d+)(\.0+|,00?)?([eE]\+?0+)?$")


def label_name(cell: Any) -> str:
    """The label as it is shown: on one line, with no control character, 1 for 1.0, and "" if missing."""
    name = _WHOLE_NUMBER.sub(r"\1", " ".join(printable(as_text(cell) or "").split()))
    return "" if name.casefold() in _MISSING else name


def label_key(cell: Any) -> str:
    """Equal for all spellings of one label: `YES`, `NO`, "" if missing, or else the label in lower case."""
    folded = label_name(cell).casefold()
    return _SAME.get(folded, folded)
