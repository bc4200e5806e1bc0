"""How often the corrected intervals hold the true rate, and how wide they are, by simulation.

python -m recipes.figures.rates DATA [development]
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

from recipes.splits import Part, read_part
from spacy_impoliteness import to_frame
from spacy_impoliteness.report.frames import FrameScan
from spacy_impoliteness.report.intervals import wilson_interval
from spacy_impoliteness.report.labelling.estimator import next_weight, weighted_share, weighting_of
from spacy_impoliteness.report.labelling.population import SamplingFrame
from spacy_impoliteness.report.study import RateSettings, Study

LABELS, DRAWS, COPIES = 600, 1000, 8
NAMES = {"tone_policing": "Tone policing", "impoliteness_formulae": "Any formula"}


def simulate(scan: pd.DataFrame, truth: np.ndarray) -> list[tuple[float, float]]:
    """For each measure, the intervals' coverage, and their mean width over that of random labels."""
    frame = SamplingFrame(Study(FrameScan(scan), RateSettings()), list(NAMES))
    intervals, every = [], np.ones(LABELS)
    for seed in range(DRAWS):
        sizes, drawn = frame.draw(LABELS, seed)
        strata = np.array(list(drawn.values()))
        weighting = weighting_of(sizes, np.bincount(strata).tolist(), strata)
        heaviest = next_weight(weighting, every, len(scan))
        intervals.append(
            [weighted_share(weighting, y, every, heaviest, heaviest) for y in truth[list(drawn)].T]
        )
    figures, random = [], np.random.default_rng(0)
    for labels, (_, lows, highs) in zip(truth.T, np.array(intervals).transpose(1, 2, 0), strict=True):
        rate, positives = labels.mean(), int(labels.sum())
        counts = random.hypergeometric(positives, len(labels) - positives, LABELS, 10_000)
        plain = np.mean([high - low for _, low, high in (wilson_interval(n, LABELS) for n in counts)])
        figures.append(
            (np.mean((lows <= rate + 1e-12) & (rate <= highs + 1e-12)), np.mean(highs - lows) / plain)
        )
    return figures


def section(data: Path, part: Part = "test") -> str:
    rows = read_part(data, "passages.csv", part).query("drawn == 'stream'")
    scan = to_frame(rows["text"])
    is_analysed = scan["status"] == "ok"
    truth = np.c_[rows["tone"] != "no", rows["formulae"] != ""][is_analysed].astype(float)
    scan = scan[is_analysed]
    copies = np.tile(np.arange(len(scan)), COPIES)
    shuffled = np.tile(np.random.default_rng(0).permutation(len(scan)), COPIES)
    rules_only = scan[["status", "spans", *(f"n_{name}" for name in NAMES)]]
    cases = {
        f"The {len(scan):,} passages": (scan, truth),
        f"{COPIES} copies of each": (scan.iloc[copies], truth[copies]),
        "The copies, by rules alone": (rules_only.iloc[copies], truth[copies]),
        "The copies, with scores that are noise": (scan.iloc[shuffled], truth[copies]),
    }
    lines = [
        f"| {case} | "
        + " | ".join(f"{covered:.1%} | {width:.2f}" for covered, width in simulate(*own))
        + " |"
        for case, own in cases.items()
    ]
    heads = " | ".join(f"{name}: covered | Width" for name in NAMES.values())
    rates = " and ".join(f"{rate:.1%}" for rate in truth.mean(axis=0))
    return "\n".join(
        [
            "## Corrected rates\n",
            f"| Scan | {heads} |\n|---|---|---|---|---|",
            *lines,
            f"\nEach row is {DRAWS:,} draws of one sheet of {LABELS} from the set-aside `stream` passages, "
            f"which are model-labelled, with rates of {rates} (ambiguous tone counts). Covered is how often "
            "the 95% interval holds that rate. Width is its mean over that of the Wilson interval of "
            f"{LABELS} random labels. The copies stand for a larger scan, of which a sheet is a small part.",
        ]
    )


if __name__ == "__main__":
    print(section(Path(sys.argv[1]), "development" if sys.argv[2:] else "test"))
