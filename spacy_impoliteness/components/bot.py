"""One message in, plain data out: for a program that answers as messages come."""

from threading import Lock
from typing import Any

from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.components.tabulator import Tabulator
from spacy_impoliteness.names import SPANS

_MOST_REASONS = 8
_BUILDING = Lock()


def analyse(text: str, *, parent: str | None = None, **settings: Any) -> dict[str, Any]:
    """The findings, scores and reasons of one text, for `json.dumps`. Safe from many threads.

    The first call with new settings gets everything ready, so that no later message waits.

    Args:
        parent: The text that it answers, for a model that uses it.
        settings: `components`, `rules`, `disable`, `parser`, `tier` and `read_quotes` as for `load`, and
            `threshold`, `model`, `span_model` and `max_length` as for `impoliteness scan`.
    """
    with _BUILDING:
        tabulator = shared_tabulator(TableSettings(**settings))
        tabulator.warm_up()
    return analysed(tabulator, text, parent)


def analysed(tabulator: Tabulator, text: str, parent: str | None = None) -> dict[str, Any]:
    row = tabulator.explained(text, parent)
    findings = [*(row["spans"] or ()), *(row.get(SPANS) or ())]
    explanations = row.get("explanations", ())
    return {
        "status": row["status"],
        "findings": sorted(findings, key=lambda found: (found["start"], found["end"])),
        "scores": {one.label: round(one.probability, 6) for one in explanations},
        "flags": {one.label: one.is_predicted for one in explanations},
        "reasons": {
            one.label: [
                {"kind": kind, "name": name, "weight": round(weight, 4), "places": list(map(list, places))}
                for kind, name, weight, places in one.reasons[:_MOST_REASONS]
            ]
            for one in explanations
        },
    }
