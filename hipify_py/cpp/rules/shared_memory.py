"""Kernels that ask for more shared memory than an AMD GPU has."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.constants import constant_size
from hipify_py.cpp.index.types import number_in
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

SHARED_MEMORY = Code(
    "HP503",
    "shared-memory-limit",
    Severity.WARNING,
    "A kernel may ask for more than 64 KiB of shared memory.",
    "A block has 64 KiB on AMD GPUs (160 KiB on gfx950), and no attribute raises that, so a larger launch "
    "fails at run time. Choose the tile size from `sharedMemPerBlock`, or keep a path that needs less.",
)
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
_OPT_IN = ("cudaFuncAttributeMaxDynamicSharedMemorySize", "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES")
# Which argument is the size.
_LAUNCHERS = {"cudaLaunchKernel": 4, "cudaLaunchCooperativeKernel": 4, "cuLaunchKernel": 7}
_QUERY = re.compile(r"sharedMemPer(?:Block|Multiprocessor)|MaxSharedMemoryPer|MAX_SHARED_MEMORY_PER")


@rule(_OPT_IN)
def raised_limits(unit: Unit) -> Iterator[Outcome]:
    for offset, name in unit.find_all(_OPT_IN):
        comma = unit.skip_space(offset + len(name))
        if unit.token_before(offset) != "," or not unit.code.startswith(",", comma):
            continue
        size = number_in(unit, (comma + 1, unit.expression_end(comma + 1)))
        if size is None or size > _LIMIT:
            wish = f"asks for {size} bytes of" if size else "may ask for more"
            message = f"this {wish} shared memory, and most AMD GPUs have 64 KiB for a block"
            yield Report(SHARED_MEMORY, offset, message, "Check that a launch never needs more than 64 KiB.")


@rule()
def shared_memory_of_launches(unit: Unit) -> Iterator[Outcome]:
    for span in _sizes(unit):
        size = constant_size(unit, span)
        if size is not None and size > _LIMIT and not _QUERY.search(unit.code):
            message = f"this launch needs {size} bytes of shared memory, and most AMD GPUs have {_LIMIT}"
            yield Report(TOO_MUCH_SHARED_MEMORY, span[0], message, "Use smaller tiles or fewer stages.")


def _sizes(unit: Unit) -> Iterator[Span]:
    for launch in unit.document.launches:
        yield from launch.configuration[2:3]
    for call in unit.calls(_LAUNCHERS):
        yield from call.arguments[_LAUNCHERS[call.name] :][:1]
