"""The features against VADER and crowd-labelled toxic spans, and their cost beside the tokenizer.

python -m benchmarks.features DATA
"""

import gc
import json
import sys
import time
from collections import Counter
from pathlib import Path

import spacy
from spacy.util import minibatch
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import spacy_impoliteness
from recipes.splits import read_part
from spacy_impoliteness.components.factories.features import FEATURES, features_of
from spacy_impoliteness.components.factories.rules import RULE_COMPONENTS
from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.text.reading import Reading


def vader_agreement(texts: list[str]) -> None:
    readings = [Reading(text) for text in texts if text.isascii() and "&" not in text]
    plain = [reading for reading in readings if not reading.regions]
    stock = SentimentIntensityAnalyzer().polarity_scores
    same = sum(
        list(features.values().values()) == list(stock(reading.text).values())
        for reading, features in zip(plain, Extractor("sentiment").extract(plain), strict=True)
    )
    print(f"VADER's four scores are the same for {same:,} of {len(plain):,} plain texts")


def toxic_words(texts: list[str], offsets: list[str]) -> None:
    tally: Counter[str] = Counter()
    readings = list(map(Reading, texts))
    for reading, features, cell in zip(
        readings, Extractor("lexicons").extract(readings), offsets, strict=True
    ):
        marked = set(json.loads(cell))
        hits = [hit for hit in features.hits if hit.name == "toxic_words"]
        right = [not marked.isdisjoint(range(*reading.char_range(start, end))) for start, end, _ in hits]
        tally.update(hits=len(hits), right=sum(right), marked=bool(marked), reached=any(right))
    print(f"{tally['right'] / tally['hits']:.2f} of {tally['hits']:,} toxic words touch a marked span")
    print(f"{tally['reached'] / tally['marked']:.2f} of {tally['marked']:,} marked comments have such a word")


def cost(warm_up: list[str], texts: list[str]) -> None:
    """The two take turns, so that a busy machine slows both alike."""
    tokenizer = spacy.blank("en").tokenizer
    rules = spacy_impoliteness.load(RULE_COMPONENTS, parser=None)
    component = spacy.blank("en", vocab=rules.vocab).add_pipe(FEATURES)
    for part in (warm_up, texts):
        gc.freeze()  # Else one sweep of all that is loaded falls on either of them.
        tokenizing = counting = 0.0
        for batch in minibatch(part, 250):
            docs = list(rules.pipe(batch))
            start = time.process_time()
            list(map(tokenizer, batch))
            middle = time.process_time()
            list(map(features_of, component.pipe(docs)))
            tokenizing, counting = tokenizing + middle - start, counting + time.process_time() - middle
    print(f"{1e6 * counting / len(texts):.0f} µs a text, {counting / tokenizing:.2f} times the tokenizer")


def main(data: Path) -> None:
    replies, news = read_part(data, "uq.csv", "test"), read_part(data, "civil_comments.csv", "test")
    texts = list(dict.fromkeys(replies["reply_text"]))
    vader_agreement(texts)
    toxic_words(list(news["text"]), list(news["spans"]))
    earlier = read_part(data, "uq.csv", "development")
    cost(list(dict.fromkeys([*earlier["comment_text"], *earlier["reply_text"]])), texts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
