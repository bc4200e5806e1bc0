import json

import pandas as pd

from recipes import data
from recipes.passages import digest

COMMENT = (
    "> A quoted line.\nThanks, @sam.  See https://example.org/x for the  rest.\n\n"
    + "More words follow. " * 20
)
PASSAGE = "Thanks, @user. See URL for the rest." + " More words follow." * 12


def test_labels_find_their_texts_again(tmp_path, monkeypatch):
    monkeypatch.setattr(data, "LABELS", tmp_path / "labels")
    tables = {
        "passages": [
            {"id": digest(text), "drawn": "stream", "source": "x", "text": text} for text in (PASSAGE, "Lost")
        ],
        "tone": [{"start": "5", "end": "10", "parent": "Hi there", "text": "the  rest. More words"}],
        "formulae": [{"types": "", "text": "More words follow."}],
        "cmv_moves": [{"tags": "Answer", "text": COMMENT}],
    }
    for name, rows in tables.items():
        pd.DataFrame(rows).to_csv(tmp_path / f"{name}.csv", index=False)
    data.strip(tmp_path)
    assert not any("words" in pd.read_csv(path).to_string() for path in data.LABELS.iterdir())

    (tmp_path / "corpora").mkdir()
    (tmp_path / "corpora" / "any.jsonl").write_text(f'{json.dumps({"a": [{"b": COMMENT}]})}\n"Hi there"\n')
    data.rebuild(tmp_path / "corpora", tmp_path / "out")
    found = {name: pd.read_csv(tmp_path / "out" / f"{name}.csv") for name in tables}
    assert list(found["passages"]["text"]) == [PASSAGE]
    assert list(found["cmv_moves"]["text"]) == [COMMENT]
    [tone] = found["tone"].itertuples()
    assert (tone.text[tone.start : tone.end], tone.parent) == ("rest.", "Hi there")
