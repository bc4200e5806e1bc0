"""The feature groups and views that the settings call for."""

import warnings
from typing import Any

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.names import RULE_PREFIXES
from spacy_impoliteness.models.cases import Cases, Texts
from spacy_impoliteness.models.groups.base import Group
from spacy_impoliteness.models.groups.counts import Counted
from spacy_impoliteness.models.groups.lists import ListedWords
from spacy_impoliteness.models.groups.ngrams import CharacterNgrams, WordNgrams, WordVectors, identity_masks
from spacy_impoliteness.models.groups.rules import Findings
from spacy_impoliteness.models.groups.spans import SpanScores
from spacy_impoliteness.models.linear import LinearModel
from spacy_impoliteness.models.storage import load_model
from spacy_impoliteness.rules.build import build_rulesets, own_components
from spacy_impoliteness.rules.sources import read_sources
from spacy_impoliteness.training.dataset import Dataset
from spacy_impoliteness.training.design import Block, group_block, model_block, vector_block
from spacy_impoliteness.training.settings import DEFAULT_VECTORS, Settings

# A larger scale holds a group's weights back less. Chosen on the development parts of the data.
SCALES = {
    "words": 1.0,
    "chars": 1.0,
    "vectors": 0.8,
    "lexicons": 0.5,
    "topics": 4.0,
    "counts": 0.1,
    "rules": 0.4,
    "spans": 0.3,
}
PARENT_SCALE = 0.4

_FEW_TEXTS = 300
_QUESTIONS = "impoliteness_questions"
_COUNTED = ("style", "sentiment", "lexicons")


class Plan:
    """Attributes:
    questions: The rules that find the questions, if each gets a score.
    parsed: Whether tree rules run.
    """

    def __init__(self, data: Dataset, settings: Settings) -> None:
        self._settings = settings
        self._start = _starting_model(data, settings)
        self._min_texts = settings.min_texts or (1 if len(set(data.texts.strings)) < _FEW_TEXTS else 2)
        sources = read_sources(settings.rules)
        rulesets = build_rulesets([*RULE_PREFIXES, *own_components(sources)], sources, settings.disable)
        self.questions = self._start.questions if self._start else None
        if settings.per_question and not self.questions:
            self.questions = Findings.of(rulesets[_QUESTIONS])
        if self.questions and data.task == "multiclass":
            raise ImpolitenessError(
                "a score per question needs a binary or multi-label task; pass --positive"
            )
        self._views = ["text", *["question"] * bool(self.questions), *["parent"] * data.has_parents]

        inherited = [part.group for part in self._start.parts] if self._start else []
        earlier_masks: dict[str, str] = next(
            (group.settings["masks"] for group in inherited if "masks" in group.settings), {}
        )
        masks = identity_masks() if settings.mask_identities else earlier_masks
        kinds = (WordNgrams, CharacterNgrams, WordVectors)
        self._groups: list[Group] = [kind(masks=masks) for kind in kinds if kind.kind in settings.features]
        if counted := [name for name in _COUNTED if name in settings.features]:
            self._groups.append(Counted.current(counted, sources))
        scopes = [name for name in ("lexicons", "topics") if name in settings.features]
        self._groups += [ListedWords.current(scope, masks, sources) for scope in scopes]
        if "spans" in settings.features:
            self._groups.append(SpanScores.current(settings.tier))
        if "rules" in settings.features:
            self._groups += map(Findings.of, rulesets.values())

        used = [self.questions, *self._groups, *inherited]
        needs_parse = any(isinstance(group, Findings) and group.ruleset.needs_parse for group in used)
        self.parsed = needs_parse and data.texts.parser is not None
        self.about: dict[str, Any] = {"parser": data.texts.parser if self.parsed else None}
        if self._start:
            self.about["started_from"] = self._start.version
        if needs_parse and not self.parsed:
            warnings.warn("There is no parser, so the model learns from phrase rules only.", stacklevel=2)

    def cases(self, texts: Texts) -> Cases:
        return texts.cases(self.questions.ruleset if self.questions else None, self.parsed)

    def blocks(self, cases: Cases) -> list[Block]:
        settings = self._settings
        blocks = [model_block(self._start, cases)] if self._start else []
        for view in self._views:
            share = PARENT_SCALE if view == "parent" else 1
            for group in self._groups:
                scale = SCALES[group.settings.get("scope", group.kind)] * share
                if group.kind == "vectors":
                    blocks.append(
                        vector_block(group, view, cases, scale, settings.vectors or DEFAULT_VECTORS)
                    )
                elif not (group.kind == "counts" and view == "question"):
                    blocks.append(group_block(group, view, cases, scale, self._min_texts))
        return blocks


def _starting_model(data: Dataset, settings: Settings) -> LinearModel | None:
    if settings.start_from is None:
        return None
    model = load_model(settings.start_from, settings.tier)
    if not isinstance(model, LinearModel):
        raise ImpolitenessError(f"{settings.start_from} is fine-tuned; --start-from takes a linear model")
    if model.wants_parent and not data.has_parents:
        raise ImpolitenessError(f"{settings.start_from} was trained with parents; pass --parent")
    return model
