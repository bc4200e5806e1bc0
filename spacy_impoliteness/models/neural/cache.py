"""Keeps an encoder's vectors on disk, so that training again on the same texts is quick."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from pathlib import Path

import numpy as np

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.models.neural.own_words import Excerpt
from spacy_impoliteness.rules.sources import StrPath

Compute = Callable[[Sequence[Excerpt]], Array]

_FILE = "vectors-1.sqlite"
_VECTORS_PER_COMMIT = 512
_FOLDER: ContextVar[Path | None] = ContextVar("vector cache", default=None)


@contextmanager
def vector_cache(folder: StrPath | None) -> Iterator[None]:
    """Within the block, every encoder keeps its vectors in this folder. The texts are not stored."""
    if folder is not None:
        Path(folder).mkdir(parents=True, exist_ok=True)
    token = _FOLDER.set(_FOLDER.get() if folder is None else Path(folder))
    try:
        yield
    finally:
        _FOLDER.reset(token)


def cached(encoder: str, excerpts: Sequence[Excerpt], compute: Compute) -> Array:
    """`compute(excerpts)`, less the work that the cache in use holds for this encoder."""
    folder = _FOLDER.get()
    if folder is None or not excerpts:
        return compute(excerpts)
    try:
        with closing(sqlite3.connect(folder / _FILE, timeout=60)) as store:
            return _through(store, encoder, excerpts, compute)
    except sqlite3.Error as error:
        raise ImpolitenessError(f"can't use the vector cache {folder / _FILE}: {error}") from error


def _through(store: sqlite3.Connection, encoder: str, excerpts: Sequence[Excerpt], compute: Compute) -> Array:
    store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
    keys = {excerpt: _key(encoder, excerpt) for excerpt in excerpts}
    vectors = {}
    for excerpt, key in keys.items():
        if row := store.execute("SELECT vector FROM vectors WHERE key = ?", [key]).fetchone():
            vectors[excerpt] = np.frombuffer(row[0], "<f4")
    missing = sorted(keys.keys() - vectors.keys(), key=lambda excerpt: (len(excerpt.text), excerpt.text))
    for start in range(0, len(missing), _VECTORS_PER_COMMIT):
        part = missing[start : start + _VECTORS_PER_COMMIT]
        vectors.update(zip(part, compute(part).astype("<f4"), strict=True))
        with store:
            rows = [(keys[excerpt], vectors[excerpt].tobytes()) for excerpt in part]
            store.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
    return np.stack([vectors[excerpt] for excerpt in excerpts])


def _key(encoder: str, excerpt: Excerpt) -> bytes:
    return hashlib.sha256(json.dumps([encoder, *excerpt]).encode()).digest()
