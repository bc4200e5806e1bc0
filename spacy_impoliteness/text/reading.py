"""A text as the rules see it: normal words and sentences, each traceable to the original characters."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from itertools import accumulate
from operator import itemgetter
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from spacy_impoliteness.text.language import english_sentences, may_be_foreign
from spacy_impoliteness.text.own_text import own_text_of
from spacy_impoliteness.text.quoting import find_quotations
from spacy_impoliteness.text.regions import PLACEHOLDERS
from spacy_impoliteness.text.words import CHUNKS, LINE_BREAK, SENTENCE_ENDS

if TYPE_CHECKING:
    from spacy.tokens import Doc

_PLACEHOLDERS = frozenset(PLACEHOLDERS.values())
_SHOWN = frozenset({"<url>", "<quote>"})
_LEAD_INS = _SHOWN | {"<dash>", "<:>", "<emoji>", "<mention>"}
_AFTER_A_SUBJECT = frozenset(
    {"is", "was", "has", "does", "did", "'s", "and", "says", "seems", "can", "will", "would"}
)
_BOUNDS = itemgetter(1)
# For each chunk: where its words stand in it, and how many words and characters come before it.
_Layout = tuple[list[tuple[tuple[int, int], ...]], list[int], list[int]]


class Reading:
    """The normal words of a text.

    Attributes:
        text: The original.
        read_quotes: Whether quotes, quotations and code count as the writer's own words.
        own_text: The original with formatting and each region blanked out, so of the same length.
        regions: Quotes, code, addresses, and a platform's mentions and emoji. Each is one mark among the
            words, such as `<quote>`, except a "link": the address behind a label.
        chunks: `own_text`, cut at each space.
        words: Lower-case words with contractions and chat spellings undone, and marks such as `<?>`.
        sentences: The first word of each sentence and the one after its last, end mark included.
            Those that are plainly in another language are left out.
        is_english: False if the writer's words are plainly in another language. There are no sentences then.
        memo: Results that later layers keep, so that components don't repeat each other's work.
    """

    __slots__ = (
        "_layout",
        "_quotations",
        "chunks",
        "is_english",
        "memo",
        "own_text",
        "read_quotes",
        "regions",
        "sentences",
        "text",
        "words",
    )

    def __init__(self, text: str, read_quotes: bool = False) -> None:
        self.text = text
        self.read_quotes = read_quotes
        self.own_text, self.regions = own_text_of(text, read_quotes)
        self.chunks = self.own_text.split(" ")
        words: list[str] = []
        for chunk_words, _ in map(CHUNKS.__getitem__, self.chunks):
            words += chunk_words
        self.words = words
        self.is_english, self.sentences = True, _sentences(self.words)
        if may_be_foreign(self.own_text, self.words):
            self.is_english, self.sentences = english_sentences(self.chunks, self.sentences)
        self.memo: dict[Hashable, Any] = {}
        self._layout: _Layout | None = None
        self._quotations: list[tuple[int, int]] | None = None

    def _laid_out(self) -> _Layout:
        places = list(map(_BOUNDS, map(CHUNKS.__getitem__, self.chunks)))
        words_before = list(accumulate(map(len, places), initial=0))
        self._layout = places, words_before, list(accumulate(map(len, self.chunks), initial=0))
        return self._layout

    def bounds(self, index: int) -> tuple[int, int]:
        """The characters of one word in the original."""
        places, words_before, characters_before = self._layout or self._laid_out()
        chunk = bisect_right(words_before, index) - 1
        offset = characters_before[chunk] + chunk  # One space follows each chunk.
        start, end = places[chunk][index - words_before[chunk]]
        if self.regions and self.own_text[offset + start] in _PLACEHOLDERS:
            at = bisect_right(self.regions, offset + start, key=itemgetter(1)) - 1
            if at >= 0 and self.regions[at].start == offset + start:
                return offset + start, self.regions[at].end
        return offset + start, offset + end

    def char_range(self, start: int, end: int) -> tuple[int, int]:
        """The characters of `words[start:end]` in the original."""
        return self.bounds(start) if end == start + 1 else (self.bounds(start)[0], self.bounds(end - 1)[1])

    def words_before(self, character: int) -> int:
        """How many words start before a character of the original."""
        return bisect_left(range(len(self.words)), (character, 0), key=self.bounds)

    @property
    def quotations(self) -> list[tuple[int, int]]:
        """The word ranges that stand within quotation marks, in order."""
        if self._quotations is None:
            found = [] if self.read_quotes else find_quotations(self.own_text)
            ranges = [(self.words_before(first), self.words_before(last)) for first, last in found]
            self._quotations = [(start, end) for start, end in ranges if start < end]
        return self._quotations

    def is_quoted(self, start: int, end: int) -> bool:
        """Whether `words[start:end]` lie within one pair of quotation marks."""
        quotations = self.quotations
        at = bisect_right(quotations, start, key=itemgetter(0)) - 1
        return at >= 0 and end <= quotations[at][1]


def _sentences(words: list[str]) -> list[tuple[int, int]]:
    sentences: list[tuple[int, int]] = []
    start = 0
    for last, word in enumerate(words):
        if word in SENTENCE_ENDS:
            # A mark with no words before it is no sentence, unless it is a line of "??".
            if last > start or (word == "<?>" and (last == 0 or words[last - 1] == LINE_BREAK)):
                first = _pass_lead_in(words, start, last, sentences) if words[start] in _LEAD_INS else start
                sentences.append((first, last if word == LINE_BREAK else last + 1))
            start = last + 1
    if start < len(words):
        first = _pass_lead_in(words, start, len(words), sentences) if words[start] in _LEAD_INS else start
        sentences.append((first, len(words)))
    return sentences


def _pass_lead_in(words: list[str], start: int, end: int, sentences: list[tuple[int, int]]) -> int:
    """Where a sentence's own words start: after bullets, a wiki's indent, emoji and a reply's list of names.

    The last name stays, since it may be the subject. A link or quote that is none becomes a sentence itself.
    """
    first = start
    while first < end and (words[first] in _LEAD_INS or words[first] == ","):
        first += 1
    if first == end:
        return start
    before = words[first - 1]
    if before == "<mention>" or (before in _SHOWN and words[first] in _AFTER_A_SUBJECT):
        first -= 1
    sentences += [(place, place + 1) for place in range(start, first) if words[place] in _SHOWN]
    return first


_READINGS: dict[bool, WeakKeyDictionary[Doc, Reading]] = {
    False: WeakKeyDictionary(),
    True: WeakKeyDictionary(),
}


def reading_of(doc: Doc, text: str | None = None, read_quotes: bool = False) -> Reading:
    """The reading of a Doc, made once and shared by all components. Pass `text` to spare `doc.text`."""
    readings = _READINGS[read_quotes]
    reading = readings.get(doc)
    if reading is None:
        reading = readings[doc] = Reading(doc.text if text is None else text, read_quotes)
    return reading
