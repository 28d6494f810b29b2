"""Macros that paste a library's prefix before a call, as `cuda(Malloc(&p, 4))` does with `cuda##call`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.syntax.directives import Macro
from hipify_py.cpp.syntax.source import Call
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

PREFIX = re.compile(r"(?<![\w#])(?P<prefix>(?:cu|nccl|nv|hip)[a-zA-Z]{0,12})\s*+##\s*+(?=\w)")
# Each costs a pass over the tree. Any others are reported like other pastes.
_MOST_MACROS = 50


class PrefixingMacro(NamedTuple):
    """`position` is that of the parameter. `hips` is the prefix in a branch for HIP, if there is one."""

    name: str
    position: int
    cudas: str
    hips: str


class _Definition(NamedTuple):
    position: int
    prefix: str


@Fact
def prefixing_macros(project: "Project", path: str) -> tuple[PrefixingMacro, ...]:
    """Those that this file mentions. All definitions of each agree, and all of its uses pass a call."""
    found = project.remember(_in_whole_tree)
    return tuple(macro for macro in found if macro.name in project.unit(path).words)


def uses_of(unit: Unit, name: str) -> Iterator[Call]:
    return (
        call
        for call in unit.calls([name])
        if unit.token_before(call.start) not in ("define", ".", "->", "::")
    )


def passed_call(unit: Unit, use: Call, position: int) -> Call | None:
    start = use.arguments[position][0] if position < len(use.arguments) else None
    name = "" if start is None else unit.word_at(start)
    around = unit.document.syntax.macro_at(use.start)
    if start is None or not name.isidentifier() or (around and name in (around.parameters or ())):
        return None
    return unit.call_at(start, name)


def _in_whole_tree(project: "Project") -> list[PrefixingMacro]:
    pasting = project.mentioning("##", sorted(project.paths))
    names = {name for path in pasting for name in project.about(path, _names_that_paste) or ()}
    return [macro for name in sorted(names)[:_MOST_MACROS] if (macro := _agreed(project, name))]


def _names_that_paste(unit: Unit) -> list[str]:
    pastes = (paste.start() for paste in re.finditer("##", unit.code))
    suspects = (
        at for at in pastes if PREFIX.match(unit.code, unit.skip_space_back(at) - len(unit.token_before(at)))
    )
    macros = {unit.document.syntax.macro_at(at) for at in suspects}
    return [macro.name for macro in macros if macro and _definition(unit, macro)]


def _agreed(project: "Project", name: str) -> PrefixingMacro | None:
    files = project.using(name, project.mentioning(name, sorted(project.paths)))
    found = [each for path in files for each in project.about(path, _definitions, name) or ()]
    definitions = [each for each in found if each]
    positions = {each.position for each in definitions}
    hips = {each.prefix for each in definitions if each.prefix.startswith("hip")}
    cudas = {each.prefix for each in definitions} - hips
    if None in found or len(positions) != 1 or len(cudas) != 1 or len(hips) > 1:
        return None
    macro = PrefixingMacro(name, positions.pop(), cudas.pop(), "".join(hips))
    pasted = [each for path in files for each in project.about(path, _pasted_names, macro) or ()]
    is_api = any(project.catalogue.name(each) for each in pasted)
    return macro if is_api and "" not in pasted else None


def _definitions(unit: Unit, name: str) -> list[_Definition | None]:
    return [_definition(unit, macro) for macro in unit.document.macros if macro.name == name]


def _definition(unit: Unit, macro: Macro) -> _Definition | None:
    """None unless the macro pastes once, and otherwise only turns that parameter into a string."""
    paste = PREFIX.search(unit.code, *macro.body)
    parameter = unit.word_at(paste.end()) if paste else ""
    parameters = macro.parameters or ()
    if not paste or parameter not in parameters or paste["prefix"] in parameters:
        return None
    others = (at for at in unit.find(parameter, *macro.body) if at != paste.end())
    if unit.code.count("##", *macro.body) > 1 or any(unit.token_before(at) != "#" for at in others):
        return None
    return _Definition(parameters.index(parameter), paste["prefix"])


def _pasted_names(unit: Unit, macro: PrefixingMacro) -> list[str]:
    """An empty name stands for a use that passes no call."""
    calls = [passed_call(unit, use, macro.position) for use in uses_of(unit, macro.name)]
    is_in_sight = None in calls and macros_named(unit, macro.name)
    return [macro.cudas + call.name if call else "" for call in calls if call or is_in_sight]
