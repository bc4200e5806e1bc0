"""A paragraph for a paper's methods section, with the versions that decide the figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacy_impoliteness import __version__
from spacy_impoliteness.components.status import OK
from spacy_impoliteness.report.labelling.corrections import Corrections
from spacy_impoliteness.report.study import Study

_VERSIONED = {"rule_sets": "Rule sets", "models": "Models", "spans": "Learned spans"}
_VERSIONED |= {"parsers": "Parsers", "libraries": "Libraries"}


def methods_of(study: Study) -> str:
    return " ".join(_sentences(study))


def _sentences(study: Study) -> Iterator[str]:
    metadata, statuses = study.scan.metadata, study.statuses
    versions = metadata.get("versions") or {}
    yield (
        f"We analysed {statuses[OK]:,} of the {statuses.total():,} comments in "
        f"{metadata.get('input') or study.scan.name} with spacy-impoliteness"
        + (f" {versions.get('package')} (spaCy {versions.get('spacy')})." if versions else ".")
    )
    if left_out := [f"{count:,} {name.replace('_', ' ')}" for name, count in statuses.items() if name != OK]:
        yield f"The others are in no rate: {', '.join(left_out)}."
    yield "A rate is the share of analysed comments with at least one finding, with a 95% Wilson interval."
    if "words" in study.scan.columns:
        yield "Findings per 10,000 words have a quasi-Poisson score interval."
    if study.cluster:
        yield f"Intervals are widened by the jackknife's design effect for clustering by {study.cluster}."
    else:
        yield "Comments are taken to be independent."
    if study.columns:
        yield "Intervals for differences and ratios come from those of the two rates (MOVER)."
    for name, least in study.measures.thresholds.items():
        yield f"The {name} score counts from {least}."
    if study.corrections:
        yield from _labelling(study.corrections)
    else:
        yield "The findings were not checked against labels."
    yield from _versions(versions)


def _labelling(corrections: Corrections) -> Iterator[str]:
    for design, _, coders in corrections.draws:
        by = "".join(f" and {column}" for column in design.by)
        labelled = ", ".join(f"{(own > 0).sum():,} for {name}" for name, own in coders.items())
        most = int(max(own.max() for own in coders.values()))
        yield (
            f"We drew {len(design.comments):,} comments at random in {len(design.strata):,} strata "
            f"by score{by} (seed {design.seed}), and labelled {labelled}"
            + (f", averaging up to {most} coders' labels for each." if most > 1 else ".")
        )
    yield (
        "Corrected rates, precision and recall weigh each label by the inverse of its chance of being drawn; "
        "their 95% intervals are mid-p beta intervals from the design-based variance."
    )


def _versions(versions: Mapping[str, Any]) -> Iterator[str]:
    for key, title in _VERSIONED.items():
        if named := versions.get(key):
            yield f"{title}: {', '.join(f'{name} {version}' for name, version in named.items())}."
    if not versions:
        yield "The scan's metadata is missing, so its versions are unknown."
    elif versions.get("tree_rules") == "off":
        yield "Tree rules were off."
    if versions.get("read_quotes"):
        yield "Quotations and code were read as the writer's own words."
    if versions.get("features"):
        yield f"Features: {versions['features']}."
    if versions.get("thresholds"):
        yield f"Thresholds: {', '.join(map(str, versions['thresholds']))}."
    yield f"The rates were computed with spacy-impoliteness {__version__}."
