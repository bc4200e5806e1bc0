"""A user's file or `disable` list may name anything that version 0.1 shipped. Never rewrite the names."""

import json
from pathlib import Path

import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.sources import Source, shipped_books
from spacy_impoliteness.rules.syntax import PhraseParser

RELEASED = json.loads((Path(__file__).parent / "released_names.json").read_text())


@pytest.mark.parametrize("book", RELEASED["ids"])
def test_each_id_can_still_be_disabled(book):
    rules, retired = build_ruleset(book).rules, shipped_books()[book].get("retired", [])
    unknown = [id_ for id_ in RELEASED["ids"][book] if not any(rule.is_named_by(id_) for rule in rules)]
    assert sorted(unknown) == sorted(retired)


def test_each_word_list_can_still_be_named():
    lists = build_ruleset("tone_policing").lists
    assert [name for name in RELEASED["lists"] if name not in lists] == []
    parser = PhraseParser(lists)
    assert all(map(parser.word_list, RELEASED["lists"]))


@pytest.mark.parametrize("book", RELEASED["guards"])
def test_each_guard_can_still_be_ignored(book):
    rule = {
        "id": "mine",
        "label": "MINE",
        "description": "Mine.",
        "phrase": "a",
        "ignore": RELEASED["guards"][book],
    }
    assert build_ruleset(book, [Source("mine", [rule])]).rules[0].info.id == "mine"
