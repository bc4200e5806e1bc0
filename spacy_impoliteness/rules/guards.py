"""Cues around a match that show the writer is not saying it: negation, reported speech and the like."""

import re
from collections.abc import Callable, Mapping

from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.patterns import Objection, Pattern
from spacy_impoliteness.rules.schema import WrittenCue
from spacy_impoliteness.rules.syntax import Node
from spacy_impoliteness.text.cache import WordCache

# This guard has no cues: it reads the quotation marks of the original text.
QUOTATION = "quotation"
QUOTED = Objection("guard", f"guard {QUOTATION}", "the match stands within quotation marks")


def objection_of(cue: WrittenCue) -> Objection:
    text = "; ".join(f"{place}: {phrase}" for place, phrase in cue.phrases.items())
    return Objection("guard", f"guard {cue.guard}, cue {cue.number} in {cue.file}", text)


class Cue:
    """Holds when each of its phrases stands in its place: before, at, inside, after or near the match."""

    def __init__(self, written: WrittenCue, phrases: Mapping[str, Node], alphabet: Alphabet) -> None:
        self.guard = written.guard
        self.objection = objection_of(written)
        self.phrases = phrases
        self._alphabet = alphabet
        self._regexes = WordCache(self._compiled)  # A later place compiles once the earlier ones have held.

    def _compiled(self, place: str) -> re.Pattern[str]:
        return self._alphabet.compile(self.phrases[place], r"\Z" if place == "before" else "")

    def compile(self) -> None:
        for place in self.phrases:
            _ = self._regexes[place]

    def holds(
        self,
        sentence: str,
        start: int,
        end: int,
        pattern: Pattern,
        is_near: Callable[[re.Pattern[str]], bool],
    ) -> bool:
        """Words that the pattern itself spells out, such as the "not" of "can not", are no cue inside it."""
        phrases, regexes = self.phrases, self._regexes
        if "at" in phrases and not regexes["at"].match(sentence, start):
            return False
        if "after" in phrases and not regexes["after"].match(sentence, end):
            return False
        if "before" in phrases and not regexes["before"].search(
            sentence, start - phrases["before"].longest, start
        ):
            return False
        if "nearby" in phrases and not is_near(regexes["nearby"]):
            return False
        return "inside" not in phrases or any(
            set(found[0]).difference(pattern.spelled_out)
            for found in regexes["inside"].finditer(sentence, start, end)
        )
