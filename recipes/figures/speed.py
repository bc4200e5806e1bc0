"""The speed on one core, from `benchmarks.speed` in a process of its own."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

import spacy


def section(data: Path) -> str:
    command = [sys.executable, "-m", "benchmarks.speed", str(data)]
    figures = subprocess.check_output(command, text=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"""## Speed

{figures}
By processor time on one core ({processor[1] if processor else platform.machine()}), with Python
{platform.python_version()} and spaCy {spacy.about.__version__}; runs vary by up to a fifth. The stock
recipe is `en_core_web_sm` without NER, and one DependencyMatcher pattern for each tone construction. With
features, which "everything" is compared with, it also calls VADER, Empath and Enchant. Each contender reads
half of the texts untimed. `benchmarks/` also times `scan`, a bot, reports, the workbench and texts that are
made to be slow."""
