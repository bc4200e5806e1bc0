"""Where a scan's metadata lives, and the version of the output format."""

from pathlib import Path

FORMAT_NAME = "spacy-impoliteness scan"
FORMAT_VERSION = 2
EMBEDDED_KEY = "spacy_impoliteness"


def beside(output: Path, suffix: str) -> Path:
    # ConvoKit opens everything in a corpus's folder whose name starts with "info".
    return output.with_name("_" * output.name.startswith("info.") + output.name + suffix)


def metadata_file(output: Path) -> Path:
    return beside(output, ".meta.json")
