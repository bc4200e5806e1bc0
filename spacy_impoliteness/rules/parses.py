"""The dependency parse of a sentence's normal words: borrowed from the pipeline, or made on demand."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import registry

from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import MARKS

DEFAULT_PARSER = "en_core_web_sm"
_NO_TOKENIZER = "spacy_impoliteness.NoTokenizer.v1"

# What the parser is shown for a mark, and for the one word that it knows only as a capital.
_SHOWN = {mark: mark.strip("<>") for mark in MARKS} | {
    "<dash>": "-",
    "<bracket>": ",",
    "<emoji>": ",",
    "<slash>": "/",
    "<mention>": "Alex",
    "i": "I",
}
# A memory zone belongs to the vocabulary, so two threads must not be in one at a time.
_PARSING = Lock()


class Parse(NamedTuple):
    heads: list[int]
    deps: list[str]
    tags: list[str]


def is_parsed(doc: Doc) -> bool:
    """Much quicker than `doc.has_annotation`, which scans an unparsed Doc to its end."""
    return len(doc) > 0 and doc[0].dep != 0


def is_installed(parser: str) -> bool:
    return spacy.util.is_package(parser) or (Path(parser) / "config.cfg").is_file()


def if_installed(parser: str | None) -> str | None:
    return parser if parser and is_installed(parser) else None


def _no_tokenizer() -> Callable[[Language], None]:
    """The parser is given words, and building a tokenizer would be half of its loading."""
    return lambda nlp: None


registry.tokenizers.register(_NO_TOKENIZER, func=_no_tokenizer)


def load_parser(parser: str) -> Language:
    with _PARSING:
        return _load(parser)


@cache
def _load(parser: str) -> Language:
    unused = ["tokenizer", "ner", "lemmatizer", "attribute_ruler", "senter"]
    nlp = spacy.load(parser, exclude=unused, config={"nlp.tokenizer": {"@tokenizers": _NO_TOKENIZER}})
    nlp(_as_doc(nlp, ["ready"]))  # Its first run is slow.
    return nlp


def parse_sentences(parser: str, sentences: Sequence[tuple[Reading, tuple[str, ...]]]) -> list[Parse]:
    """Parses normal words, so that capitals and chat spellings don't change the tree.

    A reading remembers its parses, so that two rule sets don't each pay for one.
    """
    parses = dict.fromkeys(words for reading, words in sentences if (parser, words) not in reading.memo)
    if parses:
        nlp = load_parser(parser)
        with _PARSING, nlp.memory_zone():
            for words, doc in zip(parses, nlp.pipe(_as_doc(nlp, words) for words in parses), strict=True):
                parses[words] = Parse([t.head.i for t in doc], [t.dep_ for t in doc], [t.tag_ for t in doc])
    return [reading.memo.setdefault((parser, words), parses.get(words)) for reading, words in sentences]


def _as_doc(nlp: Language, words: Sequence[str]) -> Doc:
    shown = [_SHOWN.get(word, word) for word in words]
    return Doc(nlp.vocab, [shown[0].capitalize(), *shown[1:]])


def borrow_parse(doc: Doc, reading: Reading, start: int, end: int) -> Parse:
    """Lays the Doc's own parse over `reading.words[start:end]`."""
    tokens: list[Token | None] = []
    word_of: dict[int, int] = {}
    for index in range(start, end):
        covering = doc.char_span(*reading.bounds(index), alignment_mode="expand") or ()
        token = next((token for token in covering if token.i not in word_of), None)
        if token is not None:
            word_of[token.i] = index - start
        tokens.append(token)
    parse = Parse([], [], [])
    for position, token in enumerate(tokens):
        if token is None:  # One token gave several words; the later ones hang on the one before.
            head, dep = max(position - 1, 0), "dep"
        else:
            head, dep = word_of.get(token.head.i, position), token.dep_ or "dep"
        parse.heads.append(head)
        parse.deps.append("ROOT" if head == position else dep)
        parse.tags.append("XX" if token is None else token.tag_ or "XX")
    return parse
