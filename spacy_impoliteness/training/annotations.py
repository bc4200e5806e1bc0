"""Labelled files: tables, DocBin, and the exports of Label Studio, Prodigy and doccano."""

import json
from ast import literal_eval
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pandas import DataFrame, Series
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from spacy_impoliteness.components.status import OK, as_text, status_of
from spacy_impoliteness.corpus.columns import find_column, optional_column, text_column
from spacy_impoliteness.corpus.files import Files, Input
from spacy_impoliteness.corpus.label_values import NO, YES, label_key, label_name
from spacy_impoliteness.corpus.readers import good_rows, open_table, read_table
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.names import FEATURES, QUESTIONS, SCORER, SPANS
from spacy_impoliteness.training.labels import MarkedSpan, has_spans, is_list
from spacy_impoliteness.training.rows import several

Record = dict[str, Any]

_LABEL = "label"
_TOOLS_COLUMNS = ("spans", "entities", "accept", "cats")
_NO_ANNOTATIONS = (FEATURES, SCORER, QUESTIONS)


class MarkedText(NamedTuple):
    text: str
    spans: list[MarkedSpan]


def read_spans(files: Input, text: str | None = None, label: str = _LABEL) -> list[MarkedText]:
    """The annotated texts, also those in which nothing was marked. `label` names the spans' column or key."""
    table = read_labelled(files, {"text": text, "label": label})
    texts, cells = table[text_column(table.columns, text)], table[find_column(table.columns, label)]
    if not has_spans(cells):
        raise ImpolitenessError(f"{Files.of(files).name} holds no spans with offsets; name them with --label")
    pairs = zip(texts, cells, strict=True)
    return [MarkedText(as_text(own) or "", spans) for own, spans in pairs if status_of(own) == OK]


def read_labelled(input: Input, columns: Mapping[str, Any]) -> DataFrame:
    """A table whose labels are classes, or lists of `MarkedSpan`. What a tool marks as skipped is left out.

    `columns` has the names that the user gave to the text, the label and so on.
    """
    files, labels = Files.of(input), several(columns.get(_LABEL, _LABEL))
    if files.found() and all(path.suffix == ".spacy" for path in files.found()):
        table = _table(list(_docs(files)))
    elif _is_label_studio(files):
        with open_table(files, as_stored=True) as stored:
            table = _table([_task(row.values) for row in good_rows(stored)])
    else:
        roles = ("text", "parent", "confidence", "group", "weight")
        table = read_table(files, names=[*map(columns.get, roles), *labels])
    if not table.index.is_unique:
        table = table.set_axis(range(1, len(table) + 1))
    if "annotation_id" in table:  # Label Studio's flat exports have a row for each task, annotated or not.
        table = table[table["annotation_id"].map(label_name) != ""]
    if "answer" in table and set(table["answer"]) <= {"accept", "reject", "ignore"}:
        table = _answered(table, text_column(table.columns, columns.get("text")))
    if len(labels) != 1 or table.empty:
        return table
    usual = [name for name in _TOOLS_COLUMNS if labels == [_LABEL] and name in table]
    usual.sort(key=lambda name: not any(table[name].dropna()))  # A recipe may leave one of them empty.
    if not (name := optional_column(table.columns, labels[0], *usual)):
        return table
    cells = _cells(table, name, text_column(table.columns, columns.get("text")))
    if not (has_spans(cells) or columns.get("separator")):
        cells = _as_single(cells, bool(columns.get("positive")))
    table = table.copy()
    table[optional_column(table.columns, labels[0]) or _LABEL] = Series(cells, table.index, object)
    return table


def _table(records: list[Record | None]) -> DataFrame:
    """Its index counts the tasks or Docs from 1."""
    kept = {number: record for number, record in enumerate(records, 1) if record}
    if not kept:
        raise ImpolitenessError("the file holds no annotated text")
    return DataFrame(list(kept.values()), list(kept), dtype=object)


def _docs(files: Files) -> Iterator[Record]:
    """A column for each span group, and for the entities and the categories."""
    for path in files.found():
        try:
            docs = list(DocBin().from_bytes(path.read_bytes()).get_docs(Vocab()))
        except (ValueError, KeyError, TypeError) as error:
            raise ImpolitenessError(f"{path} is no DocBin: {error}") from None
        keys = {
            key for doc in docs for key, group in doc.spans.items() if group and key not in _NO_ANNOTATIONS
        }
        keys = (
            {"sc"} & keys or {SPANS} & keys or keys or ({"ents"} if any(doc.ents for doc in docs) else set())
        )
        for doc in docs:
            groups: Record = {"ents": doc.ents, **doc.spans}
            spans = {key: [(s.start_char, s.end_char, s.label_) for s in own] for key, own in groups.items()}
            cats = [name for name, score in doc.cats.items() if score >= 0.5]
            record = {"text": doc.text, **spans, "cats": bool(cats) if len(doc.cats) == 1 else cats}
            yield record | (
                {"spans": [span for key in sorted(keys) for span in spans.get(key, [])]} if keys else {}
            )


