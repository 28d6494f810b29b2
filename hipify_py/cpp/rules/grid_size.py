"""Launches that CUDA accepts and HIP refuses for their size."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.constants import constant_size
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

TOO_MANY_THREADS = Code(
    "HP514",
    "too-many-threads",
    Severity.ERROR,
    "A launch has 2^32 or more threads along x.",
    "CUDA limits the number of blocks, and HIP the number of threads along each dimension, so this launch "
    "fails. Launch fewer blocks and have each thread loop, or spread the blocks over y. Only sizes that are "
    "constants are checked.",
)

_MOST_THREADS = 2**32 - 1
_LARGEST_BLOCK = 1024
_EXTENTS = re.compile(r"\s*+(?:dim3\s*+[({]|\{)")


@rule()
def too_many_threads(unit: Unit) -> Iterator[Outcome]:
    for launch in unit.document.launches:
        sizes = launch.configuration
        blocks = _along_x(unit, sizes[0]) if len(sizes) > 1 else None
        if blocks is None or blocks * _LARGEST_BLOCK <= _MOST_THREADS:
            continue
        if (threads := blocks * (_along_x(unit, sizes[1]) or 1)) > _MOST_THREADS:
            message = f"HIP refuses a launch of {threads:,} threads along x"
            help = "Launch fewer blocks, and loop in the kernel."
            yield Report(TOO_MANY_THREADS, launch.start, message, help)


def _along_x(unit: Unit, size: Span) -> int | None:
    if extents := _EXTENTS.match(unit.code, *size):
        size = extents.end(), unit.expression_end(extents.end())
    return constant_size(unit, size)
