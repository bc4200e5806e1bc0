import numpy as np
import pandas as pd
import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.training.scorer import make_dataset, read_dataset

TONE = ["yes", "no", "ambiguous", "no"]


def dataset(labels, **options):
    rows = len(next(iter(labels.values()))) if isinstance(labels, dict) else len(labels)
    return make_dataset([f"text {number}" for number in range(rows)], labels, **options)


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ([1, 1, 0], ["0", "1"]),
        (["1.0", "1.00E+00", 0.0], ["0", "1"]),
        ([True, True, False], ["False", "True"]),
        (["Yes", " yes", "Yes", "no"], ["no", "Yes"]),
        (["toxic", "toxic", "not toxic"], ["not toxic", "toxic"]),
        (["Y", "TRUE", "1.0", "yes", "yes", "N", "no", "no", "FALSE", 0], ["no", "yes"]),
        (["yes", "yes", "", "NA"], ["not_yes", "yes"]),
    ],
)
def test_the_positive_class(labels, classes):
    data = dataset(labels)
    assert (data.task, data.classes, data.truth[0, 0], data.truth[-1, 0]) == ("binary", classes, True, False)


def test_one_class_against_the_rest():
    data = dataset(["a", "b", "c"], positive="B")
    assert (data.classes, data.truth[:, 0].tolist()) == (["not_b", "b"], [False, True, False])


@pytest.mark.parametrize(
    ("ambiguous", "classes", "truth"),
    [
        ("keep", ["ambiguous", "no", "yes"], [[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 0]]),
        ("drop", ["no", "yes"], [[1], [0], [0]]),
        ("negative", ["no", "yes"], [[1], [0], [0], [0]]),
        ("positive", ["no", "yes"], [[1], [0], [1], [0]]),
    ],
)
def test_the_four_treatments_of_ambiguous(ambiguous, classes, truth):
    data = dataset(TONE, ambiguous=ambiguous)
    assert (data.classes, data.truth.tolist(), len(data.texts)) == (classes, truth, len(truth))


def test_the_papers_numbered_labels():
    assert dataset([1, -1, 0], ambiguous="positive", ambiguous_label="0").truth[:, 0].tolist() == [1, 0, 1]


@pytest.mark.parametrize(
    ("labels", "options"),
    [
        ([["a", "b"], [], ["b"]], {}),
        (["a; b", None, "b"], {"separator": ";"}),
        ({"a": [1, 0, 0], "b": ["yes", "no", "TRUE"]}, {}),
        (pd.DataFrame({"a": [1.0, 0.0, 0.0], "b": [True, False, True]}), {}),
    ],
)
def test_the_forms_of_multi_label(labels, options):
    data = dataset(labels, **options)
    assert (data.task, data.classes, data.truth.tolist()) == (
        "multilabel",
        ["a", "b"],
        [[1, 1], [0, 0], [0, 1]],
    )


def test_confidence_softens_the_targets():
    assert dataset([1, 0, 0], confidence=[0.6, "80%", "0,9"]).targets[:, 0] == pytest.approx([0.6, 0.2, 0.1])
    assert dataset(["a", "b", "c"], confidence=[0.6, 1, 1]).targets[0] == pytest.approx([0.6, 0.2, 0.2])


def test_rows_without_text_are_left_out():
    with pytest.warns(UserWarning, match="lack of text: 3, the first at row 1"):
        data = make_dataset(
            ["a", None, np.nan, "[deleted]", "b"], [1, None, 1, 1, 0], groups=[7, 7, 7, 7, "7"]
        )
    assert (data.rows.tolist(), data.groups.tolist()) == ([0, 4], [0, 0])


def test_rows_without_a_group_stand_alone():
    assert dataset([1, 0, 1, 0], groups=["", None, "x", "x"]).groups.tolist() == [0, 1, 2, 2]


@pytest.mark.parametrize(
    ("labels", "options", "message"),
    [
        (["a", "A"], {}, "only one class"),
        ([" ", np.nan], {}, "no text has a label"),
        (["a", "b"], {"positive": "c"}, "no row has the positive label 'c'"),
        (["a", "b"], {"ambiguous": "drop"}, "no row has the ambiguous label"),
        (["a", "b"], {"confidence": [1, 5]}, "row 1: the confidence is '5'"),
        (["a", "b"], {"confidence": [1, "nan"]}, "row 1: the confidence is ''"),
        (["a", "b"], {"confidence": [1]}, "2 texts but 1 confidences"),
        (range(300), {}, "300 classes"),
        ({"a": [1, 0], "b": [1, 1]}, {}, "'b' has only one class"),
        ({"a": [1, 0], "b": [1, 0.5]}, {}, "row 1: the label 'b' is '0.5'"),
    ],
)
def test_bad_labels(labels, options, message):
    with pytest.raises(ImpolitenessError, match=message):
        dataset(labels, **options)


def test_messages_name_the_line_and_the_column(tmp_path):
    path = tmp_path / "labels.csv"
    path.write_text('Text,Label\n"two\nlines",a\nnext,\nlast,b\n')
    with pytest.warns(UserWarning, match="the first at line 4"):
        read_dataset(path)
    with pytest.raises(ImpolitenessError, match="no column 'rude'; the columns are 'Text', 'Label'"):
        read_dataset(path, label="rude")


def test_every_spelling_of_yes_is_the_named_positive_class():
    assert dataset(["Y", "TRUE", "1.0", "no"], positive="yes").truth[:, 0].tolist() == [1, 1, 1, 0]


@pytest.mark.parametrize("labels", [["angry", "calm", "calm"], ["calm", "angry", "angry"]])
def test_neither_rarity_nor_order_makes_a_positive_class(labels):
    assert dataset(labels).task == "multiclass"


@pytest.mark.parametrize("missing", ["", "NA", "#N/A", None, np.nan, pd.NA])
def test_a_row_without_a_label_is_left_out(missing):
    for labels in (["a", missing, "b"], [1, missing, 0], {"a": [1, missing, 0], "b": [0, missing, 1]}):
        with pytest.warns(UserWarning, match="lack of a label: 1, the first at row 1"):
            assert dataset(labels, confidence=[1, None, 1]).rows.tolist() == [0, 2]


def test_a_label_holds_no_terminal_escape():
    assert dataset(["a\x1b[2J\nb", "c"]).classes == ["a [2J b", "c"]
