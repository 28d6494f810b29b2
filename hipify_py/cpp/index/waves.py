"""Whether a project's HIP branches and the code that both builds share agree on the width of a warp.

Shared code is translated to 32 lanes. A HIP branch that is written for any width, with `warpSize` and
shuffles, can follow it. One that counts on the hardware's wave cannot.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.spans import Regions, Span
from hipify_py.cpp.declarations.model import Sort
from hipify_py.cpp.index.builds import NEWEST_RCCL, amd_builds
from hipify_py.cpp.index.conditions import hip_branches, is_reached
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import function_at
from hipify_py.cpp.index.lookup import Owner, candidates, meaning
from hipify_py.cpp.index.own_names import WARP_SIZE
from hipify_py.cpp.index.prefixing import prefixing_macros
from hipify_py.cpp.index.pytorch import WARP_HELPERS, pytorch_helpers
from hipify_py.cpp.syntax.expressions import integer
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_SPANS_THE_WAVE = re.compile(
    r"__AMDGCN_WAVEFRONT_SIZE\w*|__lane_id|__lanemask_\w\w|__ballot(?:64|_sync)?|__activemask|__match_a\w+_sync"
    r"|__builtin_amdgcn_(?:wavefrontsize|ballot|ds_b?permute|ds_swizzle|\w+_dpp|read\w*lane|mbcnt|permlane|mfma)\w*"
    r"|HIPCUB_(?:DEVICE_|HOST_)?WARP_THREADS|ROCPRIM_WAVEFRONT_SIZE|hipDeviceAttributeWarpSize"
)
_ABOUT_LANES = re.compile(r"(?i:warp|wave|(?<![a-z])lane)|Lane|threadIdx")
_CUB_WARP_CLASS = re.compile(r"Warp(?:Reduce|Scan|Load|Store|Exchange|MergeSort)|Shuffle(?:Up|Down|Index)")
_QUERY = "GetDeviceProperties"
_WIDE = ("64", "64u", "64U", "63", "63u", "0x3f", "0x3F")


class Mark(NamedTuple):
    offset: int
    what: str
    is_number: bool = False


@Fact
def counts_on_the_wave(project: "Project", path: str) -> bool:
    """Whether any HIP branch that is connected with this file does."""
    return project.remember(_has_marks, project.component(path)[0])


@Fact
def first_warp_of_32(project: "Project", path: str) -> str:
    """A line of shared code, connected with this file, that is translated to 32 lanes.

    The nearest comes first.
    """
    for other in dict.fromkeys((path, *project.related(path), *project.component(path))):
        if line := project.about(other, _first_shared_line):
            return f"{other}:{line}"
    return ""


def follows_shared_code(unit: Unit) -> bool:
    """Whether the warp functions in this file's HIP branches are translated as those outside them are."""
    return unit.settings.warp == "cuda" and not counts_on_the_wave(unit)


def _has_marks(project: "Project", first: str) -> bool:
    return any(project.about(path, wave_marks) for path in project.component(first))


@per_unit
def wave_marks(unit: Unit) -> list[Mark]:
    """The places in HIP branches that hold only if a warp is the hardware's wave."""
    for_hip = hip_branches(unit)
    if not for_hip:
        return []
    marks = [
        *_wave_wide_names(unit),
        *_device_queries(unit),
        *_wide_numbers(unit, for_hip),
        *_half_wave_steps(unit),
    ]
    live = amd_builds(NEWEST_RCCL)
    return sorted(
        mark
        for mark in marks
        if mark.offset in for_hip
        and not _is_in_bridge(unit, mark.offset)
        and is_reached(unit, mark.offset, live)
    )


def _wave_wide_names(unit: Unit) -> Iterator[Mark]:
    for offset, name in unit.find_all(word for word in unit.words if _SPANS_THE_WAVE.fullmatch(word)):
        if unit.document.syntax.node_at(offset) and not candidates(unit, name):
            yield Mark(offset, name)


def _device_queries(unit: Unit) -> Iterator[Mark]:
    """HIP's own query gives the wave's width, even if shared code calls it through a macro or a wrapper."""
    queries = list(unit.find(f"hip{_QUERY}"))
    pastes = [at for at in unit.find("hip") if unit.followed_by(at + len("hip"), "##")]
    if pastes and _is_query_pasted(unit):
        moved = {macro.name for macro in prefixing_macros(unit)}
        queries += [
            at for at in pastes if (macro := unit.document.syntax.macro_at(at)) and macro.name not in moved
        ]
    if queries and _is_width_read(unit):
        yield from (Mark(offset, "the device's own warpSize") for offset in queries)


@Fact
def _is_query_pasted(project: "Project", path: str) -> bool:
    return bool(project.using(_QUERY, project.related(path)))


@Fact
def _is_width_read(project: "Project", path: str) -> bool:
    return any(project.about(each, _reads_width) for each in project.using(WARP_SIZE, project.related(path)))


