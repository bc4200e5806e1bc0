"""A feature for each word list, so that a word that training never met scores like its fellows."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from spacy_impoliteness.models.groups.ngrams import WordGroup, identity_masks
from spacy_impoliteness.models.matrices import keys_of
from spacy_impoliteness.rules.ruleset import merge_lists
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import Source, shipped_lexicons
from spacy_impoliteness.rules.syntax import PhraseParser, single_words
from spacy_impoliteness.text.cache import WordCache
from spacy_impoliteness.text.resources import LEXICONS, read_shipped


class ListedWords(WordGroup):
    """`scope` is "topics", or "lexicons" for all lists. `lists` names those that hold each word."""

    kind = "lists"

    @classmethod
    def current(cls, scope: str, masks: dict[str, str], sources: Sequence[Source] = ()) -> ListedWords:
        lists = {
            **read_shipped(LEXICONS / "scorer" / "topics.yaml"),
            "topic_identity": list(identity_masks()),
        }
        if scope == "lexicons":
            lists |= merge_lists(check_file(*source) for source in (*sources, *shipped_lexicons()))
        parser = PhraseParser(lists)
        by_word: dict[str, list[str]] = {}
        for name in lists:
            for word in sorted(single_words(parser.word_list(name))):
                by_word.setdefault(word, []).append(name)
        return cls(masks=masks, scope=scope, lists=by_word)

    def write(self, folder: Path, live: bool) -> dict[str, Any]:
        return super().write(folder, live) | {"scope": self.settings["scope"]}

    @classmethod
    def read(cls, folder: Path, settings: dict[str, Any], live: bool) -> ListedWords:
        return _shipped(settings["scope"], bool(settings["masks"])) if live else cls(**settings)

    @cached_property
    def _keys_of_word(self) -> Callable[[str], bytes]:
        lists = self.settings["lists"]
        return WordCache(lambda word: keys_of(lists.get(word, ())).tobytes()).__getitem__


@cache
def _shipped(scope: str, is_masked: bool) -> ListedWords:
    return ListedWords.current(scope, identity_masks() if is_masked else {})
