"""Writes docs/results.md.

    python -m recipes.results DATA [SECTION ...]

Sections that aren't named keep their figures.
"""

import re
import sys
from importlib import import_module
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "results.md"
SECTIONS = ("rules", "spans", "language", "features", "rates", "training", "threads", "speed")
_OPENING = """\
# Results

Written by `python -m recipes.results DATA`. The [data card](../recipes/README.md) has each file's source,
who labelled it, and its limits. Our own labels are model-labelled, so figures on them show agreement with
a model, not with people.
"""


def main(data: Path, chosen: list[str]) -> None:
    if unknown := set(chosen) - set(SECTIONS):
        sys.exit(f"There is no section {min(unknown)}; choose from {', '.join(SECTIONS)}")
    for name in chosen or SECTIONS:
        new = import_module(f"recipes.figures.{name}").section(data)
        parts = re.split(r"<!-- (\w+) -->", PAGE.read_text("utf-8") if PAGE.exists() else "")
        sections = dict(zip(parts[1::2], parts[2::2], strict=True)) | {name: new}
        kept = (f"\n<!-- {key} -->\n{sections[key].strip()}\n" for key in SECTIONS if key in sections)
        PAGE.write_text(_OPENING + "".join(kept), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
