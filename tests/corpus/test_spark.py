import datetime
import os
import sys

import pytest

from spacy_impoliteness.components.settings import TableSettings
from spacy_impoliteness.corpus import arrow
from spacy_impoliteness.corpus import spark as on_spark
from spacy_impoliteness.corpus.results import open_results
from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError

TEXTS = [None, "[deleted]", "Fine.", "Why are you so angry? 😀", "Shut up, you clown.", "x" * 200_001] * 2


@pytest.fixture(scope="module")
def spark():
    from pyspark.sql import SparkSession

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        builder = SparkSession.builder.master("local[2]").config("spark.ui.enabled", "false")
        with builder.config("spark.sql.execution.arrow.maxRecordsPerBatch", 2).getOrCreate() as session:
            yield session


@pytest.fixture
def scanned(scan, write_rows, tmp_path):
    scan(write_rows({"text": text} for text in TEXTS), tmp_path / "out.parquet", TableSettings())
    with open_results(tmp_path / "out.parquet") as results:
        rows = [{name: row[name] for name in row.keys() - {"id", "text", "problem"}} for row in results.rows]
    return rows, results.metadata


@pytest.mark.spark
def test_spark_gives_the_columns_of_a_scan(spark, scanned):
    rows, metadata = scanned
    when = datetime.datetime(2020, 1, 2, 3, 4)
    given = [{"n": n, "a.b": when, "tags": {"k": [n]}, "Body": text} for n, text in enumerate(TEXTS)]
    frame = on_spark.add_columns(spark.createDataFrame(given).repartition(3), "body")
    found = sorted((row.asDict(recursive=True) for row in frame.collect()), key=lambda row: row["n"])
    assert found == [kept | row for kept, row in zip(given, rows, strict=True)]
    assert frame.schema["status"].metadata["spacy_impoliteness"] == metadata["versions"]


@pytest.mark.spark
def test_a_worker_builds_the_pipeline_once(spark, monkeypatch, tmp_path):
    # Spark gives a task to any of its workers, so each task must report on the process that it ran in.
    def extend_and_report(*arguments):
        from spacy_impoliteness.components.settings import _cached
        from spacy_impoliteness.corpus.spark import _extend_partition

        yield from _extend_partition(*arguments)
        with (tmp_path / f"worker-{os.getpid()}").open("a") as report:
            print(_cached.cache_info().misses, file=report)

    monkeypatch.setattr(on_spark, "_extend_partition", extend_and_report)
    texts = spark.range(12, numPartitions=12).selectExpr("'Hello' as text")
    assert len(on_spark.add_columns(texts).collect()) == 12
    builds = [report.read_text().split() for report in tmp_path.glob("worker-*")]
    assert [count for after_each_task in builds for count in after_each_task] == ["1"] * 12
    assert len(builds) < 12


@pytest.mark.spark
def test_mistakes_are_named_before_any_job_runs(spark):
    frame = spark.createDataFrame([("Hello", "new")], "body string, status string")
    with pytest.raises(ImpolitenessError, match="no column 'text'"):
        on_spark.add_columns(frame)
    with pytest.raises(ImpolitenessError, match="prefix"):
        on_spark.add_columns(frame, "body")
    assert on_spark.add_columns(frame.limit(0), "body", prefix="x_").count() == 0


@pytest.mark.spark
def test_datasets_map_gives_the_columns_of_a_scan(scanned):
    from datasets import Dataset

    # The first batch holds no value from which a type could be guessed.
    dataset = Dataset.from_dict({"text": TEXTS}).with_format("arrow")
    mapped = dataset.map(arrow.add_columns, batched=True, batch_size=2).with_format(None)
    assert mapped.to_list() == [{"text": text} | row for text, row in zip(TEXTS, scanned[0], strict=True)]


def test_a_worker_that_differs_from_the_driver_is_an_error(quick):
    with pytest.raises(ImpolitenessError, match="its tree_rules is off, not on"):
        list(on_spark._extend_partition(quick, {"tree_rules": "on"}, "text", None, "", iter(())))


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspark.sql.pandas.types", None)
    with pytest.raises(MissingExtraError, match=r"\[spark\]"):
        on_spark.add_columns(None)
