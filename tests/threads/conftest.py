import csv
import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_impoliteness.cli.main import app

EXAMPLE = Path(__file__).parents[2] / "examples" / "threads.csv"
FILLER = ["bus", "tram", "depot", "fare", "ticket", "driver", "route", "bridge", "school", "river"]


@pytest.fixture(scope="session")
def example():
    return EXAMPLE


@pytest.fixture(scope="session")
def threads():
    """Runs `impoliteness threads` in this process, and gives what it printed. A user's error is raised."""

    def run(*arguments):
        result = CliRunner().invoke(app, ["threads", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


@pytest.fixture(scope="session")
def write_csv():
    def write(path, rows):
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return path

    return write


@pytest.fixture(scope="session")
def read_csv():
    def read(path):
        with path.open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture(scope="session")
def planted(tmp_path_factory, write_csv):
    """`fruit` shows in a post's words, `after_fruit` in its parent's, `coin` and `twin` in neither."""
    chance, rows = random.Random(0), [("id", "parent_id", "tree_id", "text", "tags")]
    for tree in range(30):
        had_fruit = False
        for post in range(8):
            has_fruit, heads = chance.random() < 0.4, chance.random() < 0.3
            words = chance.choices(FILLER, k=4) + ["ripe yellow quince"] * has_fruit
            tags = ["fruit"] * has_fruit + ["after_fruit"] * had_fruit + ["coin", "twin"] * heads
            rows.append((f"{tree}.{post}", f"{tree}.{post - 1}", tree, " ".join(words), "|".join(tags)))
            had_fruit = has_fruit
    return write_csv(tmp_path_factory.mktemp("planted") / "planted.csv", rows)


@pytest.fixture(scope="session")
def model_folder(planted, threads):
    threads("train", planted, "-o", planted.parent / "model")
    return planted.parent / "model"
