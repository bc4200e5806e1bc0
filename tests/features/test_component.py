import json
import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import spacy_impoliteness
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading

pytestmark = pytest.mark.filterwarnings("ignore::spacy_impoliteness.errors.NoParseWarning")

KEY = "impoliteness_features"
BOOKS = ["tone_policing", "impoliteness_formulae", "impoliteness_questions"]
TEXTS = ["Thanks, but I hate it. Calm DOWN, you f*cking smeghead! Why not?", "", "A plain line."]


def pipeline(*names, **config):
    nlp = spacy.blank("en")
    for name in names:
        nlp.add_pipe(name, config=config.get(name, {}))
    return nlp


def seen(doc):
    hits = [(span.start_char, span.end_char, span.label_) for span in doc.spans[KEY]]
    return doc._.get(KEY), doc[7:]._.get(KEY), hits


@pytest.fixture(scope="module")
def nlp(tmp_path_factory):
    """Alone, with settings, and with a file that is gone once it has been read."""
    file = tmp_path_factory.mktemp("lists") / "lists.yaml"
    file.write_text("toxic_words: [smeghead]")
    nlp = pipeline(KEY, **{KEY: {"word_lists": [str(file)], "empath": ["hate", "cooking"]}})
    file.unlink()
    return nlp


@pytest.fixture(scope="module")
def expected(nlp):
    return [seen(nlp(text)) for text in TEXTS]


def test_values_and_spans(nlp):
    doc = nlp(TEXTS[0])
    assert tuple(doc._.get(KEY)) == nlp.get_pipe(KEY).feature_names
    assert [(span.text, span.label_) for span in doc.spans[KEY] if span.label_ != "non_english_words"] == [
        ("Thanks", "politeness_thanks"),
        ("hate", "empath_hate"),
        ("you", "second_person"),
        ("f*cking", "toxic_words"),
        ("smeghead", "toxic_words"),
    ]
    assert (doc._.get(KEY)["toxic_words"], doc._.get(KEY)["tone_directive"]) == (2, 1)
    assert list(doc.spans) == [KEY]


def test_each_sentence_has_the_values_of_its_text():
    nlp = pipeline("sentencizer", KEY)
    doc = nlp(TEXTS[0])
    assert [sentence._.get(KEY) for sentence in doc.sents] == [nlp(s.text)._.get(KEY) for s in doc.sents]
    assert doc[:]._.get(KEY) == doc._.get(KEY)
    assert not any(doc[3:3]._.get(KEY).values())


@pytest.mark.parametrize("order", [[KEY], [KEY, *BOOKS], [*BOOKS, KEY]])
def test_any_order_agrees_with_the_extractor(order):
    [features] = Extractor(parser=None).extract([Reading(TEXTS[0])])
    assert pipeline(*order)(TEXTS[0])._.get(KEY) == features.values()


@pytest.mark.parametrize("order", [[KEY, "tone_policing"], ["tone_policing", KEY]])
def test_rule_counts_follow_the_docs_spans(order, tmp_path):
    rule = {"description": "Mine.", "phrase": "hate it"}
    rules = [{"id": "a", "label": "SUGGESTION", **rule}, {"id": "b", "label": "MINE", **rule}]
    (tmp_path / "rules.yaml").write_text(json.dumps(rules))
    nlp = pipeline(*order, tone_policing={"rules": [str(tmp_path)], "disable": ["DIRECTIVE"]})
    doc = nlp(TEXTS[0])
    for values in (doc._.get(KEY), doc[:7]._.get(KEY)):
        assert (values["tone_directive"], values["tone_suggestion"]) == (0, 1)
        assert tuple(values) == nlp.get_pipe(KEY).feature_names
    doc.spans["tone_policing"] = []
    assert doc[:7]._.get(KEY)["tone_suggestion"] == 0


def test_the_fast_path_counts_the_same_without_the_rule_components():
    text = "Your reply to the others was really rather condescending. Why are you so angry?"
    alone, together = spacy_impoliteness.load([KEY]), spacy_impoliteness.load([*BOOKS, KEY])
    assert alone(text)._.get(KEY) == together(text)._.get(KEY)


def test_the_digest_follows_the_settings(nlp):
    assert nlp.get_pipe(KEY).digest != pipeline(KEY).get_pipe(KEY).digest == Extractor().digests["lexicons"]


def test_a_doc_that_the_component_never_saw_has_no_features():
    assert spacy.blank("en")("Hello")._.get(KEY) == {}


def test_stored_docs(nlp, expected):
    docs = list(nlp.pipe(TEXTS))
    stored = DocBin().from_bytes(DocBin(docs=docs).to_bytes())
    assert list(map(seen, stored.get_docs(spacy.blank("en").vocab))) == expected
    assert [seen(Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes())) for doc in docs] == expected
    assert seen(docs[0].copy()) == expected[0]


def test_a_doc_in_stored_format_1():
    doc = spacy.blank("en")("Calm down fool")
    doc.spans[KEY] = [doc.char_span(10, 14, "toxic_words")]
    doc.spans[KEY].attrs.update(
        version=1,
        names=["words", "toxic_words", "tone_directive"],
        values={"words": 3, "toxic_words": 1},
        findings={"tone_policing": [[0, 9, "DIRECTIVE"]]},
    )
    assert doc._.get(KEY) == {"words": 3, "toxic_words": 1, "tone_directive": 1}
    assert doc[:2]._.get(KEY) == {"words": 2, "toxic_words": 0, "tone_directive": 1}
    doc.spans[KEY].attrs["version"] = 2
    with pytest.raises(ImpolitenessError, match="upgrade"):
        doc._.get(KEY)


def test_saved_pipelines(nlp, expected, tmp_path):
    nlp.to_disk(tmp_path)
    for copy in (
        spacy.load(tmp_path),
        pickle.loads(pickle.dumps(nlp)),
        pipeline(KEY).from_bytes(nlp.to_bytes()),
    ):
        assert list(map(seen, copy.pipe(TEXTS))) == expected


def test_a_pipeline_from_a_later_release_is_refused(nlp):
    with pytest.raises(ImpolitenessError, match="upgrade"):
        nlp.get_pipe(KEY).from_bytes(b'{"version": 2}')


def test_memory_zones():
    nlp, results = pipeline(KEY), []
    for _ in range(2):
        with nlp.memory_zone():
            results.append(list(map(seen, nlp.pipe(TEXTS))))
    assert results == [list(map(seen, nlp.pipe(TEXTS)))] * 2


WORKERS = """
import json, multiprocessing, sys, spacy
if __name__ == "__main__":
    nlp = spacy.load(sys.argv[1])
    for method in sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())):
        multiprocessing.set_start_method(method, force=True)
        docs = nlp.pipe(sys.argv[2:], n_process=2, batch_size=1)
        print(json.dumps([[d._.impoliteness_features, d[7:]._.impoliteness_features] for d in docs]))
"""


def test_worker_processes(nlp, expected, tmp_path):
    nlp.to_disk(tmp_path / "nlp")
    (tmp_path / "run.py").write_text(WORKERS)
    command = [sys.executable, tmp_path / "run.py", tmp_path / "nlp", *TEXTS]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert lines
    assert all(json.loads(line) == [[whole, part] for whole, part, _ in expected] for line in lines)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"empath": ["hatred"]}, "hatred"),
        ({"dictionary": "oed"}, "oed"),
        ({"word_lists": "gone.yaml"}, "gone"),
    ],
)
def test_a_wrong_setting_fails_at_once(config, message):
    with pytest.raises(ImpolitenessError, match=message):
        pipeline(KEY, **{KEY: config})
