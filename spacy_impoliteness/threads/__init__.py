"""Tags the discursive moves of a discussion as it unfolds, after Zakharov et al. (2021)."""

from spacy_impoliteness.threads.posts import Post
from spacy_impoliteness.threads.scheme import CATEGORIES, TAGS
from spacy_impoliteness.threads.tagger import Tagged, ThreadTagger
from spacy_impoliteness.threads.turns import Evidence

__all__ = ["CATEGORIES", "TAGS", "Evidence", "Post", "Tagged", "ThreadTagger"]
