"""`impoliteness threads`."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.options import InputFiles, with_option_groups
from spacy_impoliteness.cli.thread_options import Learning, Posts, TaggerOptions, Tags
from spacy_impoliteness.errors import ImpolitenessError

threads_app = typer.Typer(no_args_is_help=True, help="Tag the discursive moves in threads of replies.")
app.add_typer(threads_app, name="threads")

Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace earlier output.")]


def _output(help: str) -> Any:
    return typer.Option("--output", "-o", help=help)


def _report(statuses: Counter[str]) -> None:
    others = "".join(f"; {name}: {count:,}" for name, count in statuses.items() if name != "ok")
    typer.echo(f"Tagged {statuses['ok']:,} of {statuses.total():,} posts{others}.", err=True)


@threads_app.command()
@with_option_groups
def tag(
    inputs: InputFiles,
    posts: Posts,
    options: TaggerOptions,
    output: Annotated[str, _output("A .csv file, or - for a pipe.")] = "-",
    probabilities: Annotated[
        bool, typer.Option("--probabilities", help="Add a model's probabilities.")
    ] = False,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A column to copy. May be repeated.")
    ] = None,
    warning: Annotated[bool, typer.Option(help="Give the risk that the branch deteriorates.")] = True,
    overwrite: Overwrite = False,
) -> None:
    """Write a row for each post, with a 0/1 column for each tag."""
    from spacy_impoliteness.threads.output import tag_file

    source, tagger = posts.source(inputs), options.tagger(warning)
    _report(
        tag_file(source, output, tagger, keep=keep or (), probabilities=probabilities, overwrite=overwrite)
    )


@threads_app.command()
@with_option_groups
def view(
    inputs: InputFiles,
    posts: Posts,
    options: TaggerOptions,
    output: Annotated[str, _output("An .html file.")],
    max_threads: Annotated[int, typer.Option(min=1, help="How many of the sourest threads to show.")] = 50,
    max_posts: Annotated[int, typer.Option(min=1, help="How many posts of each.")] = 300,
    overwrite: Overwrite = False,
) -> None:
    """Write a page that shows where each branch turns sour."""
    from spacy_impoliteness.threads.view import write_view

    sizes = {"most_threads": max_threads, "most_posts": max_posts}
    _report(write_view(posts.source(inputs), output, options.tagger(), **sizes, overwrite=overwrite))


@threads_app.command()
@with_option_groups
def train(
    inputs: InputFiles,
    posts: Posts,
    output: Annotated[Path, _output("The folder for the model.")],
    tags: Tags,
    learning: Learning,
    overwrite: Overwrite = False,
) -> None:
    """Learn one classifier for each of your tags."""
    from spacy_impoliteness.models.storage import check_model_folder, save_model
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Training")
    from spacy_impoliteness.threads.training import train_tagger

    settings = learning.settings()
    check_model_folder(output, overwrite)
    model = train_tagger(tags.read(posts.source(inputs)), settings)
    save_model(model, output, overwrite)
    counts = f"{model.about['posts']:,} posts in {model.about['trees']:,} trees"
    typer.echo(f"Trained on {counts}, and saved the model in {output}.\nTags: {', '.join(model.tags)}")


@threads_app.command()
@with_option_groups
def evaluate(
    inputs: InputFiles,
    posts: Posts,
    tags: Tags,
    learning: Learning,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="Measure this model as it is.")] = None,
    shipped: Annotated[bool, typer.Option("--shipped", help="Measure the shipped model.")] = False,
    untrained: Annotated[bool, typer.Option("--untrained", help="Measure the cue rules alone.")] = False,
    folds: Annotated[int, typer.Option(help="The folds of cross-validation by tree.")] = 5,
    test: Annotated[
        Path | None, typer.Option(help="Train on all of the input, and measure on this file.")
    ] = None,
    test_trees: Annotated[int | None, typer.Option(help="Measure on so many trees, drawn at random.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="For the folds and --test-trees.")] = 0,
    ablation: Annotated[bool, typer.Option("--ablation", help="Also leave out each feature group.")] = False,
    gold_tags: Annotated[
        bool,
        typer.Option("--gold-tags", help="Also feed in the true earlier and other tags, as the paper does."),
    ] = False,
    noise: Annotated[bool, typer.Option("--noise", help="Also spoil a share of those gold tags.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure tagging on trees that training did not see."""
    from spacy_impoliteness.cli.tables import figures_table
    from spacy_impoliteness.threads.evaluation import evaluate_tagger
    from spacy_impoliteness.training.extra import require_train_extra

    if sum((model is not None, shipped, untrained, test is not None, test_trees is not None)) > 1:
        raise ImpolitenessError("give only one of --model, --shipped, --untrained, --test and --test-trees")
    settings, is_given = learning.settings(), model or shipped or untrained
    if is_given and (
        ablation or gold_tags or noise or learning != Learning(rules=learning.rules if untrained else None)
    ):
        raise ImpolitenessError(
            "--model, --shipped and --untrained train nothing, so they take no training options"
        )
    data = tags.read(posts.source(inputs))
    if is_given:
        tagger = TaggerOptions(model, untrained, rules=learning.rules).tagger(warn=False)
        results = [evaluate_tagger(tagger.model or tagger.observer, data)]
    else:
        require_train_extra("Training")
        from spacy_impoliteness.threads.experiments import run_experiments, splits_of

        unseen = test and replace(tags, top=None).read(posts.source(test)).with_tags(data.classes)
        splits = [(data, unseen)] if unseen else splits_of(data, folds, test_trees, seed)
        results = run_experiments(splits, settings, ablation, gold_tags, noise)
    figures = [result.figures() for result in results]
    if as_json:
        typer.echo(json.dumps(figures, indent=1))
    else:
        by_tag = figures[0]["tags"]
        typer.echo(figures_table({row.pop("tag"): row for row in by_tag}))
        typer.echo("\n" + figures_table({row.pop("setting"): row for row in figures if row.pop("tags")}))


@threads_app.command()
@with_option_groups
def analyse(
    inputs: InputFiles,
    posts: Posts,
    output: Annotated[Path, _output("A folder.")],
    tags: Tags,
    overwrite: Overwrite = False,
) -> None:
    """Write tag collocation and transitions as tables and heat maps, from gold tags or those of `tag`."""
    from spacy_impoliteness.threads.analysis import write_analysis
    from spacy_impoliteness.training.extra import require_train_extra

    require_train_extra("Drawing heat maps", "matplotlib")
    paths = write_analysis(
        tags.read(posts.source(inputs), needs_text=False), posts.files(inputs), output, overwrite=overwrite
    )
    typer.echo(f"Wrote {', '.join(map(str, paths))}.")
