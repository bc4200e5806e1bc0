"""`impoliteness rules suggest`: candidates for a word list."""

from typing import Annotated

import typer

from spacy_impoliteness.cli.app import rules_app
from spacy_impoliteness.cli.options import FileOptions, RuleFiles, TextColumn, with_option_groups
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.printable import printable


@rules_app.command()
@with_option_groups
def suggest(
    options: FileOptions,
    words: Annotated[
        list[str] | None, typer.Argument(help="Seed words. By default, those of --list.")
    ] = None,
    word_list: Annotated[
        str | None, typer.Option("--list", help="The word list to extend. Its own words are not suggested.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="A spaCy pipeline with word vectors. By default, en_core_web_md.")
    ] = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Learn the vectors on these comments. May be repeated."),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Neutral comments: prefer the words that they use otherwise."),
    ] = None,
    text: TextColumn = None,
    count: Annotated[int, typer.Option("--count", "-n", min=1, help="How many words to suggest.")] = 30,
    rules: RuleFiles = None,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Print a word-list file for --rules.")] = False,
) -> None:
    """Suggest words for a list: each with its similarity and its nearest seed, separated by tabs."""
    start_spacy()
    from spacy_impoliteness.rules.schema import FORMAT_VERSION
    from spacy_impoliteness.rules.suggest import DEFAULT_VECTORS, list_words, suggest_words
    from spacy_impoliteness.workbench.community import suggest_from_corpus

    if not (words or word_list):
        raise ImpolitenessError("give seed words, or the name of a word list with --list")
    if corpus and model:
        raise ImpolitenessError("take the vectors from --model or learn them on --corpus, not both")
    if against and not corpus:
        raise ImpolitenessError("--against needs --corpus, the comments to compare it with")
    known = list_words(word_list, rules or []) if word_list else []
    if corpus:
        neutral = options.files(against) if against else None
        found = suggest_from_corpus(
            words or known, options.files(corpus), neutral, text=text, count=count, known=known
        )
    else:
        found = suggest_words(words or known, model or DEFAULT_VECTORS, count=count, known=known)
    if found.without_vector:
        typer.echo(printable(f"Note: no vector for {', '.join(found.without_vector)}"), err=True)
    if not found.words:
        raise ImpolitenessError("the vectors hold no new word near the seeds")
    if as_yaml:
        typer.echo(f"version: {FORMAT_VERSION}\n{(word_list or 'suggested').removeprefix('$')}:")
    for word, similarity, nearest in found.words:
        typer.echo(
            f"  - {word}  # {similarity:.2f}, near {nearest}"
            if as_yaml
            else f"{word}\t{similarity:.2f}\t{nearest}"
        )
