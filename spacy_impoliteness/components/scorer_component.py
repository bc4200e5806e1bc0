"""The spaCy component that writes the models' probabilities to `doc.cats`."""

import json
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_impoliteness.analysis.found import Found
from spacy_impoliteness.analysis.scores import Scored, scored
from spacy_impoliteness.components.base import BatchComponent
from spacy_impoliteness.components.extensions import scored_questions
from spacy_impoliteness.components.groups import put_group
from spacy_impoliteness.components.parse_notice import notice_for
from spacy_impoliteness.components.status import as_text
from spacy_impoliteness.errors import ImpolitenessError, check_format_version
from spacy_impoliteness.models.base import ChangedFeaturesWarning, Model
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.explanation import Explanation, explain
from spacy_impoliteness.models.head import Threshold, check_threshold
from spacy_impoliteness.models.storage import (
    SHIPPED,
    load_model,
    model_from_files,
    model_to_files,
    save_model,
    shipped_folder,
)
from spacy_impoliteness.names import PARENT, SCORER
from spacy_impoliteness.rules.parses import if_installed
from spacy_impoliteness.rules.sources import StrPath
from spacy_impoliteness.text.reading import Reading

SAVED_VERSION = 1
_PARENT_KEY: Any = ("._.", PARENT, None, None)  # Where spaCy keeps `doc._.impoliteness_parent`.


class ScorerComponent(BatchComponent):
    """A score depends only on the text, its parent and the model: never on the other components.

    `doc.spans["impoliteness_scorer"]` holds the scored questions, and its `attrs["scores"]` their scores.
    """

    saved_file = "scorer.json"

    largest_batch = 128  # It gains from arrays of many texts.

    def __init__(
        self,
        nlp: Language,
        model: str | Sequence[str],
        tier: str,
        threshold: Threshold,
        parser: str | None,
        read_quotes: bool,
    ) -> None:
        super().__init__(nlp, read_quotes)
        self.threshold = check_threshold(threshold)
        self.parser = if_installed(parser)
        self._wanted_parser = parser
        self._notice = notice_for(nlp)
        self._sources = [model] if isinstance(model, str) else list(model)
        self._tier = tier
        self._models: list[Model] = []
        self._lacks_parents = False

    @property
    def models(self) -> list[Model]:
        if not self._models:
            sources: Sequence[StrPath] = self._sources or [
                shipped_folder(name, self._tier) for name in SHIPPED
            ]
            self.use([load_model(source, self._tier) for source in sources])
        return self._models

    def use(self, models: Sequence[Model]) -> None:
        """Replaces the component's models."""
        names = Counter(name for model in models for name in (*model.head.labels, _prediction_column(model)))
        for name in (name for name, uses in names.items() if uses > 1):
            raise ImpolitenessError(
                f"two models would both write {name!r}; train each with a --name of its own"
            )
        self._keep_strings(names)
        self._models = list(models)

    @property
    def labels(self) -> tuple[str, ...]:
        """The keys that it writes in `doc.cats`."""
        # `spacy.load` asks before `from_disk`, when the user's folders must not be read.
        return tuple(label for model in self._models for label in model.head.labels)

    @property
    def prediction_columns(self) -> tuple[str, ...]:
        return tuple(map(_prediction_column, self.models))

    @property
    def versions(self) -> dict[str, str]:
        return {model.head.name or "model": model.version for model in self.models}

    @property
    def wants_parent(self) -> bool:
        return any(model.wants_parent for model in self.models)

    def predictions(self, doc: Doc) -> dict[str, str]:
        """Each model's class for a scored Doc, by `prediction_columns`."""
        return {column: classes[0] for column, classes in self.predict([doc.cats]).items()}

    def predict(self, rows: Sequence[Mapping[str, float]]) -> dict[str, list[str]]:
        """`predictions` for the scores of many texts at once."""
        predicted = {}
        for model in self.models:
            labels = model.head.column_labels
            scores = np.array([[row[label] for label in labels] for row in rows]).reshape(-1, len(labels))
            predicted[_prediction_column(model)] = model.head.predictions(scores, self.threshold)
        return predicted

    def explain(self, doc: Doc) -> list[Explanation]:
        """The reasons for each score of a Doc."""
        return self.reasons(self.texts(self.readings_of([doc]), _parents_of([doc])))

    def reasons(self, text: Texts) -> list[Explanation]:
        return [explanation for model in self.models for explanation in explain(model, text, self.threshold)]

    def texts(self, readings: Sequence[Reading], parents: Sequence[Any]) -> Texts:
        """A parent is None where it isn't known."""
        if self._wanted_parser and not self.parser and any(model.wants_parse for model in self.models):
            self._notice.give(self._wanted_parser)
        return Texts(readings, self._checked(parents) if self.wants_parent else None, self.parser)

    def _checked(self, parents: Sequence[Any]) -> list[str]:
        if parents and not self._lacks_parents and all(parent is None for parent in parents):
            self._lacks_parents = True
            warnings.warn(
                f"The model was trained with each text's parent, but doc._.{PARENT} is not set, so texts are "
                'scored as if they answered nothing. Set it to "" for a text that has no parent.',
                ChangedFeaturesWarning,
                stacklevel=2,
            )
        return [as_text(parent) or "" for parent in parents]

    def _annotate(self, docs: list[Doc]) -> None:
        texts = self.texts(self.readings_of(docs), _parents_of(docs))
        for doc, result in zip(docs, scored(self.models, texts), strict=True):
            doc.cats.update(result.scores)
            _put_questions(doc, result)

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Loads the models, so that a faulty folder is reported at once."""
        self.use(self.models)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        models = list(map(model_to_files, self.models))
        return bytes(srsly.msgpack_dumps({"version": SAVED_VERSION, "models": models}))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> ScorerComponent:
        self.use(list(map(model_from_files, _saved_models(srsly.msgpack_loads(data)))))
        return self

    def to_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> None:
        """Holds the shipped models too, so a saved pipeline keeps its scores when they change."""
        for number, model in enumerate(self.models):
            save_model(model, Path(path, str(number)), overwrite=True)
        saved = {"version": SAVED_VERSION, "models": len(self.models)}
        Path(path, self.saved_file).write_text(json.dumps(saved), encoding="utf-8")

    def from_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> ScorerComponent:
        count = _saved_models(json.loads(Path(path, self.saved_file).read_bytes()))
        self.use([load_model(Path(path, str(number))) for number in range(count)])
        return self

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_models": self.to_bytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.from_bytes(state["_models"])


def _parents_of(docs: Sequence[Doc]) -> list[Any]:
    return [doc.user_data.get(_PARENT_KEY) for doc in docs]


def _put_questions(doc: Doc, result: Scored) -> None:
    """Keeps what another scorer has written under other labels."""
    labels, questions = list(result.scores), result.questions
    if SCORER in doc.spans.data:
        earlier = [label for label in doc.spans[SCORER].attrs.get("labels", []) if label not in labels]
        kept = [Found(s.start_char, s.end_char, s.label_, score=p) for s, p in scored_questions(doc)]
        labels, questions = earlier + labels, [one for one in kept if one.label in earlier] + questions
    put_group(doc, SCORER, {"labels": labels, "scores": [one.score for one in questions]}, questions)


def _prediction_column(model: Model) -> str:
    return f"{model.head.name}_prediction" if model.head.name else "prediction"


def _saved_models(saved: dict[str, Any]) -> Any:
    check_format_version(f"the saved {SCORER}", saved["version"], SAVED_VERSION)
    return saved["models"]
