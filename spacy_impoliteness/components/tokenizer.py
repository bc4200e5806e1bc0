"""spaCy's English tokenizer, made safe for any comment."""

import re
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry

from spacy_impoliteness.components.status import storable
from spacy_impoliteness.text.reading import reading_of

TOKENIZER = "spacy_impoliteness.Tokenizer.v1"

# spaCy strips one affix at a time and rescans the rest, which is quadratic in a long chunk.
_LONGEST_CHUNK = 100
_LONG_CHUNK = re.compile(rf"(?<!\S)(\S{{{_LONGEST_CHUNK + 1},}})( ?)")
_PIECE = re.compile(r"https?://[^<>\")\]]*[\w/]|\w+|\W+")
_MARK_BETWEEN_WORDS = r"(?<=\w)[?!]*\?[?!]*(?=\w)"
_CACHED_CHUNKS = 100_000
_plain_word = re.compile(r"[A-Za-z]+((?:(?<=[a-z])[.,?!])?)").fullmatch


class GuardedTokenizer(Tokenizer):  # type: ignore[misc]
    """A lone surrogate, which spaCy can't store, becomes U+FFFD. Offsets stay as they are."""

    def __call__(self, text: str) -> Doc:
        text = storable(text)
        is_safe = len(text) <= _LONGEST_CHUNK or max(map(len, text.split()), default=0) <= _LONGEST_CHUNK
        doc: Doc = Tokenizer.__call__(self, text) if is_safe else self._around_long_chunks(text)
        reading_of(doc, text)
        return doc

    # Searching the affix rules is most of the cost of a new chunk. For a plain word the answer is known.
    def find_prefix(self, string: str) -> int:
        return 0 if _plain_word(string) else int(Tokenizer.find_prefix(self, string))

    def find_suffix(self, string: str) -> int:
        plain = _plain_word(string)
        return len(plain[1]) if plain else int(Tokenizer.find_suffix(self, string))

    def find_infix(self, string: str) -> list[re.Match[str]]:
        return [] if _plain_word(string) else list(Tokenizer.find_infix(self, string))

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


@registry.tokenizers(TOKENIZER)  # type: ignore[untyped-decorator]
def tokenizer_factory() -> Callable[[Language], Tokenizer]:
    return _make_tokenizer


def _make_tokenizer(nlp: Language) -> Tokenizer:
    defaults = nlp.Defaults
    return GuardedTokenizer(
        nlp.vocab,
        rules=defaults.tokenizer_exceptions,
        prefix_search=compile_prefix_regex(defaults.prefixes or ()).search,
        suffix_search=compile_suffix_regex(defaults.suffixes or ()).search,
        infix_finditer=compile_infix_regex([*(defaults.infixes or ()), _MARK_BETWEEN_WORDS]).finditer,
        token_match=defaults.token_match,
        url_match=defaults.url_match,
        max_cache_size=_CACHED_CHUNKS,
    )
