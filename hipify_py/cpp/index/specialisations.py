"""Explicit specialisations and instantiations of function templates, and the qualifiers of their templates.

This goes by the scan alone, since the grammar does not read an instantiation as a declaration.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import qualifier_macros
from hipify_py.cpp.index.redeclarations import function_heads, owner_name, qualified_names
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_KEYWORDS = re.compile(r"template(?:(?:\s*+<\s*+>(?:\s*+template\b)?)++\s*+|\s++)(?!struct\b|class\b|<)")
_ARGUMENTS = r"<(?:[^<>;{}]++|<(?:[^<>;{}]++|<[^<>;{}]*+>)*+>)*+>"
_UP_TO_THE_PARAMETERS = re.compile(
    rf"(?:[\s:*&]++|{_ARGUMENTS}|\w++(?!\s*+(?:{_ARGUMENTS}\s*+)?\()|__\w++\s*+\([^()]*+\)(?=\s*+\w)){{1,40}}+"
    rf"(\w++)\s*+(?:{_ARGUMENTS}\s*+)?\("
)
_HAS_PARAMETERS = re.compile(r"\btemplate\s*+<(?!\s*+>)")
_LONGEST_HEAD = 2000


class Specialisation(NamedTuple):
    """`start` is where its qualifiers would go, and `offset` is that of its name."""

    start: int
    offset: int
    name: str
    commas: int


class Template(NamedTuple):
    """`qualifiers` are words: CUDA's own, or macros for them."""

    owner: str
    commas: int
    qualifiers: tuple[str, ...]


def specialisations(unit: Unit) -> list[Specialisation]:
    found = []
    for offset in unit.find("template"):
        keywords = _KEYWORDS.match(unit.code, offset, offset + _LONGEST_HEAD)
        if keywords is None or unit.token_before(offset) in (".", "->", "::", ">"):
            continue
        unit.spend(offset, steps=5)
        head = _UP_TO_THE_PARAMETERS.match(unit.code, keywords.end(), offset + _LONGEST_HEAD)
        if head and (closing := unit.closing(head.end() - 1)):
            commas = unit.code_of((head.end(), closing)).count(",")
            found.append(Specialisation(keywords.end(), head.start(1), head[1], commas))
    return found


@Fact
def templates_named(project: "Project", path: str, name: str) -> tuple[Template, ...]:
    """The visible function templates of this name, if any function of this name has qualifiers."""
    macros = tuple(macro for macro, _ in qualifier_macros.answer(project, path))
    files = project.using(name, project.visible(path))
    if not any(name in (project.about(each, qualified_names, macros) or {}) for each in files):
        return ()
    return tuple(found for each in files for found in project.about(each, _templates, name, macros) or ())


def _templates(unit: Unit, name: str, macros: tuple[str, ...]) -> list[Template]:
    return [
        Template(owner_name(unit, head.offset), head.commas, tuple(sorted(head.qualifiers)))
        for head in function_heads(unit, name, macros)
        if _HAS_PARAMETERS.search(unit.code_of((unit.statement_start(head.offset), head.offset)))
    ]
