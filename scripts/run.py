"""Sets up `.venv` in a fresh clone, English model included, then runs the demo or the tests.

python3 scripts/run.py demo
python3 scripts/run.py test [PYTEST ARGUMENTS]
python3 scripts/run.py model     # only adds the English model, to the Python that runs this
"""

import csv
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MODEL = "en_core_web_sm"
MODEL_SERIES = "3.8"  # A model works with the spaCy of the same series.


def run(*command: str | Path) -> None:
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def base_python() -> str:
    """The one in `.python-version`, if it is installed: ONNX Runtime has no build for later ones."""
    return shutil.which("python" + (ROOT / ".python-version").read_text().strip()) or sys.executable


def install(extras: str) -> None:
    if not PYTHON.exists():
        run(base_python(), "-m", "venv", VENV)
    stamp = VENV / f"installed{extras}"
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing into {VENV} ...", file=sys.stderr)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}")
        stamp.write_text(digest)
    install_model(PYTHON)


def install_model(python: Path) -> None:
    ask = [python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    site_packages = Path(subprocess.check_output(ask, text=True).strip())
    if any(site_packages.glob(f"{MODEL}-*.dist-info")):
        return
    print(f"Installing {MODEL} ...", file=sys.stderr)
    conda = shutil.which("micromamba") or shutil.which("conda")
    if not conda:
        run(python, "-m", "spacy", "download", MODEL)
        return
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "model")
        channel = ("--override-channels", "-c", "conda-forge")
        run(
            conda,
            "create",
            "-y",
            "-q",
            "--no-deps",
            "-p",
            prefix,
            *channel,
            f"spacy-model-{MODEL}={MODEL_SERIES}",
        )
        record = next(prefix.rglob(f"{MODEL}-*.dist-info"))
        # The record goes last, since it is what marks the model as installed.
        for folder in (record.with_name(MODEL), record):
            shutil.copytree(folder, site_packages / folder.name, dirs_exist_ok=True)


def main(arguments: list[str]) -> None:
    match arguments:
        case ["demo"]:
            install("")
            with (ROOT / "examples" / "comments.csv").open(encoding="utf-8", newline="") as file:
                texts = [row["text"] for row in csv.DictReader(file) if row["text"] != "[deleted]"]
            run(PYTHON, "-m", "spacy_impoliteness", "explain", "--no-scores", "--", *texts)
        case ["test", *pytest_arguments]:
            install("[test]")
            run(PYTHON, "-m", "pytest", *pytest_arguments)
        case ["model"]:
            install_model(Path(sys.executable))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
