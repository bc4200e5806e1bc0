import subprocess
import sys

import pytest

from spacy_impoliteness.errors import MissingExtraError
from spacy_impoliteness.models.neural import backend
from spacy_impoliteness.training.scorer import Settings, make_dataset, train


def test_importing_the_neural_modules_loads_no_transformers():
    """spaCy itself imports torch wherever it is installed, so only transformers can tell."""
    code = """
import pkgutil, sys
for layer in ("models", "training"):
    package = __import__(f"spacy_impoliteness.{layer}.neural", fromlist=["_"])
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        __import__(module.name)
assert "transformers" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("setting", ["encoder", "finetune"])
def test_a_missing_extra_names_the_install_command(monkeypatch, setting):
    monkeypatch.setattr(backend, "find_spec", lambda name: None)
    data = make_dataset(["one", "two", "three", "four"], [0, 0, 1, 1], parser=None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[neural\]"'):
        train(data, Settings(**{setting: "some/model"}))
