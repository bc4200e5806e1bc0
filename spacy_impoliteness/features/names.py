"""The fixed names of the features, and what a count is made of."""

from typing import NamedTuple

GROUPS = ("style", "sentiment", "lexicons", "rules")

STYLE = (
    "words",
    "capital_words",
    "question_marks",
    "exclamation_marks",
    "second_person",
    "urls",
    "hashtags",
    "mentions",
)
SENTIMENT = ("vader_negative", "vader_neutral", "vader_positive", "vader_compound")
POLITENESS = (
    "politeness_thanks",
    "politeness_please",
    "politeness_apology",
    "politeness_hedges",
    "politeness_deference",
)
# Each of these counts the matches of the word list of the same name.
LISTED = ("second_person", "toxic_words", *POLITENESS)
NON_ENGLISH = "non_english_words"

DEFAULT_DICTIONARY = "pyspellchecker"
DEFAULT_EMPATH = (
    "hate",
    "aggression",
    "dispute",
    "swearing_terms",
    "ridicule",
    "exasperation",
    "fight",
    "politeness",
    "disgust",
    "rage",
    "warmth",
    "sadness",
    "shame",
    "negative_emotion",
    "positive_emotion",
)
RULE_PREFIXES = {
    "tone_policing": "tone",
    "impoliteness_formulae": "formula",
    "impoliteness_questions": "question_form",
}


class Hit(NamedTuple):
    """`reading.words[start:end]` add one to the feature `name`."""

    start: int
    end: int
    name: str


def rule_feature(book: str, label: str) -> str:
    """The feature that counts a label's spans."""
    return f"{RULE_PREFIXES.get(book, book)}_{label.lower()}"
