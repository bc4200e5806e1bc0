"""The sentences that phrases run on, without the words and marks that must not change a finding."""

import re
from collections.abc import Sequence

from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.syntax import MENTION, Node, PhraseParser, Words, single_words, walk
from spacy_impoliteness.text.words import CLAUSE_BREAKS, SENTENCE_ENDS

# One character for each word; and the place of each in the text's words, then the place of the end.
Sentence = tuple[str, Sequence[int]]

_ENDS = Words(SENTENCE_ENDS)
_BREAKS = Words(CLAUSE_BREAKS)
_BEATS = Words(frozenset({"<.>", "<!>", "<emoji>"}))
_GROUP_LISTS = ("group_attribute", "group_head")


class SentenceShapes:
    """What `Sentences` needs the alphabet to tell apart. Rules saved without the lists join no names."""

    def __init__(self, parser: PhraseParser, lists: Sequence[str]) -> None:
        self.attributes, self.heads = (
            Words(single_words(parser.word_list(name)) if name in lists else frozenset())
            for name in _GROUP_LISTS
        )
        self.nodes: list[Node] = [self.attributes, self.heads, _ENDS, _BREAKS, _BEATS, MENTION]

    def names_a_group(self, *nodes: Node) -> bool:
        """Whether a pattern treats one group differently from another, and so must see every word."""
        attributes = self.attributes.words
        sets = (node.words for node in walk(*nodes) if isinstance(node, Words))
        return any(not (attributes <= words or attributes.isdisjoint(words)) for words in sets)


class Sentences:
    def __init__(self, shapes: SentenceShapes, alphabet: Alphabet) -> None:
        attribute, head, end, mark, beat = (
            alphabet.codes(words.words) for words in (shapes.attributes, shapes.heads, _ENDS, _BREAKS, _BEATS)
        )
        self._group_head = re.compile(f"[{attribute}]([{head}]+)" if attribute and head else "(?!)")
        self._staccato = re.compile(f"(?<![^{end}])(?:[^{mark}][{beat}])+[^{mark}](?:[{beat}]|(?![^{end}]))")
        # Few texts have either, and a pattern that opens with a character class rules them out quickly.
        self.may_have_staccato = re.compile(f"[{beat}][^{mark}](?![^{beat}{end}])").search
        self.has_group = self._group_head.search

    def with_groups_as_words(self, sentence: Sentence) -> Sentence:
        """Phrases count words, so "gay people" must be as long as "Muslims"."""
        codes, places = sentence
        dropped = {at for found in self._group_head.finditer(codes) for at in range(*found.span(1))}
        kept = [at for at in range(len(codes)) if at not in dropped]
        return "".join(map(codes.__getitem__, kept)), [*map(places.__getitem__, kept), places[-1]]

    def staccato(self, encoded: str) -> list[Sentence]:
        """Each run of single words, as in "Calm. Down.", read as one sentence."""
        return [
            (run[0][::2], [*range(run.start(), run.end(), 2), run.end() - 1 + len(run[0]) % 2])
            for run in self._staccato.finditer(encoded)
        ]
