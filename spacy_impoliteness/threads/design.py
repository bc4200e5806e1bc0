"""The matrix of features that a thread tagger is fitted on."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.counts import Counts
from spacy_impoliteness.models.groups.ngrams import WordNgrams, WordVectors
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.features import known_values, stem_feature
from spacy_impoliteness.threads.settings import Settings
from spacy_impoliteness.training.design import Block, group_block, vector_block
from spacy_impoliteness.training.plan import identity_masks
from spacy_impoliteness.training.vectors import vector_table

# A larger scale holds a group's weights back less. Chosen by cross-validation on development trees.
_SCALES = {"words": 1.0, "empath": 0.014, "counts": 0.06, "vectors": 0.55, "encoder": 0.8}
# Each family of features.py, with its feature group and its scale.
_FAMILIES = {
    "stem": ("words", 1.0),
    "category": ("categories", 0.08),
    "connective": ("connectives", 0.02),
    "shape": ("style", 0.1),
    "rule": ("cues", 0.25),
    "cue": ("cues", 0.15),
}
_FEWEST_POSTS = 2


def text_blocks(cases: Cases, settings: Settings) -> Iterator[Block]:
    """The groups that the scorers have too."""
    masks = identity_masks()
    if "words" in settings.features:
        yield group_block(WordNgrams(masks=masks), "text", cases, _SCALES["words"], _FEWEST_POSTS)
    if "categories" in settings.features:
        extractor = Extractor(["lexicons"], empath="all", parser=None)
        changed = {"empath": list(extractor.empath), "digest": extractor.digests["lexicons"]}
        empath = Counts(**Counts.current(["lexicons"]).settings | changed)
        yield group_block(empath, "text", cases, _SCALES["empath"], _FEWEST_POSTS)
    if "style" in settings.features:
        counts = Counts.current(["style", "sentiment", "lexicons"])
        yield group_block(counts, "text", cases, _SCALES["counts"], _FEWEST_POSTS)
    if settings.vectors:
        table = vector_table(settings.vectors)
        yield vector_block(WordVectors(masks=masks), "text", cases, _SCALES["vectors"], table)
    if settings.encoder:
        from spacy_impoliteness.models.groups.encoder import Encoded
        from spacy_impoliteness.models.neural.encoder import shared_encoder

        encoded = Encoded.of(shared_encoder(settings.encoder, settings.encoder_layer), ["text"])
        yield group_block(encoded, "text", cases, _SCALES["encoder"], _FEWEST_POSTS)


class Named(NamedTuple):
    """The features of features.py. `block` holds their values times `scales`."""

    names: list[str]
    rarity: Array
    scales: Array
    block: Block


def _family(name: str) -> tuple[str, float]:
    return _FAMILIES[name.partition(":")[0]]


def named_features(features: list[dict[str, float]], settings: Settings, always: list[str]) -> Named:
    posts_with = Counter(chain.from_iterable(features))
    seen = {name for name, count in posts_with.items() if count >= _FEWEST_POSTS}
    seen -= set(map(stem_feature, identity_masks()))
    names = sorted(name for name in seen.union(always) if _family(name)[0] in settings.features)
    groups = np.array([_family(name)[0] for name in names], str)
    rarity = np.log((len(features) + 1) / np.array([posts_with[name] + 1 for name in names])) + 1
    rarity *= groups == "words"

    columns = {name: column for column, name in enumerate(names)}
    rows = [known_values(post, columns, rarity) for post in features]
    places, values = map(np.concatenate, zip(*rows, strict=True))
    starts = np.cumsum([0, *(len(own) for own, _ in rows)])
    matrix = sparse.csr_matrix((values, places, starts), (len(features), len(names)))

    scales = np.array([_family(name)[1] for name in names])
    is_measure = ~np.isin(groups, ("words", "cues"))
    measures = matrix[:, is_measure].toarray()
    # Measures come in many units. A rare one must not be blown up.
    scales[is_measure] /= np.maximum(measures.std(axis=0), 0.1 * measures.max(axis=0)).clip(1e-3)
    matrix.data *= scales[matrix.indices]
    return Named(names, rarity, scales, Block(matrix, lambda _: ([], 0.0)))
