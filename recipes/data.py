"""Our labels without their text, and the way back.

    python -m recipes.data rebuild CORPORA DATA   # finds the texts in your copies of the public corpora
    python -m recipes.data strip DATA             # the reverse, after the labels have changed

Every string in every CSV, TSV, JSON, JSON Lines, Parquet or text file under CORPORA is tried as a comment.
"""

import csv
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
import pyarrow.parquet

from recipes.passages import digest, passages, unquoted

LABELS = Path(__file__).parent / "labels"
_OPENING = 3  # An excerpt is looked for wherever the digest of its first words occurs.
_TEXT_COLUMNS = {
    "passages": ["text"],
    "tone": ["text", "parent"],
    "formulae": ["text"],
    "cmv_moves": ["text"],
}


def _read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def _excerpt_key(text: str) -> str:
    """The digests of the opening and of the whole, and the number of words."""
    words = text.split()
    return f"{digest(' '.join(words[:_OPENING]))[:6]}-{digest(' '.join(words))}-{len(words)}" if words else ""


def _in_single_spaces(text: str, offset: str) -> str:
    """An excerpt is rebuilt with one space between its words."""
    return offset and str(len(re.sub(r"\s+", " ", text[: int(offset)].lstrip())))


def strip(data: Path) -> None:
    LABELS.mkdir(exist_ok=True)
    for name, columns in _TEXT_COLUMNS.items():
        rows = _read(data / f"{name}.csv")
        if name == "tone":
            for edge in ("start", "end"):
                rows[edge] = list(map(_in_single_spaces, rows["text"], rows[edge], strict=True))
        if name == "passages":
            rows = rows.drop(columns="text")  # Its id is its digest.
        else:
            rows[columns] = rows[columns].map(digest if name == "cmv_moves" else _excerpt_key)
        rows.to_csv(LABELS / f"{name}.csv.gz", index=False, compression={"method": "gzip", "mtime": 0})


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _comments(path: Path) -> Iterator[str]:
    if path.suffix == ".parquet":
        yield from _strings(pyarrow.parquet.read_table(path).to_pylist())
        return
    csv.field_size_limit(sys.maxsize)
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        if path.suffix in (".csv", ".tsv"):
            yield from _strings(list(csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t")))
        elif path.suffix in (".json", ".jsonl"):
            # One value, or one on each line.
            text, at, decoder = file.read().strip(), 0, json.JSONDecoder()
            while at < len(text):
                value, at = decoder.raw_decode(text, at)
                at = json.decoder.WHITESPACE.match(text, at).end()
                yield from _strings(value)
        elif path.suffix == ".txt":
            yield from file


def found_texts(comments: Iterable[str], keys: set[str]) -> dict[str, str]:
    """The whole comments, passages and excerpts that have these keys."""
    lengths = defaultdict(set)
    for opening, _, words in (key.split("-") for key in keys if "-" in key):
        lengths[opening].add(int(words))
    found = {}
    for comment in comments:
        found |= {key: text for text in (comment, *passages(comment)) if (key := digest(text)) in keys}
        for words in {tuple(comment.split()), tuple(unquoted(comment).split())}:
            for at in range(len(words)):
                sizes = lengths.get(digest(" ".join(words[at : at + _OPENING]))[:6], ())
                texts = (
                    " ".join(words[at : at + size]) for size in (*sizes, 1, 2) if size in sizes or at == 0
                )
                found |= {key: text for text in texts if (key := _excerpt_key(text)) in keys}
    return found


def rebuild(corpora: Path, data: Path) -> None:
    tables = {name: _read(LABELS / f"{name}.csv.gz") for name in _TEXT_COLUMNS}
    tables["passages"].insert(3, "text", tables["passages"]["id"])
    keys = {key for name, columns in _TEXT_COLUMNS.items() for key in tables[name][columns].to_numpy().flat}
    files = sorted(path for path in corpora.rglob("*") if path.is_file())
    found = found_texts({comment for path in files for comment in _comments(path)}, keys)
    data.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        if (data / f"{name}.csv").exists():
            print(f"{name}.csv is there already, and is left as it is")
            continue
        kept = rows[rows["text"].isin(found.keys())].copy()
        kept[_TEXT_COLUMNS[name]] = kept[_TEXT_COLUMNS[name]].map(lambda key: found.get(key, ""))
        kept.to_csv(data / f"{name}.csv", index=False, quoting=csv.QUOTE_ALL)
        missing = rows[~rows.index.isin(kept.index)].get("source", pd.Series()).value_counts().to_dict()
        print(
            f"{name}.csv: {len(kept):,} of {len(rows):,} rows found",
            f"; missing by source: {missing}" * bool(missing),
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["rebuild", corpora, data]:
            rebuild(Path(corpora), Path(data))
        case ["strip", data]:
            strip(Path(data))
        case _:
            sys.exit(__doc__)
