"""Fills the frames of `contrasts.yaml`."""

import random
import re
from math import nan
from pathlib import Path

import pandas as pd
import yaml

from recipes.spans.labelled import JUDGED

_JUDGED_BY_KIND = {"harmless": (0, 0, 0), "swearing": (nan, 0, nan), "hostile": (1, 1, nan)}
_INNERMOST = re.compile(r"\{(\w+)\}|\(([^()]*)\)")


def contrasts(each: int, seed: int = 0) -> pd.DataFrame:
    """Up to `each` texts for each frame, with `kind` (harmless, swearing or hostile), `spans` and JUDGED."""
    book = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    chance = random.Random(seed)

    def filled(frame: str) -> str:
        while found := _INNERMOST.search(frame):
            options = book["slots"][found[1]] if found[1] else found[2].split("|")
            frame = frame[: found.start()] + chance.choice(options) + frame[found.end() :]
        return frame

    frames = [(kind, "", frame) for kind in ("harmless", "swearing") for frame in book[kind]]
    frames += [("hostile", label, frame) for label, own in book["hostile"].items() for frame in own]
    rows = []
    for kind, label, frame in frames:
        for text in sorted({filled(frame) for _ in range(each)}):
            spans = [{"label": label, "start": text.index("["), "end": text.index("]") - 1}] if label else []
            rows.append((re.sub(r"[][]", "", text), kind, spans, frame, *_JUDGED_BY_KIND[kind]))
    return pd.DataFrame(rows, columns=["text", "kind", "spans", "frame", *JUDGED])
