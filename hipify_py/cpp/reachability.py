"""The step after the rules: settle which branches the AMD build takes, and keep quiet about the others."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions
from hipify_py.cpp import generations
from hipify_py.cpp.index.builds import ARCH, NEWEST_RCCL, OLDEST_RCCL, amd_builds
from hipify_py.cpp.index.conditions import is_reached
from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.unit import Unit

OLDER_PATH = Code(
    "HP511",
    "older-gpu-path",
    Severity.WARNING,
    "The path for an older GPU is chosen, since the newer one needs NVIDIA's hardware.",
    "`__CUDA_ARCH__` reads as the `compute-capability` setting, except in an `#if` whose branch for that "
    "GPU cannot be translated and which has another that can. Check that other code, on the host too, does "
    "not count on the newer branch.",
)


class _Choice(NamedTuple):
    """An `#if` that is to choose as it would for an older GPU."""

    group: Sequence[Branch]
    generation: int


def settle_branches(unit: Unit, reports: Sequence[Report]) -> tuple[list[Edit], list[Report]]:
    """The edits that steer `#if` away from what cannot be translated, and the reports that still matter."""
    groups = generations.choices_by_generation(unit) if reports else []
    choices = _older_paths(unit, groups, [each for each in reports if _is_reached(unit, each.offset)])
    passed_over = Regions(
        branch.body
        for group, generation in choices
        for branch in group
        if branch not in generations.taken(group, generation)
    )
    chosen = Regions(
        each.body for group, generation in choices for each in generations.taken(group, generation)
    )
    kept = [
        report
        for report in (*reports, *map(_announcement, choices))
        if report.offset not in passed_over and (report.offset in chosen or _is_reached(unit, report.offset))
    ]
    return [edit for choice in choices for edit in _steering(unit, choice)], kept


def _is_reached(unit: Unit, offset: int) -> bool:
    builds = amd_builds(NEWEST_RCCL, OLDEST_RCCL)
    # A choice between GPU generations is device code, which the host pass never emits.
    if any(generations.is_by_generation(guard.tests) for guard in unit.document.guards_at(offset)):
        builds = [build for build in builds if build.is_device_pass]
    return is_reached(unit, offset, builds)


def _older_paths(unit: Unit, groups: list[list[Branch]], reports: list[Report]) -> list[_Choice]:
    errors = sorted(report.offset for report in reports if report.code.severity is Severity.ERROR)
    if not errors:
        return []
    virtual = unit.settings.compute_capability * 10

    def is_clean(group: list[Branch], generation: int) -> bool:
        bodies = (branch.body for branch in generations.taken(group, generation))
        return all(bisect_left(errors, start) == bisect_left(errors, end) for start, end in bodies)

    with_fallback, helpers = [], []
    for group in groups:
        older = (generation for generation in generations.KNOWN if generation < virtual)
        if is_clean(group, virtual) or not (generation := next((g for g in older if is_clean(group, g)), 0)):
            continue
        if any(generations.does_work(unit, branch) for branch in generations.taken(group, generation)):
            with_fallback.append(_Choice(group, generation))
        elif _is_between_declarations(unit, group[0].start) and not generations.defines_kernel(unit, group):
            helpers.append(_Choice(group, generation))
    # Declarations that only the newer path used can go with it.
    return with_fallback + helpers if with_fallback else []


def _is_between_declarations(unit: Unit, offset: int) -> bool:
    syntax = unit.document.syntax
    block = syntax.block_at(offset)
    braces = syntax.node_at(block.start - 1) if block.parent else None
    return block.parent is None or (braces is not None and braces.type == "declaration_list")


def _announcement(choice: _Choice) -> Report:
    message = f"the branch for this GPU needs NVIDIA's hardware, so this chooses as for {choice.generation}"
    return Report(
        OLDER_PATH, choice.group[0].start, message, "Check that no other code counts on the newer one."
    )


def _steering(unit: Unit, choice: _Choice) -> Iterator[Edit]:
    for branch in choice.group:
        for start in unit.find(ARCH, *branch.condition):
            if not unit.is_only_tested(start):
                end = start + len(ARCH)
                yield from (Edit(start, start, "("), Edit(end, end, f" ? {choice.generation} : 0)"))
