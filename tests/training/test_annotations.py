import csv
import json

import pytest
import spacy
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.training.annotations import read_spans
from spacy_impoliteness.training.dataset import read_dataset
from spacy_impoliteness.training.rule_evaluation import evaluate_file, evaluate_rules

TEXTS = ["🙂 Fine. Why not?", "It is late.", "Is it late?"]
SPANS = [[(8, 16, "WH")], [], [(3, 11, "YES_NO")]]
CLASSES = ["yes", "no", "yes"]
SKIPPED = "Who knows?"


def region(start, end, label):
    return {"start": start, "end": end, "text": "", "labels": [label]}


def task(text, *results, **marks):
    guess = {"result": [{"from_name": "kind", "type": "labels", "value": region(0, 1, "TAG")}]}
    annotation = {
        "result": [{"from_name": "kind", "to_name": "text", "value": own} for own in results],
        **marks,
    }
    return {
        "id": 1,
        "data": {"text": text, "forum": "a"},
        "annotations": [annotation],
        "predictions": [guess],
    }


def in_units(text, at):
    return len(text[:at].encode("utf-16-le")) // 2


SPAN_EXPORTS = {
    "label-studio.json": [
        *(task(text, *(region(*span) for span in own)) for text, own in zip(TEXTS, SPANS, strict=True)),
        task(SKIPPED, was_cancelled=True),
        task(SKIPPED) | {"annotations": []},
    ],
    "label-studio-min.json": [
        {"text": text, "annotation_id": 1} | ({"label": [region(*own[0])]} if own else {})
        for text, own in zip(TEXTS, SPANS, strict=True)
    ]
    + [{"text": SKIPPED, "annotation_id": None}],
    "label-studio.csv": [
        {"text": text, "annotation_id": 1, "label": json.dumps([region(*own[0])]) if own else ""}
        for text, own in zip(TEXTS, SPANS, strict=True)
    ],
    "prodigy.jsonl": [
        {"text": text, "tokens": [{"text": "x"}], "answer": "accept"}
        | ({"spans": [dict(zip(("start", "end", "label"), own[0], strict=True))]} if own else {})
        for text, own in zip(TEXTS, SPANS, strict=True)
    ]
    + [{"text": SKIPPED, "answer": answer} for answer in ("ignore", "reject")],
    "doccano.jsonl": [
        {
            "text": text,
            "label": [[in_units(text, a), in_units(text, b), c] for a, b, c in own],
            "Comments": [],
        }
        for text, own in zip(TEXTS, SPANS, strict=True)
    ],
    "doccano-relations.jsonl": [
        {
            "text": text,
            "entities": [
                {"start_offset": in_units(text, a), "end_offset": in_units(text, b), "label": c}
                for a, b, c in own
            ],
        }
        for text, own in zip(TEXTS, SPANS, strict=True)
    ],
    "pandas.csv": [{"text": text, "spans": own} for text, own in zip(TEXTS, SPANS, strict=True)],
    "plain.jsonl": [{"text": text, "spans": own} for text, own in zip(TEXTS, SPANS, strict=True)],
}
PAIRS = list(zip(TEXTS, CLASSES, strict=True))
CLASS_EXPORTS = {
    "label-studio.json": [
        *(task(text, {"choices": [own]}) for text, own in PAIRS),
        task(SKIPPED, skipped=True),
    ],
    "prodigy-choice.jsonl": [{"text": text, "accept": [own], "answer": "accept"} for text, own in PAIRS],
    "prodigy-binary.jsonl": [
        {"text": text, "label": "ASKS", "answer": {"yes": "accept", "no": "reject"}.get(own, "ignore")}
        for text, own in [*PAIRS, (SKIPPED, "")]
    ],
    "doccano.jsonl": [{"text": text, "label": [own], "Comments": []} for text, own in PAIRS],
}


