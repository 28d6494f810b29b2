"""Projects that already have branches for HIP."""

from collections.abc import Iterator

from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.conditions import hip_context, names_in, stands_for_hip
from hipify_py.cpp.index.waves import first_warp_of_32, wave_marks
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

WIDE_WARP = Code(
    "HP302",
    "authors-wide-warp",
    Severity.WARNING,
    "A branch written for HIP takes a warp to have 64 lanes.",
    "No code that is connected with it by includes is translated to 32 lanes, so it is left as it is. "
    "Check that no other code counts on the same width. If the project is written for either, set `warp = "
    '"native"`.',
)
MIXED_WIDTHS = Code(
    "HP304",
    "mixed-warp-widths",
    Severity.ERROR,
    "A branch written for HIP counts on the hardware's wave, and shared code is translated to 32 lanes.",
    "Together they give wrong results on GPUs with 64 lanes. A HIP branch that only uses `warpSize`, "
    "shuffles and votes is moved to 32 lanes as well, but this one has a number or a function that holds "
    "for the whole wave alone. Set `warp = \"native\"` to give all code the wave's width, as the project's "
    'own HIP build does, or `existing-hip = "replace"` to build the CUDA branches instead.',
)

_SWITCHED_OFF = "HIPIFY_WITHOUT_"
_NO_VERSION_SHIM = "hipify/no_toolkit_version.h"
# A header that gives all of these a meaning stands in for CUDA's runtime as a whole.
_CORE_OF_THE_RUNTIME = frozenset({"cudaError_t", "cudaMalloc", "cudaSuccess"})


@rule(in_hip_branches=True)
def warp_widths(unit: Unit) -> Iterator[Outcome]:
    marks = wave_marks(unit) if unit.settings.warp == "cuda" and unit.settings.existing_hip == "keep" else []
    if marks and (shared := first_warp_of_32(unit)):
        message = f"{marks[0].what} here counts on the whole wave, and {shared} is translated to 32 lanes"
        help = 'Set warp = "native", or existing-hip = "replace" to build the CUDA branches instead.'
        yield Report(MIXED_WIDTHS, marks[0].offset, message, help)
    elif numbers := [mark for mark in marks if mark.is_number]:
        message = "this counts on 64 lanes, while translated warp functions work on 32"
        yield Report(WIDE_WARP, numbers[0].offset, message, 'Set warp = "native", or make this 32.')


@rule({"cudaMalloc"}, in_hip_branches=True)
def own_table(unit: Unit) -> Iterator[Outcome]:
    defined = {macro.name for macro in unit.document.macros}
    is_table = defined >= _CORE_OF_THE_RUNTIME and "CUDART_VERSION" not in defined
    if is_table and unit.settings.existing_hip == "keep" and hip_context(unit) == "only":
        yield Need(_NO_VERSION_SHIM)


@rule({"endif"})
def replaced_branches(unit: Unit) -> Iterator[Outcome]:
    """The macros that select HIP give way to names that nothing defines."""
    if unit.settings.existing_hip != "replace" or not hip_context(unit):
        return
    for branch in (branch for group in unit.document.conditionals for branch in group):
        for name in names_in([branch.test]):
            for offset in unit.find(name, *branch.condition) if stands_for_hip(unit, name) else ():
                yield Edit(offset, offset + len(name), _SWITCHED_OFF + name.strip("_"))
