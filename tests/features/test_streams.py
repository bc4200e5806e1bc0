"""What a long-running, threaded program needs of readings and features."""

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

from spacy_impoliteness.features import sentiment
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.features.libraries import library_versions
from spacy_impoliteness.text.reading import Reading
from spacy_impoliteness.text.words import CHUNKS

EXTRACTOR = Extractor(["style", "sentiment", "lexicons"], empath=["hate", "cooking"])


def analysed(text):
    [features] = EXTRACTOR.extract([Reading(text)])
    return features.values(), features.hits


def test_threads_agree_while_the_caches_turn_over(monkeypatch):
    for cache in (CHUNKS, sentiment._CODES, EXTRACTOR.lexicons._counter._chunks):
        monkeypatch.setattr(cache, "_size", 4)
    texts = [f"I HATE w{n}, you bake{'?' * (n % 7)}{'!' * (n % 5)} not good #t{n}" for n in range(300)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(analysed, texts))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(analysed, texts))


def test_long_runs_of_marks_count_and_leave_nothing_behind():
    kinds = len(EXTRACTOR.lexicons._counter.features)
    for length in range(10, 60):
        values, hits = analysed("so" + "?" * length + "!")
        assert (values["question_marks"], values["exclamation_marks"], len(hits)) == (length, 1, length + 1)
    assert len(EXTRACTOR.lexicons._counter.features) == kinds


def test_a_labelled_link_counts_once_and_with_its_label():
    text = 'Read [this](https://a.io). Or <a href="https://b.io">that</a>. Not [c.io/d](https://c.io/d). No.'
    reading = Reading(text)
    [features] = EXTRACTOR.extract([reading])
    assert features.values()["urls"] == 3
    assert [features.values(*sentence)["urls"] for sentence in reading.sentences] == [1, 1, 1, 0]


def test_versions_name_the_chosen_dictionaries():
    assert library_versions()["pyspellchecker"] == version("pyspellchecker")
    assert library_versions(["nltk"]).keys() - library_versions().keys() == {"nltk"}
