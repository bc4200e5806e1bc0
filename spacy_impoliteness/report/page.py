"""The shell of a self-contained page, in which users' text can only ever be text.

The text travels as JSON, and scripts put it on the page with `el` and `highlighted` of `assets/page.js`.
"""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from spacy_impoliteness import __version__
from spacy_impoliteness.rules.sources import shipped_books

ASSETS = Path(__file__).parent / "assets"


def render_page(
    title: str, data: Any, *, body: Path, scripts: Sequence[Path], styles: Sequence[Path] = ()
) -> str:
    """A page that loads nothing and runs no script but those given.

    Args:
        data: Anything that JSON can hold. Scripts read it as `DATA`.
        body: A file of fixed markup, which goes below the title.
    """
    # From the books, since importing the display's would load spaCy, which takes longer than most reports.
    labels = [item for book in shipped_books().values() for item in book["labels"].items()]
    script = _joined([ASSETS / "page.js", *scripts])
    environment = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    return environment.get_template("page.html").render(
        title=title.encode(errors="replace").decode(),
        version=__version__,
        payload={"data": data, "colors": [(label, own["colour"]) for label, own in labels]},
        body=_joined([body]),
        style=_joined([ASSETS / "page.css", *styles]),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _joined(paths: Sequence[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
