"""Launches that CUDA accepts and HIP refuses for their size."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.types import SCALARS, number_in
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
_CONFIGURATION = re.compile(r"<\s*+<\s*+<(?!\s*+<)([^;]{1,400}?)>\s*+>\s*+>")
_CALL_OR_FIELD = re.compile(r"\b(?!dim3|sizeof)[A-Za-z_]\w*+\s*+(?:[(\[.]|->)")
_VALUE = re.compile(r"\s*+=([^;,]{1,200})")
_CONST_TYPE = re.compile(r"\bconst[^;(){}]*\Z")
_DEEPEST = 4
_MOST_USES = 100
_EXTENTS = re.compile(r"\s*+(?:dim3\s*+[({]|\{)")


@rule()
def too_many_threads(unit: Unit) -> Iterator[Outcome]:
    for launch in _CONFIGURATION.finditer(unit.code):
        sizes = unit.split_at_commas(*launch.span(1))
        is_suspect = len(sizes) > 1 and _may_be_constant(unit, unit.code_of(sizes[0]), launch.start())
        blocks = _along_x(unit, sizes[0]) if is_suspect else None
        if blocks is None or blocks * _LARGEST_BLOCK <= _MOST_THREADS:
            continue
        if (threads := blocks * (_along_x(unit, sizes[1]) or 1)) > _MOST_THREADS:
            message = f"HIP refuses a launch of {threads:,} threads along x"
            yield Report(
                TOO_MANY_THREADS, launch.start(), message, "Launch fewer blocks, and loop in the kernel."
            )


def _may_be_constant(unit: Unit, expression: str, offset: int, depth: int = 0) -> bool:
    """By the scan alone. Most sizes are only known at run time, and are not worth parsing."""
    if depth > _DEEPEST or _CALL_OR_FIELD.search(expression):
        return False
    return all(
        name == "dim3" or _may_name_a_constant(unit, name, offset, depth) for name in names_in([expression])
    )


def _may_name_a_constant(unit: Unit, name: str, offset: int, depth: int) -> bool:
    for earlier in reversed(unit.find(name, 0, offset)[-_MOST_USES:]):
        if unit.token_before(earlier) in SCALARS or unit.token_before(earlier) == "auto":
            value = _VALUE.match(unit.code, earlier + len(name))
            is_const = _CONST_TYPE.search(unit.code, max(earlier - 60, 0), earlier)
            return bool(value and is_const and _may_be_constant(unit, value[1], earlier, depth + 1))
    # Macros, enumerators and the constants of headers go by capitals.
    return name.isupper() or (name[0] == "k" and name[1:2].isupper())


def _along_x(unit: Unit, size: Span) -> int | None:
    if extents := _EXTENTS.match(unit.code, *size):
        size = extents.end(), unit.expression_end(extents.end())
    return number_in(unit, size)
