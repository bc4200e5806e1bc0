"""`impoliteness scan`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import (
    Disabled,
    FileOptions,
    IdColumn,
    InputFiles,
    RuleFiles,
    TextColumn,
    with_option_groups,
)
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.components.status import LONGEST_TEXT
from spacy_impoliteness.names import RULE_COMPONENTS
from spacy_impoliteness.printable import printable

_INTERRUPTED = 130


def _column(flag: str, help: str) -> Any:
    return typer.Option(flag, metavar="COL", help=help, show_default=False)


@app.command()
@with_option_groups
def scan(
    inputs: InputFiles,
    file_options: FileOptions,
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", help="A .jsonl, .csv, .tsv, .parquet or .spacy file, or info.NAME.jsonl."
        ),
    ] = "-",
    text: TextColumn = None,
    id: IdColumn = None,
    keep: Annotated[
        list[str] | None, _column("--keep", "A column to copy, or 'all' or 'none'. May be repeated.")
    ] = None,
    parent: Annotated[str | None, _column("--parent", "The column of the texts that are answered.")] = None,
    parent_id: Annotated[str | None, _column("--parent-id", "The column of the parents' ids.")] = None,
    component: Annotated[
        list[str] | None,
        typer.Option("--component", help="A component to run; all by default. May be repeated."),
    ] = None,
    rules_only: Annotated[
        bool, typer.Option("--rules-only", help="Run the rules alone, with nothing learned. Fastest.")
    ] = False,
    model: Annotated[
        Path | None, typer.Option(help="A trained model, which adds a prediction and class probabilities.")
    ] = None,
    span_model: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="An adapted span model, in place of the shipped one."),
    ] = None,
    tier: Annotated[
        str, typer.Option(help="The shipped models: light, or accurate, which needs the 'accurate' extra.")
    ] = "light",
    threshold: Annotated[
        str, typer.Option(help="For learned spans and predictions: default, precision, recall or a number.")
    ] = "default",
    rules: RuleFiles = None,
    disable: Disabled = None,
    parse: Annotated[bool, typer.Option(help="Run tree rules, which need an English model.")] = True,
    read_quotes: Annotated[
        bool, typer.Option("--read-quotes", help="Read quotations and code as the writer's own words.")
    ] = False,
    output_format: Annotated[
        str | None,
        typer.Option(
            "--to", help="jsonl, csv, tsv, parquet, docbin, convokit, label-studio, doccano or prodigy."
        ),
    ] = None,
    omit_text: Annotated[
        bool, typer.Option("--omit-text", help="Keep no words but those of tone and formula findings.")
    ] = False,
    max_length: Annotated[int, typer.Option(min=1, help="Refuse a text of more characters.")] = LONGEST_TEXT,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes; by default, one a core.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an existing output.")] = False,
    restart: Annotated[bool, typer.Option("--restart", help="Discard an unfinished scan.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show only warnings and errors.")] = False,
) -> None:
    """Write a row of spans, features and scores for each comment. Run it again to resume."""
    start_spacy()
    from spacy_impoliteness.components.settings import TableSettings
    from spacy_impoliteness.corpus.choices import Choices
    from spacy_impoliteness.corpus.destination import output_path
    from spacy_impoliteness.corpus.outputs import unfinished_folder
    from spacy_impoliteness.corpus.scan import Scan
    from spacy_impoliteness.corpus.workers import WorkerKilledError

    if rules_only and component:
        raise typer.BadParameter("give --rules-only or --component, not both")
    settings = TableSettings(
        components=component or (RULE_COMPONENTS if rules_only else TableSettings.components),
        rules=rules or (),
        disable=disable or (),
        parser=TableSettings.parser if parse else None,
        tier=tier,
        threshold=threshold,
        model=model,
        max_length=max_length,
        read_quotes=read_quotes,
        span_model=span_model,
    )
    job = Scan(
        file_options.files(inputs),
        output,
        settings,
        Choices(text, id, parent, parent_id, keep or ()),
        output_format=output_format,
        with_text=not omit_text,
        workers=workers,
        overwrite=overwrite,
        restart=restart,
        quiet=quiet,
    )
    try:
        metadata = job.run()
    except BrokenPipeError:
        # The reader has all that it wants. Python would complain as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    except (KeyboardInterrupt, OSError, WorkerKilledError) as error:
        path = output_path(output)
        if not (path and unfinished_folder(path).exists()):
            raise
        is_stopped = isinstance(error, KeyboardInterrupt)
        stop = "Stopped" if is_stopped else f"Error: {error}"
        message = f"{stop}. The work so far is in {unfinished_folder(path)}; run again to resume."
        typer.echo(printable(message), err=True)
        raise typer.Exit(_INTERRUPTED if is_stopped else 1) from None
    if not quiet or metadata["problems"]:
        typer.echo(_summary(metadata, is_piped=output_path(output) is None), err=True)


def _summary(metadata: dict[str, Any], *, is_piped: bool) -> str:
    statuses = ", ".join(f"{count:,} {status}" for status, count in metadata["statuses"].items())
    summary = f"Scanned {metadata['rows']:,} rows{': ' * bool(statuses)}{statuses}."
    if metadata["input_columns"]["id"] is None:
        summary += " With no id column (--id), rows are numbered."
    if is_piped:  # A pipe has no place for a metadata file.
        summary += f"\nVersions: {json.dumps(metadata['versions'])}"
    return summary
