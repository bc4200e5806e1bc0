"""`impoliteness find`: a concordance."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from spacy_impoliteness.cli.app import app
from spacy_impoliteness.cli.hits import print_hit
from spacy_impoliteness.cli.options import (
    FileOptions,
    IdColumn,
    InputFiles,
    RuleFiles,
    TextColumn,
    with_option_groups,
)
from spacy_impoliteness.cli.startup import start_spacy
from spacy_impoliteness.printable import printable

if TYPE_CHECKING:
    from spacy_impoliteness.workbench.concordance import Hit

_COMMONEST = 10


@app.command()
@with_option_groups
def find(
    pattern: Annotated[
        str, typer.Argument(help="A phrase; a tree, with ';' between its tokens; or a rule's id or label.")
    ],
    inputs: InputFiles,
    options: FileOptions,
    text: TextColumn = None,
    id: IdColumn = None,
    rules: RuleFiles = None,
    show: Annotated[int, typer.Option("--show", "-n", min=0, help="Print the first so many hits.")] = 20,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Print so many hits drawn at random instead.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Draws another sample.")] = 0,
) -> None:
    """Search a corpus: hits in context, their count, and the commonest fillers of each gap."""
    start_spacy()
    from spacy_impoliteness.workbench.concordance import Concordance, drawn

    concordance = Concordance(pattern, rules or [])
    patterns: Counter[str] = Counter()
    fillers: dict[str, Counter[str]] = defaultdict(Counter)

    def counted() -> Iterator[Hit]:
        for hit in concordance.hits(options.files(inputs), text, id):
            patterns[f"{hit.rule}, {hit.pattern}"] += 1
            for gap, filler in hit.fillers.items():
                fillers[gap][filler or "(none)"] += 1
            yield hit

    for number, hit in enumerate(drawn(counted(), sample, seed) if sample else counted()):
        if number < (sample or show):
            print_hit(hit)
    typer.echo(
        f"\nHits: {patterns.total():,}, in {concordance.texts_with_hit:,} of {concordance.texts:,} texts."
    )
    for name, count in patterns.most_common() if concordance.is_rule else ():
        typer.echo(f"{count:>7,}  {name}")
    for gap in sorted(fillers, key=lambda gap: -fillers[gap].total())[:_COMMONEST]:
        commonest = " | ".join(
            f"{filler} ({count:,})" for filler, count in fillers[gap].most_common(_COMMONEST)
        )
        typer.echo(printable(f"{gap}\n    {commonest}"))
