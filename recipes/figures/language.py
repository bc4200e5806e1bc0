"""How often English is taken for another language, and how often another language is told."""

import runpy
from pathlib import Path

import spacy

from recipes.splits import read_part
from spacy_impoliteness.text.reading import Reading

ENGLISH = (("dialect_pairs.csv", "aae"), ("dialect_pairs.csv", "sae"), ("nps_chat.csv", "text"))


def foreign_sentences() -> list[str]:
    """The example sentences of spaCy's other languages."""
    files = sorted((Path(spacy.__file__).parent / "lang").glob("*/examples.py"))
    return [
        sentence
        for file in files
        if file.parent.name not in ("en", "xx")
        for sentence in runpy.run_path(str(file)).get("sentences", ())
    ]


def _row(name: str, texts: list[str]) -> str:
    foreign = sum(not Reading(text).is_english for text in texts)
    return f"| {name} | {len(texts):,} | {foreign:,} ({foreign / len(texts):.2%}) |"


def section(data: Path) -> str:
    rows = [
        _row(f"`{file}`, `{column}`", list(read_part(data, file, "test")[column])) for file, column in ENGLISH
    ]
    return "\n".join(
        [
            "## Other languages",
            "",
            "| Texts | Number | Taken for another language |",
            "|---|---|---|",
            *rows,
            _row("spaCy's example sentences in other languages", foreign_sentences()),
            "",
            "The first three rows are set-aside English tweets, their Standard American rewrites, and chat.",
            "Lower is better there, though a few of the tweets really are in another language. In the last",
            "row higher is better. Its sentences are well-formed and were seen during development, so expect",
            "less on very short or informal texts.",
        ]
    )
