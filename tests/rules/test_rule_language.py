import contextlib
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.errors import RuleError
from spacy_impoliteness.rules.build import build_ruleset, build_rulesets
from spacy_impoliteness.rules.finder import find_all, find_matches
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.rules.ruleset import RuleSet
from spacy_impoliteness.rules.sources import Source, read_sources
from spacy_impoliteness.text.reading import Reading

BOOK = {"span": "match", "guards": [], "labels": {}}
RULE = {"id": "mine.test", "label": "MINE", "description": "A test."}
CLAUSE = {"verb": "is", "verb > subject": "_:csubj"}
HEAD = "- id: mine.test\n  label: DIRECTIVE\n  description: A test.\n"


def compiled(**fields):
    return RuleSet("mine", BOOK, [Source("test", {"pet": ["cat", "guinea pig"], "rules": [RULE | fields]})])


def spans(ruleset, text, **options):
    reading = Reading(text)
    [findings] = find_all(ruleset, [reading], DEFAULT_PARSER, **options)
    return [text[slice(*reading.char_range(start, end))] for _, start, end in findings]


@pytest.mark.parametrize(
    ("fields", "text", "expected"),
    [
        ({"phrase": "my $pet"}, "My CAT, my guinea-pig, my dog", ["My CAT", "my guinea-pig"]),
        ({"phrase": "a big* cat"}, "a cat, a big big cat", ["a cat", "a big big cat"]),
        ({"phrase": "a _{1,2} cat"}, "a cat; a fat cat; a, fat cat", ["a fat cat"]),
        ({"phrase": "a ~ cat"}, "a, cat", ["a, cat"]),
        ({"phrase": "my ~* cat"}, "Oh my. Cat!", []),
        ({"phrase": "^ cat _"}, "cat a cat b, cat c", ["cat a", "cat c"]),
        ({"phrase": "^^ cat _"}, "cat a, cat b", ["cat a"]),
        ({"phrase": "^ cat"}, "@sam CAT, @sam Cat, ask @sam cat", ["CAT", "Cat"]),
        ({"phrase": "^^ <mention>? cat"}, "@sam CAT, @sam cat", ["CAT"]),
        ({"phrase": "<mention> naps"}, "@sam naps", ["@sam naps"]),
        ({"phrase": "_ cat <end>"}, "a cat, b cat naps, c cat", ["a cat", "c cat"]),
        ({"phrase": "_ cat <stop>"}, "a cat, b cat!", ["b cat"]),
        ({"phrase": "_ cat !(food | flap)"}, "a cat flap, b cat", ["b cat"]),
        ({"phrase": "_ cat &food"}, "a cat food, b cat", ["a cat"]),
        ({"phrase": "-(my | the old) cat _"}, "my cat a, the old cat b, old cat c", ["cat c"]),
        ({"phrase": "my [cat] naps"}, "my cat naps", ["cat"]),
        ({"phrase": "don't <number> <?>"}, "Do not 42?", ["Do not 42?"]),
        ({"phrase": "cat", "when": "<?>", "unless": "dog"}, "cat. CAT? Cat or dog?", ["CAT"]),
        ({"phrase": ["my cat", "my cat naps"]}, "my cat naps", ["my cat naps"]),
        ({"phrase": "muppet"}, "muuuppet mupp3t m*ppet", ["muuuppet", "mupp3t", "m*ppet"]),
        ({"tagged": "a _/JJ+ $pet"}, "I saw a cat and a small old cat.", ["a small old cat"]),
        (
            {"tree": {"v": "sleeps", "v > s": "$pet:nsubj"}},
            "The cat next door sleeps.",
            ["cat next door sleeps"],
        ),
        ({"tree": {"v": "sleeps", "v > s": "$pet:nsubj"}}, "The dog sleeps near the cat.", []),
        ({"tree": {"v": "sleeps", "v !> s": "dog:nsubj"}}, "The dog sleeps. The cat SLEEPS.", ["SLEEPS"]),
        ({"phrase": "is odd", "unless_tree": CLAUSE}, "Feeding the cat is odd. The cat IS odd.", ["IS odd"]),
        ({"phrase": "odd", "unless_tree": CLAUSE}, "Feeding the cat is odd.", ["odd"]),
        ({"tree": {"v": "is", "v > q": "odd"}, "unless_tree": CLAUSE}, "Feeding the cat is odd.", []),
    ],
)
def test_patterns(fields, text, expected):
    assert spans(compiled(**fields), text) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEAD + "  phrase: $negatr", "rule mine.test: there is no word list $negatr (did you mean negator"),
        (HEAD + "  phrase: (a b", "rule mine.test: '(' is never closed"),
        (HEAD + "  phrase: a |", "rule mine.test: a phrase, or one side of a '|', is empty"),
        (HEAD + "  phrase: a{3,1}", "is not a repeat"),
        (HEAD + "  phrase: ((a*)*)* b", "too loose"),
        (HEAD + "  phrase: (_ | _ _){20} x", "too loose"),
        (HEAD + "  phrase: ((_ | ~ _ | the){4}){4} x", "too loose"),
        (HEAD + "  phrase: (so | so so | so+){12} x", "too loose"),
        (HEAD + "  phrase: x -(a b?) c", "fixed number of words"),
        (HEAD + "  phrase: a?", "must take at least one word"),
        (HEAD + "  phrases: a", "unknown key 'phrases' (did you mean phrase"),
        (HEAD + "  phrase: a\n  phrase: b", "'phrase' stands twice"),
        (HEAD + "  phrase: a\n  certainty: sure", "likely or possible"),
        (HEAD + "  phrase: a\n  ignore: [negaton]", "no guard 'negaton'"),
        (HEAD + "  phrase: a\n  match: [[a]]", "put quotes around"),
        (HEAD + "  tree: {a: cat, b > c: dog}", "must join an earlier node"),
        (HEAD + "  tree: {a: 'cat:nsubjj'}", "no dependency or tag 'nsubjj'"),
        (HEAD + "  tree: {a: '_:nsubj'}", "must name at least one word"),
        (HEAD + "  tree: {a: cat, a !> b: dog, b > c: _}", "must be absent"),
        (HEAD + "  phrase: a\n  precision: 0.8", "needs 'measured_on'"),
        (HEAD + "  phrase: a\n  precision: 80\n  measured_on: 9", "a share from 0 to 1"),
        (HEAD + "  phrase: a\n  component: tone_policng", "did you mean tone_policing"),
        (HEAD + "  phrase: a\n  component: My Own", "can't be named 'My Own'"),
        ("component: mine\nwords: [a]", "no rule is for the component 'mine'"),
        ("disable: [DIRECTVE]", "can't disable 'DIRECTVE'"),
        ("guards: {negation: [{no_match: a}]}", "cue 1 must be a mapping with a phrase"),
        (HEAD, "needs a 'phrase'"),
        (2 * (HEAD + "  phrase: a\n"), "already used"),
        (HEAD.replace("DIRECTIVE", "DIRECTVE") + "  phrase: a", "is new (did you mean DIRECTIVE"),
        ("loop: [a $loop]", "contains itself"),
        ("version: 2\nrules: []", "format version 1, not 2"),
        ("guards: {negaton: [{before: a}]}", "no guard 'negaton'"),
        ("a: [b", "not valid YAML"),
        ("[" * 500_000, "not valid YAML"),
        ("", "expected a list of rules"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_faulty_file_names_the_file_and_the_cause(content, cause, tmp_path):
    path = tmp_path / "faulty.yaml"
    path.write_text(content)
    with pytest.raises(RuleError, match=rf"(?s)faulty\.yaml.*{re.escape(cause)}"):
        build_rulesets(["tone_policing"], read_sources(path))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(encoding, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(HEAD + "  phrase: [no, on café]", encoding=encoding, newline="\r\n")
    assert spans(build_ruleset("tone_policing", read_sources(path)), "On cafe. No.") == ["On cafe", "No"]


def test_a_list_and_a_guard_can_be_extended():
    rules = [RULE | {"phrase": "$wh_word now"}]
    mine = {"wh_word": ["whither"], "guards": {"reported_speech": [{"before": "quoth he"}]}, "rules": rules}
    ruleset = build_ruleset("tone_policing", [Source("mine", mine)])
    assert spans(ruleset, "Whither now. Why now. Quoth he why now.") == ["Whither now", "Why now"]


def test_a_negator_that_a_phrase_forbids_is_not_one_that_it_spells_out():
    rules = [RULE | {"phrase": "you _{0,3} like !not cats"}]
    ruleset = build_ruleset("tone_policing", [Source("mine", rules)])
    assert spans(ruleset, "You do not like cats. You do like cats.") == ["You do like cats"]


def test_a_cue_may_stand_in_a_sentence_nearby():
    mine = {"guards": {"negation": [{"nearby": "^^ rule <number>"}]}, "rules": [RULE | {"phrase": "cat _"}]}
    text = "Cat a. Cat b. Cat c. Rule 2 applies. Cat d. Cat e. Cat f."
    assert spans(build_ruleset("tone_policing", [Source("mine", mine)]), text) == ["Cat a", "Cat f"]


def test_a_rejecting_tree_is_off_with_no_parser_and_parses_only_what_matched():
    ruleset = compiled(phrase="is odd", unless_tree=CLAUSE | {"subject > what": "cat"})
    assert find_all(ruleset, [Reading("Feeding the cat is odd.")], None) != [[]]
    _, candidates = ruleset.search(Reading("Feeding the cat is fun. This is odd. Feeding the cat is odd."))
    assert [candidate.words for candidate in candidates] == [("feeding", "the", "cat", "is", "odd", "<.>")]


def test_each_match_names_its_pattern_and_its_objections():
    ruleset = compiled(phrase=["my cat", "cat naps", "dog"], unless=["never", "dog"])
    [matches] = find_matches(ruleset, [Reading("My cat naps. A dog.")], None)
    found = [(match.pattern.name, [objection.name for objection in match.objections]) for match in matches]
    assert found == [("phrase 1", []), ("phrase 2", []), ("phrase 3", ["unless 2"])]


def test_a_label_yields_to_another_even_if_that_is_disabled():
    book = BOOK | {"labels": {"MINE": {"yields_to": ["OTHER"]}}}
    rules = [RULE | {"phrase": "cat"}, RULE | {"id": "other", "label": "OTHER", "phrase": "my cat"}]
    assert spans(RuleSet("mine", book, [Source("test", rules)]), "my cat, a CAT") == ["my cat", "CAT"]
    assert spans(RuleSet("mine", book, [Source("test", rules)], ["OTHER"]), "my cat, a CAT") == ["CAT"]


@pytest.mark.parametrize("entry", ["mine", "mine.test", "old", "old.name", "MINE"])
def test_disable_takes_a_prefix_a_former_id_or_a_label(entry):
    rules = [RULE | {"id": "mine.test.part", "phrase": "cat", "formerly": "old.name"}]
    assert RuleSet("mine", BOOK, [Source("test", rules)], [entry]).rules == []
    assert RuleSet("mine", BOOK | {"retired": ["gone.rule"]}, [Source("test", rules)], ["gone"]).rules != []


def test_the_digest_follows_patterns_and_not_wording():
    digests = [
        compiled(**fields).digest
        for fields in ({"phrase": "a"}, {"phrase": "a", "match": "a"}, {"phrase": "b"})
    ]
    assert digests[0] == digests[1] != digests[2]


PIECES = "a b cat $pet $none ( ) [ ] | ? * + {0,2} {9} _ ~ ^ ^^ <end> <?> , ! & - 's $ { \\ é".split()  # noqa: SIM905
soups = st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join)
phrases = st.recursive(
    st.sampled_from(["a", "b", "$pet", "_", "^", "<end>", ","]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} {}", "({} | {})", "({})? {}", "{} !({})", "{} &({})", "[{}] {}"]),
        inner,
        inner,
    ),
    max_leaves=6,
)
sentences = st.lists(st.sampled_from(["a", "b", "cat", "guinea pig", "dog", ",", "?"]), max_size=10).map(
    " ".join
)


