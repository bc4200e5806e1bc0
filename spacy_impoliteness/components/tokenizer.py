"""spaCy's English tokenizer, made safe for any comment."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from spacy.lang.en import English
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry

from spacy_impoliteness.components.status import storable
from spacy_impoliteness.text.reading import Reading, reading_of

TOKENIZER = "spacy_impoliteness.Tokenizer.v1"

# spaCy strips one affix at a time and rescans the rest, which is quadratic in a long chunk.
_LONGEST_CHUNK = 100
_LONG_CHUNK = re.compile(rf"(?<!\S)(\S{{{_LONGEST_CHUNK + 1},}})( ?)")
_PIECE = re.compile(r"https?://[^<>\")\]]*[\w/]|\w+|\W+")
_MARK_BETWEEN_WORDS = r"(?<=\w)[?!]*\?[?!]*(?=\w)"
# spaCy leaves "||word||" and "<p>Word" whole, which would put markup at the edge of a span.
_MARKUP = r"[<>\[\]{}|~_]+|\*\*+|&(?:amp;)?#?\w{1,8};"
_SPACE = re.compile(r"\s")
_CACHED_CHUNKS = 100_000
_plain_word = re.compile(r"[A-Za-z]+((?:(?<=[a-z])[.,?!])?)").fullmatch


class GuardedTokenizer(Tokenizer):  # type: ignore[misc]
    """A lone surrogate, which spaCy can't store, becomes U+FFFD. Offsets stay as they are."""

    def __call__(self, text: str) -> Doc:
        text = storable(text)
        is_safe = len(text) <= _LONGEST_CHUNK or max(map(len, text.split()), default=0) <= _LONGEST_CHUNK
        doc: Doc = Tokenizer.__call__(self, text) if is_safe else self._around_long_chunks(text)
        _mark_sentences(doc, reading_of(doc, text))
        return doc

    # Searching the affix rules is most of the cost of a new chunk. For a plain word the answer is known,
    # unless the user has changed them.
    def find_prefix(self, string: str) -> int:
        return (
            0
            if _plain_word(string) and _is_stock(self.prefix_search)
            else int(Tokenizer.find_prefix(self, string))
        )

    def find_suffix(self, string: str) -> int:
        plain = _is_stock(self.suffix_search) and _plain_word(string)
        return len(plain[1]) if plain else int(Tokenizer.find_suffix(self, string))

    def find_infix(self, string: str) -> list[re.Match[str]]:
        is_plain = _plain_word(string) and _is_stock(self.infix_finditer)
        return [] if is_plain else list(Tokenizer.find_infix(self, string))

    def _around_long_chunks(self, text: str) -> Doc:
        words: list[str] = []
        spaces: list[bool] = []
        parts = _LONG_CHUNK.split(text)
        for ordinary, chunk, space in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
            for token in Tokenizer.__call__(self, ordinary):
                words.append(token.text)
                spaces.append(bool(token.whitespace_))
            if pieces := _PIECE.findall(chunk):
                words += pieces
                spaces += [False] * (len(pieces) - 1) + [bool(space)]
        return Doc(self.vocab, words, spaces)


def _mark_sentences(doc: Doc, reading: Reading) -> None:
    """As the rules see them. A sentence starts with the signs that stand before its first word."""
    if len(doc) < 2:
        return
    if len(reading.sentences) < 2:
        doc[1].is_sent_start = False  # Any one mark tells spaCy that the sentences are known.
        return
    starts = np.zeros(len(doc), np.uint64)
    for first, _ in reading.sentences[1:]:
        at = reading.bounds(first)[0]
        _, *after_spaces = _SPACE.split(reading.text[reading.bounds(first - 1)[0] : at])
        at -= len(after_spaces[-1]) if after_spaces else 0
        starts[doc.char_span(at, at + 1, alignment_mode="expand").start] = 1  # type: ignore[union-attr]
    starts[0] = 1
    doc.from_array("SENT_START", starts)  # type: ignore[arg-type]


def _affix_rules(defaults: Any) -> tuple[re.Pattern[str], ...]:
    return (
        compile_prefix_regex([*(defaults.prefixes or ()), "[|~]"]),
        compile_suffix_regex([*(defaults.suffixes or ()), "[|~]"]),
        compile_infix_regex([_MARKUP, *(defaults.infixes or ()), _MARK_BETWEEN_WORDS]),
    )


@lru_cache(maxsize=32)
def _is_stock(search: Any) -> bool:
    return getattr(search, "__self__", None) in _STOCK_RULES


_STOCK_RULES = _affix_rules(English.Defaults)


@registry.tokenizers(TOKENIZER)  # type: ignore[untyped-decorator]
def tokenizer_factory() -> Callable[[Language], Tokenizer]:
    return _make_tokenizer


def _make_tokenizer(nlp: Language) -> Tokenizer:
    defaults = nlp.Defaults
    prefixes, suffixes, infixes = _affix_rules(defaults)
    return GuardedTokenizer(
        nlp.vocab,
        rules=defaults.tokenizer_exceptions,
        prefix_search=prefixes.search,
        suffix_search=suffixes.search,
        infix_finditer=infixes.finditer,
        token_match=defaults.token_match,
        url_match=defaults.url_match,
        max_cache_size=_CACHED_CHUNKS,
    )


def new_tokenizer() -> Tokenizer:
    """With a vocabulary of its own."""
    return _make_tokenizer(English())
