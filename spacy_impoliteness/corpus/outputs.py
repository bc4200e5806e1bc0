"""Where rows go: a pipe, or a folder of unfinished work from which the output appears only when whole."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from filelock import FileLock, Timeout

from spacy_impoliteness.corpus.metadata import beside, metadata_file
from spacy_impoliteness.corpus.tally import Tally
from spacy_impoliteness.corpus.writers.base import Writer
from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.printable import printable

_SECONDS_BETWEEN_CHECKPOINTS = 1
_SECONDS_TO_WAIT_FOR_LOCK = 2


class Output:
    """Rows written straight to a stream."""

    def __init__(self, file: IO[bytes], writer: Writer, tally: Tally) -> None:
        self.tally = tally
        self._file = file
        self._writer = writer
        self._is_terminal = file.isatty()

    def append(self, data: bytes, batch: Tally) -> None:
        data = data if self.tally.rows else self._writer.header() + data
        self._file.write(printable(data.decode(errors="replace")).encode() if self._is_terminal else data)
        self._file.flush()
        self.tally.add(batch)

    def finish(self, metadata: dict[str, Any]) -> None:
        if not self.tally.rows:
            self._file.write(self._writer.header())
        self._file.flush()


@contextmanager
def stream_output(path: Path | None, writer: Writer) -> Iterator[Output]:
    if not writer.is_streamed:
        raise ImpolitenessError(
            "Parquet, DocBin and Label Studio's tasks can't go to a pipe; name a file with -o"
        )
    with path.open("wb") if path else nullcontext(sys.stdout.buffer) as file:
        yield Output(file, writer, Tally())


@contextmanager
def replacing(path: Path, draft: Path | None = None) -> Iterator[IO[bytes]]:
    """`path` changes at one stroke, and only if all went well. The draft must be on the same disk."""
    draft = draft or path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class _ResumableOutput(Output):
    def __init__(self, file: IO[bytes], writer: Writer, path: Path, state: dict[str, Any]) -> None:
        super().__init__(file, writer, Tally(**state["tally"]))
        self._path = path
        self._folder = unfinished_folder(path)
        self._settings = state["settings"]
        self._saved_at = -float("inf")

    def append(self, data: bytes, batch: Tally) -> None:
        super().append(data, batch)
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
            self._checkpoint()

    def _checkpoint(self) -> None:
        os.fsync(self._file.fileno())
        state = {"settings": self._settings, "bytes": self._file.tell(), "tally": asdict(self.tally)}
        with replacing(self._folder / "state", self._folder / "draft") as file:
            file.write(json.dumps(state).encode())
        self._saved_at = time.monotonic()

    def finish(self, metadata: dict[str, Any]) -> None:
        super().finish(metadata)
        self._checkpoint()
        self._file.close()
        whole, draft = self._folder / "rows", self._folder / "draft"
        if not self._writer.is_streamed:
            with replacing(self._folder / "converted", draft) as file:
                self._writer.convert(whole, file, metadata)
            whole = self._folder / "converted"
        if suffix := self._writer.companion_suffix:
            with replacing(beside(self._path, suffix), draft) as file:
                file.write(self._writer.companion(metadata))
        if not self._writer.holds_metadata:
            with replacing(self._folder / "metadata", draft) as file:
                file.write(json.dumps(metadata, indent=1).encode() + b"\n")
            self._path.unlink(missing_ok=True)  # An older output must never stand beside the new metadata.
            (self._folder / "metadata").replace(metadata_file(self._path))
        whole.replace(self._path)


def unfinished_folder(output: Path) -> Path:
    return beside(output, ".unfinished")


def _saved_state(folder: Path, settings: str) -> dict[str, Any] | None:
    if not (folder / "state").is_file() or not (folder / "rows").is_file():
        return None
    try:
        state: dict[str, Any] = json.loads((folder / "state").read_bytes())
        is_same = state["settings"] == settings
        has_rows = Tally(**state["tally"]).rows > 0 and state["bytes"] <= (folder / "rows").stat().st_size
    except ValueError, TypeError, KeyError:
        raise ImpolitenessError(
            f"{folder / 'state'} is damaged, so the scan can't resume; pass --restart to start anew"
        ) from None
    if not is_same:
        raise ImpolitenessError(
            f"{folder} holds an unfinished scan with other options, rules or versions; "
            "repeat that command to finish it, or pass --restart to discard it"
        )
    return state if has_rows else None


@contextmanager
def resumable_output(path: Path, writer: Writer, settings: str, *, restart: bool) -> Iterator[Output]:
    """Carries on from the last checkpoint of a scan with equal `settings`."""
    folder = unfinished_folder(path)
    folder.mkdir(exist_ok=True)
    if {file.name for file in folder.iterdir()} - {"lock", "state", "rows", "draft", "converted", "metadata"}:
        raise ImpolitenessError(
            f"{folder} holds files that are not a scan's; move it, or name another output"
        )
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(timeout=_SECONDS_TO_WAIT_FOR_LOCK)
    except Timeout:
        raise ImpolitenessError(f"another scan is writing {path}") from None
    try:
        state = None if restart else _saved_state(folder, settings)
        if state is None:
            (folder / "state").unlink(missing_ok=True)
            state = {"settings": settings, "bytes": 0, "tally": {}}
        with (folder / "rows").open("ab") as file:
            file.truncate(state["bytes"])
            file.seek(state["bytes"])
            yield _ResumableOutput(file, writer, path, state)
        (folder / "state").unlink()
    finally:
        lock.release()
        if not (folder / "state").exists():
            shutil.rmtree(folder, ignore_errors=True)
