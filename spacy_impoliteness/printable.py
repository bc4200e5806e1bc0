"""Users' text, labels and names must not be able to move a terminal's cursor or reverse its line."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Of the same length, so offsets hold."""
    return _CONTROL.sub(" ", text)
