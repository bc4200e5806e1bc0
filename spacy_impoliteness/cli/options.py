"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from spacy_impoliteness.corpus.files import FORMATS, Files, Paths

RuleFiles = Annotated[
    list[Path] | None, typer.Option("--rules", help="A rule or word-list file of your own. May be repeated.")
]
Disabled = Annotated[
    list[str] | None,
    typer.Option("--disable", help="A label, rule id or id prefix to turn off. May be repeated."),
]
InputFiles = Annotated[
    list[str],
    typer.Argument(
        metavar="FILES",
        help="Tables, JSON or plain lines: files, globs, a Parquet or ConvoKit folder, or - for a pipe.",
    ),
]
TextColumn = Annotated[str | None, typer.Option("--text", metavar="COL", help="The column of texts.")]
IdColumn = Annotated[str | None, typer.Option("--id", metavar="COL", help="The column of ids.")]
DateOrder = Annotated[
    str | None, typer.Option("--dates", metavar="ORDER", help="For 3/4/2024: day-first or month-first.")
]


@dataclass(frozen=True)
class FileOptions:
    """The form of the input files, where they don't show it themselves."""

    input_format: Annotated[
        str | None, typer.Option("--from", metavar="FORMAT", help=f"The input's: {', '.join(FORMATS)}.")
    ] = None
    encoding: Annotated[str | None, typer.Option(help="The input's encoding, if it is not UTF-8.")] = None
    rows_in: Annotated[
        str | None, typer.Option(metavar="KEY", help="The JSON list, or the sheet, that holds the rows.")
    ] = None
    header: Annotated[
        bool | None,
        typer.Option(
            "--header/--no-header", help="Whether the first row names the columns. If not, use their numbers."
        ),
    ] = None

    def files(self, paths: Paths) -> Files:
        return Files(paths, self.input_format, self.encoding, self.rows_in, self.header)


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Turns each parameter that is a dataclass into the options that are its fields."""
    own = inspect.signature(command).parameters
    groups = {name: own[name].annotation for name in own if is_dataclass(own[name].annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def run(**options: Any) -> None:
        made = {name: groups[name](**{key: options.pop(key) for key in members[name]}) for name in groups}
        command(**made, **options)

    flat = [own[name] for name in own if name not in groups]
    flat += [parameter for group in members.values() for parameter in group.values()]
    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
