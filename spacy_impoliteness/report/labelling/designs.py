"""The record of a draw: which comments, from which strata. Coders don't see it."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from spacy_impoliteness.errors import ImpolitenessError, check_format_version

DESIGN_SUFFIX, GUIDE_SUFFIX = ".design.json", ".guide.md"
_FORMAT_NAME, _FORMAT_VERSION = "spacy-impoliteness sample", 1
_NOT_PLAIN = re.compile("[^A-Za-z0-9]+")


def text_mark(text: str) -> str:
    """Names a text by what no spreadsheet or encoding changes: the ASCII letters and digits of its start."""
    return hashlib.sha256(_NOT_PLAIN.sub("", text[:20_000])[:1000].encode()).hexdigest()[:12]


@dataclass(frozen=True)
class DrawnComment:
    """`repeat` counts the rows before it that have its id. `weight` is 1 over its chance of being drawn."""

    id: str
    repeat: int
    text_mark: str
    stratum: int
    weight: float


@dataclass(frozen=True)
class SampleDesign:
    """`comments` are in the sheet's order, and `strata` holds the size of each stratum."""

    seed: int
    by: list[str]
    measures: list[str]
    rows: int
    strata: list[int]
    comments: list[DrawnComment]

    def to_bytes(self) -> bytes:
        return json.dumps(
            {"format": _FORMAT_NAME, "version": _FORMAT_VERSION} | asdict(self), indent=1
        ).encode()


def read_design(path: Path) -> SampleDesign:
    try:
        stored = json.loads(path.read_bytes())
        if stored.pop("format") != _FORMAT_NAME:
            raise ValueError
        check_format_version(path, stored.pop("version"), _FORMAT_VERSION)
        design = SampleDesign(**stored | {"comments": [DrawnComment(**one) for one in stored["comments"]]})
        if {comment.stratum for comment in design.comments} != set(range(len(design.strata))):
            raise ValueError
    except ImpolitenessError:
        raise
    except ValueError, TypeError, KeyError, AttributeError:
        raise ImpolitenessError(f"{path} is not a design file as `impoliteness sample` wrote it") from None
    return design
