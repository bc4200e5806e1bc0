"""Calibrates the two students, and writes them into the package."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import minimize

from recipes.spans import lessons
from recipes.spans.labelled import CONSTRUCTIONS, FORMULAE, OUTPUTS, read_passages
from spacy_impoliteness.models.spans.model import ENCODER, HEADER, LIGHT, VOCABULARY, Meaning, SpanModel
from spacy_impoliteness.models.spans.storage import with_header
from spacy_impoliteness.models.storage import shipped_folder
from spacy_impoliteness.names import FORMULAE as FORMULA_RULES
from spacy_impoliteness.names import TONE as TONE_RULES
from spacy_impoliteness.rules.build import build_ruleset
from spacy_impoliteness.rules.finder import find_all
from spacy_impoliteness.rules.parses import DEFAULT_PARSER
from spacy_impoliteness.text.reading import Reading

FAMILIES = {"tone": list(CONSTRUCTIONS), "formula": list(FORMULAE), "SARCASM": ["SARCASM"]}
_GATE = {"formula": -2.5, "tone": -5.0, "SARCASM": -2.0, "attack": -0.7, "offensive": 0.5, "heated": 1.0}
_SENTENCE_GATE = {"formula": -1.2, "attack": 0.5}
# For each tier: how much further the gate opens, what a rule adds, and the encoder's share.
_TIERS = {
    "light": (0.0, {"likely": 1.6, "possible": 0.8}, 0.0),
    "accurate": (0.9, {"likely": 1.0, "possible": 0.5}, 0.75),
}


def truth_of(rows: pd.DataFrame) -> dict[str, pd.Series]:
    return {
        "tone": rows["tone"] != "no",
        "formula": rows["formulae"] != "",
        "SARCASM": rows["sarcasm"] == "1",
    }


def _calibration(model: SpanModel, rows: pd.DataFrame) -> dict[str, list[float]]:
    """Platt's scaling, around what the rules add."""
    readings = list(map(Reading, rows["text"]))
    found = {
        family: find_all(build_ruleset(book), readings, DEFAULT_PARSER)
        for family, book in (("tone", TONE_RULES), ("formula", FORMULA_RULES))
    }
    seen = model.see(readings)
    fitted = {}
    for family, truth in truth_of(rows).items():
        logits = np.array(
            [max((one.highest[model.column[family]] for one in own), default=-12) for own in seen]
        )
        added = [
            max((model.meaning.agreement[one.rule.info.certainty] for one in findings), default=0)
            for findings in found.get(family, [[]] * len(rows))
        ]
        signs = np.where(truth, 1, -1)
        best = minimize(
            lambda line, x, y, z: np.logaddexp(0, -y * (line[0] * x + line[1] + z)).sum(),
            [1.0, 0.0],
            (logits.astype(float), signs, np.array(added)),
        )
        fitted[family] = best.x.round(3).tolist()
    return fitted


def assembled(data: Path, work: Path, tier: str) -> SpanModel:
    pieces = lessons.vocabulary()
    vocabulary = json.dumps({"pieces": pieces.pieces, "aliases": pieces.aliases}).encode()
    files = {VOCABULARY: gzip.compress(vocabulary, mtime=0), LIGHT: (work / LIGHT).read_bytes()}
    wider, agreement, share = _TIERS[tier]
    if share:
        files[ENCODER] = (work / ENCODER).read_bytes()
    gate = [round(_GATE.get(name, 99) - wider, 2) for name in OUTPUTS]
    sentence_gate = [_SENTENCE_GATE.get(name, 99) for name in OUTPUTS]
    meaning = Meaning(list(OUTPUTS), FAMILIES, {}, agreement, gate, sentence_gate, share)
    rows = read_passages(data).query("use == 'calibrate'")
    calibration = _calibration(SpanModel(with_header(files, meaning)), rows)
    return SpanModel(with_header(files, replace(meaning, calibration=calibration)))


def ship(data: Path, work: Path, tier: str) -> None:
    folder, files = shipped_folder("spans", tier), assembled(data, work, tier).files
    folder.mkdir(parents=True, exist_ok=True)
    for name in (HEADER, ENCODER) if ENCODER in files else files:
        (folder / name).write_bytes(files[name])
