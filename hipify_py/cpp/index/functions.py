"""Which function a place is in, and whether that runs on the host or on the GPU."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from hipify_py.cpp.declarations.model import Declaration, Level, Path, Site, Sort, path_of
from hipify_py.cpp.declarations.reading import NAME_WRAPPERS, declared_name
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import Place, candidates, macros_named, scopes_named
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

HOST, DEVICE, GLOBAL = "__host__", "__device__", "__global__"
SPACES = frozenset({HOST, DEVICE, GLOBAL})
FUNCTIONS = (Sort.FUNCTION, Sort.CONSTRUCTOR)

_BEFORE_A_PARAMETER = frozenset(
    {"typename", "class", "int", "bool", "unsigned", "size_t", "uint32_t", "auto"}
)
_ADDED_BY_TRANSLATION = {f"HIPIFY_AS_{space.strip('_').upper()}": (space,) for space in SPACES}
_WORD = re.compile(r"\w+")


def function_at(unit: Unit, offset: int) -> Site | None:
    """The function whose definition holds `offset`. Lambdas are passed over."""
    node = unit.document.syntax.node_at(offset)
    for outer in node.ancestors() if node else ():
        if outer.type == "function_definition":
            name = declared_name(outer)
            while name and name.type in NAME_WRAPPERS:
                name = name.field("name")
            return unit.document.site_at(name.start) if name else None
    return None


def spaces_at(unit: Unit, offset: int) -> frozenset[str] | None:
    """The qualifiers of the innermost function or lambda that has any. None outside every function."""
    syntax = unit.document.syntax
    node = syntax.node_at(offset)
    for outer in node.ancestors() if node else ():
        if outer.type == "lambda_expression" and (spaces := spaces_in(unit, _WORD.findall(outer.text))):
            return spaces
        if outer.type == "function_definition" and (function := function_at(unit, offset)):
            return spaces_of(unit, function.declaration)
    # Nothing parsed as a function, but what stands before a block may still tell.
    block = syntax.block_at(offset)
    while block.parent:
        if spaces := spaces_in(unit, _WORD.findall(syntax.head_of(block))):
            return spaces
        block = block.parent
    return None


def written_spaces(unit: Unit, offset: int) -> frozenset[str]:
    """The qualifiers that stand in so many words before the blocks around `offset`. This parses nothing."""
    syntax = unit.document.syntax
    block = syntax.block_at(offset)
    while block.parent:
        unit.spend(offset, steps=2)
        if "__" in (head := syntax.head_of(block)) and (spaces := SPACES.intersection(_WORD.findall(head))):
            return spaces
        block = block.parent
    return frozenset()


def runs_only_on_gpu(unit: Unit, offset: int) -> bool:
    if not unit.has_device_code and not qualifier_macros(unit):
        return False
    spaces = written_spaces(unit, offset) or spaces_at(unit, offset)
    return bool(spaces and HOST not in spaces)


def spaces_of(unit: Unit, function: Declaration) -> frozenset[str]:
    """A definition with no qualifier of its own has those of its declarations."""
    if spaces := spaces_in(unit, function.specifiers):
        return spaces
    others = (each for each in candidates(unit, function.name) if is_same_function(unit, function, each))
    return spaces_in(unit, (word for each in others for word in each.specifiers))


def spaces_in(unit: Unit, words: Iterable[str]) -> frozenset[str]:
    """The qualifiers among `words`, with those that the project's macros stand for."""
    macros = dict(qualifier_macros(unit)) | _ADDED_BY_TRANSLATION
    return frozenset(
        space for word in words for space in ((word,) if word in SPACES else macros.get(word, ()))
    )


def has_unseen_macro(unit: Unit, function: Declaration) -> bool:
    """Whether a word before the function's name may be a macro from outside the tree, and so a qualifier."""
    words = function.specifiers
    parameters = {
        name for before, name in pairwise(words) if "template" in words and before in _BEFORE_A_PARAMETER
    }
    named = {*parameters, *_WORD.findall(function.type)}
    return any(word.isupper() and word not in named and not macros_named(unit, word) for word in words)


def is_same_function(unit: Unit, one: Declaration, other: Declaration) -> bool:
    return (
        other.sort in FUNCTIONS
        and one.name.replace(" ", "") == other.name.replace(" ", "")
        and one.is_const_method == other.is_const_method
        and _signature(one) == _signature(other)
        and home_of(unit, one) == home_of(unit, other)
    )


def home_of(unit: Unit, declaration: Declaration) -> Path:
    """The class or namespace that a declaration belongs to, wherever it is written."""
    named = (
        scopes_named(unit, declaration.qualifier, Place(declaration.scope)) if declaration.qualifier else []
    )
    return named[0] if named else declaration.scope + declaration.qualifier


def body_of(function: Site) -> Node | None:
    return function.node and function.node.field("body")


@Fact
def qualifier_macros(project: "Project", path: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """The visible macros that stand for qualifiers such as `__device__` in some branch, with those."""
    found: dict[str, set[str]] = {space: {space} for space in SPACES}
    pending = sorted(SPACES)
    for word in pending:
        for other in project.using(word, project.visible(path)):
            for name in project.about(other, _macros_made_of, word) or ():
                if name not in SPACES and not found[word] <= found.setdefault(name, set()):
                    found[name] |= found[word]
                    pending.append(name)
    return tuple((name, tuple(sorted(found[name]))) for name in sorted(found.keys() - SPACES))


def _macros_made_of(unit: Unit, word: str) -> list[str]:
    """Those whose body has `word` and declares nothing by itself."""
    macros = (
        (unit.document.syntax.macro_at(offset) for offset in unit.find(word))
        if "define" in unit.words
        else ()
    )
    return [
        macro.name
        for macro in macros
        if macro and macro.name != word and not any(mark in unit.code_of(macro.body) for mark in "{;")
    ]


@per_unit
def is_device_only(unit: Unit, name: str) -> bool:
    """Whether the project declares `name` as a function that only the GPU can call."""
    functions = [each for each in candidates(unit, name) if each.level is Level.NAMESPACE]
    spaces = {spaces_in(unit, each.specifiers) for each in functions if each.sort is Sort.FUNCTION}
    return spaces == {frozenset({DEVICE})} and not macros_named(unit, name)


def _signature(function: Declaration) -> list[str]:
    """A definition outside its class or namespace may qualify its parameters' types otherwise."""
    return [
        path_of(each)[-1].replace(" ", "") + "const" * ("const" in each) for each in function.parameters or ()
    ]
