import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.checking import check_rules
from spacy_impoliteness.rules.examples import unmark
from spacy_impoliteness.rules.finder import find_all, find_matches, warm_up
from spacy_impoliteness.rules.parses import DEFAULT_PARSER, load_parser
from spacy_impoliteness.rules.ruleset import RuleSet
from spacy_impoliteness.rules.schema import check_file
from spacy_impoliteness.rules.sources import shipped_books, shipped_lexicons, shipped_sources
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.resources import LEXICONS, PATTERNS

RULES = [(book, rule) for book in shipped_books() for rule in build_ruleset(book).rules]


@pytest.mark.parametrize("book", shipped_books())
def test_every_pattern_and_cue_has_an_example_of_its_own_that_holds(book):
    result = check_rules(components=[book])
    assert result.rules and result.failures + result.notes == []
    assert {rule.info.label for rule in build_ruleset(book).rules} <= set(shipped_books()[book]["labels"])


def test_check_takes_each_shipped_file_and_a_copy_of_one(tmp_path):
    copy = shutil.copy(PATTERNS / "impoliteness_questions" / "marked.yaml", tmp_path)
    for paths in ([PATTERNS, LEXICONS], [Path(copy)]):
        result = check_rules(paths, ["impoliteness_questions"])
        assert result.rules and not result.failures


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
    matches = find_matches(ruleset, readings, DEFAULT_PARSER)
    assert indexed == [ruleset.resolve([m.finding for m in found if not m.objections]) for found in matches]


def uncompiled(book):
    return RuleSet(book, shipped_books()[book], shipped_sources(book))


def found_in(ruleset, text):
    return [(rule.info.id, *span) for rule, *span in find_all(ruleset, [Reading(text)], DEFAULT_PARSER)[0]]


TONE = [unmark(text)[0] for book, rule in RULES if book == "tone_policing" for text in rule.match]


def test_threads_find_the_same_and_leave_no_words_with_the_parser():
    texts = [f"{text[:-1]} zq{number}x." for number, text in enumerate(TONE)]
    ruleset, known = uncompiled("tone_policing"), len(load_parser(DEFAULT_PARSER).vocab.strings)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(lambda text: found_in(ruleset, text), texts))
    finally:
        sys.setswitchinterval(interval)
    assert any(found) and found == [found_in(build_ruleset("tone_policing"), text) for text in texts]
    assert len(load_parser(DEFAULT_PARSER).vocab.strings) == known


def test_nothing_compiles_after_a_warm_up(monkeypatch):
    warm_up(ruleset := uncompiled("tone_policing"), DEFAULT_PARSER)
    for name in ("alphabet.re", "trees.DependencyMatcher", "parses.spacy"):
        monkeypatch.setattr(f"spacy_impoliteness.rules.{name}", None)
    assert all(found_in(ruleset, text) for text in TONE)
