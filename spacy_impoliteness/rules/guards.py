"""Cues around a match that show the writer is not saying it: negation, reported speech and the like."""

import re
from collections.abc import Callable, Iterable, Mapping

from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.patterns import Objection, Pattern
from spacy_impoliteness.rules.schema import WrittenCue
from spacy_impoliteness.rules.syntax import Node

# This guard has no cues: it reads the quotation marks of the original text.
QUOTATION = "quotation"
QUOTED = Objection("guard", f"guard {QUOTATION}", "the match stands within quotation marks")


def objection_of(cue: WrittenCue) -> Objection:
    text = "; ".join(f"{place}: {phrase}" for place, phrase in cue.phrases.items())
    return Objection("guard", f"guard {cue.guard}, cue {cue.number} in {cue.file}", text)


class Cue:
    """Holds when each of its phrases stands in its place: before, at, inside, after or near the match."""

    def __init__(self, written: WrittenCue, phrases: Mapping[str, Node], alphabet: Alphabet) -> None:
        def compiled(place: str, suffix: str = "") -> re.Pattern[str] | None:
            return alphabet.compile(phrases[place], suffix) if place in phrases else None

        self.guard = written.guard
        self.objection = objection_of(written)
        self._before = compiled("before", r"\Z")
        self._reach = phrases["before"].longest if "before" in phrases else 0
        self._at, self._inside, self._after = compiled("at"), compiled("inside"), compiled("after")
        self._nearby = compiled("nearby")

    def holds(
        self, sentence: str, start: int, end: int, pattern: Pattern, neighbours: Callable[[], Iterable[str]]
    ) -> bool:
        """Words that the pattern itself spells out, such as the "not" of "can not", are no cue inside it."""
        if self._at and not self._at.match(sentence, start):
            return False
        if self._after and not self._after.match(sentence, end):
            return False
        if self._before and not self._before.search(sentence, max(0, start - self._reach), start):
            return False
        if self._nearby and not any(map(self._nearby.search, neighbours())):
            return False
        return not self._inside or any(
            set(found[0]).difference(pattern.spelled_out)
            for found in self._inside.finditer(sentence, start, end)
        )
