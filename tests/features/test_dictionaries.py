import sys

import pytest

from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.features import lexicons
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading


@pytest.fixture(autouse=True)
def fresh_dictionaries():
    lexicons._shared.cache_clear()


@pytest.fixture
def nltk_data(tmp_path, monkeypatch):
    import nltk

    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    unloaded = nltk.corpus.LazyCorpusLoader("words", nltk.corpus.WordListCorpusReader, r"(?!README|\.).*")
    monkeypatch.setattr(nltk.corpus, "words", unloaded)
    return tmp_path


def unknown(text, dictionary):
    reading = Reading(text)
    [features] = Extractor("lexicons", dictionary=dictionary).extract([reading])
    hits = [hit for hit in features.hits if hit.name == "non_english_words"]
    return [text[slice(*reading.char_range(hit.start, hit.end))] for hit in hits]


def test_the_default_needs_neither_library(monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)
    monkeypatch.setitem(sys.modules, "nltk.corpus", None)
    assert unknown("The cats zorbled", "pyspellchecker") == ["zorbled"]


def test_nltk_alone_and_with_another(nltk_data):
    (nltk_data / "corpora" / "words").mkdir(parents=True)
    (nltk_data / "corpora" / "words" / "en").write_text("the\nZorbled\ndo\nnot\n")
    assert unknown("The cats don't zorbled qwrtz", "nltk") == ["cats", "qwrtz"]
    assert unknown("The cats don't zorbled qwrtz", ["nltk", "pyspellchecker"]) == ["qwrtz"]


def test_nltk_without_its_list_names_the_download(nltk_data):
    with pytest.raises(ImpolitenessError, match=r"nltk\.downloader words"):
        unknown("word", "nltk")


def test_enchant_without_the_extra_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)
    with pytest.raises(MissingExtraError, match=r"\[enchant\]"):
        unknown("word", "enchant")


@pytest.mark.parametrize("dictionary", ["oed", []])
def test_an_unknown_dictionary_is_refused(dictionary):
    with pytest.raises(ImpolitenessError, match="dictionary"):
        unknown("word", dictionary)


@pytest.mark.dictionaries
def test_enchant():
    text = "london's cats aren’t qwrtz or colour \ud800 \0"
    assert unknown(text, "enchant") == unknown(text, "enchant:en_US") == ["qwrtz", "colour"]
    with pytest.raises(ImpolitenessError, match="no dictionary 'xx_YY'"):
        unknown("word", "enchant:xx_YY")