@settings(max_examples=400)
@given(soups | phrases | st.text(max_size=12), sentences)
def test_any_phrase_is_refused_clearly_or_finds_the_same_with_the_index(phrase, text):
    try:
        ruleset = compiled(phrase=phrase)
    except RuleError as error:
        assert "rule mine.test" in str(error)
    else:
        assert spans(ruleset, text) == spans(ruleset, text, exhaustive=True)


KEYS = st.sampled_from(
    [
        *RULE,
        "phrase",
        "tree",
        "tagged",
        "when",
        "unless_tree",
        "precision",
        "component",
        "disable",
        "ignore",
        "rules",
        "guards",
        "version",
        "a > b",
        "a",
    ]
)
values = st.recursive(
    soups, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=5
)


@settings(max_examples=300)
@given(values | st.dictionaries(KEYS, values, max_size=2).map(lambda fields: [RULE | fields]))
def test_any_file_compiles_or_raises_a_rule_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzz.yaml"
    path.write_text(yaml.safe_dump(content))
    with contextlib.suppress(RuleError):
        ruleset = RuleSet("mine", BOOK, read_sources(path))
        assert all(span in "a b cat?" for span in spans(ruleset, "a b cat?"))


def test_a_muted_label_and_its_removed_rules_have_different_digests():
    book = "impoliteness_questions"
    ids = [rule.info.id for rule in build_ruleset(book).rules if rule.info.label == "WH"]
    assert build_ruleset(book, disable=["WH"]).digest != build_ruleset(book, disable=ids).digest
