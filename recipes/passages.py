"""Cuts a comment into the passages that our labels refer to. A change here would lose their digests."""

import hashlib
import html
import re
from collections.abc import Iterator

_USUAL_WORDS = 45
_LONGEST_SENTENCE = 90
_NOT_OWN = re.compile(r"```.*?```|<quote>.*?</quote>", re.DOTALL)
_STAND_INS = {"URL": r"https?://\S+", "@user": r"/?\bu/[\w-]+|@[\w-]+|\[\[User[^\]]*\]\]"}
_SENTENCE_GAP = re.compile(r"(?<=[.!?])\s+|\n+")


def digest(text: str) -> str:
    return hashlib.sha1(text.encode(errors="replace")).hexdigest()[:12]


def unquoted(comment: str) -> str:
    """The comment without code and quoted lines, and with a stand-in for each link and name."""
    lines = _NOT_OWN.sub("", html.unescape(comment)).split("\n")
    text = "\n".join(line for line in lines if line.lstrip()[:1] != ">")
    for stand_in, pattern in _STAND_INS.items():
        text = re.sub(pattern, stand_in, text)
    return text


def passages(comment: str) -> Iterator[str]:
    """Runs of whole sentences, of about 45 words at most."""
    held: list[str] = []
    for words in map(str.split, _SENTENCE_GAP.split(unquoted(comment))):
        if held and len(held) + len(words) > _USUAL_WORDS:
            yield " ".join(held)
            held = []
        if len(words) <= _LONGEST_SENTENCE:
            held.extend(words)
    if held:
        yield " ".join(held)
