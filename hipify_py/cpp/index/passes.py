"""Host functions in the device pass. nvcc does not check them there, and clang does."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hipify_py.core.spans import Regions
from hipify_py.cpp.declarations.model import Declaration
from hipify_py.cpp.index.builds import ARCH, Build, Vendor
from hipify_py.cpp.index.conditions import is_taken, names_in
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import (
    function_at,
    has_unseen_macro,
    is_device_only,
    spaces_at,
    written_spaces,
)
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_DEVICE_PASS, _HOST_PASS = Build(Vendor.AMD, is_device_pass=True), Build(Vendor.AMD)
_ON_THE_HOST = (frozenset[str](), frozenset({"__host__"}))
_BUILT_IN = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim", "asm", "__asm__"})
_DEEPEST_MACRO = 4


def is_in_host_function(unit: Unit, offset: int) -> bool:
    """False wherever the GPU may run the code, as it may that of a constexpr function or of any lambda."""
    syntax = unit.document.syntax
    if syntax.macro_at(offset) or not syntax.block_at(offset).parent:
        return False
    if written_spaces(unit, offset) not in _ON_THE_HOST:
        return False
    function = function_at(unit, offset)
    node = unit.document.syntax.node_at(offset)
    if not function or not function.node or not node or spaces_at(unit, offset) not in _ON_THE_HOST:
        return False
    return (
        "constexpr" not in function.declaration.specifiers
        and not has_unseen_macro(unit, function.declaration)
        and not any(outer.type == "lambda_expression" for outer in node.ancestors())
    )


def needs_the_gpu(unit: Unit, words: Iterable[str], depth: int = 0) -> bool:
    for word in dict.fromkeys(words):
        entry = unit.catalogue.name(word)
        is_intrinsic = entry and entry.library in ("device", "warp") and word.startswith(("__", "atomic"))
        if word in _BUILT_IN or (is_intrinsic and not word.endswith("__")):
            return True
        if word.isidentifier() and not entry:
            bodies = [macro.value for macro in macros_named(unit, word)] if depth < _DEEPEST_MACRO else []
            if is_device_only(unit, word) or needs_the_gpu(unit, names_in(bodies), depth + 1):
                return True
    return False


def is_for_device_pass(unit: Unit, declaration: Declaration, offset: int) -> bool:
    return (
        is_taken(unit, declaration.guards, _HOST_PASS, offset) is False
        and is_taken(unit, declaration.guards, _DEVICE_PASS, offset) is not False
    )


@Fact
def macros_by_pass(project: "Project", path: str) -> tuple[str, ...]:
    """The macros that this file mentions whose definition depends on `__CUDA_ARCH__`, directly or not."""
    files = project.visible(path)
    names = {
        name
        for each in files
        if project.remember(_tests_arch, each)
        for name in project.about(each, _by_pass) or ()
    }
    fresh = set(names)
    for _ in range(_DEEPEST_MACRO):
        pairs = ((each, name) for name in fresh for each in project.using(name, files))
        fresh = {
            user for each, name in pairs for user in project.about(each, _macros_using, name) or ()
        } - names
        names |= fresh
    return tuple(sorted(names & project.unit(path).words)) if names else ()


def _tests_arch(project: "Project", path: str) -> bool:
    return ARCH in project.text(path)


def _by_pass(unit: Unit) -> list[str]:
    return [
        macro.name
        for macro in unit.document.macros
        if any(ARCH in test for guard in unit.document.guards_at(macro.name_start) for test in guard.tests)
        and any(word.isidentifier() and not word.endswith("__") for word in unit.words_in(macro.body))
    ]


def _macros_using(unit: Unit, name: str) -> list[str]:
    return [macro.name for offset in unit.find(name) if (macro := unit.document.syntax.macro_at(offset))]


@per_unit
def tests_in_host_functions(unit: Unit) -> Regions:
    """The conditions on `__CUDA_ARCH__` by which a host function would meet what only the GPU has."""
    spans = []
    for group in unit.document.conditionals:
        is_inside = (
            any(ARCH in each.test for each in group) and unit.document.syntax.block_at(group[0].start).parent
        )
        for branch in group if is_inside else ():
            start = unit.skip_space(branch.body[0])
            if (
                start < branch.body[1]
                and is_in_host_function(unit, start)
                and (function := function_at(unit, start))
                and function.offset < group[0].start
                and is_taken(unit, unit.document.guards_at(branch.body[0])[-1:], _HOST_PASS, start) is False
                and needs_the_gpu(unit, unit.words_in(branch.body))
            ):
                spans += [each.condition for each in group]
    return Regions(spans)
