"""The texts of a corpus, for work that needs nothing else of it."""

import warnings
from collections.abc import Iterator

from spacy_impoliteness.components.status import OK, status_of
from spacy_impoliteness.corpus.choices import NO_COLUMN, Choices, choose_columns
from spacy_impoliteness.corpus.comments import read_comments
from spacy_impoliteness.corpus.files import Input
from spacy_impoliteness.corpus.readers import open_table


def read_texts(input: Input, text: str | None = None, id: str | None = None) -> Iterator[tuple[str, str]]:
    """The id and text of each row that has a text to analyse. Bad lines are skipped, with one warning."""
    bad_lines, first = 0, ""
    with open_table(input, names=[text]) as table:
        for comment in read_comments(table, choose_columns(table, Choices(text, id, keep=[NO_COLUMN]))):
            if comment.problem:
                bad_lines, first = bad_lines + 1, first or f"line {comment.line}: {comment.problem}"
            elif comment.text and status_of(comment.text) == OK:
                yield comment.id or "", comment.text
    if bad_lines:
        warnings.warn(f"Skipped {bad_lines:,} bad lines of {table.name}. The first is {first}", stacklevel=2)