def write(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        else:
            file.write(json.dumps(rows) if path.suffix == ".json" else "\n".join(map(json.dumps, rows)))
    return path


@pytest.mark.parametrize("name", SPAN_EXPORTS)
def test_spans_are_read_alike_from_every_tool(tmp_path, name):
    path = write(tmp_path / name, SPAN_EXPORTS[name])
    assert read_spans(path) == list(zip(TEXTS, SPANS, strict=True))
    data = read_dataset(path)
    assert (data.classes, data.truth.tolist()) == (["WH", "YES_NO"], [[1, 0], [0, 0], [0, 1]])


@pytest.mark.parametrize("name", CLASS_EXPORTS)
def test_classes_are_read_alike_from_every_tool(tmp_path, name):
    path = write(tmp_path / name, CLASS_EXPORTS[name])
    data = read_dataset(path)
    assert (data.texts.strings, data.classes, data.truth[:, 0].tolist()) == (TEXTS, ["no", "yes"], [1, 0, 1])
    assert evaluate_file(path, component="impoliteness_questions").overall.f1.value == 1


def test_prodigys_questions_about_one_text_are_joined(tmp_path):
    answers = [("a", "X", "accept"), ("a", "Y", "accept"), ("b", "X", "reject"), ("b", "Y", "reject")]
    rows = [dict(zip(("text", "label", "answer"), own, strict=True)) for own in answers]
    assert read_dataset(write(tmp_path / "in.jsonl", rows)).truth.tolist() == [[1, 1], [0, 0]]


def test_a_docbin_gives_spans_or_categories(tmp_path):
    docs = list(spacy.blank("en").pipe(TEXTS))
    for doc, spans, name in zip(docs, SPANS, CLASSES, strict=True):
        doc.cats = {own: float(own == name) for own in ("yes", "no")}
        doc.spans["sc"] = [doc.char_span(*span) for span in spans]
    DocBin(docs=docs).to_disk(tmp_path / "in.spacy")
    assert read_spans(tmp_path / "in.spacy") == list(zip(TEXTS, SPANS, strict=True))
    assert read_dataset(tmp_path / "in.spacy", label="cats").truth[:, 0].tolist() == [1, 0, 1]
    (tmp_path / "in.spacy").write_text("text")
    with pytest.raises(ImpolitenessError, match="no DocBin"):
        read_spans(tmp_path / "in.spacy")


@pytest.mark.parametrize(
    ("span", "message"),
    [
        ([2, 99, "WH"], "line 2: the span from 2 to 99"),
        ({"start": 1}, "line 2: a span needs"),
        ("WH", "no spans"),
    ],
)
def test_a_faulty_span_is_named(tmp_path, span, message):
    rows = [{"text": "Fine.", "spans": []}, {"text": "Why not?", "spans": [span]}]
    with pytest.raises(ImpolitenessError, match=message):
        read_spans(write(tmp_path / "in.jsonl", rows))


def test_offsets_are_compared(tmp_path):
    spans = evaluate_file(write(tmp_path / "in.jsonl", SPAN_EXPORTS["plain.jsonl"])).spans
    assert (spans.overlapping.f1.value, spans.exact.f1.value) == (1, 0.5)
    assert spans.shared == pytest.approx((1 + 8 / 11) / 2)
    output = CliRunner().invoke(app, ["evaluate", "rules", str(tmp_path / "in.jsonl")]).stdout
    assert "exact spans" in output and "86% of their union" in output


def test_a_span_in_the_wrong_place_is_wrong_whatever_its_label():
    for label in ("WH", "MY_QUESTION"):
        result = evaluate_rules(TEXTS[:1], [[(2, 7, label)]], component="impoliteness_questions")
        assert (result.overall.right, result.spans.overlapping.right) == (1, 0)


@pytest.mark.parametrize("tool", ["prodigy", "doccano"])
def test_the_tasks_that_scan_writes_come_back_unchanged(tmp_path, tool):
    write(tmp_path / "in.jsonl", [{"text": "🙂 Fine. Shut up."}, {"text": "It is late."}])
    command = ["scan", tmp_path / "in.jsonl", "--rules-only", "--to", tool, "-o", tmp_path / "tasks.jsonl"]
    CliRunner().invoke(app, list(map(str, command)), catch_exceptions=False)
    assert evaluate_file(tmp_path / "tasks.jsonl").spans.exact.f1.value == 1
