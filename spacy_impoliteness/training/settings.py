"""The choices that make a model from a dataset."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.groups.encoder import JOINS
from spacy_impoliteness.rules.sources import StrPath

DEFAULT_FEATURES = ("rules", "spans", "lexicons", "style", "sentiment", "words", "chars")
FEATURES = (*DEFAULT_FEATURES, "vectors", "topics")
DEFAULT_VECTORS = "en_core_web_md"
CLASSIFIERS = ("logistic", "svm")
PRESETS = ("unpalatable-paper", "insincere-paper")

_FOR_EVERY_MODEL = {"name", "seed"}
_FOR_FINETUNING = {"finetune", "epochs", "learning_rate", "batch_size"}


@dataclass(frozen=True)
class Settings:
    """How to train. `impoliteness train` has an option for each.

    Attributes:
        features: Any of `FEATURES`, as a list or joined by commas. "none" leaves only `encoder`.
        strength: scikit-learn's C. By default it is chosen by cross-validation within the training rows.
        per_question: Score each question with its context, and give a text the highest score.
        vectors: The spaCy pipeline whose word vectors are averaged. Naming one turns "vectors" on.
        rules: Your own rule and word-list files. The model keeps a copy.
        disable: Labels, rule ids or id prefixes that the model won't see.
        tuned_rules: The rules were written while reading these rows, so they will do worse on new text.
            The model leans less on them.
        mask_identities: Read words for groups of people, such as "Muslims", as "people".
        min_texts: Keep an n-gram only if so many different training texts have it. By default 2, or 1
            for fewer than 300 texts.
        start_from: A shipped model's name or a model's folder, to adapt to the dataset.
        tier: That of the span model behind the group "spans".
        preset: A paper's system, in place of all other choices.
        name: The model's key in `doc.cats`. Without one, the keys are the classes.
    """

    features: Sequence[str] = DEFAULT_FEATURES
    classifier: str = "logistic"
    strength: float | None = None
    per_question: bool = False
    vectors: str | None = None
    rules: Sequence[StrPath] = ()
    disable: Sequence[str] = ()
    tuned_rules: bool = False
    mask_identities: bool = False
    min_texts: int | None = None
    start_from: StrPath | None = None
    preset: str | None = None
    encoder: str | None = None
    encoder_layer: int | None = None
    join: str = "concat"
    finetune: str | None = None
    epochs: int = 5
    learning_rate: float = 5e-5
    batch_size: int = 16
    tier: str = "light"
    name: str = ""
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("features", "rules", "disable"):
            value = getattr(self, name)
            object.__setattr__(self, name, (value,) if isinstance(value, str | Path) else tuple(value))
        named = [name for entry in self.features for name in re.findall(r"[^\s,]+", entry) if name != "none"]
        object.__setattr__(self, "features", tuple(dict.fromkeys(named + ["vectors"] * bool(self.vectors))))
        for feature in self.features:
            _check_choice("feature group", feature, FEATURES)
        _check_choice("classifier", self.classifier, CLASSIFIERS)
        _check_choice("preset", self.preset or PRESETS[0], PRESETS)
        _check_choice("join", self.join, JOINS)
        if not (self.features or self.encoder or self.start_from):
            raise ImpolitenessError(f"choose at least one feature group: {', '.join(FEATURES)}")
        for name in ("strength", "min_texts", "epochs", "learning_rate", "batch_size"):
            if (value := getattr(self, name)) is not None and not 0 < value < float("inf"):
                raise ImpolitenessError(f"{_option(name)} must be above 0, not {value}")
        if not 0 <= self.seed < 2**32:
            raise ImpolitenessError(f"--seed must be from 0 to {2**32 - 1}")
        if not re.fullmatch(r"[\w.-]*", self.name):
            raise ImpolitenessError("a model's name may hold letters, digits, '_', '.' and '-'")
        self._check_that_all_apply()

    def _check_that_all_apply(self) -> None:
        changed = set(changed_settings(self)) - _FOR_EVERY_MODEL
        if self.preset:
            idle, why = changed - {"preset"}, "can't be combined with --preset"
        elif self.finetune:
            idle, why = changed - _FOR_FINETUNING, "can't be combined with --finetune"
        elif changed & _FOR_FINETUNING:
            idle, why = changed & _FOR_FINETUNING, "needs --finetune"
        else:
            idle, why = set() if self.encoder else changed & {"encoder_layer", "join"}, "needs --encoder"
        if self.tuned_rules and "rules" not in self.features:
            idle, why = {"tuned_rules"}, "needs the feature group 'rules'"
        if "tier" in changed and not ("spans" in self.features or self.start_from):
            idle, why = {"tier"}, "needs the feature group 'spans'"
        if idle:
            raise ImpolitenessError(f"{_option(min(idle))} {why}")


def changed_settings(settings: Any) -> dict[str, Any]:
    """The settings that differ from their defaults, as JSON. Files appear without their folders."""
    values: dict[str, Any] = asdict(settings) | {"rules": tuple(Path(path).name for path in settings.rules)}
    for name in ("start_from", "vectors", "encoder", "finetune"):
        if values.get(name) and (name == "start_from" or Path(values[name]).exists()):
            values[name] = Path(values[name]).name
    return {
        field.name: values[field.name] for field in fields(settings) if values[field.name] != field.default
    }


def _option(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _check_choice(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ImpolitenessError(f"there is no {what} {value!r}; choose from {', '.join(choices)}")
