"""Launches that CUDA accepts and HIP refuses for their size."""

from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Span
from hipify_py.cpp.index.types import number_in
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
_CONFIGURATION = lazy_pattern(r"<\s*+<\s*+<([^;]{1,400}?)>\s*+>\s*+>")
_EXTENTS = lazy_pattern(r"\s*+(?:dim3\s*+[({]|\{)")


@rule()
def too_many_threads(unit: Unit) -> Iterator[Outcome]:
    for launch in _CONFIGURATION.finditer(unit.code):
        sizes = unit.split_at_commas(*launch.span(1))
        blocks = _along_x(unit, sizes[0]) if len(sizes) > 1 else None
        if blocks and (threads := blocks * (_along_x(unit, sizes[1]) or 1)) > _MOST_THREADS:
            message = f"HIP refuses a launch of {threads:,} threads along x"
            yield Report(
                TOO_MANY_THREADS, launch.start(), message, "Launch fewer blocks, and loop in the kernel."
            )


def _along_x(unit: Unit, size: Span) -> int | None:
    if extents := _EXTENTS.match(unit.code, *size):
        size = extents.end(), unit.expression_end(extents.end())
    return number_in(unit, size)
