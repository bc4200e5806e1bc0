"""Times `impoliteness scan` and measures its memory, on a made-up Reddit dump of real comments.

    python -m benchmarks.scan DATA [--rows 100000] [--only help|speed|memory|formats]

Commands are timed by the clock, start-up included, so the machine should be idle. Memory needs Linux.
"""

import argparse
import gzip
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from recipes.splits import read_part

COMMAND = [sys.executable, "-m", "spacy_impoliteness"]
PIPE = """
import json, sys, spacy_impoliteness
texts = [json.loads(line)["body"] for line in open(sys.argv[1])]
for doc in spacy_impoliteness.load(*filter(None, [sys.argv[2:]])).pipe(texts): pass
"""
RULES_ONLY = ["tone_policing", "impoliteness_formulae", "impoliteness_questions"]
LETTERS = str.maketrans("0123456789", "abdeiklmor")


def comments(data: Path, count: int) -> Iterator[dict[str, Any]]:
    """The texts repeat, so each gets a word of its own: a real corpus never runs out of new words."""
    table = read_part(data, "uq.csv", "development")
    texts = sorted({*table["reply_text"], *table["comment_text"]})
    random.Random(0).shuffle(texts)
    for number, text in enumerate(islice(cycle(texts), count)):
        yield {
            "id": f"{number:x}",
            "parent_id": f"t1_{number // 2:x}",
            "subreddit": f"forum{number % 20}",
            "created_utc": 1_500_000_000 + number,
            "body": f"{text} z{str(number).translate(LETTERS)}",
        }


def write_dump(data: Path, count: int, path: Path) -> Path:
    with path.open("w") as file:
        file.writelines(json.dumps(row) + "\n" for row in comments(data, count))
    return path


def run(*command: object) -> tuple[float, float, float]:
    """Seconds by the clock, processor seconds, and the peak memory of the largest process in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def scan(dump: Path, workers: int, *options: str) -> tuple[float, float, float]:
    output = dump.with_name("out.jsonl")
    return run(*COMMAND, "scan", dump, "-o", output, "--overwrite", "-q", "--workers", workers, *options)


def time_help(data: Path, rows: int, folder: Path) -> None:
    for words in (["--help"], ["scan", "--help"]):
        print(
            f"{' '.join(words)}: {min(run(*COMMAND, *words)[0] for _ in range(5)):.2f} s (target: under 0.5)"
        )


def time_scans(data: Path, rows: int, folder: Path) -> None:
    dump = write_dump(data, rows, folder / "dump.jsonl")
    for name, components, options in (("everything", [], []), ("rules only", RULES_ONLY, ["--rules-only"])):
        pipe = run(sys.executable, "-c", PIPE, dump, *components)
        one, two = (scan(dump, workers, *options) for workers in (1, 2))
        print(f"{name}, {rows:,} comments")
        for label, (clock, processor, _) in (("nlp.pipe", pipe), ("one worker", one), ("two workers", two)):
            print(f"  {label:12}{rows / clock:8,.0f} a second {clock:7.1f} s {processor:7.1f} processor s")
        print(f"  scan takes {one[0] / pipe[0]:.2f} times as long as nlp.pipe (target: at most 1.25)")
        print(f"  two workers are {one[0] / two[0]:.2f} times as fast as one (target: at least 1.7)")


def measure_memory(data: Path, rows: int, folder: Path) -> None:
    few, many = (scan(write_dump(data, count, folder / "dump.jsonl"), 2)[2] for count in (rows, 10 * rows))
    print(f"largest process: {few:.0f} MB at {rows:,} comments, {many:.0f} MB at {10 * rows:,} (target: 600)")
    print(f"  growth: {many / few - 1:.0%} (target: at most 20%)")


def time_readers(data: Path, rows: int, folder: Path) -> None:
    from spacy_impoliteness.corpus.choices import Choices, choose_columns
    from spacy_impoliteness.corpus.comments import Comment, read_comments
    from spacy_impoliteness.corpus.parents import join_parents
    from spacy_impoliteness.corpus.readers import open_table
    from spacy_impoliteness.corpus.streams import zstd

    def read(name: str) -> Iterator[Comment]:
        with open_table(folder / name) as table:
            yield from read_comments(table, choose_columns(table, Choices()))

    lines = write_dump(data, rows, folder / "in.jsonl").read_bytes()
    table = pd.DataFrame(comments(data, rows))
    (folder / "in.jsonl.gz").write_bytes(gzip.compress(lines))
    (folder / "in.zst").write_bytes(zstd.compress(lines))
    (folder / "in.txt").write_text("\n".join(" ".join(text.split()) for text in table["body"]), "utf-8")
    table.to_json(folder / "in.json", orient="records")
    table.to_csv(folder / "in.csv", index=False)
    table.to_csv(folder / "in.tsv", index=False, sep="\t")
    table.to_parquet(folder / "in.parquet")
    for path in sorted(folder.glob("in.*")):
        start = time.process_time()
        count = sum(1 for _ in read(path.name))
        print(f"reading {path.name:14}{count / (time.process_time() - start):10,.0f} rows a second")
    start = time.process_time()
    with join_parents(read("in.jsonl")) as linked:
        count = sum(1 for _ in linked)
    print(f"{'joining parents':22}{count / (time.process_time() - start):10,.0f} rows a second")


def time_writers(data: Path, rows: int, folder: Path) -> None:
    from spacy_impoliteness.components.settings import TableSettings, build_tabulator
    from spacy_impoliteness.corpus.writers import make_writer

    tabulator = build_tabulator(TableSettings())
    texts = [row["body"] for row in comments(data, 1000)]
    found, docs = zip(*tabulator.analyse(texts), strict=True)
    columns = {"id": "string", "text": "string", **tabulator.columns}
    batches = max(rows // 5000, 1)
    for format in ("jsonl", "jsonl.gz", "csv", "tsv", "convokit", "parquet", "docbin"):
        writer, start = make_writer(format, columns), time.process_time()
        with (folder / "batches").open("wb") as file:
            for _ in range(batches):
                batch = [{"id": "a1", "text": text, **row} for text, row in zip(texts, found, strict=True)]
                file.write(writer.encode(batch, docs))
        if not writer.is_streamed:
            with (folder / "converted").open("wb") as file:
                writer.convert(folder / "batches", file, {"columns": columns})
        print(f"writing {format:14}{1000 * batches / (time.process_time() - start):10,.0f} rows a second")


# Commands go first: a child's peak memory counts that of this process, which timing the formats raises.
PARTS = {
    "help": [time_help],
    "speed": [time_scans],
    "memory": [measure_memory],
    "formats": [time_readers, time_writers],
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int, default=100_000, help="memory is measured at ten times this too")
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    for part in filter((arguments.only or PARTS).__contains__, PARTS):
        for measure in PARTS[part]:
            with TemporaryDirectory() as scratch:
                measure(arguments.data, arguments.rows, Path(scratch))
