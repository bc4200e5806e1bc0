"""Everything that decides a row besides its text, so that results can be told apart and repeated."""

from pathlib import Path
from typing import Any

import spacy

from spacy_impoliteness import __version__
from spacy_impoliteness.components.tabulator import Tabulator
from spacy_impoliteness.features.libraries import library_versions


def _parser_version(parser: str) -> str | None:
    if spacy.util.is_package(parser):
        return spacy.util.get_package_version(parser)
    return str(spacy.util.load_meta(Path(parser) / "meta.json")["version"])


def versions_of(tabulator: Tabulator) -> dict[str, Any]:
    scorers = [scorer for scorer in (*tabulator.scorers, tabulator.model) if scorer]
    parsers = {book.parser for book in tabulator.books.values() if book.ruleset.needs_parse}
    parsers |= {scorer.parser for scorer in scorers if any(model.wants_parse for model in scorer.models)}
    spans = tabulator.spans.finder if tabulator.spans else None
    return {
        "package": __version__,
        "spacy": spacy.about.__version__,
        "libraries": library_versions(
            *[tabulator.features.extractor.dictionary] if tabulator.features else ()
        ),
        "rule_sets": {name: book.ruleset.digest for name, book in tabulator.books.items()},
        "tree_rules": "off" if None in parsers else "on" if parsers else "unused",
        "parsers": {Path(parser).name: _parser_version(parser) for parser in parsers if parser},
        "features": tabulator.features.digest if tabulator.features else None,
        "models": {name: version for scorer in tabulator.scorers for name, version in scorer.versions.items()}
        | ({"model": tabulator.model.models[0].version} if tabulator.model else {}),
        "thresholds": sorted({scorer.threshold for scorer in scorers}, key=str),
        "spans": spans and {"model": spans.model.version, "threshold": spans.threshold},
        "read_quotes": any(pipe.read_quotes for pipe in tabulator.pipes),
    }
