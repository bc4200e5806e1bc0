"""The words that a community uses as it uses some seeds, from vectors learned on its own comments.

A word's vector is its positive pointwise mutual information with the two words on each side, reduced by SVD.
Magu and Luo (2018) found code words with vectors of one community.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from importlib.util import find_spec
from itertools import count as numbers
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError
from spacy_impoliteness.rules.suggest import Suggestion, Suggestions, compare_with_seeds
from spacy_impoliteness.text.words import normal_words
from spacy_impoliteness.workbench.inputs import read_batches

_WINDOW = 2
_DIMENSIONS = 120
_FEWEST_USES = 5
_MOST_WORDS = 30_000
# A rare word's vector is mostly chance, so a word that is used so many times counts half.
_HALF_TRUSTED = 30


class _Stream(NamedTuple):
    """A corpus as one row of numbers, with -1 between texts and for a word that has none."""

    words: list[str]
    numbers: NDArray[np.int32]

    @property
    def uses(self) -> NDArray[np.intp]:
        return np.bincount(self.numbers[self.numbers >= 0], minlength=len(self.words))

    def renumbered(self, words: list[str]) -> _Stream:
        number_of = {word: number for number, word in enumerate(words)}
        table = np.array([*(number_of.get(word, -1) for word in self.words), -1], np.int32)
        return _Stream(words, table[self.numbers])


def suggest_from_corpus(
    seeds: Iterable[str],
    corpus: Any,
    against: Any = None,
    *,
    text: str | None = None,
    count: int = 30,
    known: Iterable[str] = (),
) -> Suggestions:
    """The `count` words whose use in `corpus` is nearest to that of `seeds`, less the seeds and `known`.

    With `against`, a neutral corpus, those come first that are much nearer to the seeds here than there.
    Each corpus is what `find` takes.
    """
    if find_spec("sklearn") is None:
        raise MissingExtraError.naming("train", "Learning word vectors")
    from sklearn.decomposition import TruncatedSVD

    seeds = [" ".join(normal_words(seed)) for seed in ([seeds] if isinstance(seeds, str) else seeds)]
    stream = _commonest(_read(corpus, text))
    usable = [seed for seed in dict.fromkeys(seeds) if seed in stream.words]
    if not usable or len(stream.words) < 2:
        raise ImpolitenessError(
            f"no seed is one word that the corpus uses {_FEWEST_USES} times or more: {', '.join(seeds[:10])}"
        )
    contexts = _contexts(stream)
    svd = TruncatedSVD(min(_DIMENSIONS, len(stream.words)), n_iter=3, random_state=0).fit(contexts)
    scale = np.sqrt(np.maximum(svd.singular_values_, 1e-3))
    vectors = svd.transform(contexts) / scale
    seed_vectors = vectors[list(map(stream.words.index, usable))]
    score, nearest = _closeness(stream, vectors, seed_vectors)
    if against is not None:
        neutral = _read(against, text).renumbered(stream.words)
        if not neutral.uses.any():
            raise ImpolitenessError("the neutral corpus has none of the corpus's words")
        there, _ = _closeness(neutral, svd.transform(_contexts(neutral)) / scale, seed_vectors)
        score = np.sqrt(score * np.maximum(score - there, 0))
    seen = {*seeds, *known}
    ranked = (
        Suggestion(word, round(float(score[row]), 3), usable[nearest[row]])
        for row in np.argsort(-score, kind="stable")
        if score[row] > 0 and (word := stream.words[row]) not in seen and word.isalnum()
    )
    return Suggestions(list(islice(ranked, count)), [seed for seed in seeds if seed not in usable])


def _read(corpus: Any, text: str | None) -> _Stream:
    number_of: dict[str, int] = defaultdict(numbers().__next__)
    row = array("i")
    for _, readings in read_batches(corpus, text):
        for reading in readings:
            row.extend(map(number_of.__getitem__, reading.words))
            row.extend([number_of["<.>"], *[-1] * _WINDOW])  # The last word ends a sentence, marked or not.
    return _Stream(list(number_of), np.array(row, np.int32))


def _commonest(stream: _Stream) -> _Stream:
    uses = stream.uses
    order = np.argsort(-uses, kind="stable")[:_MOST_WORDS]
    return stream.renumbered([stream.words[number] for number in order if uses[number] >= _FEWEST_USES])


def _contexts(stream: _Stream) -> Any:
    """A sparse row for each word, with other columns for each place in the window."""
    from scipy import sparse
    from sklearn.preprocessing import normalize

    blocks = []
    for distance in range(1, _WINDOW + 1):
        left, right = stream.numbers[:-distance], stream.numbers[distance:]
        both = (left >= 0) & (right >= 0)
        pairs = np.ones(both.sum(), np.float32), (left[both], right[both])
        block = sparse.csr_matrix(pairs, shape=(len(stream.words),) * 2)
        blocks += [block, block.T]
    counts = sparse.hstack(blocks).tocoo()
    of_word = np.asarray(counts.sum(axis=1)).ravel()
    of_context = np.asarray(counts.sum(axis=0)).ravel() ** 0.75  # So that rare contexts don't prevail.
    expected = of_word[counts.row] * of_context[counts.col] / of_context.sum()
    counts.data = np.maximum(np.log(counts.data / expected), 0)
    return normalize(counts.tocsr())


def _closeness(
    stream: _Stream, vectors: NDArray[np.float32], seeds: NDArray[np.float32]
) -> tuple[Any, NDArray[np.intp]]:
    similarity, nearest = compare_with_seeds(vectors, seeds)
    uses = stream.uses
    return np.maximum(similarity, 0) * uses / (uses + _HALF_TRUSTED), nearest
