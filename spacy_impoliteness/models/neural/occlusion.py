"""Explains any model by hiding words and scoring what is left."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from spacy_impoliteness.models.base import Model, Reason
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.text.words import PLACEHOLDERS

Stretch = tuple[int, int]  # The first word, and the one after the last.

# A stretch carries the score if it keeps this share of it with all other words hidden.
_SHARE = 0.9
# Within so many words, every stretch is tried, and every word is hidden in turn.
_EXACT = 32
_WORD = re.compile(rf"[^\s{''.join(PLACEHOLDERS.values())}]+")


def occlusion_reasons(model: Model, text: Texts, column: int, each_word: bool = False) -> list[Reason]:
    """The shortest stretch that carries one column's score for a batch of one text, as a "passage".

    There is none for a score under the recall-first threshold, for a class that isn't predicted, or for a
    score that an empty text gets too.
    With `each_word`, a "word" reason follows for each word in and around the passage.
    """
    reading = text.readings[0]
    words = [found.span() for found in _WORD.finditer(reading.own_text)]
    if not words:
        return []

    def score(variants: Sequence[str]) -> Array:
        batch = Texts.of(variants, [text.parents[0]] * len(variants), text.parser)
        return model.score(batch).probabilities[:, column]

    def characters(stretch: Stretch) -> tuple[int, int]:
        return words[stretch[0]][0], words[stretch[1] - 1][1]

    def alone(stretches: Sequence[Stretch]) -> Array:
        return score([reading.text[slice(*characters(stretch))] for stretch in stretches])

    def reason(kind: str, place: tuple[int, int], weight: float) -> Reason:
        return Reason(kind, reading.text[slice(*place)], float(weight), (place,))

    probabilities = model.score(text).probabilities
    reasons = []
    goal = _SHARE * probabilities[0, column]
    if model.head.decide(probabilities, "recall")[0, column] and score([""])[0] < goal:
        focus = shortest_stretch(len(words), alone, goal)
        start, end = characters(focus)
        whole, without = _log_odds(score([reading.text, _hide(reading.text, start, end)]))
        reasons.append(reason("passage", (start, end), whole - without))
    else:
        blocks = [(start, min(start + _EXACT, len(words))) for start in range(0, len(words), _EXACT)]
        focus = blocks[alone(blocks).argmax()] if each_word else blocks[0]
    if each_word:
        first = max(0, min((sum(focus) - _EXACT) // 2, len(words) - _EXACT))
        near = words[first : first + _EXACT]
        offset = near[0][0]
        excerpt = reading.text[offset : near[-1][1]]
        variants = [_hide(excerpt, start - offset, end - offset) for start, end in near]
        whole, *rest = _log_odds(score([excerpt, *variants]))
        reasons += [reason("word", place, whole - without) for place, without in zip(near, rest, strict=True)]
    return reasons


def shortest_stretch(words: int, score: Callable[[Sequence[Stretch]], Array], goal: float) -> Stretch:
    """The shortest stretch whose score reaches the goal; of equally short ones, the highest.

    A long text is first narrowed by hiding ever smaller parts of its ends, so the work stays linear.
    """

    def best(candidates: list[Stretch]) -> Stretch | None:
        scores = score(candidates)
        return candidates[scores.argmax()] if scores.max() >= goal else None

    start, end = 0, words
    divisor = 2
    while end - start > _EXACT and divisor <= _EXACT:
        cut = (end - start) // divisor
        if narrower := best([(start + left, end - cut + left) for left in (0, cut // 2, cut)]):
            start, end = narrower
        else:
            divisor *= 2
    if end - start <= _EXACT:
        for length in range(1, end - start):
            if found := best([(first, first + length) for first in range(start, end - length + 1)]):
                return found
    return start, end


def _hide(text: str, start: int, end: int) -> str:
    return text[:start] + text[end:].lstrip(" ")


def _log_odds(probabilities: Array) -> Array:
    bounded = np.clip(probabilities, 1e-6, 1 - 1e-6)
    return np.asarray(np.log(bounded / (1 - bounded)))
