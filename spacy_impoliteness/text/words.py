"""Splits a chunk of text (what stands between two spaces) into normal words.

spaCy's tokens don't serve here: they cut "f***" and "&#39;" apart and leave "read?I" whole.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.english import english_frequencies
from spacy_impoliteness.text.regions import CONTINUED, GREATER, INVISIBLE
from spacy_impoliteness.text.regions import PLACEHOLDERS as PLACEHOLDERS
from spacy_impoliteness.text.resources import LEXICONS, read_shipped
from spacy_impoliteness.text.spelling import Speller

LINE_BREAK = "<br>"
SENTENCE_ENDS = frozenset({"<.>", "<!>", "<?>", LINE_BREAK})
CLAUSE_BREAKS = SENTENCE_ENDS | {",", "<:>", "<...>", "<dash>", "<bracket>", "<emoji>", "<quote>"}
MARKS = CLAUSE_BREAKS | {"<code>", "<url>", "<mention>", "<slash>", "<number>"}

_PLAIN_SIGNS = dict.fromkeys("’‘ʼ`´′", "'") | {"。": ".", "、": ","}
_CHARACTER = re.compile(rf"&(?:amp;)?#?\w{{1,8}};|.{CONTINUED}*", re.DOTALL)
_STOPS = {".": "<.>", "?": "<?>", "!": "<!>", ",": ","}
_LINES = re.compile(r"[\r\n]+|[^\r\n]+")
_PUNCTUATED = re.compile(
    r"""([("“\[]*)([A-Za-z]+(?:['’][a-z]+|(?:-[A-Za-z]{2,})+)?|[0-9]+)([.,?!:;)\]"”]*)"""
)
_LETTERS = re.compile(r"[^\W\d_]+")
_LATIN = re.compile(r"[a-z\u0250-\u02af\u1d00-\u1d2b]")  # With the small capitals
_PLAIN_BOUNDS = [((0, letters), (letters, letters + 1)) for letters in range(30)]
_has_stretch = re.compile(r"(.)\1\1\1").search
_STRETCH = re.compile(r"([^\W\d])\1\1\1+")
_DISGUISE = re.compile(
    r"(?<![^\W_])[@$]?[^\W_](?:[^\W_]|[*$]|[!@#%](?=[\w*!@#%$])|[.-](?=[^\W_](?![^\W_])))+"
)
_MENTION = re.compile(r"(?<!\w)(?:@\w[\w-]*(?:[.@]\w[\w-]*)*|/?u/\w(?:[\w-]|\\_)*)")
# Words with one sign for every space. What stands around a path, an address or a name in code rules it out.
_CHAIN = re.compile(r"(?<![\w'.@/\\$-])_*[a-z']+([_./*|])[a-z']+(?:\1[a-z']+)*_*(?![\w(=@/]|\.\w)")
_PARTICLES = frozenset({"up", "down", "off", "away", "out"})
_AIMING = frozenset({"you", "u", "off"})
_NEW_SENTENCE = re.compile(r"(?<![A-Za-z])[a-z']+\.[A-Z]")
_EMPHASISED = re.compile(
    r"(?<![\w*~|])(?:[A-Za-z]{0,20}(?:(\*{1,3}|__|~~|\|\|)[A-Za-z]{1,20}\1"
    rf"|{GREATER}![A-Za-z]{{1,20}}!(?:<|&lt;))){{1,9}}[A-Za-z]{{0,20}}(?![\w*])"
)
_EMPHASIS_MARKS = re.compile(r"(?:&\w+;|[^A-Za-z])+")
_UNSPACED_SCRIPTS = r"\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W_{_UNSPACED_SCRIPTS}]"
_UNIT = re.compile(
    rf"""
      (?P<mention>{_MENTION.pattern})
    | (?P<community>(?<!\w)/?r/\w+)
    | (?P<initials>(?:[^\W\d_]\.){{2,}}(?![^\W_]))
    | (?P<word>\d+(?:[.,:]\d+)+|{_LETTER}+(?:(?:['_@$]|\*+){_LETTER}+)*|[{_UNSPACED_SCRIPTS}]+)
    | (?P<spoiler>>!|!<)
    | (?P<stop>[.!?]+?(?=!<)|[.!?]+)
    | (?P<br>[\r\n\x85\u2028\u2029]+)
    | (?P<dash>-{{2,}}|[–—―]|(?<![^\W_])-|-(?![^\W_]))
    | (?P<emoji>[\u2600-\u27bf\U0001f000-\U0001faff]+)
    | (?P<sign>[,:;()\[\]{{}}|/&\ufdd0-\ufdd4])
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
        self.joining_words = self.maskable.union(tables["joining_words"])
        self.look_alikes = str.maketrans(
            {sign: letter for letter, signs in tables["look_alikes"].items() for sign in signs}
        )


spellings = cache(_Spellings)


def unescaped(written: str) -> str:
    """Twice, since dumps hold "&amp;#39;"."""
    return html.unescape(html.unescape(written)) if "&" in written else written


def _fold_character(character: str) -> str:
    decoded = unescaped(character)
    plain = unicodedata.normalize("NFKD", "".join(_PLAIN_SIGNS.get(part, part) for part in decoded))
    return "".join(part for part in plain.casefold() if unicodedata.category(part) not in ("Mn", "Me", "Cf"))


_FOLDED = WordCache(_fold_character, size=10_000)


def _fold(chunk: str) -> tuple[str, list[tuple[int, int]] | None]:
    """The chunk in plain lower case, and where each character came from if any has moved."""
    if chunk.isascii() and "&" not in chunk:
        return chunk.lower().replace("`", "'"), None
    units = [(_FOLDED[found[0]], found.span()) for found in _CHARACTER.finditer(chunk)]
    folded = "".join(plain for plain, _ in units)
    if not folded.isascii():
        folded = _LETTERS.sub(_in_latin, folded)
    return folded, [span for plain, span in units for _ in plain]


def _in_latin(letters: re.Match[str]) -> str:
    """Look-alike letters are a disguise beside Latin ones, or where they spell a word that we know."""
    written, known = letters[0], spellings()
    latin = written.translate(known.look_alikes)
    is_disguise = latin.isascii() and (
        latin in known.joining_words or latin in known.short_words or _LATIN.search(written)
    )
    return latin if is_disguise else written


def _unemphasised(found: re.Match[str]) -> str:
    parts = list(filter(None, _EMPHASIS_MARKS.split(found[0].lower())))
    word = "".join(parts)
    if len(parts) > 1 and (word in spellings().maskable or word in english_frequencies()):
        return _EMPHASIS_MARKS.sub(lambda marks: INVISIBLE * len(marks[0]), found[0])
    return found[0]


def without_emphasis(text: str) -> str:
    """Paired marks that leave a word when taken out are no mask: "**i**diot", but not "f*ck*ng"."""
    return _EMPHASISED.sub(_unemphasised, text)


def _unchained(chain: re.Match[str], chunk: str) -> str:
    """Two words may be a name (`go_away`), a choice or two sentences. More need only a small word."""
    sign, known = chain[1], spellings()
    words = chain[0].strip("_").split(sign)
    if len(words) == 2:
        swears = not known.maskable.isdisjoint(words) and (sign == "_" or not _AIMING.isdisjoint(words))
        is_speech = (swears or (sign in ".*" and words[1] in _PARTICLES)) and not _NEW_SENTENCE.search(chunk)
    else:
        is_speech = not known.joining_words.isdisjoint(words) and max(map(len, words)) > 2
    is_masked = sign == "*" and known.unmasker.resolve(chain[0]) in known.maskable
    return chain[0].replace(sign, " ") if is_speech and not is_masked else chain[0]


def _unmasked(folded: str, has_capitals: bool) -> Iterator[tuple[str, int, int]]:
    """Swear words whose disguise would otherwise read as punctuation: "sh!t", "f***", "f.u.c.k"."""
    known = spellings()
    for found in _DISGUISE.finditer(
        _MENTION.sub(_unless_masked, folded) if "@" in folded or "/" in folded else folded
    ):
        written = found[0]
        # In "**I said no**" the stars are emphasis.
        if written.isalpha() or written.rstrip("*") in known.short_words:
            continue
        for spelling in (written, written.rstrip("*")):
            letters = spelling.replace(".", "").replace("-", "")
            # "a55" is a disguise, but "A55" is a road and "a.5.5" a section.
            word = known.unmasker.resolve(letters, spare_ids=has_capitals or letters != spelling)
            if word in known.maskable and not (spelling[-1] == "*" and "*" in folded[: found.start()][-2:]):
                yield word, found.start(), found.start() + len(spelling)
                break


def _unless_masked(mention: re.Match[str]) -> str:
    """A name is read as no word, but "@ss" is no name."""
    is_masked = spellings().unmasker.resolve(mention[0]) != mention[0]
    return mention[0] if is_masked else " " * len(mention[0])


def _expand(word: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    """A written word as one or more normal words: "u" is "you", and "don't" is "do not"."""
    known = spellings()
    if word in known.normal:
        yield from ((normal, start, end) for normal in known.normal[word])
        return
    if "'" in word and len(word) < 30:
        for clitic, normal in known.clitics.items():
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
            if written != "." or previous not in spellings().abbreviations:
                mark = "?" if "?" in written else "!" if "!" in written else "." if written == "." else "..."
                yield f"<{mark}>", *unit.span()
        elif kind != "spoiler":
            yield f"<{kind}>", *unit.span()
        previous = written


def pieces_of(chunk: str) -> list[str]:
    """The parts of a chunk that read the same alone. They recur more than chunks, so caches gain."""
    if "\n" in chunk:
        return _LINES.findall(chunk)
    if chunk[-1:] in _STOPS and (word := chunk[:-1]).isalpha() and word.isascii():
        return [chunk] if word.lower() in spellings().abbreviations else [word, chunk[-1]]
    parts = _PUNCTUATED.fullmatch(chunk)
    if parts and parts[2].rpartition("-")[2].lower() not in spellings().abbreviations:
        return [part for part in parts.groups() if part]
    return [chunk]


def _split(chunk: str) -> Chunk:
    # Most new chunks are a plain word, perhaps with a stop.
    stop = _STOPS.get(chunk[-1:])
    word = (chunk[:-1] if stop else chunk).lower()
    if (
        word.isalpha()
        and chunk.isascii()
        and len(word) < len(_PLAIN_BOUNDS)
        and word not in spellings().irregular
        and not _has_stretch(word)
    ):
        return (word, stop) if stop else (word,), _PLAIN_BOUNDS[len(word)][: 2 if stop else 1]
    if len(pieces := pieces_of(chunk)) > 1:
        words: list[str] = []
        bounds: list[tuple[int, int]] = []
        offset = 0
        for piece in pieces:
            piece_words, piece_bounds = CHUNKS[piece]
            words += piece_words
            for start, end in piece_bounds:
                bounds.append((offset + start, offset + end))
            offset += len(piece)
        return tuple(words), tuple(bounds)
    return _read(chunk)


def _read(chunk: str) -> Chunk:
    if chunk.isdigit() and chunk.isascii():
        return (chunk,), ((0, len(chunk)),)
    folded, origins = _fold(without_emphasis(chunk))
    found: list[tuple[str, int, int]] = []
    position = 0
    folded = _CHAIN.sub(lambda chain: _unchained(chain, chunk), folded)
    for word, start, end in _unmasked(folded, chunk != chunk.lower()):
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
