"""What a bot sees: the wait for each message after one warm-up, and memory as new words keep coming.

    python -m benchmarks.bot DATA [MESSAGES]

Memory needs Linux.
"""

import resource
import statistics
import sys
import time
from itertools import cycle, islice
from pathlib import Path

import pandas as pd

from spacy_impoliteness import analyse

_LETTERS = str.maketrans("0123456789", "abdeiklmor")


def main(data: Path, messages: int) -> None:
    texts = list(pd.read_parquet(data / "reddit.parquet")["text"].sample(20_000, random_state=2))
    analyse("Hello")
    waits = []
    for number, text in enumerate(islice(cycle(texts), messages), 1):
        new = str(number).translate(_LETTERS)
        start = time.process_time()
        analyse(f"{text} z{new} you_q{new}_idiot, x{new}")
        waits.append(1000 * (time.process_time() - start))
        if number % (messages // 10) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            waited = f"median {statistics.median(waits):.2f} ms, worst {max(waits):.0f} ms"
            print(f"{number:9,}: {waited}, peak {peak:.0f} MB")
            waits.clear()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1_000_000)
