"""Runs the pipeline over a corpus and writes one row for each comment."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from spacy_impoliteness.components.settings import TableSettings, build_tabulator
from spacy_impoliteness.components.versions import versions_of
from spacy_impoliteness.corpus.batches import Batch, BatchEncoder, Batcher
from spacy_impoliteness.corpus.choices import Choices, check_parents, choose_columns
from spacy_impoliteness.corpus.comments import Columns, Comment, read_comments
from spacy_impoliteness.corpus.destination import check_destination, output_path
from spacy_impoliteness.corpus.files import STANDARD_STREAM, Files, Input
from spacy_impoliteness.corpus.metadata import FORMAT_NAME, FORMAT_VERSION, beside
from spacy_impoliteness.corpus.omission import check_omission
from spacy_impoliteness.corpus.outputs import resumable_output, stream_output
from spacy_impoliteness.corpus.parents import join_parents
from spacy_impoliteness.corpus.progress import Progress
from spacy_impoliteness.corpus.readers import open_table
from spacy_impoliteness.corpus.tally import Tally, digest_of
from spacy_impoliteness.corpus.workers import Workers
from spacy_impoliteness.corpus.writers import output_format, writer_class
from spacy_impoliteness.errors import ImpolitenessError


@dataclass(frozen=True)
class Scan:
    """One run, with the options of `impoliteness scan`."""

    input: Input
    output: str | Path = STANDARD_STREAM
    settings: TableSettings = field(default_factory=TableSettings)
    choices: Choices = field(default_factory=Choices)
    output_format: str | None = None
    with_text: bool = True
    workers: int | None = None
    overwrite: bool = False
    restart: bool = False
    quiet: bool = False

    def run(self) -> dict[str, Any]:
        """Writes the output, and returns its metadata."""
        files, path = Files.of(self.input), output_path(self.output)
        is_file = path is not None and (path.is_file() or not path.exists())
        format = self.output_format or (output_format(Path(self.output)) if is_file else "jsonl")
        self._check_output(path, format)
        # A bot's first message should not wait for the pipeline. A file's mistakes should not either.
        tabulator = build_tabulator(self.settings) if files.is_piped else None
        if tabulator:
            tabulator.warm_up()
        batcher = Batcher()
        with ExitStack() as stack:
            # A file's batches never depend on timing, so that a scan can resume after any of them.
            before_waiting = None if is_file else batcher.flush
            table = stack.enter_context(
                open_table(files, names=[self.choices.text], before_waiting=before_waiting)
            )
            columns = choose_columns(table, self.choices)
            if not self.with_text:
                check_omission(columns, self.choices)
            encoder = BatchEncoder(
                tabulator or build_tabulator(self.settings), format, columns, self.with_text
            )
            check_parents(encoder.tabulator, columns, self.choices)
            metadata = _metadata(encoder, format) | {"input_columns": asdict(columns)}
            output = stack.enter_context(
                resumable_output(path, encoder.writer, digest_of(metadata), restart=self.restart)
                if path and is_file
                else stream_output(path, encoder.writer)
            )
            progress = stack.enter_context(closing(Progress(lambda: table.share_read(), quiet=self.quiet)))

            def write(data: bytes, batch: Tally) -> None:
                output.append(data, batch)
                progress.show(output.tally)

            rebuild = partial(_build_encoder, self.settings, format, columns, self.with_text)
            workers = stack.enter_context(closing(Workers(encoder, rebuild, self.workers, write)))
            batcher.on_flush = workers.finish
            comments = progress.reading(read_comments(table, columns))
            if encoder.tabulator.uses_parent and columns.parent_id:
                comments = _with_parents(comments, stack, progress)
            batches = batcher.batches(comments)
            _skip_done(batches, output.tally, progress)
            for batch in batches:
                workers.add(batch)
            batcher.flush()
            tally = output.tally
            metadata["columns"] |= {name: tally.kind_of(name) for name in encoder.kept}
            metadata |= {"input": files.name, "rows": tally.rows, "statuses": tally.statuses}
            metadata["problems"] = tally.problems
            self._check_output(path, format)  # Hours may have passed.
            output.finish(metadata)
        return metadata

    def _check_output(self, path: Path | None, format: str) -> None:
        writer = writer_class(format)
        if writer.needs_text and not self.with_text:
            raise ImpolitenessError(
                f"{format} holds each text whole, so it can't go with --omit-text; write a table instead"
            )
        check_destination(self.input, path, overwrite=self.overwrite)
        if path and writer.companion_suffix:
            check_destination(self.input, beside(path, writer.companion_suffix), overwrite=self.overwrite)


def _metadata(encoder: BatchEncoder, format: str) -> dict[str, Any]:
    tabulator = encoder.tabulator
    rules = [(name, rule.info) for name, book in tabulator.books.items() for rule in book.ruleset.rules]
    learned = tabulator.spans.labels if tabulator.spans else ()
    return {
        "format": FORMAT_NAME,
        "version": FORMAT_VERSION,
        "output_format": format,
        "versions": versions_of(tabulator),
        "max_length": tabulator.max_length,
        "columns": dict(encoder.columns),
        "labels": list(dict.fromkeys([*(info.label for _, info in rules), *learned])),
        "rules": [{"component": name, **asdict(info)} for name, info in rules],
    }


def _build_encoder(settings: TableSettings, format: str, columns: Columns, with_text: bool) -> BatchEncoder:
    return BatchEncoder(build_tabulator(settings), format, columns, with_text)


def _with_parents(comments: Iterator[Comment], stack: ExitStack, progress: Progress) -> Iterator[Comment]:
    linked = stack.enter_context(join_parents(progress.counting(comments, "Finding parents")))
    progress.total = len(linked)
    return (comment for _, _, comment in linked)


def _skip_done(batches: Iterator[Batch], done: Tally, progress: Progress) -> None:
    """Reads the finished rows again, to be sure that the input is the same, even from a pipe."""
    if not done.rows:
        return
    progress.say(f"Resuming after row {done.rows:,}.")
    seen = Tally()
    for batch in batches:
        seen.add(Tally(len(batch), digest_of(batch)))
        progress.show(seen)
        if seen.rows >= done.rows:
            break
    if seen.input_digest != done.input_digest:
        raise ImpolitenessError("the input is not that of the unfinished scan; pass --restart to start anew")
    progress.restart(done.rows)
