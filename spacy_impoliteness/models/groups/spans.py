"""The outputs of a span model: the model's own copy, or for a shipped model the shipped one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np

from spacy_impoliteness.models.base import Reason
from spacy_impoliteness.models.cases import Cases, Passage
from spacy_impoliteness.models.groups.base import Group, Weigh
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.matrices import Dense, keys_of
from spacy_impoliteness.models.spans.model import FLOOR, Seen, SpanModel
from spacy_impoliteness.models.spans.storage import load_span_model, shipped_span_model, write_span_model

_FOLDER = "spans-{model}"  # An adapted scorer may weigh two span models.
_USUAL = -4.0  # About the logit of an ordinary comment, which is then no reason either way.
_FAINT = (-9.0, -1.5)  # The range in which a logit says more than its probability.
_WORTH_A_PLACE = 0.05
_NEARLY = 1.0  # A reason's place is the words whose logit is within this of the highest.
_WINDOW_START, _WINDOW_END = attrgetter("window.start"), attrgetter("window.end")


class SpanScores(Group):
    """Each output's highest probability in a passage, and for those that are no label its highest logit too.

    The logit ranks the texts that are only faintly hostile, and the probability decides the clear ones.
    """

    kind = "spans"
    model: SpanModel

    @classmethod
    def of(cls, model: SpanModel, tier: str) -> SpanScores:
        group = cls(tier=tier, model=model.version)
        group.model = model
        return group

    @classmethod
    def current(cls, tier: str = "light") -> SpanScores:
        return cls.of(shipped_span_model(tier), tier)

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        if live:
            return {"tier": self.settings["tier"]}
        write_span_model(self.model, folder / _FOLDER.format_map(self.settings))
        return self.settings

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> SpanScores:
        tier = settings["tier"]
        return (
            cls.current(tier)
            if live
            else cls.of(load_span_model(folder / _FOLDER.format_map(settings)), tier)
        )

    @cached_property
    def _columns(self) -> Array:
        """The output behind each feature. The logits come last."""
        labels = self.model.meaning.family_of
        others = [at for name, at in self.model.column.items() if name not in labels]
        return np.array([*self.model.column.values(), *others])

    @cached_property
    def _keys(self) -> Array:
        outputs = self.model.meaning.outputs
        return keys_of([*outputs, *(f"{outputs[at]} logit" for at in self._columns[len(outputs) :])])

    def _by_word(self, passage: Passage, seen: Seen) -> tuple[int, Array]:
        """The passage's first word in a window, and a row of logits for each of its words there."""
        first, last = max(passage.start, seen.window.start), min(passage.end, seen.window.end)
        if seen.by_piece is None:
            return first, np.broadcast_to(seen.highest, (last - first, len(seen.highest)))
        rows = slice(first - seen.window.start, last - seen.window.start)
        return first, self.model.by_word(passage.reading, seen)[rows]

    def _reached(self, cases: Cases, view: str, case: int, windows: list[Seen]) -> list[Seen]:
        """A passage's windows. Those of a question stop at its neighbours, which would colour it."""
        reading, start, end = cases.view(view)[case]
        first = bisect_right(windows, start, key=_WINDOW_END)
        windows = windows[first : bisect_left(windows, end, key=_WINDOW_START)]
        context = cases.view("text" if view == "question" else view)[case]
        if context.is_whole:
            return windows
        return [one for seen in windows if (one := self.model.see_within(reading, seen, *context[1:]))]

    def extract(self, cases: Cases, view: str) -> Dense:
        passages = cases.view(view)
        logits = np.full((len(passages), len(self.model.column)), FLOOR)
        seen = self.model.see([passage.reading for passage in passages])
        for case, (row, passage, windows) in enumerate(zip(logits, passages, seen, strict=True)):
            for one in self._reached(cases, view, case, windows):
                if one.by_piece is None or (
                    passage.start <= one.window.start and one.window.end <= passage.end
                ):
                    np.maximum(row, one.highest, out=row)
                else:
                    np.maximum(row, self._by_word(passage, one)[1].max(axis=0), out=row)
        faint = logits.take(self._columns[logits.shape[1] :], axis=1).clip(*_FAINT) - _USUAL
        return Dense(self._keys, np.concatenate([1 / (1 + np.exp(-logits)), faint], axis=1))

    def reasons(self, cases: Cases, view: str, case: int, weigh: Weigh) -> Iterator[Reason]:
        passage = cases.view(view)[case]
        windows = self._reached(cases, view, case, self.model.see([passage.reading])[0])
        parts = [self._by_word(passage, seen) for seen in windows]
        values = self.matrix(cases, view).values[case]  # type: ignore[union-attr]
        outputs = self.model.meaning.outputs
        shares = np.bincount(self._columns, values * weigh(self._keys)).tolist()
        for column, (name, chance, share) in enumerate(zip(outputs, values.tolist(), shares, strict=False)):
            places = []
            if parts and chance > _WORTH_A_PLACE:
                first, rows = max(parts, key=lambda part: part[1][:, column].max()) if parts[1:] else parts[0]
                near = np.flatnonzero(rows[:, column] >= rows[:, column].max() - _NEARLY).tolist()
                places.append(passage.reading.char_range(first + near[0], first + near[-1] + 1))
            yield Reason("span", name, share, tuple(places))
