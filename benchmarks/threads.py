"""Posts a second by CPU time, in one chain with its replies first. A steady rate shows that time is linear.

python -m benchmarks.threads
"""

import time
from pathlib import Path

import pandas as pd

from spacy_impoliteness.threads import Post, ThreadTagger

WAYS = {
    "cues": {"untrained": True, "warn": False},
    "shipped tagger": {"warn": False},
    "shipped tagger and warning": {},
}

if __name__ == "__main__":
    texts = pd.read_csv(Path(__file__).parent.parent / "examples" / "threads.csv")["text"].tolist()
    for name, settings in WAYS.items():
        tagger = ThreadTagger(**settings)
        tagger.tag(Post(number, text) for number, text in enumerate(texts))
        for count in (1_000, 10_000):
            chain = [Post(number, texts[number % len(texts)], number - 1) for number in range(count)]
            start = time.process_time()
            tagger.tag(reversed(chain))
            print(f"{name}, depth {count:,}: {count / (time.process_time() - start):,.0f} a second")
        start = time.process_time()
        for post in chain[:1_000]:
            tagger.add(*post)
        print(f"{name}, one at a time: {1_000 / (time.process_time() - start):,.0f} a second")
