"""A pool of forked processes, which inherit the project's index."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from hipify_py.core.errors import HipifyError

Task = TypeVar("Task")
Result = TypeVar("Result")

# Neighbouring files tend to share their headers, so each worker gets long runs of them.
_RUNS_PER_WORKER = 8

_work_by_number: Callable[[int], Any]


def map_in_workers(work: Callable[[Task], Result], tasks: Sequence[Task], workers: int) -> Iterator[Result]:
    """Like `map`. Only the results have to be picklable."""
    fork = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(workers, fork, _start_worker, (lambda number: work(tasks[number]),))
    try:
        run_length = len(tasks) // (workers * _RUNS_PER_WORKER) + 1
        yield from pool.map(_do, range(len(tasks)), chunksize=run_length)
    except BrokenExecutor:
        raise HipifyError("a worker was killed, perhaps for lack of memory; run the command again") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work_by_number: Callable[[int], Any]) -> None:
    global _work_by_number
    _work_by_number = work_by_number
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Only the parent reports an interruption.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _do(number: int) -> Any:
    return _work_by_number(number)


def _end_with_parent() -> None:
    """A worker that outlived a killed parent would keep the output locked."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
