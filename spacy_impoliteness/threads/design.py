"""The matrix of features that a thread tagger is fitted on."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from spacy_impoliteness.features.extractor import Extractor
from spacy_impoliteness.models.cases import Cases
from spacy_impoliteness.models.groups.counts import Counts
from spacy_impoliteness.models.groups.ngrams import WordNgrams, WordVectors
from spacy_impoliteness.models.head import Array
from spacy_impoliteness.threads.settings import Settings
from spacy_impoliteness.training.design import Block, group_block, vector_block
from spacy_impoliteness.training.plan import identity_masks
from spacy_impoliteness.training.vectors import vector_table

# A larger scale holds a group's weights back less. Chosen by cross-validation on development trees.
_SCALES = {"words": 1.0, "empath": 0.025, "counts": 0.08, "vectors": 1.0, "encoder": 0.8}
# Each family of features.py, with its feature group and its scale.
_FAMILIES = {
    "category": ("categories", 0.08),
    "connective": ("connectives", 0.02),
    "shape": ("style", 0.1),
    "rule": ("cues", 0.15),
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

        encoded = Encoded.of(settings.encoder, ["text"], "concat", settings.encoder_layer)
        yield group_block(encoded, "text", cases, _SCALES["encoder"], _FEWEST_POSTS)


def named_block(
    features: list[dict[str, float]], settings: Settings, always: list[str]
) -> tuple[list[str], Array, Block]:
    """The features of features.py: their names, the scale of each, and their block."""
    seen = set(always).union(*features)
    names = sorted(name for name in seen if _FAMILIES[name.partition(":")[0]][0] in settings.features)
    columns = {name: column for column, name in enumerate(names)}
    values = np.zeros((len(features), len(names)), np.float32)
    for row, post in zip(values, features, strict=True):
        for name in post.keys() & columns.keys():
            row[columns[name]] = post[name]
    scales = np.ones(len(names))
    for column, name in enumerate(names):
        group, scales[column] = _FAMILIES[name.partition(":")[0]]
        if group != "cues":  # A rare feature must not be blown up.
            scales[column] /= max(values[:, column].std(), 0.1 * values[:, column].max(), 1e-3)
    return names, scales, Block(sparse.csr_matrix(values * scales), lambda _: ([], 0.0))
