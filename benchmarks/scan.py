"""Times `impoliteness scan` and measures its memory, on the comments of reddit.parquet.

    python -m benchmarks.scan DATA [--rows 50000] [--only against|cores|pipe|memory|formats]
    python -m benchmarks.scan DATA --only against --checkout PATH_OF_AN_EARLIER_RELEASE

Start-up is included. `cores` and `pipe` go by the clock, so the machine should be idle. Memory needs Linux.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

COMMAND = [sys.executable, "-m", "spacy_impoliteness"]
WORK = {"scan --rules-only": ["--rules-only"], "scan": []}
TURNS = 2
LETTERS = str.maketrans("0123456789", "abdeiklmor")


def sample(data: Path, count: int) -> pd.DataFrame:
    table = pd.read_parquet(data / "reddit.parquet")
    return table.sample(min(count, len(table)), random_state=0)


def comments(data: Path, count: int) -> Iterator[dict[str, Any]]:
    """The texts may repeat, so each gets a word of its own: a real corpus never runs out of new words."""
    for number, text in enumerate(islice(cycle(sample(data, count)["text"]), count)):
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


def run(*command: object, **options: Any) -> tuple[float, float, float]:
    """Seconds by the clock, processor seconds, and the peak memory of the largest process in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def scan(dump: Path, workers: int, *options: str) -> tuple[float, float, float]:
    output = dump.with_name("out.jsonl")
    return run(*COMMAND, "scan", dump, "-o", output, "--overwrite", "-q", "--workers", workers, *options)


def compare(data: Path, rows: int, folder: Path, checkout: Path) -> None:
    """By processor time, the best of `TURNS` each. Only the earlier release pays for an idle PyTorch."""
    sample(data, rows).to_parquet(folder / "in.parquet", index=False)
    (folder / "hidden").mkdir()
    (folder / "hidden/torch.py").write_text("raise ImportError")
    ours = Path(__file__).resolve().parent.parent
    paths = {"this": [ours], "earlier": [checkout], "earlier without PyTorch": [checkout, folder / "hidden"]}
    for name, options in WORK.items():
        command = [*COMMAND, "scan", "in.parquet", "-o", "out.jsonl", "-q", *options]
        seconds: dict[str, list[float]] = {tree: [] for tree in paths}
        for tree in [*paths] * TURNS:
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths[tree]))}
            seconds[tree].append(run(*command, cwd=folder, env=environment)[1])
            for output in folder.glob("out.*"):
                output.unlink()
        print(f"{name}, {rows:,} comments")
        for tree, times in seconds.items():
            print(f"  {tree:25}{min(times):6.1f} processor s {min(times) / min(seconds['this']):5.2f} times")


def time_cores(data: Path, rows: int, folder: Path) -> None:
    dump = write_dump(data, rows, folder / "dump.jsonl")
    for name, options in WORK.items():
        for workers in (1, 2):
            clock, processor, _ = scan(dump, workers, *options)
            print(f"{name} --workers {workers}: {rows / clock:,.0f} a second, {processor:.1f} processor s")


def time_pipe(data: Path, rows: int, folder: Path) -> None:
    dump = write_dump(data, rows, folder / "dump.jsonl")
    from_file = run(*COMMAND, "scan", dump, "-q", "--rules-only")
    with subprocess.Popen(["cat", dump], stdout=subprocess.PIPE) as cat:
        piped = run(*COMMAND, "scan", "-", "-q", "--rules-only", stdin=cat.stdout)
    for name, (clock, processor, _) in (("a file", from_file), ("a pipe", piped)):
        print(f"scan --rules-only from {name}: {clock:.1f} s, {processor:.1f} processor s")
    waits = []
    with subprocess.Popen(
        [*COMMAND, "scan", "-", "-q"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as bot:
        assert bot.stdin and bot.stdout
        for line in dump.read_bytes().splitlines(keepends=True)[:1000]:
            start = time.perf_counter()
            bot.stdin.write(line)
            bot.stdin.flush()
            bot.stdout.readline()
            waits.append(1000 * (time.perf_counter() - start))
    first, *others = waits
    print(f"a line at a time: the first after {first:,.0f} ms, start-up included")
    print(f"  the others after {statistics.median(others):.1f} ms (median), and {max(others):.0f} ms at most")


def measure_memory(data: Path, rows: int, folder: Path) -> None:
    few, many = (scan(write_dump(data, count, folder / "dump.jsonl"), 2)[2] for count in (rows, 10 * rows))
    print(f"largest process: {few:.0f} MB at {rows:,} comments, {many:.0f} MB at {10 * rows:,}")
    print(f"  growth: {many / few - 1:.0%}")


def time_readers(data: Path, rows: int, folder: Path) -> None:
    from compression import zstd

    from spacy_impoliteness.corpus.choices import Choices, choose_columns
    from spacy_impoliteness.corpus.comments import Comment, read_comments
    from spacy_impoliteness.corpus.parents import join_parents
    from spacy_impoliteness.corpus.readers import open_table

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
    table.to_excel(folder / "in.xlsx", index=False)
    (folder / "in.nested.json").write_text(f'{{"messages": {table.to_json(orient="records")}}}')
    for path in sorted(folder.glob("in.*")):
        start = time.process_time()
        count = sum(1 for _ in read(path.name))
        print(f"reading {path.name:15}{count / (time.process_time() - start):10,.0f} rows a second")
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
    blank = dict.fromkeys(columns) | {"id": "a1"}
    batches = max(rows // 5000, 1)
    for format in ("jsonl", "jsonl.gz", "csv", "tsv", "convokit", "parquet", "docbin"):
        writer, start = make_writer(format, columns), time.process_time()
        with (folder / "batches").open("wb") as file:
            for _ in range(batches):
                batch = [blank | row | {"text": text} for text, row in zip(texts, found, strict=True)]
                file.write(writer.encode(batch, docs))
        if not writer.is_streamed:
            with (folder / "converted").open("wb") as file:
                writer.convert(folder / "batches", file, {"columns": columns})
        print(f"writing {format:14}{1000 * batches / (time.process_time() - start):10,.0f} rows a second")


# Commands go first: a child's peak memory counts that of this process, which timing the formats raises.
PARTS: dict[str, list[Callable[[Path, int, Path], None]]] = {
    "cores": [time_cores],
    "pipe": [time_pipe],
    "memory": [measure_memory],
    "formats": [time_readers, time_writers],
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int, default=50_000, help="memory is measured at ten times this too")
    parser.add_argument("--only", choices=["against", *PARTS], action="append")
    parser.add_argument("--checkout", type=Path, help="an earlier release, for `against`")
    arguments = parser.parse_args()
    if arguments.checkout:
        PARTS["against"] = [partial(compare, checkout=arguments.checkout.resolve())]
    elif "against" in (arguments.only or ()):
        parser.error("against needs --checkout")
    for part in filter((arguments.only or PARTS).__contains__, PARTS):
        for measure in PARTS[part]:
            with TemporaryDirectory() as scratch:
                measure(arguments.data, arguments.rows, Path(scratch))
