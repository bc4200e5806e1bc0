import pickle
import shutil

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.storage import shipped_folder
from spacy_impoliteness.names import FEATURES, FORMULAE, SPANS, TONE

KIND = "What a lovely walk that was, and thank you for the map. "
TEXTS = ["The bus was late. You are an idiot.", "", "Lovely weather.", "Calm down. Shut up, you fool!"]


def seen(doc):
    return [
        (span.text, span.label_, span._.impoliteness_score, span.id_, span._.impoliteness_rule)
        for span in doc._.impoliteness_spans
    ]


def labels(doc):
    return [span.label_ for span in doc._.impoliteness_spans]


@pytest.fixture(scope="module", params=["light", "accurate"])
def nlp(request):
    return spacy_impoliteness.load(SPANS, tier=request.param)


@pytest.fixture(scope="module")
def light():
    return spacy_impoliteness.load(SPANS)


def test_a_span_has_its_clause_probability_and_rule(nlp):
    doc = nlp(TEXTS[0])
    [span] = doc._.impoliteness_spans
    assert (span.text, span.label_, span._.impoliteness_rule.label) == (
        "You are an idiot",
        "INSULT",
        "INSULT",
    )
    assert 0.8 < span._.impoliteness_score < 1
    assert [sentence._.impoliteness_score for sentence in doc.sents] == [None, span._.impoliteness_score]
    assert [len(sentence._.impoliteness_spans) for sentence in doc.sents] == [0, 1]
    assert list(doc.spans) == [SPANS]


def test_it_finds_what_no_rule_names():
    nlp = spacy_impoliteness.load([FORMULAE, SPANS], disable=["formulae"])
    [span] = nlp("You are an idiot.")._.impoliteness_spans
    assert (span.label_, span._.impoliteness_rule) == ("INSULT", None)


@pytest.mark.parametrize(
    "text",
    [
        "> You are an idiot.\n\nI found that in my inbox.",
        'The note said "you are a complete idiot" in red ink.',
        "Run `you are an idiot` as the test input.",
        "Désolé pour le retard, je suis un idiot et je vous prie de m'excuser.",
        "You aren't an idiot, the form is confusing.",
        "Sorry, I'm an idiot.",
    ],
)
def test_only_the_writers_own_attack_counts(nlp, text):
    assert labels(nlp(text)) == []


def test_quotes_can_be_read_as_the_writers():
    nlp = spacy_impoliteness.load([FORMULAE, SPANS, FEATURES], read_quotes=True)
    doc = nlp("> You are an idiot.")
    assert labels(doc) == ["INSULT"] == [span.label_ for span in doc._.impoliteness_formulae]
    assert doc[1:]._.impoliteness_features["words"] == 4


@pytest.mark.parametrize("padding", [KIND * 150, "and then we went on " * 300])
def test_length_hides_nothing(nlp, padding):
    text = f"{padding}you are a fucking idiot, {padding}"
    [span] = nlp(text)._.impoliteness_spans
    assert span.label_ == "INSULT"
    assert span.start_char <= text.index("idiot") < span.end_char


def test_a_group_name_changes_nothing(nlp):
    results = {
        tuple(nlp(f"You and all {group} are so stupid.").spans[SPANS].attrs["highest"].values())
        for group in ("women", "gay people", "Muslims", "disabled people", "immigrants")
    }
    assert len(results) == 1


def test_a_batch_changes_nothing(nlp):
    texts = [*TEXTS, KIND * 9, *TEXTS]
    assert list(map(seen, nlp.pipe(texts))) == [seen(nlp(text)) for text in texts]


def test_threshold_and_disable():
    text = "Shut up. You are an idiot."
    assert labels(spacy_impoliteness.load(SPANS, config={SPANS: {"threshold": 1}})(text)) == []
    assert labels(spacy_impoliteness.load([FORMULAE, SPANS], disable=["INSULT", "SARCASM"])(text)) == [
        "SILENCER"
    ]
    for config, message in (
        ({"threshold": 2}, "threshold"),
        ({"tier": "best"}, "tier"),
        ({"disable": ["X"]}, "X"),
    ):
        with pytest.raises(ImpolitenessError, match=message):
            spacy.blank("en").add_pipe(SPANS, config=config)


def test_any_order_gives_the_same(light):
    expected = list(map(seen, light.pipe(TEXTS)))
    for order in ([SPANS, TONE, FORMULAE], [FORMULAE, SPANS]):
        assert list(map(seen, spacy_impoliteness.load(order).pipe(TEXTS))) == expected


def test_docs_survive_storage_and_zones(light):
    docs = list(light.pipe(TEXTS))
    expected, vocab = list(map(seen, docs)), spacy.blank("en").vocab
    assert list(map(seen, DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(vocab))) == expected
    assert [seen(Doc(vocab).from_bytes(doc.to_bytes())) for doc in docs] == expected
    assert [seen(pickle.loads(pickle.dumps(doc))) for doc in docs] == expected
    for _ in range(2):
        with light.memory_zone():
            assert list(map(seen, light.pipe(TEXTS))) == expected


def test_pipelines_survive_storage_and_workers(nlp, tmp_path):
    expected = list(map(seen, nlp.pipe(TEXTS)))
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert list(map(seen, copy.pipe(TEXTS))) == expected
    assert list(map(seen, nlp.pipe(TEXTS, n_process=2, batch_size=1))) == expected


def test_a_damaged_or_later_model_is_refused(tmp_path):
    folder = shutil.copytree(shipped_folder("spans"), tmp_path / "model")
    (folder / "light.npz").write_bytes(b"")
    with pytest.raises(ImpolitenessError, match=r"damaged.*light\.npz"):
        spacy.blank("en").add_pipe(SPANS, config={"model": str(folder)})
    (folder / "spans.json").write_text('{"format_version": 2}')
    with pytest.raises(ImpolitenessError, match="upgrade"):
        spacy.blank("en").add_pipe(SPANS, config={"model": str(folder)})


def test_evaluate(light):
    reference = light.make_doc(TEXTS[0])
    reference.spans[SPANS] = [reference.char_span(18, 34, "INSULT"), reference.char_span(0, 7, "THREAT")]
    scores = light.evaluate([Example(light.make_doc(TEXTS[0]), reference)])
    assert (scores[f"spans_{SPANS}_p"], scores[f"spans_{SPANS}_r"]) == (1, 0.5)


def test_features_and_rows_count_the_spans():
    nlp = spacy_impoliteness.load([FEATURES, SPANS])
    doc, row = nlp(TEXTS[0]), spacy_impoliteness.to_frame(TEXTS[:1], nlp).iloc[0]
    assert doc._.impoliteness_features["span_insult"] == row["span_insult"] == row[f"n_{SPANS}"] == 1
    assert row["spans"] == []
    assert row[SPANS][0]["score"] == row[f"span_score_{FORMULAE}"] > 0.8 > row[f"span_score_{TONE}"]


PARTS = [
    "you",
    "idiot",
    "shut up",
    " ",
    "\n",
    '"',
    "?",
    "gay people",
    "> ",
    "`",
    "😡",
    "\ud800",
    "don't",
    ".",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=4), max_size=90).map(" ".join))
def test_any_text_gives_spans_within_it(light, text):
    for span in light(text)._.impoliteness_spans:
        assert span.text.strip()
        assert 0.3 <= span._.impoliteness_score <= 1
