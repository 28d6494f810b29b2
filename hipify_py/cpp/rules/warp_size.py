"""`warpSize`, and authors' own ideas of it."""

import re
from bisect import bisect
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.functions import definitions
from hipify_py.cpp.syntax.scopes import class_bodies
from hipify_py.cpp.unit import Unit

WIDE_WARP = Code(
    "HP302",
    "authors-wide-warp",
    Severity.WARNING,
    "A branch written for HIP takes a warp to be the hardware's wave.",
    "Translated shuffles and ballots work on 32 lanes, so shared code that uses this wider value with them "
    "computes something else on a 64-lane GPU. If the project is written for either width, set "
    '`warp = "native"`.',
)

_NAME = "warpSize"
_TYPES = frozenset({"int", "unsigned", "long", "short", "size_t", "uint", "auto", "int32_t", "uint32_t"})
_WIDE_WIDTH = lazy_pattern(
    r"\b(\w*(?:warp_?(?:size|width|threads)|threads_?per_?warp|lanes)\w*)[ \t=(]++"
    r"(?:64[uU]?|warpSize|__AMDGCN_WAVEFRONT_SIZE\w*)[ \t)]*+(?:;|$)",
    re.IGNORECASE | re.MULTILINE,
)


@rule({_NAME})
def warp_size(unit: Unit) -> Iterator[Outcome]:
    """Device properties have a field of this name, and so may the project's classes."""
    entry = unit.catalogue.name(_NAME)
    assert entry is not None
    members = _where_it_is_a_member(unit)
    for offset in unit.find(_NAME):
        before, end = unit.token_before(offset), offset + len(_NAME)
        is_qualified = before == "::" and unit.token_before(unit.skip_space_back(offset) - 2).isidentifier()
        is_initialised = before in (":", ",") and unit.followed_by(end, ("(", "{"))
        if before in (".", "->", "##") or is_qualified or is_initialised or offset in members:
            continue
        if "offsetof" not in unit.words or not _in_offsetof(unit, offset):
            unit.uses[_NAME] += 1
            yield Edit(offset, end, entry.target)


@rule(in_hip_branches=True)
def wide_warps(unit: Unit) -> Iterator[Outcome]:
    for start, end in unit.hip_branches if unit.settings.warp == "cuda" else ():
        for width in _WIDE_WIDTH.finditer(unit.code[start:end].replace("\r", "\n")):
            message = f"{width[1]} may be 64 here, while translated warp functions work on 32 lanes"
            yield Report(WIDE_WARP, start + width.start(), message, 'Set warp = "native", or make this 32.')


def _where_it_is_a_member(unit: Unit) -> Regions:
    declared = [offset for offset in unit.find(_NAME) if unit.token_before(offset) in _TYPES]
    if not declared and unit.has_device_code:
        return Regions()
    functions = definitions(unit)
    local = Regions((function.signature.opening, function.body[1]) for function in functions)
    fields = [at for at in declared if at not in local and unit.followed_by(at + len(_NAME), tuple(";={:"))]
    spans = [(start, end) for start, end in class_bodies(unit) if bisect(fields, start) < bisect(fields, end)]
    if spans or not unit.has_device_code:
        methods = (function for function in functions if unit.token_before(function.signature.start) == "::")
        spans += [(method.signature.opening, method.body[1]) for method in methods]
    return Regions(spans)


def _in_offsetof(unit: Unit, offset: int) -> bool:
    opening = unit.code.rfind("(", max(offset - 100, 0), offset)
    return opening >= 0 and ")" not in unit.code[opening:offset] and unit.token_before(opening) == "offsetof"
