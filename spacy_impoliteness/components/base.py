"""The part of spaCy's component interface that is the same for all of ours."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from traceback import walk_stack
from typing import Any, ClassVar, Self

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.text.reading import Reading, reading_of


def _is_being_loaded() -> bool:
    """Whether `spacy.load` or `spacy assemble` is calling a factory, and not a user's `add_pipe`."""
    # spaCy gives a factory no sign of this: the pipeline gets its config only after its components.
    return any(frame.f_code is Language.from_config.__code__ for frame, _ in walk_stack(None))


class BatchComponent:
    """Annotates a batch at a time, and saves its bytes as `saved_file`."""

    saved_file: ClassVar[str]
    # Docs that wait in a large batch grow old enough to set off Python's full garbage collection.
    largest_batch: ClassVar[int] = 64

    def __init__(self, nlp: Language, read_quotes: bool) -> None:
        self.vocab = nlp.vocab
        self.read_quotes = read_quotes

    def ready(self) -> Self:
        """A faulty file fails at `add_pipe`. On load the saved state follows, and the file may be gone."""
        if not _is_being_loaded():
            self.initialize()
        return self

    def readings_of(self, docs: Sequence[Doc]) -> list[Reading]:
        return [reading_of(doc, None, self.read_quotes) for doc in docs]

    def _keep_strings(self, strings: Iterable[str]) -> None:
        """So that they outlive a memory zone."""
        for string in strings:
            self.vocab.strings.add(string, allow_transient=False)  # type: ignore[call-arg]

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        raise NotImplementedError

    def _annotate(self, docs: list[Doc]) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        raise NotImplementedError

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Any:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, min(batch_size, self.largest_batch)):
            self._annotate(batch)
            yield from batch

    def to_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, self.saved_file).write_bytes(self.to_bytes())

    def from_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> Self:
        self.from_bytes(Path(path, self.saved_file).read_bytes())
        return self
