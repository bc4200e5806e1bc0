"""Tasks for annotation tools, with the findings as suggestions. A row that was not analysed is no task."""

import json
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import IO, Any
from xml.sax.saxutils import quoteattr

from spacy_impoliteness.components.status import OK
from spacy_impoliteness.corpus.writers.base import Writer

Record = dict[str, Any]

_CONFIG = """<View>
  <Labels name="label" toName="text">
{labels}
  </Labels>
  <Text name="text" value="$text" granularity="word"/>
</View>
"""


class _TaskWriter(Writer):
    needs_text = True

    def encode(self, rows: list[Record], docs: Sequence[Any]) -> bytes:
        tasks = (self._task(_input_cells(row), self._spans(row)) for row in rows if row["status"] == OK)
        return "".join([json.dumps(task) + "\n" for task in tasks]).encode()

    def _task(self, cells: Record, spans: list[Record]) -> Record:
        raise NotImplementedError

    def _spans(self, row: Record) -> list[Record]:
        """A learned span that repeats a rule's would have to be judged twice."""
        spans: list[Record] = []
        for column in self.span_columns:
            spans += [span for span in row[column] if not any(_repeats(span, other) for other in spans)]
        return sorted(spans, key=lambda span: (span["start"], span["end"]))


def _repeats(span: Record, other: Record) -> bool:
    return bool(
        span["label"] == other["label"] and span["start"] < other["end"] and other["start"] < span["end"]
    )


def _input_cells(row: Record) -> Record:
    return {name: row[name] for name in takewhile("status".__ne__, row)}


class ProdigyWriter(_TaskWriter):
    def _task(self, cells: Record, spans: list[Record]) -> Record:
        marked = [{key: span[key] for key in ("start", "end", "label", "text")} for span in spans]
        return {"text": cells.pop("text"), "spans": marked, "meta": cells}


class DoccanoWriter(_TaskWriter):
    def _task(self, cells: Record, spans: list[Record]) -> Record:
        text = cells.pop("text")

        def units(offset: int) -> int:
            """doccano's page counts as JavaScript does, so an emoji is two."""
            return offset if text.isascii() else len(text[:offset].encode("utf-16-le")) // 2

        marked = [[units(span["start"]), units(span["end"]), span["label"]] for span in spans]
        return {"id": cells.pop("id"), "text": text, "label": marked, "meta": cells}


class LabelStudioWriter(_TaskWriter):
    """Label Studio imports one JSON array, and counts code points."""

    is_streamed = False
    companion_suffix = ".config.xml"

    def _task(self, cells: Record, spans: list[Record]) -> Record:
        result = [
            {
                "id": f"span{number}",
                "from_name": "label",
                "to_name": "text",
                "type": "labels",
                "value": {key: span[key] for key in ("start", "end", "text")} | {"labels": [span["label"]]},
            }
            for number, span in enumerate(spans, 1)
        ]
        return {"data": cells, "predictions": [{"model_version": "spacy-impoliteness", "result": result}]}

    def convert(self, batches: Path, output: IO[bytes], metadata: dict[str, Any]) -> None:
        output.write(b"[\n")
        with batches.open("rb") as lines:
            output.writelines(b"," * bool(number) + line for number, line in enumerate(lines))
        output.write(b"]\n")

    def companion(self, metadata: dict[str, Any]) -> bytes:
        labels = (f"    <Label value={quoteattr(label)}/>" for label in metadata["labels"])
        return _CONFIG.format(labels="\n".join(labels)).encode()
