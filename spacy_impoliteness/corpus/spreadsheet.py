"""Keeps a spreadsheet from running a cell as a formula, in a way that can be undone."""

import re

# Apostrophes before the formula count too, or `'=` would come back as `=`.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?")


def as_spreadsheet_text(cell: str) -> str:
    """Also replaces NUL, at which spreadsheets and pandas cut a cell short."""
    cell = cell.replace("\0", "\ufffd")
    return f"'{cell}" if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def from_spreadsheet_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
