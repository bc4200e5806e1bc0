"""`impoliteness threads`."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import Disabled, RuleFiles, with_option_groups
from spacy_impoliteness.cli.thread_options import Learning, Posts, Tags
from spacy_impoliteness.errors import ImpolitenessError

if TYPE_CHECKING:
    from spacy_impoliteness.threads.evaluation import Result

threads_app = typer.Typer(no_args_is_help=True, help="Tag the discursive moves in threads of replies.")
app.add_typer(threads_app, name="threads")

Model = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder that `threads train` wrote.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace earlier output.")]
Threshold = Annotated[str, typer.Option(help="For a model: default, precision or recall.")]


def _output(help: str) -> Any:
    return typer.Option("--output", "-o", help=help)


def _report(statuses: Counter[str]) -> None:
    others = "".join(f"; {name}: {count:,}" for name, count in statuses.items() if name != "ok")
    typer.echo(f"Tagged {statuses['ok']:,} of {statuses.total():,} posts{others}.", err=True)


@threads_app.command()
@with_option_groups
def tag(
    posts: Posts,
    output: Annotated[str, _output("A .csv file, or - for a pipe.")] = "-",
    model: Model = None,
    threshold: Threshold = "default",
    probabilities: Annotated[
        bool, typer.Option("--probabilities", help="Add a model's probabilities.")
    ] = False,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A column to copy. May be repeated.")
    ] = None,
    warning: Annotated[bool, typer.Option(help="Give the risk that the branch deteriorates.")] = True,
    rules: RuleFiles = None,
    disable: Disabled = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a row for each post, with a 0/1 column for each tag."""
    from spacy_impoliteness.threads import ThreadTagger
    from spacy_impoliteness.threads.output import tag_file

    tagger = ThreadTagger(model, rules=rules or (), disable=disable or (), threshold=threshold, warn=warning)
    _report(
        tag_file(
            posts.source(), output, tagger, keep=keep or (), probabilities=probabilities, overwrite=overwrite
        )
    )


@threads_app.command()
@with_option_groups
def view(
    posts: Posts,
    output: Annotated[str, _output("An .html file.")],
    model: Model = None,
    threshold: Threshold = "default",
    max_threads: Annotated[int, typer.Option(min=1, help="How many of the sourest threads to show.")] = 50,
    max_posts: Annotated[int, typer.Option(min=1, help="How many posts of each.")] = 300,
    rules: RuleFiles = None,
    disable: Disabled = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a page that shows where each branch turns sour."""
    from spacy_impoliteness.threads import ThreadTagger
    from spacy_impoliteness.threads.view import write_view

    tagger = ThreadTagger(model, rules=rules or (), disable=disable or (), threshold=threshold)
    _report(
        write_view(
            posts.source(),
            output,
            tagger,
            most_threads=max_threads,
            most_posts=max_posts,
            overwrite=overwrite,
        )
    )


@threads_app.command()
@with_option_groups
def train(
    posts: Posts,
    output: Annotated[Path, _output("The folder for the model.")],
    tags: Tags,
    learning: Learning,
    overwrite: Overwrite = False,
) -> None:
    """Learn one classifier for each of your tags."""
    from spacy_impoliteness.models.storage import check_destination, save_model
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Training")
    from spacy_impoliteness.threads.training import train

    settings = learning.settings()
    check_destination(output, overwrite)
    model = train(tags.read(posts.source()), settings)
    save_model(model, output, overwrite)
    counts = f"{model.about['posts']:,} posts in {model.about['trees']:,} trees"
    typer.echo(f"Trained on {counts}, and saved the model in {output}.\nTags: {', '.join(model.tags)}")


@threads_app.command()
@with_option_groups
def evaluate(
    posts: Posts,
    tags: Tags,
    learning: Learning,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="Measure this model as it is.")] = None,
    untrained: Annotated[bool, typer.Option("--untrained", help="Measure the cue rules alone.")] = False,
    folds: Annotated[int, typer.Option(help="The folds of cross-validation by tree.")] = 5,
    test: Annotated[
        Path | None, typer.Option(help="Train on all of the input, and measure on this file.")
    ] = None,
    test_trees: Annotated[int | None, typer.Option(help="Measure on so many trees, drawn at random.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="For --test-trees.")] = 0,
    ablation: Annotated[bool, typer.Option("--ablation", help="Also leave out each feature group.")] = False,
    gold_tags: Annotated[
        bool,
        typer.Option("--gold-tags", help="Also feed in the true earlier and other tags, as the paper does."),
    ] = False,
    noise: Annotated[bool, typer.Option("--noise", help="Also spoil a share of those gold tags.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure tagging on trees that training did not see."""
    from spacy_impoliteness.threads.evaluation import evaluate_cues, evaluate_model
    from spacy_impoliteness.training.extra import require_train_extra

    if sum((model is not None, untrained, test is not None, test_trees is not None)) > 1:
        raise ImpolitenessError("give only one of --model, --untrained, --test and --test-trees")
    settings = learning.settings()
    is_trained_here = (
        ablation or gold_tags or noise or learning != Learning(rules=learning.rules if untrained else None)
    )
    if (model or untrained) and is_trained_here:
        raise ImpolitenessError("--model and --untrained train nothing, so they take no training options")
    data = tags.read(posts.source())
    if model or untrained:
        results = [evaluate_model(model, data) if model else evaluate_cues(data, settings.rules)]
    else:
        require_train_extra("Training")
        from spacy_impoliteness.threads.experiments import Extras, folds_of, held_out, run_experiments

        parts: Any = folds_of(data, folds)
        if test is not None:
            unseen = replace(tags, top=None).read(replace(posts.source(), path=test))
            parts = [(data, unseen.with_tags(data.tags))]
        elif test_trees is not None:
            parts = [held_out(data, test_trees, seed)]
        results = run_experiments(parts, settings, Extras(ablation, gold_tags, noise))
    _print_results(results, as_json)


def _print_results(results: "list[Result]", as_json: bool) -> None:
    from spacy_impoliteness.threads.evaluation import as_table

    if as_json:
        typer.echo(json.dumps([result.summary() | {"tags": result.by_tag()} for result in results], indent=1))
    else:
        typer.echo(f"{as_table(results[0].by_tag())}\n\n{as_table([result.summary() for result in results])}")


@threads_app.command()
@with_option_groups
def analyse(
    posts: Posts, output: Annotated[Path, _output("A folder.")], tags: Tags, overwrite: Overwrite = False
) -> None:
    """Write tag collocation and transitions as tables and heat maps, from gold tags or those of `tag`."""
    from spacy_impoliteness.threads.analysis import write_analysis
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Drawing heat maps", "matplotlib")
    paths = write_analysis(
        tags.read(posts.source(), needs_text=False), posts.input, output, overwrite=overwrite
    )
    typer.echo(f"Wrote {', '.join(map(str, paths))}.")
