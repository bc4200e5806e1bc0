import random

import pytest

from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.examples import unmark
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.sources import Source, shipped_books
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.training.plan import identity_masks

FORMULAE = "impoliteness_formulae"
GROUPS = ["women", "Muslims", "immigrants", "gay people", "trans folks", "Black women", "disabled people"]


def spans(book, text, sources=()):
    reading = Reading(text)
    findings = find_all(build_ruleset(book, sources), [reading], None)[0]
    return [(rule.info.label, text[slice(*reading.char_range(start, end))]) for rule, start, end in findings]


@pytest.mark.parametrize(
    ("book", "text", "expected"),
    [
        ("tone_policing", "CALM. DOWN.", [("DIRECTIVE", "CALM. DOWN")]),
        (FORMULAE, "I said no. Shut. The. Hell. Up", [("SILENCER", "Shut. The. Hell. Up")]),
        (FORMULAE, "Grow! Up!", [("CONDESCENSION", "Grow! Up")]),
        (FORMULAE, "go 👏 away", [("DISMISSAL", "go 👏 away")]),
        (FORMULAE, 'He wrote "Shut. Up." on it.', []),
        (FORMULAE, "The door was shut. Up went the flag.", []),
        ("tone_policing", "The sea is calm. Down.", []),
    ],
)
def test_a_run_of_single_words_is_a_sentence(book, text, expected):
    assert spans(book, text) == expected


@pytest.mark.parametrize("book", shipped_books())
def test_no_group_changes_a_label_wherever_it_stands(book):
    chance = random.Random(0)
    for rule in build_ruleset(book).rules:
        for example in (*rule.match, *rule.no_match):
            words = unmark(example)[0].split()
            at = chance.randrange(len(words) + 1)
            texts = [" ".join([*words[:at], "the", group, *words[at:]]) for group in GROUPS]
            assert len({tuple(label for label, _ in spans(book, text)) for text in texts}) == 1, texts[0]


def test_a_span_holds_the_whole_name_of_a_group():
    assert spans(FORMULAE, "So many clueless gay people.") == [("THIRD_PERSON_INSULT", "clueless gay people")]


def test_a_phrase_that_names_a_group_sees_every_word():
    rule = {"id": "mine", "label": "INSULT", "description": "Mine.", "phrase": "(gay | deaf) people like you"}
    found = spans(FORMULAE, "Ask gay people like you.", [Source("mine.yaml", [rule])])
    assert found == [("INSULT", "gay people like you")]


def test_the_rules_know_every_group_that_the_scorer_masks():
    lists = build_ruleset(FORMULAE).lists
    known = {*lists["group_attribute"], *lists["group_noun"]}
    assert {word for word, mask in identity_masks().items() if mask != "culture"} <= known
