"""The groups of options that the `threads` commands share."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from spacy_impoliteness.cli.options import RuleFiles

if TYPE_CHECKING:
    from spacy_impoliteness.threads.labelled import LabelledThreads
    from spacy_impoliteness.threads.posts import Source
    from spacy_impoliteness.threads.settings import Settings

Text = str | None


@dataclass(frozen=True)
class Posts:
    input: Annotated[
        str, Argument(help="A table with ids and parent ids, a Reddit dump or a ConvoKit folder.")
    ]
    text: Annotated[Text, Option("--text", metavar="COL", help="The column of texts.")] = None
    id: Annotated[Text, Option("--id", metavar="COL", help="The column of ids.")] = None
    parent_id: Annotated[Text, Option(metavar="COL", help="The column of the parents' ids.")] = None
    author: Annotated[Text, Option(metavar="COL", help="The column of authors.")] = None
    tree: Annotated[Text, Option(metavar="COL", help="The column that names each post's discussion.")] = None
    format: Annotated[Text, Option("--from", help="csv, tsv, jsonl, json or parquet.")] = None
    encoding: Annotated[Text, Option(help="The input's encoding, if it is not UTF-8.")] = None

    def source(self) -> "Source":
        from spacy_impoliteness.threads.posts import Source

        named = asdict(self)
        return Source(named.pop("input"), **named)


@dataclass(frozen=True)
class Tags:
    tag: Annotated[list[str] | None, Option(help="A tag to use; all by default. May be repeated.")] = None
    tags_column: Annotated[Text, Option(metavar="COL", help="A column of tags joined by '|'.")] = None
    top: Annotated[int | None, Option(min=1, help="Use only so many of the commonest tags.")] = None

    def read(self, source: "Source", *, needs_text: bool = True) -> "LabelledThreads":
        from spacy_impoliteness.threads.labelled import read_labelled

        data = read_labelled(source, self.tag or (), self.tags_column, needs_text=needs_text)
        return data.commonest(self.top) if self.top else data


@dataclass(frozen=True)
class Learning:
    features: Annotated[
        Text,
        Option(
            help="Some of words, categories, connectives, cues, style, earlier_text, earlier_tags and "
            "other_tags, joined by commas. All by default."
        ),
    ] = None
    history: Annotated[int, Option(help="How many earlier posts give their text and tags: 0 to 3.")] = 3
    vectors: Annotated[Text, Option(metavar="PIPELINE", help="Add this spaCy pipeline's word vectors.")] = (
        None
    )
    encoder: Annotated[Text, Option(metavar="NAME", help="Add a frozen transformer's vectors.")] = None
    encoder_layer: Annotated[int | None, Option(help="Take the encoder's vectors from this layer.")] = None
    rules: RuleFiles = None

    def settings(self) -> "Settings":
        from spacy_impoliteness.threads.settings import Settings

        chosen = {name: value for name, value in asdict(self).items() if value is not None}
        if self.features is not None:
            chosen["features"] = self.features.replace(",", " ").split()
        return Settings(**chosen)
