from pathlib import Path

import pandas as pd
import pytest

import spacy_impoliteness
from spacy_impoliteness.training.scorer import Settings, make_dataset, save_model, train

EXAMPLE = Path(__file__).parents[2] / "examples" / "replies.csv"
CUES = {
    "fruit": ["apple", "pear", "plum"],
    "tool": ["hammer", "wrench", "chisel"],
    "bird": ["heron", "wren", "owl"],
}
FRAMES = [
    "I saw a {} today",
    "There is a {} in the shed",
    "Look at that {}",
    "My aunt drew a {}",
    "One {} was left",
]


@pytest.fixture(scope="session")
def nlp():
    return spacy_impoliteness.load()


@pytest.fixture(scope="session")
def example_file():
    return EXAMPLE


@pytest.fixture(scope="session")
def replies():
    return pd.read_csv(EXAMPLE)


@pytest.fixture(scope="session")
def things():
    """Three classes that one word tells apart."""
    rows = [(frame.format(word), kind) for frame in FRAMES for kind, words in CUES.items() for word in words]
    return pd.DataFrame(rows, columns=["text", "label"])


@pytest.fixture(scope="session")
def own_model(replies, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    save_model(
        train(make_dataset(replies.text, replies.label, positive="hostile"), Settings(strength=1)), folder
    )
    return folder
