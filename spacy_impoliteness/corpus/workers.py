"""Runs batches on all cores, and hands on their results in order."""

import gc
import multiprocessing
import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from spacy_impoliteness.corpus.batches import Batch, BatchEncoder
from spacy_impoliteness.corpus.tally import Tally
from spacy_impoliteness.errors import ImpolitenessError

_UNFINISHED_PER_WORKER = 3
_FORKING_IS_SAFE = sys.platform == "linux"


class WorkerKilledError(ImpolitenessError):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _work(
    pipe: Connection, encoder: BatchEncoder | Callable[[], BatchEncoder], inherited: Sequence[Connection]
) -> None:
    """Ends when the parent does, since no other process holds the parent's end of `pipe`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for other in inherited:
        other.close()
    warnings.simplefilter("ignore")  # The parent has given them, on loading and on its own first batch.
    encoder = encoder if isinstance(encoder, BatchEncoder) else encoder()
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)
    gc.freeze()
    with suppress(EOFError, OSError):
        while True:
            batch = pipe.recv()
            try:
                result: Any = encoder(batch)
            except Exception as error:
                result = error
            pipe.send(result)


@contextmanager
def _noticing_a_death() -> Iterator[None]:
    try:
        yield
    except EOFError, OSError:
        raise WorkerKilledError("a worker was killed; if memory is short, try fewer --workers") from None


class Workers:
    """Each worker has a pipe of its own, which ends when it dies.

    A ProcessPoolExecutor's workers share one, and it waits for ever on a result that was half written.

    Args:
        rebuild: Makes an equal encoder in a new process.
        write: Takes each result.
    """

    def __init__(
        self,
        encoder: BatchEncoder,
        rebuild: Callable[[], BatchEncoder],
        count: int | None,
        write: Callable[[bytes, Tally], None],
    ) -> None:
        self._encoder = encoder
        self._rebuild = rebuild
        self._count = count
        self._write = write
        self._processes: list[Any] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        self._done: dict[int, tuple[bytes, Tally]] = {}
        self._held: Batch = []
        self._sent = self._written = 0
        self._is_warm = False

    def add(self, batch: Batch) -> None:
        # A neural model fills the cores with its own threads, which a fork would not survive.
        is_neural = not {"transformers", "onnxruntime"}.isdisjoint(sys.modules)
        count = self._count or (1 if is_neural else usable_cores())
        if count == 1 or not self._is_warm:
            # The first batch fills the caches, which forked workers then share.
            self._is_warm = True
            self.finish(batch)
        elif self._processes:
            self._send(batch)
        elif not self._held:  # One more batch is not worth starting processes for.
            self._held = batch
        else:
            self._start(count, can_fork=_FORKING_IS_SAFE and not is_neural)
            held, self._held = self._held, []
            self._send(held)
            self._send(batch)

    def finish(self, last: Batch) -> None:
        """Writes all that was added, and then `last`. More may be added afterwards."""
        held, self._held = self._held, []
        results = [self._encoder(batch) for batch in (held, last) if batch]
        while self._busy:
            self._receive()
            self._write_done()
        for result in results:
            self._write(*result)

    def close(self) -> None:
        for pipe in (*self._idle, *self._busy):
            pipe.close()
        for process in self._processes:
            process.kill()
            process.join()

    def _start(self, count: int, *, can_fork: bool) -> None:
        self._encoder.tabulator.warm_up()
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        for _ in range(count):
            ours, theirs = context.Pipe()
            self._idle.append(ours)
            arguments = (theirs, self._encoder, self._idle) if can_fork else (theirs, self._rebuild, ())
            process = context.Process(target=_work, args=arguments, daemon=True)
            process.start()
            self._processes.append(process)
            theirs.close()

    def _send(self, batch: Batch) -> None:
        """Only to an idle worker, so that neither side can wait for the other to read."""
        if not self._idle:
            self._receive()
        pipe = self._idle.pop()
        self._busy[pipe] = self._sent
        self._sent += 1
        with _noticing_a_death():
            pipe.send(batch)
        self._write_done()
        while self._sent - self._written > _UNFINISHED_PER_WORKER * len(self._processes):
            self._receive()
            self._write_done()

    def _receive(self) -> None:
        pipe: Any = wait(list(self._busy))[0]
        with _noticing_a_death():
            result = pipe.recv()
        if isinstance(result, Exception):
            raise result
        self._done[self._busy.pop(pipe)] = result
        self._idle.append(pipe)

    def _write_done(self) -> None:
        while self._written in self._done:
            self._write(*self._done.pop(self._written))
            self._written += 1