def _reads_width(unit: Unit) -> bool:
    return any(
        unit.token_before(offset) in (".", "->") and is_reached(unit, offset, amd_builds(NEWEST_RCCL))
        for offset in unit.find(WARP_SIZE)
    )


def _wide_numbers(unit: Unit, for_hip: Regions) -> Iterator[Mark]:
    with_warps = Regions(_surroundings(unit, at) for at, _ in _warp_words(unit) if at in for_hip)
    for offset, number in unit.find_all(_WIDE):
        if offset in for_hip and unit.document.syntax.node_at(offset):
            line = _line(unit, offset)
            if (
                offset in with_warps
                or _ABOUT_LANES.search(unit.code_of(line))
                or _stands_for_32(unit, offset, line)
            ):
                yield Mark(offset, f"the number {number}", is_number=True)


def _stands_for_32(unit: Unit, offset: int, line: Span) -> bool:
    """Whether another branch has the same line with 32, and the number is used as a warp's width."""
    document = unit.document
    narrow = "".join(unit.code_of(line).replace("64", "32").split())
    others = (_line(unit, at) for at in unit.find("32", max(offset - 2000, 0), offset + 2000))
    if not any("".join(unit.code_of(other).split()) == narrow for other in others):
        return False
    tests = " ".join(test for guard in document.guards_at(offset) for test in guard.tests)
    function = function_at(unit, offset)
    if "gfx" in tests.lower() or (function and _ABOUT_LANES.search(function.declaration.name)):
        return True
    return any(_is_used_as_width(unit, word) for word in unit.words_in(line) if document.sites(word))


@Fact
def _is_used_as_width(project: "Project", path: str, name: str) -> bool:
    return any(
        project.about(each, _divides_threads, name) for each in project.using(name, project.related(path))
    )


def _divides_threads(unit: Unit, name: str) -> bool:
    """As in `threadIdx.x % NAME`, the first step `NAME / 2` of a loop, or a shuffle's width."""
    as_width = re.compile(
        rf"threadIdx.*(?:%\s*|&\s*\(\s*){name}\b"
        rf"|for\s*\(.*\b{name}\s*(?:/\s*2|>>\s*1)\b|__shfl.*,\s*{name}\s*\)"
    )
    return any(as_width.search(unit.code_of(_line(unit, offset))) for offset in unit.find(name))


def _half_wave_steps(unit: Unit) -> Iterator[Mark]:
    """A shuffle over 32 lanes, at once or as the first step of a loop."""
    for call in unit.calls(word for _, word in _warp_words(unit) if word.startswith("__shfl")):
        step = call.arguments[2 if call.name.endswith("_sync") else 1 :][:1]
        for span in step:
            found = meaning(unit, span[0], name) if (name := unit.code_of(span)).isidentifier() else None
            values = [each.value for each in found.declarations] if found else [name]
            if any((integer(value) or 0) >= 32 for value in values):
                yield Mark(span[0], "a shuffle over 32 lanes or more")


def _first_shared_line(unit: Unit) -> int | None:
    for_hip = hip_branches(unit)
    # What stands beside a HIP branch is never compiled together with it.
    beside = Regions(
        (group[0].start, group[-1].body[1])
        for group in unit.document.conditionals
        if any(branch.body[0] in for_hip for branch in group) and group[0].start not in for_hip
    )
    from_cub = [word for word in unit.words if _CUB_WARP_CLASS.fullmatch(word)] if "cub" in unit.words else []
    for offset, name in sorted([*_warp_words(unit), *unit.find_all(from_cub)]):
        if offset in for_hip:
            is_translated = name != WARP_SIZE and any(
                each.sort is Sort.FUNCTION for each in candidates(unit, name)
            )
        else:
            is_own = name == WARP_SIZE and meaning(unit, offset, name).owner is Owner.PROJECT
            is_translated = offset not in beside and not is_own
        if is_translated and is_reached(unit, offset, amd_builds(NEWEST_RCCL)):
            return unit.line_of(offset)
    return None


def _warp_words(unit: Unit) -> list[tuple[int, str]]:
    entries = filter(None, map(unit.catalogue.name, unit.catalogued_words - {"__syncwarp"}))
    of_pytorch = [(offset, name) for offset, name in pytorch_helpers(unit) if name in WARP_HELPERS]
    return unit.find_all(entry.name for entry in entries if entry.library == "warp") + of_pytorch


def _is_in_bridge(unit: Unit, offset: int) -> bool:
    """Shared code calls the adapter, and so no longer the macro that stood in for one of CUDA's functions."""
    macro = unit.document.syntax.macro_at(offset)
    return macro is not None and macro.name in unit.catalogued_words and macro.name != WARP_SIZE


def _surroundings(unit: Unit, offset: int) -> Span:
    function = function_at(unit, offset)
    return function.node.span if function and function.node else _line(unit, offset)


def _line(unit: Unit, offset: int) -> Span:
    window = max(offset - 300, 0)
    start = max(window, *(unit.code.rfind(mark, window, offset) + 1 for mark in "\r\n"))
    return start, min(unit.line_end(offset), offset + 300)
