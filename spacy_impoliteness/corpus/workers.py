"""Runs batches on all cores, in order, with a bounded number under way."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice

from spacy_impoliteness.corpus.batches import Batch, BatchEncoder
from spacy_impoliteness.corpus.tally import Tally
from spacy_impoliteness.errors import ImpolitenessError

Encoded = tuple[bytes, Tally]

_BATCHES_WITHOUT_WORKERS = 2
_QUEUED_PER_WORKER = 3
_FORKING_IS_SAFE = sys.platform == "linux"
_encoder: BatchEncoder


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker(encoder: BatchEncoder | Callable[[], BatchEncoder]) -> None:
    global _encoder
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warnings.simplefilter("ignore")  # The parent has given them, on loading and on its own first batch.
    _encoder = encoder if isinstance(encoder, BatchEncoder) else encoder()
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)
    gc.freeze()


def _encode(batch: Batch) -> Encoded:
    return _encoder(batch)


def encode_all(
    batches: Iterator[Batch], encoder: BatchEncoder, rebuild: Callable[[], BatchEncoder], workers: int | None
) -> Generator[Encoded, None, None]:
    """`rebuild` makes an equal encoder in a new process."""
    # The first batch loads the parser and fills the caches, which forked workers then share.
    yield from map(encoder, islice(batches, 1))
    # A neural model fills the cores with its own threads, which a fork would not survive.
    is_neural = "transformers" in sys.modules
    can_fork = _FORKING_IS_SAFE and not is_neural
    workers = workers or (1 if is_neural else usable_cores())
    ahead = list(islice(batches, _BATCHES_WITHOUT_WORKERS if workers > 1 else 0))
    if len(ahead) < _BATCHES_WITHOUT_WORKERS:
        yield from map(encoder, chain(ahead, batches))
        return
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker, (encoder if can_fork else rebuild,))
    pending: deque[Future[Encoded]] = deque()
    try:
        for batch in chain(ahead, batches):
            pending.append(pool.submit(_encode, batch))
            if len(pending) >= workers * _QUEUED_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise ImpolitenessError(
            "a worker was killed, perhaps for lack of memory; try fewer --workers"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
