"""Runs the `python` and `sh` blocks of each page, in order, in a scratch folder.

A comment above a block changes that: `file: NAME` saves it, `needs: SUITE` leaves it to a heavy suite,
and `not run: REASON` skips it.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"(?:<!-- (file|needs|not run): ([^\n]*?) -->\s*)?^```(\w*)\n(.*?)^```$", re.S | re.M)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def runs():
    for page in PAGES:
        blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
        if any(not order and language in ("python", "sh") for order, _, language, _ in blocks):
            yield pytest.param(page, None, id=page.stem)
        for suite in sorted({value for order, value, _, _ in blocks if order == "needs"}):
            yield pytest.param(page, suite, id=f"{page.stem}-{suite}", marks=getattr(pytest.mark, suite))


@pytest.mark.parametrize(("page", "suite"), list(runs()))
def test_examples_run(page, suite, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    namespace = {"__name__": "__main__"}
    for order, value, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if order == "file":
            Path(value).write_text(code, encoding="utf-8")
        elif order == "not run" or (order == "needs" and value != suite):
            continue
        elif language == "python":
            exec(compile(code, page.name, "exec"), namespace)
        elif language == "sh":
            result = subprocess.run(["bash", "-ec", code], capture_output=True, text=True)
            assert result.returncode == 0, f"{code}\n{result.stderr}"


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in PAGES
        for target in re.findall(
            r"\]\((?!https?:|#)([\w./-]+)[^)]*\)", BLOCK.sub("", page.read_text("utf-8"))
        )
        if not (page.parent / target).exists()
    ]
    assert broken == []
