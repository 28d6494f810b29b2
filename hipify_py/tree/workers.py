"""Share work between forked processes.

The standard pools cost more to start than a small tree takes, and their workers outlive a killed
parent, which would leave the output locked. These stop when the parent goes.
"""

import os
import sys
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import BinaryIO, NoReturn, TypeVar

from hipify_py.core.errors import HipifyError

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]

_BYTES_OF_OVERHEAD = 5_000
_BYTES_WORTH_A_WORKER = 400_000


def workers_for(total_bytes: int) -> int:
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        return 1  # Forking beside other threads can deadlock.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cores, 16, total_bytes // _BYTES_WORTH_A_WORKER), 1)


def run_shared(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    workers: int,
    progress: Progress | None,
    sizes: Sequence[int],
) -> list[Result]:
    """The results, in no useful order.

    Each worker gets a run of neighbours, which tend to share their headers.
    """
    own, *others = _shares(tasks, sizes, workers)
    children: list[tuple[int, BinaryIO]] = []
    results: list[Result] = []
    try:
        for share in others:
            children.append(_start(work, share))
        for task in own:
            results.append(work(task))
            if progress:
                progress(len(results) * len(tasks) // len(own), len(tasks))
        for _, pipe in children:
            results += _collect(pipe)
    finally:
        for child, pipe in children:
            import signal

            pipe.close()
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
    return results


def _shares(tasks: Sequence[Task], sizes: Sequence[int], workers: int) -> list[Sequence[Task]]:
    costs = [0, *accumulate(size + _BYTES_OF_OVERHEAD for size in sizes)]
    cuts = sorted(
        {0, len(tasks), *(bisect_left(costs, costs[-1] * part // workers) for part in range(1, workers))}
    )
    return [tasks[start:end] for start, end in pairwise(cuts)] or [tasks]


def _start(work: Callable[[Task], object], tasks: Sequence[Task]) -> tuple[int, BinaryIO]:
    reading, writing = os.pipe()
    parent = os.getpid()
    if (child := os.fork()) == 0:
        os.close(reading)
        _serve(work, tasks, parent, writing)
    os.close(writing)
    return child, open(reading, "rb")


def _serve(work: Callable[[Task], object], tasks: Sequence[Task], parent: int, pipe: int) -> NoReturn:
    try:
        import pickle

        answer: object
        try:
            answer = [work(task) for task in tasks if os.getppid() == parent]
        except Exception as error:
            answer = error
        with open(pipe, "wb") as stream:
            pickle.dump(answer, stream)
    finally:
        os._exit(0)


def _collect(pipe: BinaryIO) -> list[Result]:
    import pickle

    try:
        answer: list[Result] | Exception = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        raise HipifyError("a worker was killed, perhaps for lack of memory; run the command again") from None
    if isinstance(answer, Exception):
        raise answer
    return answer
