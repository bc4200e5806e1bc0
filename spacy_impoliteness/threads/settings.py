"""What a thread tagger learns from."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.rules.sources import StrPath

FEATURES = (
    "words",
    "categories",
    "connectives",
    "cues",
    "style",
    "spans",
    "earlier_text",
    "earlier_tags",
    "other_tags",
)
OWN_TEXT = FEATURES[:6]
LONGEST_HISTORY = 3


@dataclass(frozen=True)
class TaggerSettings:
    """
    Attributes:
        history: How many posts up the branch give their text and tags.
        vectors: A spaCy pipeline whose word vectors are averaged.
        encoder: A transformer on the Hugging Face hub, or its folder. `encoder_layer` counts from 1.
        earlier_weights: Of the text of each post up the branch, that of the post's own being 1.
        min_texts: Keep a word or n-gram only if so many posts have it.
    """

    features: Sequence[str] = FEATURES
    history: int = LONGEST_HISTORY
    vectors: str | None = None
    encoder: str | None = None
    encoder_layer: int | None = None
    rules: Sequence[StrPath] = ()
    earlier_weights: Sequence[float] = (0.4, 0.15, 0.06)
    min_texts: int = 2

    def __post_init__(self) -> None:
        for name in set(self.features) - set(FEATURES):
            raise ImpolitenessError(f"there is no feature group {name!r}; choose from {', '.join(FEATURES)}")
        if not (set(self.features) & set(OWN_TEXT) or self.vectors or self.encoder):
            raise ImpolitenessError(f"the features must include one of {', '.join(OWN_TEXT)}")
        if not 0 <= self.history <= LONGEST_HISTORY:
            raise ImpolitenessError(f"the history must be from 0 to {LONGEST_HISTORY} posts")
