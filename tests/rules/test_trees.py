"""Trees and tagged patterns are matched a step at a time, and must find what spaCy finds in one go."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.matcher import DependencyMatcher, Matcher

from spacy_impoliteness.rules.alphabet import Alphabet
from spacy_impoliteness.rules.parses import Parse
from spacy_impoliteness.rules.syntax import PhraseParser
from spacy_impoliteness.rules.trees import OPERATORS, TaggedPattern, TreePattern, parsed_doc

PARSER = PhraseParser({})
ALPHABET = Alphabet([PARSER.parse("x y")])
tokens = st.sampled_from(["x", "y", "_"])


def doc_of(words, heads):
    deps = ["ROOT" if head == at else "dep" for at, head in enumerate(heads)]
    return parsed_doc(words, Parse(heads, deps, ["XX"] * len(words)), ALPHABET)


@st.composite
def docs(draw):
    words = draw(st.lists(st.sampled_from("xyz"), min_size=1, max_size=5))
    order = draw(st.permutations(range(len(words))))
    head_of = {at: draw(st.sampled_from(order[:rank] or [at])) for rank, at in enumerate(order)}
    return doc_of(words, [head_of[at] for at in range(len(words))])


def attributes(token):
    return {} if token == "_" else {"ORTH": token}


@settings(max_examples=300)
@given(docs(), tokens, st.lists(st.tuples(st.integers(0, 2), st.sampled_from(OPERATORS), tokens), max_size=3))
def test_a_tree_finds_what_dependency_matcher_finds(doc, first, links):
    tree, whole = {"n0": first}, [{"RIGHT_ID": "n0", "RIGHT_ATTRS": attributes(first)}]
    for place, (known, operator, token) in enumerate(links, 1):
        left, right = f"n{known % place}", f"n{place}"
        tree[f"{left} {operator} {right}"] = token
        whole.append(
            {"LEFT_ID": left, "REL_OP": operator, "RIGHT_ID": right, "RIGHT_ATTRS": attributes(token)}
        )
    matcher = DependencyMatcher(doc.vocab)
    matcher.add("whole", [whole])
    expected = {(min(found), max(found) + 1) for _, found in matcher(doc) if len(set(found)) == len(found)}
    assert TreePattern(tree, PARSER).find(doc) == sorted(expected)


@given(docs(), st.lists(st.tuples(tokens, st.sampled_from(["", "?", "*", "+"])), min_size=1, max_size=3))
def test_a_tagged_pattern_finds_what_matcher_finds(doc, steps):
    repeats = {"": "{1}", "?": "{0,1}", "*": "{0,4}", "+": "{1,4}"}
    matcher = Matcher(doc.vocab)
    matcher.add("whole", [[attributes(token) | {"OP": repeats[repeat]} for token, repeat in steps]])
    expected = {(start, end) for _, start, end in matcher(doc) if start < end}
    assert TaggedPattern(" ".join(map("".join, steps)), PARSER).find(doc) == sorted(expected)


@pytest.mark.parametrize("last", ["_", "y"])
def test_the_loosest_patterns_end_and_find_the_whole_sentence(last):
    doc = doc_of(["x"] * 49 + ["y"], [0] * 50)
    tree = (
        {"a": "x"}
        | {f"a .* n{number}": "_" for number in range(6)}
        | {"a .* z": "x" if last == "y" else last}
    )
    assert (0, 50) in TreePattern(tree, PARSER).find(doc)
    assert (21, 50) in TaggedPattern(f"x+ {'_* ' * 6}{last}", PARSER).find(doc)


def test_a_loose_tree_finds_a_token_that_an_earlier_gap_could_take():
    doc = doc_of(["x"] + ["z"] * 48 + ["y"], [0] * 50)
    tree = {"a": "x"} | {f"a .* n{number}": "_" for number in range(4)} | {"a .* z": "y"}
    assert TreePattern(tree, PARSER).find(doc) == [(0, 50)]
