"""A post as the tagger sees it, and the little of it that later posts look back at."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from spacy_impoliteness.components.status import OK, as_text, status_of
from spacy_impoliteness.corpus.columns import as_id
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.reading import Reading

LOOK_BACK = 8
_SHORTEST_CONTENT_WORD = 4


class Evidence(NamedTuple):
    """The evidence for a tag: `text` is `post.text[start:end]`, and `rule` the id of what found it."""

    tag: str
    rule: str
    start: int
    end: int
    text: str


class Trace(NamedTuple):
    author: str | None
    depth: int
    length: int
    content: frozenset[str]
    trigrams: frozenset[int]
    asks: bool
    tags: frozenset[str] = frozenset()


Branch = tuple[Trace, ...]  # The posts above a post, its parent first.


def post_reading(text: Any) -> Reading:
    """A deleted, removed or overlong post keeps its place in the thread, and says nothing."""
    return Reading(as_text(text) or "" if status_of(text) == OK else "")


is_word = WordCache(lambda word: word[0].isalnum()).__getitem__


def trace_of(reading: Reading, author: Any, branch: Branch) -> Trace:
    words = list(filter(is_word, reading.words))
    return Trace(
        normalize("NFC", as_id(author) or "") if status_of(author) == OK else None,
        branch[0].depth + 1 if branch else 0,
        len(words),
        frozenset(word for word in words if len(word) >= _SHORTEST_CONTENT_WORD),
        frozenset(map(hash, zip(words, words[1:], words[2:], strict=False))),
        "<?>" in reading.words,
    )


def own_earlier(trace: Trace, branch: Branch) -> Sequence[Trace]:
    """The writer's earlier posts in the branch. Where nobody is named, two writers take turns."""
    if trace.author is None:
        return [earlier for earlier in branch[1::2] if earlier.author is None]
    return [earlier for earlier in branch if earlier.author == trace.author]
