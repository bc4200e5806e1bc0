"""The program and its command groups, on which the modules of `commands` register."""

import typer

app = typer.Typer(
    no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)
rules_app = typer.Typer(help="List or show rules, check and compare your own, or find words for a list.")
evaluate_app = typer.Typer(no_args_is_help=True, help="Measure rules or a scorer on a labelled file.")
app.add_typer(rules_app, name="rules")
app.add_typer(evaluate_app, name="evaluate")
