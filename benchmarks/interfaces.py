"""Texts a second through each Python interface, on a small input and on ten times as much, and start-up.

    python -m benchmarks.interfaces DATA

The texts are Quora questions, which no speed work was tuned on. No interface sees a text twice.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import spacy_impoliteness
from benchmarks.speed import empty_caches, piped
from recipes.splits import read_part
from spacy_impoliteness.names import RULE_COMPONENTS
from spacy_impoliteness.threads import Post, ThreadTagger

SMALL = 1000
STARTS = {
    "import spacy": "import spacy",
    "load(), rules only, and one text": f"import spacy_impoliteness as s; s.load({RULE_COMPONENTS})('Hi')",
    "load(), and one text": "import spacy_impoliteness as s; s.load()('Hi')",
}
# Our share of `spacy.blank("en")` is the import of the entry point, on top of what spaCy imports anyway.
ENTRY_POINT = """
import time, spacy, spacy.lang.en
spacy.util.registry.ensure_populated()
start = time.perf_counter()
import spacy_impoliteness.components.factories
print(time.perf_counter() - start)
"""


def interfaces(labels: dict[str, str]) -> dict[str, Callable[[list[str]], object]]:
    def one_by_one(components: tuple[str, ...] = ()) -> Callable[[list[str]], object]:
        nlp = spacy_impoliteness.load(*filter(None, [components]))
        return lambda texts: sum(len(nlp(text)) for text in texts)

    def span_getters(texts: list[str]) -> None:
        for doc in with_getters.pipe(texts):
            for name in with_getters.pipe_names:
                doc[1:]._.get(name)

    def train(texts: list[str]) -> None:
        spacy_impoliteness.train(spacy_impoliteness.make_dataset(texts, [labels[text] for text in texts]))

    def posts(texts: list[str]) -> list[Post]:
        return [Post(str(n), text, parent_id=str(n - 1) if n % 10 else None) for n, text in enumerate(texts)]

    def add_posts(texts: list[str]) -> None:
        tagger = ThreadTagger()
        for post in posts(texts):
            tagger.add(*post)

    with_getters = spacy_impoliteness.load()
    return {
        "nlp.pipe, rules only": piped(spacy_impoliteness.load(RULE_COMPONENTS)),
        "nlp(text), rules only": one_by_one(RULE_COMPONENTS),
        "nlp.pipe": piped(spacy_impoliteness.load()),
        "nlp(text)": one_by_one(),
        "nlp.pipe and its Span getters": span_getters,
        "analyse": lambda texts: sum(len(spacy_impoliteness.analyse(text)) for text in texts),
        "to_frame": spacy_impoliteness.to_frame,
        "ImpolitenessFeatures": spacy_impoliteness.ImpolitenessFeatures().fit_transform,
        "train": train,
        "ThreadTagger.tag": lambda texts: ThreadTagger().tag(posts(texts)),
        "ThreadTagger.add": add_posts,
    }


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def time_spark(texts: list[str]) -> None:
    from pyspark.sql import SparkSession

    from spacy_impoliteness.corpus.spark import add_columns

    with (
        SparkSession.builder.master("local[1]")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate() as spark
    ):

        def scan(part: list[str]) -> None:
            table = spark.createDataFrame([(text,) for text in part], ["text"])
            add_columns(table, "text").write.format("noop").mode("overwrite").save()

        report("Spark, one local core", scan, texts)


def report(name: str, work: Callable[[list[str]], object], texts: list[str]) -> None:
    empty_caches()
    warm, small, large = texts[11 * SMALL :], texts[:SMALL], texts[SMALL : 11 * SMALL]
    work(warm[: 2 * SMALL])
    print(
        f"| {name} |", *(f"{len(part) / seconds(work, part):,.0f} |" for part in (small, large)), flush=True
    )


def main(data: Path) -> None:
    for name, code in STARTS.items():
        best = min(seconds(subprocess.check_call, [sys.executable, "-c", code]) for _ in range(3))
        print(f"{name}: {best:.2f} s")
    added = min(float(subprocess.check_output([sys.executable, "-c", ENTRY_POINT])) for _ in range(3))
    print(f"added to spacy.blank: {added * 1000:.0f} ms")
    table = read_part(data, "quora.csv", "all")
    texts = list(table["text"])
    for name, work in interfaces(dict(zip(texts, table["insincere"], strict=True))).items():
        report(name, work, texts)
    time_spark(texts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
