"""Gives Reddit's posts, which have a title and a selftext, a body like its comments."""

from collections.abc import Iterator

from spacy_impoliteness.components.status import OK, TOO_LONG, status_of
from spacy_impoliteness.corpus.columns import optional_column
from spacy_impoliteness.corpus.row import Row

POST_COLUMNS = ("title", "selftext", "body")


def with_post_text(
    columns: list[str], rows: Iterator[Row], *, is_json: bool
) -> tuple[list[str], Iterator[Row]]:
    """In JSON, posts may follow comments, or comments posts, long after the rows that gave the columns."""
    has_posts = optional_column(columns, "selftext") is not None
    if not (has_posts or is_json):
        return columns, rows
    title, selftext, body = (optional_column(columns, name) or name for name in POST_COLUMNS)
    if has_posts:
        columns = columns + [name for name in (body, *["parent_id"] * is_json) if name not in columns]

    def filled() -> Iterator[Row]:
        for row in rows:
            if selftext in row.values and not row.values.get(body):
                parts = [row.values.get(title), row.values[selftext]]
                row.values[body] = (
                    "\n\n".join(str(p) for p in parts if status_of(p) in (OK, TOO_LONG)) or parts[1]
                )
            yield row

    return columns, filled()
