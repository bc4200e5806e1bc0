"""The baseline: what a spaCy user would glue together without this package."""

from collections.abc import Iterable

import enchant
import spacy
from empath import Empath
from spacy.matcher import DependencyMatcher
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from spacy_impoliteness.features.names import DEFAULT_EMPATH

_YOU = {"LOWER": "you", "DEP": "nsubj"}
_TONE = {"LOWER": {"IN": ["angry", "emotional", "rude", "aggressive", "sensitive", "hysterical", "hostile"]}}
_MANNER = {"LOWER": {"IN": ["nicer", "calm", "polite", "civil", "nicely", "politely", "calmly", "down"]}}
# For each construction, a head and its children.
_SHAPES = {
    "CRITICAL_STATEMENT": ({"LEMMA": "be"}, _YOU, _TONE),
    "SUGGESTION": ({"TAG": "VB"}, _YOU, {"TAG": "MD"}, _MANNER),
    "RHETORICAL_QUESTION": ({"LEMMA": "be"}, {"LOWER": "why"}, _YOU, _TONE),
    "DIRECTIVE": ({"TAG": "VB", "DEP": "ROOT"}, _MANNER),
    "SELF_CENTERING": ({"LEMMA": "take"}, {"LOWER": "i"}, {"DEP": "neg"}, {"LOWER": "seriously"}),
}


class StockRecipe:
    def __init__(self, with_features: bool) -> None:
        self.nlp = spacy.load("en_core_web_sm", exclude=["ner"])
        self.matcher = DependencyMatcher(self.nlp.vocab)
        for label, (head, *children) in _SHAPES.items():
            links = [
                {"LEFT_ID": "head", "REL_OP": ">", "RIGHT_ID": str(number), "RIGHT_ATTRS": child}
                for number, child in enumerate(children)
            ]
            self.matcher.add(label, [[{"RIGHT_ID": "head", "RIGHT_ATTRS": head}, *links]])
        self.with_features = with_features
        self.vader, self.empath, self.dictionary = (
            SentimentIntensityAnalyzer(),
            Empath(),
            enchant.Dict("en_US"),
        )

    def __call__(self, texts: Iterable[str]) -> None:
        for doc in self.nlp.pipe(texts):
            self.matcher(doc)
            if self.with_features:
                text = doc.text
                self.vader.polarity_scores(text)
                self.empath.analyze(text, categories=list(DEFAULT_EMPATH))
                sum(not self.dictionary.check(token.text) for token in doc if token.is_alpha)
