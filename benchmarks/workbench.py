"""CPU time of the workbench's commands, start-up included.

    python -m benchmarks.workbench DATA

For `rules suggest`, half the uses of three insults become one harmless noun, whose rank is shown.
"""

import random
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

COMMENTS = 70_000
INSULTS, CODE_WORD = ("idiot", "moron", "asshole"), "kettle"
CHANGE = "- {id: mine, label: DISMISSAL, description: A trial., phrase: what about (the | your) _}"


def timed(name: str, comments: int, *arguments: object) -> str:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "spacy_impoliteness", *map(str, arguments)]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"| {name} | {comments:,} | {seconds:.1f} | {comments / seconds:,.0f} |")
    return output


def main(data: Path, folder: Path) -> None:
    texts = pd.read_parquet(data / "reddit.parquet")["text"].sample(2 * COMMENTS, random_state=1)
    draw = random.Random(0).random
    insult = re.compile(rf"\b({'|'.join(INSULTS)})\b", re.IGNORECASE)
    coded = texts[:COMMENTS].str.replace(
        insult, lambda found: CODE_WORD if draw() < 0.5 else found[0], regex=True
    )
    corpus, neutral, small, change = (folder / name for name in ("a.csv", "b.csv", "c.csv", "mine.yaml"))
    for part, path in ((coded, corpus), (texts[COMMENTS:], neutral), (coded[:100], small)):
        part.to_csv(path, index=False)
    change.write_text(CHANGE)

    print("| Command | Comments | Seconds | Comments a second |\n|---|---|---|---|")
    timed("`find`, a phrase", 100, "find", "you are (a | an) _", small)
    timed("`find`, a phrase", COMMENTS, "find", "you are (a | an) _", corpus)
    timed(
        "`find`, a tree", COMMENTS, "find", "verb: sound; verb > who: you:nsubj; verb > how: _:acomp", corpus
    )
    timed("`find`, a label", COMMENTS, "find", "INSULT", corpus)
    timed("`rules diff`", COMMENTS, "rules", "diff", corpus, "--rules", change)
    suggest = "rules", "suggest", *INSULTS, "--corpus", corpus
    for output in (
        timed("`rules suggest --corpus`", COMMENTS, *suggest),
        timed("`rules suggest --against`", 2 * COMMENTS, *suggest, "--against", neutral),
    ):
        words = [line.split("\t")[0] for line in output.splitlines()]
        print(f"Rank of {CODE_WORD}: {words.index(CODE_WORD) + 1 if CODE_WORD in words else 'none'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
