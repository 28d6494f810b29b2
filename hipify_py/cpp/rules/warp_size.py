"""`warpSize`: CUDA's built-in becomes the adapter, and the project's own stays."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit, Use
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Level, Sort
from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.functions import function_at, has_unseen_macro, spaces_at
from hipify_py.cpp.index.lookup import Owner, local_at, macros_named, meaning, place_at, resolve, written_path
from hipify_py.cpp.index.own_names import WARP_SIZE, macros_with_warp_size, own_names
from hipify_py.cpp.index.waves import follows_shared_code
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

UNCERTAIN_OWNER = Code(
    "HP106",
    "uncertain-name",
    Severity.WARNING,
    "A name may be CUDA's or the project's own, and the two are translated differently.",
    "The project declares a `warpSize` of its own, and this use is in a macro, or in code whose scope cannot "
    "be worked out. It is translated as CUDA's built-in. If it means the project's, qualify it, as in "
    "`this->warpSize`, or give the project's another name.",
)

_HELP = "If it means the project's, qualify it or rename that one."


@rule({WARP_SIZE}, in_hip_branches=True)
def warp_size(unit: Unit) -> Iterator[Outcome]:
    entry = unit.catalogue.name(WARP_SIZE)
    assert entry is not None
    for offset in unit.find(WARP_SIZE):
        if unit.token_before(offset) in (".", "->", "##") or _becomes_a_field(unit, offset):
            continue
        if (
            offset in hip_branches(unit)
            and not follows_shared_code(unit)
            and not _is_renamed_local(unit, offset)
        ):
            continue
        owner = _owner(unit, offset)
        if owner is Owner.UNKNOWN:
            yield Report(UNCERTAIN_OWNER, offset, "this warpSize may be the project's own, not CUDA's", _HELP)
        if owner is not Owner.PROJECT or _is_renamed_local(unit, offset):
            yield from (Use(WARP_SIZE), Edit(offset, offset + len(WARP_SIZE), entry.target))


@rule()
def warp_size_through_macros(unit: Unit) -> Iterator[Outcome]:
    """A macro is translated once, though it may be used where the name is a member."""
    for offset, name in unit.find_all(macros_with_warp_size(unit)):
        if _is_use(unit, offset) and _has_own(unit, offset) and not _is_only_used_with_own(unit, name):
            message = f"warpSize in {name} is translated as CUDA's, and here it meant the project's own"
            yield Report(
                UNCERTAIN_OWNER, offset, message, "Pass the value to the macro, or rename the member."
            )


def _owner(unit: Unit, offset: int) -> Owner:
    if macros_named(unit, WARP_SIZE):
        return Owner.CUDA  # The macro is renamed along with its uses.
    macro = unit.document.syntax.macro_at(offset)
    found = meaning(unit, offset, WARP_SIZE)
    if found.owner is Owner.PROJECT:
        # A global one can only be a stand-in for builds without nvcc, and is renamed along with its uses.
        is_stand_in = all(each.is_global for each in found.declarations)
        return Owner.CUDA if is_stand_in else Owner.PROJECT
    if written_path(unit, offset, WARP_SIZE)[0] not in ("", WARP_SIZE):
        return Owner.PROJECT
    if macro:
        return Owner.PROJECT if _is_only_used_with_own(unit, macro.name) else Owner.CUDA
    # Host code cannot use the built-in, so in a method of a class that is out of sight it is a member.
    function = function_at(unit, offset)
    if function and function.declaration.qualifier and not place_at(unit, offset).is_certain:
        is_for_host = not spaces_at(unit, offset) and not has_unseen_macro(unit, function.declaration)
        return Owner.PROJECT if is_for_host else found.owner
    return found.owner


def _is_renamed_local(unit: Unit, offset: int) -> bool:
    """A local that a macro may refer to is renamed as that macro's text is."""
    if dict(own_names(unit)).get(WARP_SIZE, True) or not local_at(unit, WARP_SIZE, offset):
        return False
    return all(each.level is Level.LOCAL for each in meaning(unit, offset, WARP_SIZE).declarations)


def _is_only_used_with_own(unit: Unit, macro: str) -> bool:
    """Whether this file defines the macro, and uses it only where the project has a member of the name."""
    uses = [
        offset
        for offset in unit.find(macro)
        if not unit.is_only_tested(offset) and unit.token_before(offset) != "define"
    ]
    is_defined_here = any(site.declaration.sort is Sort.MACRO for site in unit.document.sites(macro))
    return is_defined_here and bool(uses) and all(_is_use(unit, at) and _has_own(unit, at) for at in uses)


def _is_use(unit: Unit, offset: int) -> bool:
    return unit.document.syntax.macro_at(offset) is None and unit.document.syntax.node_at(offset) is not None


def _has_own(unit: Unit, offset: int) -> bool:
    found = resolve(unit, (WARP_SIZE,), place_at(unit, offset))
    return any(each.level is not Level.LOCAL and not each.is_global for each in found)


def _becomes_a_field(unit: Unit, offset: int) -> bool:
    """As the argument of `offsetof`, or of a macro that puts it after a dot."""
    is_argument = unit.token_before(offset) in ("(", ",") and unit.followed_by(
        offset + len(WARP_SIZE), (",", ")")
    )
    node = unit.document.syntax.node_at(offset) if is_argument else None
    owner = (
        node
        and node.parent
        and (node.parent if node.parent.type == "offsetof_expression" else node.parent.parent)
    )
    call = unit.call_at(owner.start, unit.word_at(owner.start)) if owner else None
    if call is None or not call.name or call.name == "offsetof":
        return call is not None and call.name == "offsetof"
    position = sum(end < offset for _, end in call.arguments)
    return any(
        re.search(rf"(?:\.|->)\s*{re.escape(parameter)}\b", macro.value)
        for macro in macros_named(unit, call.name)
        for parameter in (macro.parameters or ())[position:][:1]
    )
