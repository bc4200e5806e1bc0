from math import log2

import pytest

from spacy_impoliteness.errors import ImpolitenessError

ROWS = [
    ("id", "parent_id", "tags"),
    (1, "", "ask"),
    (2, 1, "tell|$mock^$"),
    (3, 1, "tell"),
    (4, 1, "ask"),
    (5, 2, "ask|$mock^$"),
    (6, "gone", "=end"),
]


def test_tables_and_heat_maps(threads, write_csv, read_csv, tmp_path):
    arguments = "analyse", write_csv(tmp_path / "in.csv", ROWS), "-o", tmp_path / "out"
    threads(*arguments)
    pmi, following = (
        {row["tag"]: row for row in read_csv(tmp_path / "out" / f"{name}.csv")}
        for name in ("collocation", "transitions")
    )
    assert float(pmi["tell"]["$mock^$"]) == pytest.approx(log2((1 / 6) / (2 / 6 * 2 / 6)), abs=1e-4)
    assert pmi["ask"]["tell"] == pmi["ask"]["ask"] == ""
    assert [following["ask"][tag] for tag in ("ask", "tell", "'=end")] == ["0.3333", "0.6667", "0.0"]
    assert following["'=end"]["ask"] == ""
    assert (tmp_path / "out" / "transitions.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(ImpolitenessError, match="--overwrite"):
        threads(*arguments)


def test_it_reads_what_tag_wrote(threads, example, read_csv, tmp_path):
    threads("tag", example, "--untrained", "-o", tmp_path / "tags.csv")
    threads("analyse", tmp_path / "tags.csv", "-o", tmp_path)
    following = {row["tag"]: row for row in read_csv(tmp_path / "transitions.csv")}
    assert len(following) == 31
    assert following["AttackValidity"]["Sources"] == "1.0"
