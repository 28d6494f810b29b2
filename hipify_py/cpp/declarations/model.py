"""A declaration, as other files may know it."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.directives import Guard
from hipify_py.cpp.syntax.tree import Node

Path = tuple[str, ...]
"""The parts of a qualified name. One that starts with `::` has an empty first part."""

_INNERMOST_ARGUMENTS = re.compile(r"<[^<>]*+>")
_NOT_PART_OF_A_NAME = re.compile(r"\b(?:typename|template|struct|class|union|enum|const|volatile)\b")


class Sort(StrEnum):
    VARIABLE = auto()
    FUNCTION = auto()
    CONSTRUCTOR = auto()
    """Or a destructor."""
    CLASS = auto()
    ENUM = auto()
    ENUMERATOR = auto()
    ALIAS = auto()
    """A typedef, a `using` of any kind, or a namespace's alias."""
    NAMESPACE = auto()
    TYPE_PARAMETER = auto()
    MACRO = auto()
    UNDEF = auto()


class Level(StrEnum):
    NAMESPACE = auto()
    MEMBER = auto()
    LOCAL = auto()


class Declaration(NamedTuple):
    """It holds no position, so that it stays the same when the lines around it change."""

    name: str
    sort: Sort
    level: Level = Level.NAMESPACE
    scope: Path = ()
    """The namespaces and classes around it."""
    qualifier: Path = ()
    """`A` in `int A::f() {}`."""
    type: str = ""
    """As it is spelt: a variable's type, a function's result, or what an alias stands for."""
    shape: tuple[str, ...] = ()
    """What the declarator adds, from the name outwards: `*`, `&`, `[4]`, or `()` for a pointer's function."""
    parameters: tuple[str, ...] | None = None
    """A function's parameter types, or a macro's parameter names."""
    specifiers: tuple[str, ...] = ()
    """The words before the name."""
    is_const_method: bool = False
    builds_by_default: bool = False
    """Whether a constructor can be called with no arguments, and is not seen to do nothing."""
    value: str = ""
    """A macro's body, or an initialiser."""
    bases: tuple[str, ...] = ()
    is_definition: bool = True
    is_certain: bool = True
    """False if its statement has a syntax error."""
    guards: tuple[Guard, ...] = ()
    """The branches of `#if` that it lies in, the outermost first."""

    @property
    def is_using(self) -> bool:
        """As `using a::b;`, which declares nothing new."""
        return self.sort is Sort.ALIAS and "::" in self.type and path_of(self.type)[-1] == self.name

    @property
    def is_global(self) -> bool:
        return self.level is Level.NAMESPACE and not self.scope and not self.qualifier


class Site(NamedTuple):
    """A declaration in its file. `offset` is that of the name, and `node` is None for a macro."""

    declaration: Declaration
    offset: int
    node: Node | None = None
    signature: Node | None = None
    """A function's name, parameters and what follows them."""
    reach: Span = (0, 0)
    """Where a local name can be used."""


def path_of(spelling: str) -> Path:
    """`typename a::B<T>::c` gives a, B and c."""
    found = 1
    while found and "<" in spelling:
        spelling, found = _INNERMOST_ARGUMENTS.subn("", spelling)
    return tuple(part.strip() for part in _NOT_PART_OF_A_NAME.sub("", spelling).split("::"))
