"""What the students learn from: labelled passages as normal words, varied anew for each epoch."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from transformers import AutoTokenizer

from recipes.spans.contrasts import contrasts
from recipes.spans.fitting import Example
from recipes.spans.labelled import JUDGED, MARKED, OUTPUTS
from recipes.spans.teacher import marked_example
from spacy_impoliteness.models.spans.pieces import GROUP, PIECE, Vocabulary, owners
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.resources import LEXICONS
from spacy_impoliteness.text.words import SENTENCE_ENDS, normal_words

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

_SHOWN_AS = {
    **{"<.>": ".", "<!>": "!", "<?>": "?", "<:>": ":", "<...>": "...", "<dash>": "-", "<bracket>": "("},
    **{"<slash>": "/", "<br>": ";", "<emoji>": "*", "<mention>": "@", "<url>": "url", "<code>": "code"},
    **{"<quote>": "", "an": "a"},  # "an immigrant" must look like "a Muslim".
}
_SWEARING = yaml.safe_load(Path(__file__).with_name("swearing.yaml").read_bytes())
_LONGEST = 120


def vocabulary() -> Vocabulary:
    pieces = AutoTokenizer.from_pretrained(ENCODER).get_vocab()
    groups = yaml.safe_load((LEXICONS / "groups.yaml").read_bytes())
    identities = yaml.safe_load((LEXICONS / "scorer" / "identities.yaml").read_bytes())
    names = [*groups["group_attribute"], *groups["group_head"], *groups["group_noun"]]
    aliases = {name: GROUP for name in names if name.isalpha()} | dict.fromkeys(
        identities["culture"], "culture"
    )
    return Vocabulary(sorted(pieces, key=pieces.get), aliases | _SHOWN_AS)


@dataclass
class Lesson:
    """An Example in words: `marks` has a row for each."""

    words: list[str]
    quotations: list[tuple[int, int]]
    marks: np.ndarray
    whole: np.ndarray

    def example(self, pieces: Vocabulary) -> Example:
        by_word = pieces.by_word(self.words, self.quotations)
        marks = self.marks[owners(by_word)[:_LONGEST]]
        return Example(np.frombuffer(b"".join(by_word), PIECE)[:_LONGEST], marks, self.whole)


def _read(text: str) -> tuple[Reading, np.ndarray]:
    reading = Reading(text)
    return reading, np.array(list(map(reading.bounds, range(len(reading.words)))), int).reshape(-1, 2)


def marked_lessons(rows: pd.DataFrame) -> list[Lesson]:
    lessons = []
    for text, spans in zip(rows["text"], rows["spans"], strict=True):
        reading, bounds = _read(text)
        if reading.words:
            example = marked_example(bounds[:, 0], bounds, spans)
            lessons.append(Lesson(reading.words, reading.quotations, example.marks, example.whole))
    return lessons


def contrast_lessons(each: int, seed: int) -> list[Lesson]:
    rows = contrasts(each, seed)
    lessons = marked_lessons(rows)
    for lesson, judged in zip(lessons, rows[list(JUDGED)].to_numpy(), strict=True):
        lesson.whole[len(MARKED) :] = judged
    return lessons


def taught_lessons(path: Path) -> list[Lesson]:
    """A word takes the highest probability among the teachers' tokens for it."""
    rows = pd.read_parquet(path)
    lessons = []
    for text, logits, offsets in zip(rows["text"], rows["logits"], rows["offsets"], strict=True):
        reading, bounds = _read(text)
        chances = 1 / (
            1 + np.exp(-np.frombuffer(logits, np.float16).reshape(-1, len(OUTPUTS)).astype(np.float32))
        )
        ends = np.frombuffer(offsets, np.int16)[3:-2:2]
        if reading.words and len(ends):
            firsts = np.minimum(ends.searchsorted(bounds[:, 0], "right"), len(ends) - 1)
            marks = np.maximum.reduceat(chances[1:-1, : len(MARKED)], firsts).astype(np.float16)
            lessons.append(Lesson(reading.words, reading.quotations, marks, chances.max(0)))
    return lessons


def _with_words(lesson: Lesson, at: int, dropped: int, words: list[str]) -> Lesson:
    """New words take the marks that both their neighbours have, or those of the word that they replace."""
    edged = np.pad(lesson.marks, ((1, 1), (0, 0)))
    own = lesson.marks[at] if dropped else np.minimum(edged[at], edged[at + 1])
    marks = np.vstack([lesson.marks[:at], *[own] * len(words), lesson.marks[at + dropped :]])
    return replace(lesson, words=[*lesson.words[:at], *words, *lesson.words[at + dropped :]], marks=marks)


def _sworn(lesson: Lesson, chance: random.Random) -> Lesson:
    places = [at for at, word in enumerate(lesson.words) if word in _SWEARING["in_place_of"]]
    if places and chance.random() < 0.7:
        at = chance.choice(places)
        place, oaths = (at, 1), _SWEARING["in_place_of"][lesson.words[at]]
    elif chance.random() < 0.5:
        place, oaths = (0, 0), _SWEARING["openings"]
    else:
        place, oaths = (len(lesson.words) - (lesson.words[-1] in SENTENCE_ENDS), 0), _SWEARING["endings"]
    whole = np.where(np.isin(OUTPUTS, ("offensive", "heated")), np.nan, lesson.whole)
    return replace(_with_words(lesson, *place, normal_words(chance.choice(oaths))), whole=whole)


def _one_sentence(lesson: Lesson, chance: random.Random) -> Lesson:
    """Half the time, the most hostile one."""
    ends = [at + 1 for at, word in enumerate(lesson.words[:-1]) if word in SENTENCE_ENDS]
    if not ends:
        return lesson
    at = lesson.marks.max(1).argmax() if chance.random() < 0.5 else chance.randrange(len(lesson.words))
    start = max((end for end in ends if end <= at), default=0)
    end = min((end for end in ends if end > at), default=len(lesson.words))
    marks = lesson.marks[start:end]
    return Lesson(lesson.words[start:end], [], marks, np.append(marks.max(0), [np.nan] * len(JUDGED)))


def _joined(first: Lesson, second: Lesson) -> Lesson:
    if first.words[-1] not in SENTENCE_ENDS:
        first = _with_words(first, len(first.words), 0, ["<br>"])
    marks = np.vstack([first.marks, second.marks])
    return Lesson(first.words + second.words, [], marks, np.maximum(first.whole, second.whole))


def varied(lessons: Iterable[Lesson], pieces: Vocabulary, seed: int, share: float) -> list[Example]:
    """About `share` of the lessons are changed in a way that keeps their labels true."""
    chance = random.Random(seed)
    lessons = [lesson for lesson in lessons if lesson.words]
    short = [one for one in lessons if len(one.words) < 30 and not one.quotations]

    def changed(lesson: Lesson) -> Lesson:
        way = chance.random() / share
        if way > 1 or lesson.quotations:
            return lesson
        if way < 0.2:
            return _sworn(lesson, chance)
        if way < 0.3:
            end = chance.choice(("<br>", "<!>"))
            return replace(lesson, words=[end if word == "<.>" else word for word in lesson.words])
        if way < 0.4 and len(lesson.words) > 1 and lesson.words[-1] == "<.>":
            return _with_words(lesson, len(lesson.words) - 1, 1, [])
        if len(lesson.words) < 20:
            return _joined(*chance.sample([lesson, chance.choice(short)], 2))
        return _one_sentence(lesson, chance)

    examples = (changed(lesson).example(pieces) for lesson in lessons)
    return [example for example in examples if len(example.ids)]
