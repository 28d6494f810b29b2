"""The definitions and the calls of the macros that an `asm` statement depends on, in any file."""

from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.ptx.preprocessor import Definition, Tokens, arguments_at, tokens_of
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

# What the toolkit's own headers define, for 64-bit programs.
_OF_THE_TOOLKIT = {name: (Definition(None, ('"l"',)),) for name in ("_CG_ASM_PTR_CONSTRAINT", "__LDG_PTR")}


class MacroCall(NamedTuple):
    """`caller` is the macro in whose body the call stands, if it passes on one of its `parameters`."""

    arguments: tuple[Tokens, ...]
    caller: str = ""
    parameters: tuple[str, ...] = ()


@per_unit
def definitions(unit: Unit, name: str) -> tuple[Definition, ...]:
    """More than one where branches of an `#if` differ."""
    found = (*_own_definitions(unit, name), *definitions_elsewhere(unit, name))
    return tuple(dict.fromkeys(found)) or _OF_THE_TOOLKIT.get(name, ())


@per_unit
def calls(unit: Unit, name: str) -> tuple[MacroCall, ...]:
    return tuple(dict.fromkeys((*_own_calls(unit, name), *calls_elsewhere(unit, name))))


@Fact
def definitions_elsewhere(project: "Project", path: str, name: str) -> tuple[Definition, ...]:
    others = project.using(name, (each for each in project.related(path) if each != path))
    return tuple(each for other in others for each in project.about(other, _own_definitions, name) or ())


@Fact
def calls_elsewhere(project: "Project", path: str, name: str) -> tuple[MacroCall, ...]:
    others = project.using(name, (each for each in project.related(path) if each != path))
    return tuple(each for other in others for each in project.about(other, _own_calls, name) or ())


def _own_definitions(unit: Unit, name: str) -> list[Definition]:
    macros = (
        unit.document.syntax.macro_at(offset) for offset in unit.find(name) if _is_defined_at(unit, offset)
    )
    return [
        Definition(macro.parameters, tokens_of(unit, macro.body))
        for macro in macros
        if macro and macro.name_start not in hip_branches(unit)
    ]


def _own_calls(unit: Unit, name: str) -> list[MacroCall]:
    found = []
    for call in unit.calls([name]):
        tokens = tokens_of(unit, (call.opening, call.closing + 1))
        if not _is_defined_at(unit, call.start) and (listed := arguments_at(tokens, 0)):
            around = unit.document.syntax.macro_at(call.start)
            if around and around.parameters and not {*around.parameters, "__VA_ARGS__"}.isdisjoint(tokens):
                found.append(MacroCall(tuple(listed[0]), around.name, around.parameters))
            else:
                found.append(MacroCall(tuple(listed[0])))
    return found


def _is_defined_at(unit: Unit, offset: int) -> bool:
    return unit.token_before(offset) == "define"
