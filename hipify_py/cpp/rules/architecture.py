"""Tests of which compiler, which pass and which GPU generation the code is built for."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from hipify_py.catalogue.shimset import CONFIG_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.syntax.expressions import reachable
from hipify_py.cpp.syntax.scopes import inner_scopes
from hipify_py.cpp.unit import Unit
from hipify_py.cpp.unreachable import ARCH_MACRO

OLDER_PATH = Code(
    "HP511",
    "older-gpu-path",
    Severity.WARNING,
    "The path for an older GPU is chosen, since the newer one needs NVIDIA's hardware.",
    "`__CUDA_ARCH__` reads as the `compute-capability` setting, except in an `#if` whose branch for that "
    "GPU cannot be translated and which has another that can. Check that other code, on the host too, does "
    "not count on the newer branch.",
)
LEFT_OUT = Code(
    "HP512",
    "needs-newer-gpu",
    Severity.WARNING,
    "Code for a newer GPU than `compute-capability` is left out, and nothing does its work.",
    "The kernel is missing or does less, as on an NVIDIA GPU of that generation. If AMD GPUs should run it, "
    "add a fallback or raise `compute-capability`.",
)

_ARCH = "__CUDA_ARCH__"
_TWINS = {
    _ARCH: ARCH_MACRO,
    "__CUDACC__": "__HIPCC__",
    "__NVCC__": "__HIPCC__",
    "__CUDACC_RTC__": "__HIPCC_RTC__",
}
_SET_BY_HIPCC = frozenset(
    {"__HIP__", "__HIPCC__", "__HIPCC_RTC__", "__HIP_DEVICE_COMPILE__", "__HIP_PLATFORM_AMD__", "__AMDGCN__"}
)
_GENERATIONS = (1200, 1000, 900, 890, 860, 800, 750, 700, 610, 600, 530, 500, 350, 300, 200)
# A branch that has one of these and little else only refuses to run.
_REFUSALS = ("error", "assert", "trap", "no_device_code", "printf", "unsupported", "not_implemented")


@rule(_TWINS)
def architecture(unit: Unit) -> Iterator[Outcome]:
    groups = [group for group in unit.conditionals if _tests(unit, group, frozenset(_TWINS))]
    # Where the author tells the compilers apart, each already gets the branch that is meant for it.
    decided = Regions(b.condition for group in groups if _tests(unit, group, _SET_BY_HIPCC) for b in group)
    numeric = [group for group in groups if group[0].condition[0] not in decided and _is_numeric(group)]
    lowered: dict[int, int] = {}
    steered = _steered(unit, numeric)
    passed_over = Regions(
        branch.body for group, generation in steered for branch in set(group) - set(_taken(group, generation))
    )
    unit.reports[:] = [report for report in unit.reports if report.offset not in passed_over]
    for group, generation in steered:
        lowered |= {at: generation for branch in group for at in unit.find(_ARCH, *branch.condition)}
        message = f"the branch for this GPU needs NVIDIA's hardware, so this chooses as for {generation}"
        yield Report(OLDER_PATH, group[0].start, message, "Check that no other code counts on the newer one.")
    for group in numeric:
        yield from _left_out(unit, group)
    for offset, name in unit.find_all(_TWINS):
        if offset in decided or unit.token_before(offset) in ("define", "undef"):
            continue
        twin = _TWINS[name]
        if offset in lowered and not _is_operand_of_defined(unit, offset):
            twin = f"({ARCH_MACRO} ? {lowered[offset]} : 0)"
        yield Edit(offset, offset + len(name), twin)
        if name == _ARCH:
            yield Need(CONFIG_SHIM)


def _tests(unit: Unit, group: Sequence[Branch], names: frozenset[str]) -> bool:
    return any(not names.isdisjoint(unit.words_in(branch.condition)) for branch in group)


def _is_numeric(group: Sequence[Branch]) -> bool:
    return any(_ARCH in branch.test and any(sign in branch.test for sign in "<>=") for branch in group)


def _taken(group: Sequence[Branch], generation: int) -> list[Branch]:
    return list(reachable(group, {_ARCH: generation, "__CUDACC__": 1, "__NVCC__": 1}))


def _does_work(unit: Unit, branch: Branch) -> bool:
    words = unit.words_in(branch.body)
    refuses = any(refusal in word.lower() for word in words for refusal in _REFUSALS)
    return bool(words) and not (refuses and "=" not in unit.code_of(branch.body))


def _steered(unit: Unit, groups: list[list[Branch]]) -> list[tuple[list[Branch], int]]:
    """The groups that are to choose as for an older GPU, with its generation."""
    errors = sorted(report.offset for report in unit.reports if report.code.severity is Severity.ERROR)
    if not errors:
        return []
    virtual = unit.settings.compute_capability * 10

    def is_clean(group: list[Branch], generation: int) -> bool:
        bodies = (branch.body for branch in _taken(group, generation))
        return all(bisect_left(errors, start) == bisect_left(errors, end) for start, end in bodies)

    with_fallback, helpers = [], []
    inner = inner_scopes(unit)
    for group in groups:
        older = (generation for generation in _GENERATIONS if generation < virtual)
        if is_clean(group, virtual) or not (generation := next((g for g in older if is_clean(group, g)), 0)):
            continue
        if any(_does_work(unit, branch) for branch in _taken(group, generation)):
            with_fallback.append((group, generation))
        elif group[0].start not in inner and not _defines_kernel(unit, group):
            helpers.append((group, generation))
    # Declarations that only the newer path used can go with it.
    return with_fallback + helpers if with_fallback else []


def _defines_kernel(unit: Unit, branches: Sequence[Branch]) -> bool:
    return any("__global__" in unit.words_in(branch.body) for branch in branches)


def _left_out(unit: Unit, group: list[Branch]) -> Iterator[Report]:
    taken = set(_taken(group, unit.settings.compute_capability * 10))
    newer = [branch for branch in _taken(group, _GENERATIONS[0]) + _taken(group, 900) if branch not in taken]
    newer = [branch for branch in newer if _does_work(unit, branch)]
    if not newer or any(_does_work(unit, branch) for branch in taken):
        return
    is_whole_body = unit.token_before(group[0].start) == "{"
    if taken or is_whole_body or _defines_kernel(unit, newer):
        major, minor = divmod(unit.settings.compute_capability, 10)
        message = f"this is left out, since AMD GPUs count as compute capability {major}.{minor}"
        yield Report(LEFT_OUT, newer[0].start, message, "Add a fallback, or raise compute-capability.")


def _is_operand_of_defined(unit: Unit, offset: int) -> bool:
    before = unit.token_before(offset)
    if before == "(":
        before = unit.token_before(unit.skip_space_back(offset) - 1)
    return before == "defined" or before.endswith("def")
