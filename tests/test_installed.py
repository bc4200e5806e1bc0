"""The package as users get it: in a new environment, outside the checkout, with no English model."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.wheel


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / "bin" / "python"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_first_example_and_scan_find_spans(source, python, tmp_path):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT, cwd=tmp_path)
        target = next(tmp_path.glob("*.whl"))
    else:
        target = f"git+{ROOT.as_uri()}"
    run(python, "-m", "pip", "uninstall", "--yes", "spacy-impoliteness", cwd=tmp_path)
    run(python, "-m", "pip", "install", target, cwd=tmp_path)

    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    result = run(python, "-c", example, cwd=tmp_path)
    assert "RHETORICAL_QUESTION" in result.stdout
    assert result.stderr.count("python -m spacy download en_core_web_sm") == 1

    shutil.copy(ROOT / "examples" / "comments.csv", tmp_path)
    result = run(python.with_name("impoliteness"), "scan", "comments.csv", "-o", "out.jsonl", cwd=tmp_path)
    assert result.stderr.count("python -m spacy download en_core_web_sm") == 1
    first = json.loads((tmp_path / "out.jsonl").read_text("utf-8").splitlines()[0])
    assert "DIRECTIVE" in json.dumps(first["spans"])
