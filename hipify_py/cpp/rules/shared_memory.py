"""A launch that asks for more shared memory than an AMD GPU has."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.types import SCALARS, number_in
from hipify_py.cpp.rules.registry import Outcome, rule
from hipify_py.cpp.unit import Unit, per_unit

TOO_MUCH_SHARED_MEMORY = Code(
    "HP516",
    "too-much-shared-memory",
    Severity.ERROR,
    "A launch needs more shared memory than the GPU has.",
    "A block has 64 KiB on AMD GPUs (160 KiB on gfx950), so this launch fails, and a program that does not "
    "check for that goes on without the kernel's results. Launch with the size that the kernel really uses, "
    "or with smaller tiles or fewer stages. A file that asks the device for its limit is not reported.",
)

_LIMIT = 64 << 10
_CHEVRONS = re.compile(r"<<<([^;{}]{0,1000}?)>>>\s*+\(")
# Which argument is the size.
_LAUNCHERS = {"cudaLaunchKernel": 4, "cudaLaunchCooperativeKernel": 4, "cuLaunchKernel": 7}
_K_CONSTANT = re.compile(r"k[A-Z]")
_CONSTANT = re.compile(r"\bconst(?:expr)?\s[\w\s:]{0,80}?(\w++)\s*+=")
_QUERY = re.compile(r"sharedMemPer(?:Block|Multiprocessor)|MaxSharedMemoryPer|MAX_SHARED_MEMORY_PER")


@rule()
def shared_memory_of_launches(unit: Unit) -> Iterator[Outcome]:
    for span in _sizes(unit):
        size = number_in(unit, span) if _may_be_large_constant(unit, span) else None
        if size is not None and size > _LIMIT and not _QUERY.search(unit.code):
            message = f"this launch needs {size} bytes of shared memory, and most AMD GPUs have {_LIMIT}"
            yield Report(TOO_MUCH_SHARED_MEMORY, span[0], message, "Use smaller tiles or fewer stages.")


def _may_be_large_constant(unit: Unit, size: Span) -> bool:
    """By the scan alone. Most sizes are zero or only known at run time, and are not worth parsing."""
    names = set(names_in([unit.code_of(size)])) - SCALARS - {"sizeof", "half"}
    # Macros, enumerators and the constants of headers go by capitals.
    return unit.code_of(size) != "0" and all(
        name.isupper() or _K_CONSTANT.match(name) or name in _constants(unit) for name in names
    )


@per_unit
def _constants(unit: Unit) -> set[str]:
    return set(_CONSTANT.findall(unit.code))


def _sizes(unit: Unit) -> Iterator[Span]:
    for launch in _CHEVRONS.finditer(unit.code):
        yield from unit.split_at_commas(*launch.span(1))[2:3]
    for call in unit.calls(_LAUNCHERS):
        yield from call.arguments[_LAUNCHERS[call.name] :][:1]
