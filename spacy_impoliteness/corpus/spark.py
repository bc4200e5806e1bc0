"""Adds the columns of a scan to a Spark DataFrame."""

import warnings
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import pyarrow

from spacy_impoliteness.components.settings import TableSettings, shared_tabulator
from spacy_impoliteness.components.versions import versions_of
from spacy_impoliteness.corpus.arrow import added_schema, extended
from spacy_impoliteness.corpus.columns import find_column
from spacy_impoliteness.corpus.metadata import EMBEDDED_KEY
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError, NoParseWarning

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


def add_columns(
    frame: DataFrame, text: str = "text", *, parent: str | None = None, prefix: str = "", **settings: Any
) -> DataFrame:
    """The DataFrame with the columns of `to_frame` added. Each worker process loads the pipeline once.

    Args:
        text: The column of texts.
        parent: The column of the texts that are answered, for a model that uses them.
        prefix: Goes before the name of each new column.
        settings: The fields of `TableSettings`. Workers must be able to read any files that they name.
    """
    try:
        from pyspark.sql.pandas.types import from_arrow_schema
        from pyspark.sql.types import StructType
    except ImportError as error:
        raise MissingExtraError.naming("spark", "Spark") from error

    # mapInArrow fails on a name with a dot, or on two equal names, so the columns travel under their numbers.
    numbered = frame.toDF(*map(str, range(len(frame.columns))))
    text = _number_of(frame.columns, text)
    parent = parent and _number_of(frame.columns, parent)
    chosen = TableSettings(**settings)
    tabulator = shared_tabulator(chosen)
    versions = versions_of(tabulator)
    added = from_arrow_schema(added_schema(tabulator, frame.columns, prefix))
    added[f"{prefix}status"].metadata = {EMBEDDED_KEY: versions}
    work = partial(_extend_partition, chosen, versions, text, parent, prefix)
    extended_frame = numbered.mapInArrow(work, StructType([*numbered.schema, *added]))
    return extended_frame.toDF(*frame.columns, *added.names)


def _number_of(columns: list[str], name: str) -> str:
    return str(columns.index(find_column(columns, name)))


def _extend_partition(
    settings: TableSettings,
    versions: dict[str, Any],
    text: str,
    parent: str | None,
    prefix: str,
    batches: Iterator[pyarrow.RecordBatch],
) -> Iterator[pyarrow.RecordBatch]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", NoParseWarning)  # The driver has given it.
        tabulator = shared_tabulator(settings)
    own = versions_of(tabulator)
    if differing := [name for name in versions if own.get(name) != versions[name]]:
        name = differing[0]
        raise ImpolitenessError(
            f"a worker would give other results than the driver: its {name} is {own.get(name)}, "
            f"not {versions[name]}. Install the same packages and models on every machine."
        )
    for batch in batches:
        yield from extended(pyarrow.Table.from_batches([batch]), tabulator, text, parent, prefix).to_batches()
