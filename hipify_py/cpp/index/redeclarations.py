"""Functions whose declarations may disagree about `__host__`, `__device__` and `__global__`.

Few do, and parsing every function would take too long, so the scan picks the suspects.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.declarations.model import Declaration, Level, path_of
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import FUNCTIONS, SPACES, qualifier_macros
from hipify_py.cpp.index.lookup import Found
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_BRACKETED = r"\((?:[^();{}]++|\((?:[^();{}]++|\([^();{}]*+\))*+\))*+\)"
_OPERATOR_SYMBOL = r"(?:(?<=\boperator)\s*+(?:\(\s*+\)|[^\w\s(]++))?"
_PARAMETERS_AND_END = rf"{_OPERATOR_SYMBOL}\s*+{_BRACKETED}[\s\w]*+([;{{:])"
# Attributes and macros may have arguments too, but a word follows those.
_REST_OF_THE_HEAD = re.compile(
    rf"(?:[^\w;{{}}()#=]++|(?!operator\b)\w++(?!\s*+\()|(?:__|[A-Z])\w*+\s*+{_BRACKETED}(?=\s*+(?!const\b)\w)){{0,40}}+"
    rf"(\w++){_PARAMETERS_AND_END}"
)
_AFTER_THE_NAME = re.compile(_PARAMETERS_AND_END)
_BASES = re.compile(r"(?s)(?<=[^:]):(?!:)[^:]*+(?:::[^:]*+)*+\Z")
_ACCESS = re.compile(r"(?:public|protected|private)\s*+:(?!:)")
_WORD = re.compile(r"\w+")
_NOT_NAMES = ("final", "namespace", "extern", "inline")
_LONGEST_HEAD = 4000
_MOST_OVERLOADS = 100


class Head(NamedTuple):
    offset: int
    qualifiers: frozenset[str]
    is_prototype: bool
    commas: int


@Fact
def disagreements(project: "Project", path: str) -> tuple[tuple[int, Found], ...]:
    """The offsets of names in this file, each with declarations that may be of the same function."""
    macros = tuple(name for name, _ in qualifier_macros.answer(project, path))
    related = project.related(path)
    qualified = [each for each in related if project.remember(_has_qualifiers, each) or bool(macros)]
    if not qualified:
        return ()
    words = project.unit(path).words
    names = {
        name
        for each in qualified
        for name in (project.about(each, qualified_names, macros) or {}).keys() & words
    }
    found: dict[int, list[Declaration]] = {}
    for name in sorted(names):
        ours = project.about(path, function_heads, name, macros)
        for other in project.using(name, related) if ours else ():
            for one, theirs in _with_a_prototype(
                ours or [], project.about(other, function_heads, name, macros) or []
            ):
                if (
                    _may_disagree(one, theirs)
                    and project.about(path, owner_name, one.offset)
                    == project.about(other, owner_name, theirs.offset)
                    and (declaration := project.about(other, _function_at, theirs.offset))
                ):
                    found.setdefault(one.offset, []).append(declaration)
    return tuple((offset, tuple(declarations)) for offset, declarations in found.items())


def _with_a_prototype(ours: list[Head], theirs: list[Head]) -> Iterator[tuple[Head, Head]]:
    prototypes = [each for each in theirs if each.is_prototype]
    return ((one, other) for one in ours for other in (theirs if one.is_prototype else prototypes))


def _may_disagree(one: Head, other: Head) -> bool:
    return one.qualifiers != other.qualifiers and one.commas == other.commas


def _has_qualifiers(project: "Project", path: str) -> bool:
    return "__device__" in project.text(path) or "__global__" in project.text(path)


def qualified_names(unit: Unit, macros: tuple[str, ...]) -> dict[str, dict[int, frozenset[str]]]:
    """Each name that seems to follow qualifiers, with those at each of its offsets."""
    names: dict[str, dict[int, frozenset[str]]] = {}
    for offset, word in unit.find_all([*SPACES, *macros]):
        unit.spend(offset, steps=5)
        head = _REST_OF_THE_HEAD.match(unit.code, offset + len(word), offset + _LONGEST_HEAD)
        if head and not _leaves_a_directive(unit, offset, head.start(1)):
            places = names.setdefault(head[1], {})
            places[head.start(1)] = places.get(head.start(1), frozenset()) | {word}
    return names


def _leaves_a_directive(unit: Unit, start: int, end: int) -> bool:
    """The qualifiers in `#define BOTH __host__ __device__` are not those of the function on the next line."""
    line_break = unit.newline[-1]
    if unit.code.find(line_break, start, end) < 0:
        return False
    return unit.followed_by(unit.code.rfind(line_break, max(start - _LONGEST_HEAD, 0), start) + 1, "#")


def function_heads(unit: Unit, name: str, macros: tuple[str, ...]) -> list[Head]:
    """What seems to declare a function of this name."""
    qualified = (unit.project.about(unit.path, qualified_names, macros) or {}).get(name, {})
    heads: list[Head] = []
    for offset in unit.find(name):
        if len(heads) == _MOST_OVERLOADS:
            break
        is_special = name == "operator" or unit.code[offset - 1] == "~"
        is_possible = offset in qualified or is_special or unit.document.may_declare(offset, name)
        rest = (
            _AFTER_THE_NAME.match(unit.code, offset + len(name), offset + _LONGEST_HEAD)
            if is_possible
            else None
        )
        if rest and (rest[1] != ";" or unit.token_before(offset) != "::"):
            heads.append(Head(offset, qualified.get(offset, frozenset()), rest[1] == ";", rest[0].count(",")))
    return heads


def owner_name(unit: Unit, offset: int) -> str:
    """The name of the class or namespace that a function seems to belong to, if any."""
    offset -= unit.code[offset - 1] == "~"
    if unit.token_before(offset) == "::":
        qualifier = path_of(unit.code[max(offset - 200, 0) : offset].rpartition("\n")[2])[-2:-1]
        return "".join(_WORD.findall(qualifier[0])[-1:]) if qualifier else ""
    block = unit.document.syntax.block_at(offset)
    if "friend" in unit.words and "friend" in unit.words_in((unit.statement_start(offset), offset)):
        block = block.parent or block
    while block.parent:
        head = _BASES.sub("", _ACCESS.sub("", unit.document.syntax.head_of(block)))
        words = [word for word in _WORD.findall(path_of(head)[-1]) if word not in _NOT_NAMES]
        if words:
            return str(words[-1])
        block = block.parent
    return ""


def _function_at(unit: Unit, offset: int) -> Declaration | None:
    site = unit.document.site_at(offset)
    is_function = site and site.declaration.sort in FUNCTIONS and site.declaration.level is not Level.LOCAL
    return site.declaration if site and is_function else None
