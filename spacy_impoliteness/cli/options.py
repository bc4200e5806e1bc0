"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

RuleFiles = Annotated[
    list[Path] | None, typer.Option("--rules", help="A rule or word-list file of your own. May be repeated.")
]
Disabled = Annotated[
    list[str] | None,
    typer.Option("--disable", help="A label, rule id or id prefix to turn off. May be repeated."),
]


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
