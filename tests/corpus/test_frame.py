import numpy
import pandas
import pyarrow
import pytest

import spacy_impoliteness
from spacy_impoliteness import to_frame
from spacy_impoliteness.components import settings, tabulator
from spacy_impoliteness.components.settings import TableSettings, build_tabulator, shared_tabulator
from spacy_impoliteness.corpus.arrow import add_columns
from spacy_impoliteness.errors import ImpolitenessError


def test_missing_texts_keep_their_rows_and_the_index():
    texts = pandas.Series(["Calm down!", None, numpy.nan, pandas.NA, "[deleted]", 42], index=list("aabcde"))
    frame = to_frame(texts)
    assert list(frame.index) == list("aabcde")
    assert list(frame["status"]) == ["ok", "empty", "empty", "empty", "deleted", "ok"]
    assert frame.iloc[1:5].drop(columns="status").isna().all(axis=None)
    assert list(frame.iloc[0][["words", "exclamation_marks", "tone_directive"]]) == [2, 1, 1]


def test_columns_and_types_never_depend_on_the_texts():
    dtypes = to_frame(text for text in ["Why are you so angry?"]).dtypes
    assert to_frame([]).dtypes.equals(dtypes)
    assert to_frame([None]).dtypes.equals(dtypes)
    assert len(to_frame("One text, not its letters")) == 1


def test_a_row_agrees_with_the_doc():
    text = "Thanks. Are you really this clueless?"
    nlp = spacy_impoliteness.load()
    doc, row = nlp(text), to_frame([text], nlp).iloc[0]
    assert row.equals(to_frame([text]).iloc[0])
    assert {name: row[name] for name in doc._.impoliteness_features} == doc._.impoliteness_features
    assert {label: row[f"score_{label}"] for label in doc.cats} == pytest.approx(doc.cats, abs=1e-6)
    (question,) = (span for span in row["spans"] if span["component"] == "impoliteness_questions")
    expected = doc._.impoliteness_questions[0]._.impoliteness_scorer["unpalatable_question"]
    assert question["score"] == pytest.approx(expected, abs=1e-6)


def test_the_pipeline_is_built_once(monkeypatch):
    to_frame(["One"])
    monkeypatch.delattr(settings, "load")
    assert list(to_frame(["One two"])["words"]) == [2]


def test_an_edited_rule_file_is_read_again(rule_file, tmp_path):
    def found():
        added = add_columns(table, components="tone_policing", rules=tmp_path / "mine.yaml", parser=None)
        return added["n_tone_policing"].to_pylist()

    table = pyarrow.table({"text": ["off the boil", "off the hob again"]})
    (tmp_path / "mine.yaml").write_text(rule_file.read_text())
    assert found() == [1, 0]
    (tmp_path / "mine.yaml").write_text(rule_file.read_text().replace("off the boil", "off the hob again"))
    assert found() == [0, 1]


def test_the_vocabulary_is_bounded_and_rows_stay_the_same(quick, monkeypatch):
    monkeypatch.setattr(tabulator, "_MOST_WORD_TYPES", 1500)
    rows = build_tabulator(quick)
    for batch in range(4):
        text = "Off the boil! " + " ".join(f"w{batch}x{n}" for n in range(600))
        ((row, doc),) = rows.analyse([text])
        assert len(doc.vocab) < 2200
        assert [span["rule"] for span in row["spans"]] == ["mine.kettle"]


def test_a_table_or_uneven_parents_are_refused():
    with pytest.raises(ImpolitenessError, match="one column"):
        to_frame(pandas.DataFrame({"text": ["a"]}))
    with pytest.raises(ImpolitenessError, match="2 texts but 1 parents"):
        to_frame(["a", "b"], parents=["c"])


def test_arrow_columns_are_typed_even_when_empty_and_never_replace_one():
    table = pyarrow.table({"Text": pyarrow.array([None], pyarrow.string()), "status": ["new"]})
    with pytest.raises(ImpolitenessError, match="already has a column 'status'"):
        add_columns(table)
    added = add_columns(table, prefix="x_")
    assert added.column_names == [
        "Text",
        "status",
        *(f"x_{name}" for name in shared_tabulator(TableSettings()).columns),
    ]
    assert (added["x_words"].type, added["x_words"].to_pylist()) == (pyarrow.int64(), [None])
    assert add_columns(table.slice(0, 0), prefix="x_").schema == added.schema
