"""CPU time of readings and word features, and their memory over a million messages with new words in each.

python -m benchmarks.features DATA
PYTHONPATH=RELEASE python benchmarks/features.py DATA    # the same for another checkout
"""

import gc
import resource
import sys
import time
from pathlib import Path

import pandas as pd

from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading

GROUPS = ("style", "sentiment", "lexicons")


def cost(extractor: Extractor, texts: list[str], batch_size: int) -> None:
    reading = counting = 0.0
    for first in range(0, len(texts), batch_size):
        start = time.process_time()
        readings = list(map(Reading, texts[first : first + batch_size]))
        middle = time.process_time()
        for features in extractor.extract(readings):
            features.values()
        reading, counting = reading + middle - start, counting + time.process_time() - middle
    scale = 1e6 / len(texts)
    print(f"batches of {batch_size}: reading {reading * scale:.0f} µs, features {counting * scale:.0f} µs")


def memory(extractor: Extractor) -> None:
    letters = str.maketrans("0123456789", "bakeloduns")
    for number in range(1, 1_000_001):
        word = str(number).translate(letters)
        extractor.extract([Reading(f"{word} is not good, re{word}?")])[0].values()
        if number % 200_000 == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{number:,} messages: peak {peak:.0f} MB", flush=True)


def main(data: Path) -> None:
    texts = list(pd.read_parquet(data / "reddit.parquet")["text"].sample(50_000, random_state=0))
    start = time.process_time()
    extractor = Extractor(GROUPS)
    extractor.extract([Reading("Hello, good people.")])[0].values()
    print(f"start-up: {time.process_time() - start:.2f} s")
    gc.freeze()
    cost(extractor, texts[:40_000], 250)
    cost(extractor, texts[40_000:], 1)
    memory(extractor)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
