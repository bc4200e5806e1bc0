"""Puts all of a post's text in one cell, where a platform splits it or cuts it short."""

import re
from collections.abc import Iterator
from typing import Any

from spacy_impoliteness.components.status import EMPTY, OK, TOO_LONG, status_of
from spacy_impoliteness.corpus.columns import cell, optional_column
from spacy_impoliteness.corpus.row import Row, Table

_POST = ("title", "selftext", "body")
_LONG_FORMS = ("extended_tweet.full_text", "note_tweet.text")
_RETWEETED = "retweeted_status"
_TWEET = frozenset(name.partition(".")[0] for name in (*_LONG_FORMS, "full_text", "id_str", _RETWEETED))
SOURCE_COLUMNS = (*_POST, *_TWEET)
_CUT_SHORT = re.compile(r"(…|\.\.\.)(\s*https?://\S+)?\s*\Z")
_RETWEET_MARK = re.compile(r"RT @\w+:? ")


def _post_text(title: Any, selftext: Any) -> Any:
    """A post with no words left keeps the notice that says why."""
    written = [str(part) for part in (title, selftext) if status_of(part) in (OK, TOO_LONG)]
    return "\n\n".join(written) or (title if status_of(selftext) == EMPTY else selftext)


def _tweet_text(tweet: dict[str, Any], column: str) -> Any:
    """A retweet keeps its mark, by which its words are known to be another's."""
    text = tweet.get(column) or tweet.get("full_text") or ""
    if not isinstance(text, str):
        return text
    if isinstance(original := tweet.get(_RETWEETED), dict) and (words := _tweet_text(original, column)):
        mark = _RETWEET_MARK.match(text)
        return f"{mark[0] if mark else 'RT @user: '}{words}"
    for name in (*_LONG_FORMS, *["full_text"] * bool(_CUT_SHORT.search(text))):
        if (whole := cell(tweet, name)) and isinstance(whole, str):
            return whole
    return text


def fill_texts(table: Table) -> None:
    """In JSON, a post or a long tweet may come long after the rows that gave the columns."""
    columns, rows, is_json = table.columns, table.rows, "json" in table.format
    has_posts = optional_column(columns, "selftext") is not None
    has_tweets = any(column.partition(".")[0] in _TWEET for column in columns)
    if not (is_json or has_posts or has_tweets):
        return
    title, selftext, body = (optional_column(columns, name) or name for name in _POST)
    text = "text" if "text" in columns else "full_text"
    if has_posts:
        table.columns = columns + [name for name in (body, *["parent_id"] * is_json) if name not in columns]

    def filled() -> Iterator[Row]:
        for row in rows:
            values = row.values
            if selftext in values and not values.get(body):
                values[body] = _post_text(values.get(title), values[selftext])
            elif values and (has_tweets or not _TWEET.isdisjoint(values)):
                if whole := _tweet_text(values, text):
                    values[text] = whole
                if "id" in values and isinstance(id := values.get("id_str"), str) and id.isdigit():
                    values["id"] = id  # The number may have passed through a float.
            yield row

    table.rows = filled()
