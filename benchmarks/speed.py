"""Speed on one core beside the stock recipe, and how far the fast path agrees with a full parse.

    python -m benchmarks.speed DATA

Each contender reads half of the texts untimed, as in a long run, and is then timed on the other half.
The caches that pipelines share are emptied in between, so no contender gains from another.
"""

import gc
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import spacy
from spacy.language import Language

import spacy_impoliteness
from benchmarks.stock import StockRecipe
from recipes.splits import read_part
from spacy_impoliteness.names import RULE_COMPONENTS
from spacy_impoliteness.text.cache import WordCache

CORPORA = {"short": ("uq.csv", "reply_text", 8800), "long": ("cmv_ad_hominem.csv", "text", 1200)}
Contender = Callable[[list[str]], object]


def piped(nlp: Language) -> Contender:
    return lambda texts: deque(nlp.pipe(texts), maxlen=0)


def empty_caches() -> None:
    gc.collect()
    for cache in gc.get_objects():
        if type(cache) is WordCache:
            cache.clear()


def rate(contender: Contender, texts: list[str]) -> float:
    """Texts a second."""
    empty_caches()
    half = len(texts) // 2
    contender(texts[:half])
    start = time.perf_counter()
    contender(texts[half:])
    return (len(texts) - half) / (time.perf_counter() - start)


def after_a_full_parse(texts: list[str]) -> tuple[float, float]:
    """The share of time that the rules add to `en_core_web_sm`, and of texts flagged as on the fast path."""
    stock, fast = spacy.load("en_core_web_sm"), spacy_impoliteness.load(RULE_COMPONENTS)
    rules = spacy.blank("en", vocab=stock.vocab)
    for name in RULE_COMPONENTS:
        rules.add_pipe(name)
    empty_caches()
    half = len(texts) // 2
    piped(rules)(list(stock.pipe(texts[:half])))  # type: ignore[arg-type]
    start = time.perf_counter()
    docs = list(stock.pipe(texts[half:]))
    middle = time.perf_counter()
    docs = list(rules.pipe(docs))
    added = (time.perf_counter() - middle) / (middle - start)
    same = [
        all(bool(ours.spans[name]) == bool(theirs.spans[name]) for name in RULE_COMPONENTS)
        for ours, theirs in zip(fast.pipe(texts[half:]), docs, strict=True)
    ]
    return added, sum(same) / len(same)


def main(data: Path) -> None:
    for size, (file, column, count) in CORPORA.items():
        texts = list(read_part(data, file, "all")[column][:count])
        words = sum(len(text.split()) for text in texts) / len(texts)
        print(f"\n{size}: {len(texts)} texts of {file}, {words:.0f} words on average")
        tone, features = (rate(StockRecipe(with_features), texts) for with_features in (False, True))
        print(f"  {'stock recipe; with features':32}{tone:8,.0f};{features:6,.0f} a second")
        for name, make, baseline in (
            ("spaCy's tokenizer alone", lambda: spacy.blank("en"), tone),
            ("three rule components", lambda: spacy_impoliteness.load(RULE_COMPONENTS), tone),
            ("everything in load()", spacy_impoliteness.load, features),
        ):
            ours = rate(piped(make()), texts)
            print(f"  {name:32}{ours:8,.0f} a second, {ours / baseline:.1f} times stock")
        added, agreement = after_a_full_parse(texts)
        print(f"  the rules add {added:.1%} to en_core_web_sm, and flag {agreement:.2%} of texts alike")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
