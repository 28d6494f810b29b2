"""Share work between processes, if there is enough of it."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]

_BYTES_WORTH_A_WORKER = 400_000
_MOST_WORKERS = 16


def workers_for(total_bytes: int) -> int:
    if threading.active_count() > 1:
        return 1  # Forking beside other threads can deadlock.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cores, _MOST_WORKERS, total_bytes // _BYTES_WORTH_A_WORKER), 1)


def run_shared(
    work: Callable[[Task], Result], tasks: Sequence[Task], workers: int, progress: Progress | None
) -> list[Result]:
    pending: Iterator[Result] = map(work, tasks)
    if workers > 1:
        from hipify_py.tree.pool import map_in_workers  # Loading it takes longer than a small tree does.

        pending = map_in_workers(work, tasks, workers)
    results = []
    for result in pending:
        results.append(result)
        if progress:
            progress(len(results), len(tasks))
    return results
