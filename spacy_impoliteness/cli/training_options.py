"""The options that `train` and `evaluate scorer` share: what to read, and how to train."""

import shlex
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, fields, replace
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Exit, Option, Typer

from spacy_impoliteness.cli.options import (
    Disabled,
    FileOptions,
    InputFiles,
    RuleFiles,
    TextColumn,
    with_option_groups,
)

if TYPE_CHECKING:
    from pandas import DataFrame

    from spacy_impoliteness.training.dataset import Dataset
    from spacy_impoliteness.training.settings import Settings

Text = str | None
WeightColumn = Annotated[
    Text, Option(metavar="COL", help="How many texts each row stands for, if the sample is uneven.")
]


@dataclass(frozen=True, kw_only=True)
class Training(FileOptions):
    """Each field is an option. One that is left at None keeps the default of `Settings`."""

    inputs: InputFiles
    text: TextColumn = None
    label: Annotated[
        list[str] | None,
        Option(
            metavar="COL", help="The column of labels [label]. Repeat it for one yes-or-no column per class."
        ),
    ] = None
    separator: Annotated[Text, Option(help="Multi-label: each cell lists classes, joined by this.")] = None
    positive: Annotated[Text, Option(metavar="CLASS", help="The class to find, against all others.")] = None
    ambiguous: Annotated[
        str,
        Option(help="Ambiguous rows: keep, drop, negative (precision first) or positive (recall first)."),
    ] = "keep"
    ambiguous_label: Annotated[str, Option(metavar="CLASS", help="The label that means ambiguous.")] = (
        "ambiguous"
    )
    parent: Annotated[Text, Option(metavar="COL", help="The column with the text that each row answers.")] = (
        None
    )
    confidence: Annotated[
        Text, Option(metavar="COL", help="The coders' agreement, 0 to 1, as soft labels.")
    ] = None
    group: Annotated[Text, Option(metavar="COL", help="Rows with the same value stay in one fold.")] = None
    weight: WeightColumn = None
    features: Annotated[
        list[str] | None,
        Option(help="Groups [rules,spans,lexicons,style,sentiment,words,chars]; also vectors, topics."),
    ] = None
    classifier: Annotated[Text, Option(help="logistic (the default) or svm.")] = None
    strength: Annotated[
        float | None, Option(help="The classifier's C [chosen within the training rows].")
    ] = None
    per_question: Annotated[
        bool,
        Option("--per-question", help="Score each question in its context; a text gets the highest score."),
    ] = False
    vectors: Annotated[
        Text, Option(metavar="PIPELINE", help="Average this spaCy pipeline's word vectors.")
    ] = None
    rules: RuleFiles = None
    disable: Disabled = None
    tuned_rules: Annotated[
        bool, Option("--tuned-rules", help="The rules were written on these rows, so lean less on them.")
    ] = False
    mask_identities: Annotated[
        bool, Option("--mask-identities", help="Keep words for groups of people from moving the score.")
    ] = False
    min_texts: Annotated[
        int | None, Option(help="Keep an n-gram only if so many texts have it [2; in a small file 1].")
    ] = None
    start_from: Annotated[
        Text, Option(metavar="MODEL", help="Adapt a shipped model, by name, or a model's folder.")
    ] = None
    unlabelled: Annotated[
        Path | None, Option(metavar="FILE", help="More texts from your community, to be pseudo-labelled.")
    ] = None
    tier: Annotated[Text, Option(help="Of the spans and of a shipped model: light or accurate.")] = None
    preset: Annotated[Text, Option(help="A paper's system: unpalatable-paper or insincere-paper.")] = None
    encoder: Annotated[Text, Option(metavar="NAME", help="Add a frozen sentence encoder's vectors.")] = None
    encoder_layer: Annotated[int | None, Option(help="Take the encoder's vectors from this layer.")] = None
    join: Annotated[Text, Option(help="How the encoder joins context: concat or product-difference.")] = None
    vector_cache: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the encoder's vectors here for the next run.")
    ] = None
    finetune: Annotated[Text, Option(metavar="NAME", help="Fine-tune this transformer instead.")] = None
    epochs: Annotated[int | None, Option(help="For --finetune [5].")] = None
    learning_rate: Annotated[float | None, Option(help="For --finetune [5e-5].")] = None
    batch_size: Annotated[int | None, Option(help="For --finetune [16].")] = None
    seed: Annotated[int, Option(help="Sets the folds and every other random choice.")] = 0

    def settings(self, **more: Any) -> Settings:
        from spacy_impoliteness.training.settings import Settings

        chosen = {field.name: getattr(self, field.name, None) for field in fields(Settings)} | more
        return Settings(**{name: value for name, value in chosen.items() if value is not None})

    @property
    def _reading(self) -> dict[str, Any]:
        names = "text parent confidence group weight separator positive ambiguous ambiguous_label"
        return {"label": self.label or "label", **{name: getattr(self, name) for name in names.split()}}

    @cached_property
    def table(self) -> DataFrame:
        """Read once, since the file may be a pipe."""
        from spacy_impoliteness.training.annotations import read_labelled

        return read_labelled(self.files(self.inputs), self._reading)

    def dataset(self) -> Dataset:
        from spacy_impoliteness.corpus.columns import text_column
        from spacy_impoliteness.corpus.readers import read_table
        from spacy_impoliteness.training.dataset import table_dataset

        data = table_dataset(self.table, **self._reading)
        if self.unlabelled:
            more = read_table(self.unlabelled, encoding=self.encoding)
            return data.with_unlabelled(more[self.text if self.text in more else text_column(more.columns)])
        return data


def with_training_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the fields of `Training` as options, in place of its first parameter."""

    @wraps(command)
    def run(training: Training, **options: Any) -> None:
        with ExitStack() as stack:
            if training.vector_cache:
                from spacy_impoliteness.models.neural.cache import vector_cache

                stack.enter_context(vector_cache(training.vector_cache))
            command(training, **options)

    return with_option_groups(run)


def parse_training(first: Training, options: str) -> Training:
    """A second way of training, on the same rows, labels and folds. Every other option starts afresh."""
    kept = "text label separator positive ambiguous ambiguous_label group weight seed"
    try:
        arguments = shlex.split(options)
    except ValueError as error:
        raise BadParameter(str(error), param_hint="--against") from None
    parsed: list[Training] = []
    parser = Typer(add_completion=False)

    @parser.command()
    @with_option_groups
    def keep(training: Training) -> None:
        parsed.append(training)

    parser([*first.inputs, *arguments], prog_name="--against", standalone_mode=False)
    if not parsed:
        raise Exit
    second, fresh = parsed[0], Training(inputs=first.inputs)
    unset = [name for name in kept.split() if getattr(second, name) == getattr(fresh, name)]
    second = replace(second, encoding=first.encoding, **{name: getattr(first, name) for name in unset})
    vars(second)["table"] = first.table
    return second
