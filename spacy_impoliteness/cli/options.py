"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

RuleFiles = Annotated[
    list[Path] | None, typer.Option("--rules", help="A rule or word-list file of your own. May be repeated.")
]
Disabled = Annotated[
    list[str] | None,
    typer.Option("--disable", help="A label, rule id or id prefix to turn off. May be repeated."),
]
