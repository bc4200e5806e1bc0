import pandas as pd
import yaml

from recipes.precision import FORMULAE, TONE, Tally, fields, tally, with_fields
from spacy_impoliteness.rules.build import build_ruleset

FILE = """rules:
  - id: mine.one
    certainty: likely
    precision: 0.99
    measured_on: 7
    description: The first.  # A comment.

  - id: mine.one.more
    certainty: likely
    description: The second.
"""


def test_only_the_named_rule_is_rewritten():
    edited = with_fields(FILE, "mine.one", {"certainty": "possible"})
    first, second = yaml.safe_load(edited)["rules"]
    assert first == {"id": "mine.one", "certainty": "possible", "description": "The first."}
    assert second == yaml.safe_load(FILE)["rules"][1]
    assert "# A comment." in edited


def test_certainty_follows_precision():
    assert fields(FORMULAE, Tally(20, 16, 16)) == {
        "certainty": "likely",
        "precision": "0.80",
        "measured_on": "20",
    }
    assert fields(FORMULAE, Tally(20, 12, 12))["certainty"] == "possible"
    assert fields(FORMULAE, Tally(2, 2, 2)) == {"certainty": "possible"}
    assert fields(TONE, Tally(20, 20, 5))["certainty"] == "possible"


def test_the_teacher_cannot_outweigh_the_labels():
    assert Tally(30, 30, 30).plus(Tally(1000, 500, 0), most=10) == Tally(40, 35, 30)


def test_a_formula_is_right_only_with_its_own_label():
    rows = pd.DataFrame(
        {"text": ["Shut up.", "Oh, shut up!", "He told me to shut up."], "SILENCER": [1, 0, 1]}
    )
    tallies = tally(build_ruleset(FORMULAE), rows)
    assert {rule.info.id: counted for rule, counted in tallies.items()} == {
        "formulae.silencer.shut_up": (2, 1, 1)
    }
