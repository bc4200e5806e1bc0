"""Writes the tags of a file's posts as CSV, in input order."""

import json
import sqlite3
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import IO, Any

from spacy_impoliteness.components.status import BAD_LINE, LONGEST_TEXT, NOT_ENGLISH, TOO_LONG, as_text
from spacy_impoliteness.corpus.destination import check_destination, output_path
from spacy_impoliteness.corpus.outputs import replacing
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.report.rates import csv_lines
from spacy_impoliteness.threads.labelled import PROBABILITY
from spacy_impoliteness.threads.posts import ThreadFile, Threads, open_threads
from spacy_impoliteness.threads.tagger import ThreadTagger, Visit

_MOST_WARNINGS = 20


def csv_line(cells: Iterable[Any]) -> bytes:
    """None and NaN become empty cells."""
    return next(csv_lines([list(map(as_text, cells))]))


def writing(path: Path | None) -> AbstractContextManager[IO[bytes]]:
    """A file appears only once it is whole. A pipe or a device is written as it is."""
    if path is None:
        return nullcontext(sys.stdout.buffer)
    return path.open("wb") if path.exists() and not path.is_file() else replacing(path)


def counted(visits: Iterable[Visit], statuses: Counter[str]) -> Iterator[Visit]:
    """Counts the posts by status, and warns of the first that could not be read."""
    for visit in visits:
        status = visit.tagged.status
        statuses[status] += 1
        if status in (BAD_LINE, TOO_LONG) and statuses[status] <= _MOST_WARNINGS:
            problem = visit.comment.problem or f"the text has more than {LONGEST_TEXT:,} characters"
            warnings.warn(f"line {visit.comment.line} is not tagged: {problem}", stacklevel=2)
        yield visit


def _header(threads: Threads, tagger: ThreadTagger, probabilities: bool) -> list[str]:
    header = ["id", "parent_id", *["tree_id"] * threads.has_trees, *threads.others, *tagger.tags]
    header += [tag + PROBABILITY for tag in tagger.tags] * probabilities
    header += ["deterioration_risk", "deteriorating"] * tagger.warns + ["status", "evidence"]
    for name, count in Counter(header).items():
        if count > 1:
            raise ImpolitenessError(f"the output has a column {name!r} of its own; don't --keep it")
    return header


def _row(threads: Threads, tagger: ThreadTagger, visit: Visit, probabilities: bool) -> list[Any]:
    comment, tagged = visit.comment, visit.tagged
    row: list[Any] = [comment.id, comment.parent_id, *[threads.tree(comment)] * threads.has_trees]
    row += threads.cells(comment).values()
    was_read = tagged.status not in (BAD_LINE, TOO_LONG, NOT_ENGLISH)
    row += [int(tag in tagged.tags) if was_read else None for tag in tagger.tags]
    row += list(map(tagged.probabilities.get, tagger.tags)) * probabilities
    row += [tagged.risk, int(tagged.deteriorating) if was_read else None] * tagger.warns
    return [*row, tagged.status, json.dumps([cue._asdict() for cue in tagged.evidence], ensure_ascii=False)]


def tag_file(
    source: ThreadFile,
    output: str | Path,
    tagger: ThreadTagger,
    *,
    keep: Sequence[str] = (),
    probabilities: bool = False,
    overwrite: bool = False,
) -> Counter[str]:
    """Returns the number of posts with each status. Posts and results wait on disk."""
    if probabilities and not tagger.model:
        raise ImpolitenessError("only a trained model gives probabilities; leave out --untrained")
    path = output_path(output)
    if path and path.suffix.lower() not in (".csv", ""):
        raise ImpolitenessError(f"the output is CSV, so end the name of {output} in .csv")
    check_destination(source.path, path, overwrite=overwrite)
    statuses: Counter[str] = Counter()
    with open_threads(source, keep) as threads, closing(sqlite3.connect("")) as results:
        header = _header(threads, tagger, probabilities)
        lines = (
            (visit.number, csv_line(_row(threads, tagger, visit, probabilities)))
            for visit in counted(tagger.walk(threads), statuses)
        )
        try:
            results.executescript("PRAGMA journal_mode = OFF; CREATE TABLE lines (number, line)")
            results.executemany("INSERT INTO lines VALUES (?, ?)", lines)
            with writing(path) as file:
                file.write(csv_line(header))
                file.writelines(line for (line,) in results.execute("SELECT line FROM lines ORDER BY number"))
        except sqlite3.OperationalError as error:
            raise OSError(f"can't keep the tags: {error}; set TMPDIR to a folder with more room") from None
    return statuses
