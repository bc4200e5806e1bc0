"""Stops a scan in every way, and expects nothing that looks complete, then the bytes of an unbroken scan."""

import gzip
import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

import pytest
from filelock import FileLock

from spacy_impoliteness.corpus import outputs
from spacy_impoliteness.errors import ImpolitenessError

NAMES = ["out.jsonl", "out.csv", "out.csv.gz", "out.parquet", "out.spacy"]
COMMAND = [sys.executable, "-m", "spacy_impoliteness", "scan", "--component", "tone_policing", "--no-parse"]


@pytest.fixture(autouse=True)
def _checkpoint_after_each_batch(monkeypatch):
    monkeypatch.setattr(outputs, "_SECONDS_BETWEEN_CHECKPOINTS", -1)
    monkeypatch.setattr(outputs.os, "fsync", lambda _: None)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def new_folder(path):
    path.mkdir()
    return path


@contextmanager
def disk_with_room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("name", NAMES)
def test_a_full_disk(scan, many, tmp_path, name, capsys):
    whole, broken = new_folder(tmp_path / "whole"), new_folder(tmp_path / "broken")
    scan(many, whole / name)
    size = (whole / name).stat().st_size
    room = 3 * size if name == "out.spacy" else size // 2  # A DocBin is compressed only at the end.
    with pytest.raises(OSError, match="too large"), disk_with_room_for(room):
        scan(many, broken / name)
    assert [path.name for path in broken.iterdir()] == [f"{name}.unfinished"]
    scan(many, broken / name)
    assert "Resuming after row" in capsys.readouterr().err
    assert contents(broken) == contents(whole)


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_a_stop_before_any_rename(scan, many, tmp_path, name, monkeypatch):
    scan(many, new_folder(tmp_path / "whole") / name)
    rename = Path.replace
    for stop in count():
        renames = count()

        def stopping(source, target, stop=stop, renames=renames):
            if next(renames) == stop:
                raise KeyboardInterrupt
            return rename(source, target)

        folder = new_folder(tmp_path / str(stop))
        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(Path, "replace", stopping)
            scan(many, folder / name)
            break
        assert not (folder / name).exists()
        scan(many, folder / name)
        assert contents(folder) == contents(tmp_path / "whole")
    assert stop > 10


@pytest.fixture
def unfinished(scan, many, tmp_path):
    with pytest.raises(OSError, match="too large"), disk_with_room_for(5000):
        scan(many, tmp_path / "out.jsonl")
    return tmp_path / "out.jsonl"


def test_a_changed_input_is_not_resumed(scan, many, unfinished):
    many.write_text(many.read_text().replace("Post 1.", "Past 1."))
    with pytest.raises(ImpolitenessError, match="--restart"):
        scan(many, unfinished)
    scan(many, unfinished, restart=True)
    assert "Past 1." in unfinished.read_text()


def test_changed_options_are_not_resumed(scan, many, unfinished):
    with pytest.raises(ImpolitenessError, match="other options"):
        scan(many, unfinished, with_text=False)
    assert scan(many, unfinished)["rows"] == 95


@pytest.mark.parametrize("state", ["", "{}", "[]", '{"settings": "", "bytes": 0, "tally": {"x": 1}}'])
def test_a_damaged_state_is_named(scan, many, unfinished, state):
    Path(f"{unfinished}.unfinished/state").write_text(state)
    with pytest.raises(ImpolitenessError, match=r"damaged.*--restart"):
        scan(many, unfinished)
    assert scan(many, unfinished, restart=True)["rows"] == 95


@pytest.mark.parametrize("written", [b"", b"\0\0\1\0half of a result"])
def test_a_killed_worker_stops_the_scan_which_then_resumes(scan, many, tmp_path, monkeypatch, written):
    scan(many, tmp_path / "whole.jsonl")
    parent, send = os.getpid(), Connection.send

    def dying(pipe, message):
        if os.getpid() != parent and b'"id":"50"' in message[0]:
            os.write(pipe.fileno(), written)
            os.kill(os.getpid(), signal.SIGKILL)
        send(pipe, message)

    with monkeypatch.context() as patch, pytest.raises(ImpolitenessError, match="worker was killed"):
        patch.setattr(Connection, "send", dying)
        scan(many, tmp_path / "out.jsonl", workers=2)
    assert (tmp_path / "out.jsonl.unfinished/state").exists()
    scan(many, tmp_path / "out.jsonl", workers=2)
    assert (tmp_path / "out.jsonl").read_bytes() == (tmp_path / "whole.jsonl").read_bytes()


def test_two_scans_cannot_write_one_output(scan, many, unfinished, monkeypatch):
    monkeypatch.setattr(outputs, "_SECONDS_TO_WAIT_FOR_LOCK", 0)
    with FileLock(f"{unfinished}.unfinished/lock"), pytest.raises(ImpolitenessError, match="another scan"):
        scan(many, unfinished)


def test_a_truncated_archive_leaves_the_older_output(scan, many, tmp_path):
    (tmp_path / "in.jsonl.gz").write_bytes(gzip.compress(many.read_bytes())[:-20])
    (tmp_path / "out.csv").write_text("older")
    with pytest.raises(ImpolitenessError, match="truncated"):
        scan(tmp_path / "in.jsonl.gz", tmp_path / "out.csv", overwrite=True)
    assert (tmp_path / "out.csv").read_text() == "older"


def test_kill_9_ends_the_workers_and_a_piped_scan_resumes(tmp_path):
    lines = "".join(json.dumps({"id": n, "body": f"Calm down, number {n}."}) + "\n" for n in range(12_000))
    output = tmp_path / "out.jsonl"
    command = [*COMMAND, "-", "-o", str(output), "--workers", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdin.write(lines)  # The pipe stays open, so the scan can't finish.
        process.stdin.flush()
        rows = tmp_path / "out.jsonl.unfinished/rows"
        while process.poll() is None and not (rows.exists() and rows.read_bytes().count(b"\n") >= 2000):
            time.sleep(0.1)
        process.kill()
        process.communicate(timeout=30)  # Returns once no worker holds standard error open.
    assert not output.exists()
    again = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    assert "Resuming after row" in again.stderr
    found = [json.loads(line) for line in output.read_text().splitlines()]
    assert [(row["id"], row["n_tone_policing"]) for row in found] == [(str(n), 1) for n in range(12_000)]


def test_a_reader_that_leaves_ends_the_scan_quietly(tmp_path):
    (tmp_path / "in.txt").write_text("Calm down.\n" * 20_000)
    command = [*COMMAND, str(tmp_path / "in.txt"), "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        rows = [json.loads(process.stdout.readline()) for _ in range(1500)]
        process.stdout.close()
        assert (process.stderr.read(), process.wait(), rows[-1]["id"]) == (b"", 0, "1500")
