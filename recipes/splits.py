"""The split of each data file into a part to develop on and a part to report on.

A third of the groups is set aside by a hash of the group's name, so the split needs no stored list.

    python -m recipes.splits DATA OUT    # writes the development part of each file, for reading
"""

import hashlib
import sys
from pathlib import Path
from typing import Literal

import pandas as pd

Part = Literal["development", "test", "all"]


def is_test_group(group: str) -> bool:
    return int(hashlib.sha256(group.encode()).hexdigest(), 16) % 3 == 0


def read_part(folder: Path, name: str, part: Part) -> pd.DataFrame:
    """One part of the CSV file `name`, with every cell as text."""
    frame = pd.read_csv(folder / name, dtype=str, keep_default_na=False)
    if part == "all":
        return frame
    in_test = frame["group" if "group" in frame else "id"].map(is_test_group)
    return frame[in_test == (part == "test")].reset_index(drop=True)


if __name__ == "__main__":
    data, out = map(Path, sys.argv[1:])
    out.mkdir(parents=True, exist_ok=True)
    for path in sorted(data.glob("*.csv")):
        if {"group", "id"} & set(pd.read_csv(path, nrows=0)):
            read_part(data, path.name, "development").to_csv(
                out / path.name, index=False, lineterminator="\r\n"
            )