def _is_label_studio(files: Files) -> bool:
    """Its full export has texts at several depths, so it is read as it is stored."""
    first = next(iter(files.found()), None)
    if not (first and first.is_file() and (".json" in first.name.lower() or "json" in (files.format or ""))):
        return False
    with open_table(files, as_stored=True) as table:
        return "annotations" in table.columns and any(name.startswith("data.") for name in table.columns)


def _task(task: Record) -> Record | None:
    """Of several annotations the ground truth counts, or else the last. Each control gives a column."""
    try:
        done = [
            own
            for own in task.get("annotations") or []
            if not (own.get("was_cancelled") or own.get("skipped"))
        ]
        if not done:
            return None
        found: Record = {}
        for result in max(reversed(done), key=lambda own: bool(own.get("ground_truth")))["result"]:
            if "labels" in (value := result.get("value", {})) or "choices" in value:
                found.setdefault(result["from_name"], []).extend(value.get("choices") or [value])
        # A label in the task's data is what was imported, not what was annotated.
        record = {name: cell for name, cell in task["data"].items() if name not in (_LABEL, *_TOOLS_COLUMNS)}
    except (AttributeError, KeyError, TypeError) as error:
        raise ImpolitenessError(
            f"task {task.get('id')} is not as Label Studio writes it: {error!r}"
        ) from None
    items = [item for own in found.values() for item in own]
    spans = [item for item in items if isinstance(item, dict)]
    return record | {"accept": items} | ({"spans": spans} if spans else {}) | found


def _answered(table: DataFrame, text: str) -> DataFrame:
    """Prodigy's yes-or-no recipes ask about each `label` in a task of its own. Others need an accept."""
    is_accepted = table["answer"] == "accept"
    is_asked = _LABEL in table and all(isinstance(label, str) for label in table[_LABEL])
    if not is_asked and any(name in table for name in (_LABEL, *_TOOLS_COLUMNS)):
        return table[is_accepted]
    asked = table[table["answer"] != "ignore"]
    if not is_asked or asked[_LABEL].nunique() == 1:
        return asked.assign(label=is_accepted.map({True: YES, False: NO}))
    accepted = table[is_accepted].groupby(text)[_LABEL].agg(list).to_dict()
    return asked.drop_duplicates(text).assign(label=lambda own: [accepted.get(key, []) for key in own[text]])


def _cells(table: DataFrame, name: str, text: str) -> list[Any]:
    is_doccano = "Comments" in table
    cells = [_opened(cell, is_doccano) for cell in table[name]]
    if not any(
        is_list(cell) and any(isinstance(item, dict) or is_list(item) for item in cell) for cell in cells
    ):
        return cells
    return [
        [
            span
            for item in (cell if is_list(cell) else ())
            for span in _spans(item, as_text(own) or "", line, is_doccano or name == _LABEL)
        ]
        for line, own, cell in zip(table.index, table[text], cells, strict=True)
    ]


def _opened(cell: Any, is_doccano: bool) -> Any:
    """A list, where a tool or pandas has written one into a CSV cell."""
    if isinstance(cell, str) and cell.startswith(("[{", "[[", "[(", '{"choices"')):
        for parse in (json.loads, literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return _opened(parse(cell), False)
    if isinstance(cell, str) and is_doccano and "#" in cell:
        return cell.split("#")
    return cell.get("choices", []) if isinstance(cell, dict) else cell


def _spans(item: Any, text: str, line: Any, may_be_doccano: bool) -> list[MarkedSpan]:
    try:
        if isinstance(item, dict):
            in_units = "start_offset" in item
            start, end = (int(item[key + "_offset" * in_units]) for key in ("start", "end"))
            labels = item["labels"] if "labels" in item else [item["label"]]
        else:
            in_units, (start, end), labels = may_be_doccano, map(int, item[:2]), [item[2]]
    except LookupError, TypeError, ValueError, OverflowError:
        raise ImpolitenessError(
            f"line {line}: a span needs a start, an end and a label, unlike {str(item)[:80]}"
        ) from None
    # doccano counts as JavaScript does, so an emoji is two.
    units = text.encode("utf-16-le") if in_units else b""
    if not 0 <= start < end <= (len(units) // 2 or len(text)):
        raise ImpolitenessError(f"line {line}: the span from {start} to {end} is not within its text")
    if in_units:
        start, end = (len(units[: 2 * at].decode("utf-16-le", "ignore")) for at in (start, end))
    return [MarkedSpan(start, end, label_name(label)) for label in labels]


def _as_single(cells: list[Any], has_positive: bool) -> list[Any]:
    """The tools write a choice of one class as a list too. An empty one is then not yet labelled."""
    lists = [list(cell) if is_list(cell) else [cell] * bool(label_name(cell)) for cell in cells]
    can_say_no = has_positive or all(lists) or any(label_key(own[0]) == NO for own in lists if own)
    if any(map(is_list, cells)) and can_say_no and max(map(len, lists)) == 1:
        return [own[0] if own else None for own in lists]
    return cells
