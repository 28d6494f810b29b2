"""Tests of which compiler, which pass and which GPU generation the code is built for."""

from collections.abc import Iterator

from hipify_py.catalogue.shimset import CONFIG_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions
from hipify_py.cpp import generations
from hipify_py.cpp.index.builds import ARCH, ARCH_MACRO, NVCC_MACROS
from hipify_py.cpp.index.conditions import hip_branches, is_decided
from hipify_py.cpp.index.passes import tests_in_host_functions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

LEFT_OUT = Code(
    "HP512",
    "needs-newer-gpu",
    Severity.WARNING,
    "Code for a newer GPU than `compute-capability` is left out, and nothing does its work.",
    "The kernel is missing or does less, as on an NVIDIA GPU of that generation. If AMD GPUs should run it, "
    "add a fallback or raise `compute-capability`.",
)

_NEVER_DEFINED = "HIPIFY_NOT_IN_HOST_CODE"


@rule(NVCC_MACROS)
def compiler_macros(unit: Unit) -> Iterator[Outcome]:
    # Where the author tells the compilers apart, each already gets the branch that is meant for it.
    decided = Regions(
        branch.condition
        for group in unit.document.conditionals
        if any(name in branch.test for branch in group for name in NVCC_MACROS)
        and is_decided(unit, [branch.test for branch in group], group[0].start)
        for branch in group
    )
    for offset, name in unit.find_all(NVCC_MACROS):
        if offset in decided or unit.token_before(offset) in ("define", "undef"):
            continue
        if name == ARCH and offset in tests_in_host_functions(unit):
            yield Edit(offset, offset + len(name), _NEVER_DEFINED)
            continue
        yield Edit(offset, offset + len(name), NVCC_MACROS[name])
        if name == ARCH:
            yield Need(CONFIG_SHIM)


@rule({ARCH}, in_hip_branches=True)
def own_generation(unit: Unit) -> Iterator[Outcome]:
    """A HIP back end may say which generation the shared code is to see. That code now reads our macro."""
    for offset in unit.find(ARCH):
        if offset in hip_branches(unit) and unit.token_before(offset) == "define":
            yield Edit(offset, offset + len(ARCH), ARCH_MACRO)


@rule({ARCH})
def left_out(unit: Unit) -> Iterator[Outcome]:
    for group in generations.choices_by_generation(unit):
        taken = generations.taken(group, unit.settings.compute_capability * 10)
        newest = generations.taken(group, generations.KNOWN[0]) + generations.taken(group, 900)
        newer = [branch for branch in newest if branch not in taken and generations.does_work(unit, branch)]
        if not newer or any(generations.does_work(unit, branch) for branch in taken):
            continue
        if taken or unit.token_before(group[0].start) == "{" or generations.defines_kernel(unit, newer):
            major, minor = divmod(unit.settings.compute_capability, 10)
            message = f"this is left out, since AMD GPUs count as compute capability {major}.{minor}"
            yield Report(LEFT_OUT, group[0].start, message, "Add a fallback, or raise compute-capability.")
