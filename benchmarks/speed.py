"""Speed on one core beside the stock recipe, and how far the fast path agrees with a full parse.

    python -m benchmarks.speed DATA

By processor time. Each contender reads half of the texts untimed, as in a long run, and is then timed on
the other half. The caches that pipelines share are emptied in between, so none gains from another.
"""

import gc
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import pandas as pd
import spacy
from spacy.language import Language

import spacy_impoliteness
from benchmarks.stock import StockRecipe
from recipes.figures.tables import table
from recipes.splits import read_part
from spacy_impoliteness.names import RULE_COMPONENTS
from spacy_impoliteness.text.cache import WordCache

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
    start = time.process_time()
    contender(texts[half:])
    return (len(texts) - half) / (time.process_time() - start)


def after_a_full_parse(texts: list[str]) -> str:
    """The time that the rules add to `en_core_web_sm`. Run it first, so that compiling them counts."""
    stock = spacy.load("en_core_web_sm")
    start = time.process_time()
    docs = list(stock.pipe(texts))
    middle = time.process_time()
    rules = spacy.blank("en", vocab=stock.vocab)
    made = time.process_time()
    for name in RULE_COMPONENTS:
        rules.add_pipe(name)
    docs = list(rules.pipe(docs))
    added = (time.process_time() - made) / (middle - start)
    same = [
        all(bool(ours.spans[name]) == bool(theirs.spans[name]) for name in RULE_COMPONENTS)
        for ours, theirs in zip(spacy_impoliteness.load(RULE_COMPONENTS).pipe(texts), docs, strict=True)
    ]
    return (
        f"The three rule components add {added:.1%} to `en_core_web_sm` on its first {len(texts):,} "
        f"comments, compiling included, and flag {sum(same) / len(same):.1%} of them as `load()` does."
    )


def rates(texts: list[str]) -> dict[str, str]:
    tone, features = (rate(StockRecipe(with_features), texts) for with_features in (False, True))
    found = {"Stock recipe; with features": f"{tone:,.0f}; {features:,.0f}"}
    everything = spacy_impoliteness.load()
    for name, contender, baseline in (
        ("`nlp.pipe`, the three rule components", piped(spacy_impoliteness.load(RULE_COMPONENTS)), tone),
        ("`nlp.pipe`, everything", piped(everything), features),
        ("`nlp(text)`, everything", lambda texts: deque(map(everything, texts), 0), features),
        ("`to_frame`, everything", spacy_impoliteness.to_frame, features),
        ("`analyse`, with reasons", lambda texts: deque(map(spacy_impoliteness.analyse, texts), 0), features),
    ):
        ours = rate(contender, texts)
        found[name] = f"{ours:,.0f} ({ours / baseline:.1f})"
    ours = rate(piped(spacy_impoliteness.load(tier="accurate")), texts[: len(texts) // 2])
    return found | {"`nlp.pipe`, everything, accurate tier": f"{ours:,.0f} ({ours / features:.1f})"}


def main(data: Path) -> None:
    comments = list(pd.read_parquet(data / "reddit.parquet")["text"].sample(4000, random_state=1))
    added = after_a_full_parse(comments[:2000])
    replies, posts = read_part(data, "uq.csv", "all"), read_part(data, "cmv_ad_hominem.csv", "all")
    corpora = {
        "Replies": list(replies["reply_text"][:8800]),
        "Comments": comments,
        "Posts": list(posts["text"][:1000]),
    }
    headings = [
        f"{name}, {sum(len(text.split()) for text in texts) / len(texts):.0f} words"
        for name, texts in corpora.items()
    ]
    columns = list(map(rates, corpora.values()))
    rows = ([name, *(column[name] for column in columns)] for name in columns[0])
    print(table(("Reddit texts a second (times stock)", *headings), rows), added, sep="\n\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
