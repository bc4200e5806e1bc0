from collections import Counter

import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.examples import failed_examples, unmark
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import shipped_books, shipped_lexicons
from spacy_impoliteness.text.reading import Reading

RULES = [(book, rule) for book in shipped_books() for rule in build_ruleset(book).rules]


@pytest.mark.parametrize(("book", "rule"), RULES, ids=[rule.info.id for _, rule in RULES])
def test_rule_passes_its_examples(book, rule):
    assert rule.match and rule.no_match
    assert rule.info.label in shipped_books()[book]["labels"]
    assert failed_examples(build_ruleset(book), rule, DEFAULT_PARSER) == []


def test_no_two_shipped_lists_share_a_name():
    names = Counter(name for source in shipped_lexicons() for name in check_file(*source).lists)
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("book", shipped_books())
def test_the_index_finds_what_every_rule_everywhere_finds(book):
    ruleset = build_ruleset(book)
    readings = [Reading(unmark(text)[0]) for _, rule in RULES for text in rule.match + rule.no_match]
    indexed = find_all(ruleset, readings, DEFAULT_PARSER)
    assert any(indexed)
    assert indexed == find_all(ruleset, readings, DEFAULT_PARSER, exhaustive=True)
