"""What a user's file can carry: a component of its own, and rules to turn off."""

import json

import pytest

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.build import all_components, build_ruleset, build_rulesets
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.sources import read_sources, shipped_books
from spacy_impoliteness.text.reading import Reading

DERAILING = """
component: derailing
negator: [scarcely]
insult_noun: [teapot]
guards:
  sincere: [{before: "honestly ,"}]
  reported_speech: [{before: quoth he}]
rules:
  - id: derailing.what_about
    label: WHATABOUTISM
    description: Deflects.
    phrase: what about (the | $insult_noun)
"""


@pytest.fixture
def sources(tmp_path):
    def read(content):
        (tmp_path / "mine.yaml").write_text(content)
        return read_sources(tmp_path)

    return read


def labels(ruleset, text):
    return [finding.rule.info.label for finding in find_all(ruleset, [Reading(text)], None)[0]]


def test_a_component_has_its_own_labels_lists_and_guards(sources):
    mine = sources(DERAILING)
    rulesets = build_rulesets(all_components(mine), mine)
    derailing = rulesets.pop("derailing")
    assert list(derailing.book["labels"]) == ["WHATABOUTISM"]
    assert labels(derailing, "What about teapot? What about the cost?") == ["WHATABOUTISM"] * 2
    assert labels(derailing, "Honestly, what about the cost? Quoth he what about the cost?") == []
    assert rulesets == {name: build_ruleset(name) for name in shipped_books()}


def test_one_rule_can_name_a_component_and_borrow_a_shipped_label(sources):
    mine = sources("- {id: mine, label: INSULT, component: crockery, description: Mine., phrase: teapot}")
    assert labels(build_ruleset("crockery", mine), "You teapot") == ["INSULT"]
    assert (
        build_ruleset("impoliteness_formulae", mine).digest == build_ruleset("impoliteness_formulae").digest
    )


@pytest.mark.parametrize("rest", ["", DERAILING])
def test_a_file_turns_rules_off_in_any_component(sources, rest):
    mine = sources("disable: [DIRECTIVE, formulae.silencer]" + rest)
    assert labels(build_ruleset("tone_policing"), "Calm down.") == ["DIRECTIVE"]
    assert labels(build_ruleset("tone_policing", mine), "Calm down.") == []
    assert labels(build_ruleset("impoliteness_formulae", mine), "Shut up, you teapot.") == []


def test_a_rule_may_not_leave_its_files_component(sources):
    with pytest.raises(RuleError, match="it is for tone_policing, in a file for derailing"):
        sources(DERAILING.replace("label:", "component: tone_policing\n    label:"))


def test_stored_sources_hold_no_folder(sources, tmp_path):
    stored = json.dumps(build_ruleset("derailing", sources(DERAILING)).sources)
    assert "mine.yaml" in stored and tmp_path.name not in stored
