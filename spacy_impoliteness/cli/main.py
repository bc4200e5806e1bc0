"""Assembles the commands and turns a user's errors into one-line messages."""

import pkgutil
import sys
import warnings
from importlib import import_module

import typer

from spacy_impoliteness import __version__
from spacy_impoliteness.cli import commands
from spacy_impoliteness.cli.app import app
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.printable import printable

for _module in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_module.name}")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(__version__)
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Show the version."),
) -> None:
    """Find tone policing, antagonising questions and impoliteness formulae."""


def main() -> None:
    warnings.formatwarning = lambda message, *_, **__: printable(f"Warning: {message}\n")
    try:
        app(prog_name="impoliteness")
    except (ImpolitenessError, MissingExtraError, OSError) as error:
        sys.exit(printable(f"Error: {error}"))
