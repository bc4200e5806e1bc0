"""Prints a hit between its left and right context."""

import re
from typing import TYPE_CHECKING

import typer

from spacy_impoliteness.printable import printable

if TYPE_CHECKING:
    from spacy_impoliteness.workbench.concordance import Hit

_SIDE = 40


def print_hit(hit: Hit) -> None:
    left, match, right, id_ = (
        re.sub(r"\s+", " ", printable(part)) for part in (hit.left, hit.match, hit.right, str(hit.id))
    )
    match, id_ = typer.style(f"[{match}]", bold=True), typer.style(f"({id_})", dim=True)
    typer.echo(f"{left[-_SIDE:]:>{_SIDE}}{match}{right[:_SIDE]}  {id_}")
