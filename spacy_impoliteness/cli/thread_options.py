"""The groups of options that the `threads` commands share."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from spacy_impoliteness.cli.options import Disabled, FileOptions, IdColumn, RuleFiles, TextColumn

if TYPE_CHECKING:
    from spacy_impoliteness.corpus.files import Paths
    from spacy_impoliteness.threads import ThreadTagger
    from spacy_impoliteness.threads.labelled import LabelledThreads
    from spacy_impoliteness.threads.posts import ThreadFile
    from spacy_impoliteness.threads.settings import TaggerSettings

Text = str | None


@dataclass(frozen=True)
class Posts(FileOptions):
    text: TextColumn = None
    id: IdColumn = None
    parent_id: Annotated[Text, Option(metavar="COL", help="The column of the parents' ids.")] = None
    author: Annotated[Text, Option(metavar="COL", help="The column of authors.")] = None
    tree: Annotated[Text, Option(metavar="COL", help="The column that names each post's discussion.")] = None

    def source(self, paths: Paths) -> ThreadFile:
        from spacy_impoliteness.threads.posts import ThreadFile

        return ThreadFile(self.files(paths), self.text, self.id, self.parent_id, self.author, self.tree)


@dataclass(frozen=True)
class TaggerOptions:
    model: Annotated[Path | None, Option(metavar="DIR", help="A folder that `threads train` wrote.")] = None
    untrained: Annotated[bool, Option("--untrained", help="Tag by the cues alone.")] = False
    threshold: Annotated[str, Option(help="For a model: default, precision, recall or a number.")] = "default"
    rules: RuleFiles = None
    disable: Disabled = None

    def tagger(self, warn: bool = True) -> ThreadTagger:
        from spacy_impoliteness.threads import ThreadTagger

        return ThreadTagger(**{name: value for name, value in asdict(self).items() if value}, warn=warn)


@dataclass(frozen=True)
class Tags:
    tag: Annotated[list[str] | None, Option(help="A tag to use; all by default. May be repeated.")] = None
    tags_column: Annotated[Text, Option(metavar="COL", help="A column of tags joined by '|'.")] = None
    top: Annotated[int | None, Option(min=1, help="Use only so many of the commonest tags.")] = None

    def read(self, source: ThreadFile, *, needs_text: bool = True) -> LabelledThreads:
        from spacy_impoliteness.threads.labelled import read_tagged

        data = read_tagged(source, self.tag or (), self.tags_column, needs_text=needs_text)
        return data.commonest(self.top) if self.top else data


@dataclass(frozen=True)
class Learning:
    features: Annotated[
        Text,
        Option(
            help="Some of words, categories, connectives, cues, style, spans, earlier_text, earlier_tags and "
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

    def settings(self) -> TaggerSettings:
        from spacy_impoliteness.threads.settings import TaggerSettings

        chosen = {name: value for name, value in asdict(self).items() if value is not None}
        if self.features is not None:
            chosen["features"] = self.features.replace(",", " ").split()
        return TaggerSettings(**chosen)
