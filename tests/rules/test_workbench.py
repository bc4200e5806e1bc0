import random

import pandas as pd
import pytest
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.workbench.community import suggest_from_corpus
from spacy_impoliteness.workbench.concordance import find

TEXTS = [
    "But what about the BUSES? And what about your trams?",
    "[deleted]",
    "She said: what about the buses",
    "The old tram is slow.\x1b[2J. Calm down.",
]
WHATABOUT = """
component: derailing
disable: [DIRECTIVE]
rules:
  - {id: whatabout, label: WHATABOUTISM, description: Deflects., phrase: [so what, what about _ _]}
"""


@pytest.fixture
def corpus(tmp_path):
    pd.DataFrame({"id": list("abcd"), "body": TEXTS}).to_csv(tmp_path / "corpus.csv", index=False)
    return tmp_path / "corpus.csv"


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "mine.yaml").write_text(WHATABOUT)
    return tmp_path / "mine.yaml"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def test_a_phrase_gives_every_use_with_its_gaps(corpus):
    hits = find("what about _ _", corpus)
    assert list(hits) == ["id", "left", "match", "right", "start", "end", "_", "_ #2"]
    assert hits.iloc[0].tolist() == [
        "a",
        "But ",
        "what about the BUSES",
        "? And what about your trams?",
        4,
        24,
        "the",
        "buses",
    ]
    assert hits["id"].tolist() == ["a", "a", "c"]


def test_any_form_of_corpus_gives_the_same_hits(corpus):
    frame = pd.read_csv(corpus)
    for given in (str(corpus), [corpus], frame, frame["body"], [*TEXTS, None], iter(TEXTS)):
        assert find("[what about] _", given)["_"].tolist() == ["the", "your", "the"]
    assert find("tram", frame.set_index("id")["body"])["id"].tolist() == ["d"]
    assert find("ferry", frame).empty


def test_a_tree_and_a_tagged_pattern():
    hits = find("verb: is; verb > who: _:nsubj; verb ; before: _", ["The tram outside is slow."])
    assert hits[["match", "verb > who: _:nsubj"]].to_numpy().tolist() == [["tram outside is", "tram"]]
    assert find("_/JJ tram", TEXTS)["match"].tolist() == ["old tram"]
    with pytest.raises(ImpolitenessError, match="needs a parser"):
        find("verb: is", TEXTS, parser=None)


@pytest.mark.parametrize("name", ["whatabout", "WHATABOUTISM"])
def test_a_rule_keeps_its_guards_and_names_its_pattern(name, corpus, rules):
    hits = find(name, corpus, rules=rules)
    assert hits[["id", "rule", "pattern"]].to_numpy().tolist() == [["a", "whatabout", "phrase 2"]] * 2


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [("tone.directve", "no rule has the id"), ("(a", "the pattern: '.' is never closed"), ("", "empty")],
)
def test_a_faulty_pattern_names_the_cause(pattern, cause):
    with pytest.raises(ImpolitenessError, match=cause):
        find(pattern, TEXTS)


def test_a_limit_stops_reading_and_a_sample_is_drawn_from_all():
    assert len(find("tram", iter(lambda: "a tram", None), limit=3)) == 3
    first, again, other = (
        find("tram", ["tram"] * 1000, sample=9, seed=seed)["id"].tolist() for seed in (1, 1, 2)
    )
    assert first == again == sorted(set(first)) != other and len(first) == 9 and first[-1] > 500


def test_the_command_counts_all_and_shows_some(corpus):
    output = run("find", "what about _", corpus, "-n", 1)
    assert output.count("[what about") == 1
    assert "Hits: 3, in 2 of 3 texts." in output and "the (2) | your (1)" in output
    assert "\x1b" not in run("find", "slow", corpus, "--sample", 5)


def test_diff_shows_gains_losses_and_changes(corpus, rules, tmp_path):
    output = run("rules", "diff", corpus, "--rules", rules)
    assert (
        "derailing: 2 gained, 0 lost, 0 changed. Texts with a finding: 0 before and 1 after, of 3." in output
    )
    assert "tone_policing: 0 gained, 1 lost" in output and "[Calm down]" in output
    assert "impoliteness_formulae" not in output
    (shorter := tmp_path / "shorter.yaml").write_text(WHATABOUT.replace("_ _", "the"))
    assert "derailing: 0 gained, 1 lost, 1 changed" in run(
        "rules", "diff", corpus, "--rules", shorter, "--before", rules
    )
    assert "touches no rule" in run("rules", "diff", corpus, "--rules", rules, "--before", rules)


def comments(names):
    draw = random.Random(0).choice
    frames = {
        ("you absolute {} !", "only a {} would say so", "that {} lied again"): names,
        ("eat the {} first", "a warm {} with jam", "i baked one {} today"): ["scone", "bun", "crumpet"],
        ("the {} was late", "we took a {} home", "each {} stops here"): ["bus", "tram", "train"],
    }
    return [draw(frame).format(draw(words)) for frame, words in frames.items() for _ in range(600)]


def test_a_communitys_code_word_is_found():
    names = ["idiot", "moron", "fool"]
    community, neutral = comments([*names, "crumpet"]), comments(names)
    found = suggest_from_corpus(["Idiot", "moron", "unheard"], community, count=2)
    assert [word for word, _, _ in found.words] == ["fool", "crumpet"] and found.without_vector == ["unheard"]
    assert suggest_from_corpus(["idiot", "moron"], community, neutral).words[0].word == "crumpet"
    with pytest.raises(ImpolitenessError, match="no seed is one word that the corpus uses"):
        suggest_from_corpus("idiot", [])


def test_suggest_reads_files(tmp_path):
    (path := tmp_path / "comments.txt").write_text("\n".join(comments(["idiot", "fool"])))
    assert run("rules", "suggest", "idiot", "--corpus", path, "-n", 1).startswith("fool\t")
