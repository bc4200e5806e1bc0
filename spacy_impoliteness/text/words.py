"""Splits a chunk of text (what stands between two spaces) into normal words.

spaCy's tokens don't serve here: they cut "f***" and "&#39;" apart and leave "read?I" whole.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.resources import LEXICONS, read_shipped
from spacy_impoliteness.text.spelling import Speller

LINE_BREAK = "<br>"
# Unicode non-characters, which stand in for a region while the text is split.
PLACEHOLDERS = {"quote": "\ufdd0", "code": "\ufdd1", "url": "\ufdd2"}
SENTENCE_ENDS = frozenset({"<.>", "<!>", "<?>", LINE_BREAK})
CLAUSE_BREAKS = SENTENCE_ENDS | {",", "<:>", "<...>", "<dash>", "<bracket>", "<emoji>", "<quote>"}
MARKS = CLAUSE_BREAKS | {"<code>", "<url>", "<mention>", "<slash>", "<number>"}

_APOSTROPHES = dict.fromkeys("’‘ʼ`´′", "'")
_CHARACTER = re.compile(r"&(?:amp;)?#?\w{1,8};|.", re.DOTALL)
_STOPS = {".": "<.>", "?": "<?>", "!": "<!>", ",": ","}
_PLAIN_CHUNK = re.compile(r"((?:([a-z])(?!\2\2\2))+)([.,?!]?)")
_STRETCH = re.compile(r"([^\W\d])\1{3,}")
_DISGUISE = re.compile(
    r"(?<![^\W_])[@$]?[^\W_](?:[^\W_]|[*$]|[!@#%](?=[\w*!@#%$])|[.-](?=[^\W_](?![^\W_])))+"
)
_UNIT = re.compile(
    r"""
      (?P<mention>(?<!\w)(?:@|/?u/)\w[\w-]*)
    | (?P<community>(?<!\w)/?r/\w+)
    | (?P<initials>(?:[^\W\d_]\.){2,}(?![^\W_]))
    | (?P<word>\d+(?:[.,:]\d+)+|[^\W_]+(?:(?:['_@$]|\*+)[^\W_]+)*)
    | (?P<spoiler>>!|!<)
    | (?P<stop>[.!?]+?(?=!<)|[.!?]+)
    | (?P<br>[\r\n\x85\u2028\u2029]+)
    | (?P<dash>-{2,}|[–—―]|(?<![^\W_])-|-(?![^\W_]))
    | (?P<emoji>[\u2600-\u27bf\U0001f000-\U0001faff]+)
    | (?P<sign>[,:;()\[\]{}|/&\ufdd0-\ufdd2])
    """,
    re.VERBOSE,
)
_SIGNS = {",": ",", ":": "<:>", ";": "<:>", "/": "<slash>", "&": "and"} | {
    sign: f"<{kind}>" for kind, sign in PLACEHOLDERS.items()
}


# The words, and each one's characters within the chunk. The garbage collector skips plain tuples.
Chunk = tuple[tuple[str, ...], tuple[tuple[int, int], ...]]


class _Spellings:
    def __init__(self) -> None:
        tables = read_shipped(LEXICONS / "text" / "spelling.yaml")
        self.normal: dict[str, list[str]] = {
            variant: normal.split()
            for normal, variants in tables["spellings"].items()
            for variant in variants
        }
        self.clitics: dict[str, str] = tables["clitics"]
        self.abbreviations = frozenset(tables["abbreviations"])
        self.irregular = self.abbreviations.union(self.normal)
        self.short_words = frozenset(tables["short_words"])
        self.maskable = frozenset(tables["maskable"])
        self.unmasker = Speller(tables["maskable"])


_spellings = cache(_Spellings)


def unescaped(written: str) -> str:
    """Twice, since dumps hold "&amp;#39;"."""
    return html.unescape(html.unescape(written)) if "&" in written else written


def _fold_character(character: str) -> str:
    decoded = unescaped(character)
    plain = unicodedata.normalize("NFKD", "".join(_APOSTROPHES.get(part, part) for part in decoded))
    return "".join(part for part in plain.casefold() if unicodedata.category(part) not in ("Mn", "Me", "Cf"))


_FOLDED = WordCache(_fold_character, size=10_000)


def _fold(chunk: str) -> tuple[str, list[tuple[int, int]] | None]:
    """The chunk in plain lower case, and where each character came from if any has moved."""
    if chunk.isascii() and "&" not in chunk:
        return chunk.lower().replace("`", "'"), None
    units = [(_FOLDED[found[0]], found.span()) for found in _CHARACTER.finditer(chunk)]
    return "".join(plain for plain, _ in units), [span for plain, span in units for _ in plain]


def _unmasked(folded: str) -> Iterator[tuple[str, int, int]]:
    """Swear words whose disguise would otherwise read as punctuation: "sh!t", "f***", "f.u.c.k"."""
    spellings = _spellings()
    for found in _DISGUISE.finditer(folded):
        written = found[0]
        # In "**I said no**" the stars are emphasis.
        if written.isalpha() or written.rstrip("*") in spellings.short_words:
            continue
        for spelling in (written, written.rstrip("*")):
            word = spellings.unmasker.resolve(spelling.replace(".", "").replace("-", ""))
            if word in spellings.maskable and not (
                spelling[-1] == "*" and "*" in folded[: found.start()][-2:]
            ):
                yield word, found.start(), found.start() + len(spelling)
                break


def _expand(word: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    """A written word as one or more normal words: "u" is "you", and "don't" is "do not"."""
    spellings = _spellings()
    if word in spellings.normal:
        yield from ((normal, start, end) for normal in spellings.normal[word])
        return
    if "'" in word and len(word) < 30:
        for clitic, normal in spellings.clitics.items():
            if word.endswith(clitic) and word != clitic:
                yield from _expand(word[: -len(clitic)], start, end - len(clitic))
                yield normal, end - len(clitic), end
                return
    yield _STRETCH.sub(lambda run: run[1] * 3, word), start, end


def _plain_words(folded: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    previous = ""
    for unit in _UNIT.finditer(folded, start, end):
        kind, written = unit.lastgroup, unit[0]
        if kind == "word":
            yield from _expand(written, *unit.span())
        elif kind in ("initials", "community"):
            yield written, *unit.span()
        elif kind == "sign":
            yield _SIGNS.get(written, "<bracket>"), *unit.span()
        elif kind == "stop":
            if written != "." or previous not in _spellings().abbreviations:
                mark = "?" if "?" in written else "!" if "!" in written else "." if written == "." else "..."
                yield f"<{mark}>", *unit.span()
        elif kind != "spoiler":
            yield f"<{kind}>", *unit.span()
        previous = written


def _split(chunk: str) -> Chunk:
    folded, origins = _fold(chunk)
    # Most new chunks are a plain word, perhaps with a stop.
    if not origins and (plain := _PLAIN_CHUNK.fullmatch(folded)) and plain[1] not in _spellings().irregular:
        word, _, stop = plain.groups()
        if stop:
            return (word, _STOPS[stop]), ((0, len(word)), (len(word), len(chunk)))
        return (word,), ((0, len(word)),)
    found: list[tuple[str, int, int]] = []
    position = 0
    for word, start, end in _unmasked(folded):
        found += *_plain_words(folded, position, start), (word, start, end)
        position = end
    found += _plain_words(folded, position, len(folded))
    if origins:
        found = [(word, origins[start][0], origins[end - 1][1]) for word, start, end in found]
    return tuple(word for word, _, _ in found), tuple((start, end) for _, start, end in found)


CHUNKS = WordCache(_split)


def normal_words(text: str) -> list[str]:
    """The normal words of a short text with no markup, such as an entry of a word list."""
    return [word for chunk in text.split(" ") for word in CHUNKS[chunk][0]]
