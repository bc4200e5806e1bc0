"""A table of figures for a terminal."""

from collections.abc import Mapping

from pandas import DataFrame

from spacy_impoliteness.printable import printable

_TITLES = {"f1": "F1", "auroc": "AUROC", "auprc": "AUPRC"}


def title_of(measure: str) -> str:
    return " ".join(_TITLES.get(word, word) for word in measure.split("_"))


def figures_table(rows: Mapping[str, Mapping[str, float]]) -> str:
    table = DataFrame.from_dict(rows, orient="index").rename(columns=title_of)
    return printable(table.to_string(float_format="{:.3f}".format, na_rep="-"))
