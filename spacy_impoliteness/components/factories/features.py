"""The factory and getters of the feature component."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_impoliteness.features.names import DEFAULT_DICTIONARY, DEFAULT_EMPATH

FEATURES = "impoliteness_features"


@Language.factory(
    FEATURES,
    assigns=["doc.spans"],
    default_config={
        "empath": list(DEFAULT_EMPATH),
        "dictionary": DEFAULT_DICTIONARY,
        "word_lists": [],
        "parser": None,
    },
)
def make_features(
    nlp: Language,
    name: str,
    empath: str | list[str],
    dictionary: str | list[str],
    word_lists: str | list[str],
    parser: str | None,
) -> Any:
    from spacy_impoliteness.components.base import is_being_loaded
    from spacy_impoliteness.components.feature_component import FeatureComponent
    from spacy_impoliteness.components.parse_notice import notice_for

    component = FeatureComponent(nlp.vocab, empath, dictionary, word_lists, parser, notice_for(nlp))
    if not is_being_loaded():
        component.initialize()
    return component


def features_of(doclike: Doc | Span) -> dict[str, float]:
    from spacy_impoliteness.components.feature_values import values_of

    return values_of(doclike)


for _kind in (Doc, Span):
    _kind.set_extension(FEATURES, getter=features_of, force=True)
