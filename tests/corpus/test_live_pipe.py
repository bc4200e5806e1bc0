import json
import os
import pty
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from select import select
from types import SimpleNamespace

import pytest

from spacy_impoliteness.corpus.files import Files


@pytest.fixture
def bot(scan, monkeypatch):
    """A function that sends bytes to `scan -`, and returns so many rows of its answer."""

    @contextmanager
    def talk(input="-", **options):
        (their_input, sending), (receiving, their_output) = os.pipe(), os.pipe()
        ends = zip((their_input, their_output, receiving), ("rb", "wb", "rb"), (-1, -1, 0), strict=True)
        stdin, stdout, answers = (os.fdopen(*end) for end in ends)
        with stdin, stdout, answers, ThreadPoolExecutor() as threads:
            monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=stdin, fileno=stdin.fileno))
            monkeypatch.setattr(sys, "stdout", SimpleNamespace(buffer=stdout, fileno=stdout.fileno))
            running = threads.submit(scan, input, "-", **options)

            def ask(message, rows=1):
                os.write(sending, message)
                return [
                    json.loads(answers.readline()) for _ in range(rows) if select([answers], [], [], 60)[0]
                ]

            try:
                yield ask
            finally:
                os.close(sending)
            running.result()

    return talk


def test_each_plain_line_is_answered_before_the_next(bot):
    with bot() as ask:
        assert ask(b"Come off the boil.\n")[0]["n_tone_policing"] == 1
        assert ask(b"\n")[0]["status"] == "empty"
        assert ask(b"caf\xe9\nHalf a ")[0]["status"] == "bad_line"
        assert ask(b"line\r\n")[0]["text"] == "Half a line"


def test_each_json_line_is_answered_even_in_a_burst(bot, monkeypatch):
    monkeypatch.setattr("spacy_impoliteness.corpus.workers._FORKING_IS_SAFE", False)
    with bot(workers=2) as ask:
        assert ask(b'{"id": "m1", "content": "Hello"}\n\n')[0]["id"] == "m1"
        assert ask(b"{broken\n")[0]["status"] == "bad_line"
        burst = "".join(json.dumps({"id": n, "content": "Hi"}) + "\n" for n in range(45)).encode()
        assert [row["id"] for row in ask(burst, 45)] == list(map(str, range(45)))


def test_a_broken_first_line_is_answered_too(bot):
    with bot(input=Files("-", format="jsonl")) as ask:
        assert ask(b'{"text": "Hel\n')[0]["status"] == "bad_line"
        assert ask(b'{"text": "Hello"}\n')[0]["status"] == "ok"


def test_no_escape_reaches_a_terminal(scan, write_rows, monkeypatch):
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "rb", 0) as screen, os.fdopen(theirs, "w") as terminal:
        monkeypatch.setattr(sys, "stdout", terminal)
        scan(write_rows([{"text": "Hi\x1b[2J"}]), "-", output_format="csv")
        shown = b""
        while b"ok" not in shown:
            shown += screen.read(1000)
    assert b"Hi [2J" in shown
