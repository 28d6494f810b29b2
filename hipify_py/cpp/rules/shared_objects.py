"""Shared variables of a class with a constructor. nvcc skips the constructor, and clang refuses them."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.scopes import inner_scopes, specifiers_before
from hipify_py.cpp.unit import Unit

_DECLARATION = lazy_pattern(
    r"__shared__\s++(?P<type>(?P<class>[\w:]++)(?:<[\w\s:,]*+>)?)\s++(?P<name>\w++)\s*+"
    r"(?P<extents>(?:\[[^\[\];]++\]\s*+)*+);"
)
_CONSTRUCTED = frozenset({"dim3", "thrust::complex", "thrust::pair", "cuda::std::complex", "cuda::std::pair"})
_DEFINITION = lazy_pattern(r"(?:struct|class)\s++(?:\w++\([^()]*+\)\s*+)?(\w++)\s*+\{")
_WORKING_CONSTRUCTOR = r"(?<![~\w]){name}\s*+\((?:\s*+|[^(),=]++=[^()]*+)\)\s*+(?::|\{{\s*+[^\s}}])"
_MEMBER_INITIALISER = lazy_pattern(r"[{;:]\s*+(?!static|using|typedef|constexpr|enum)\w++\s++\w++\s*+=")


@rule({"__shared__"})
def shared_objects(unit: Unit) -> Iterator[Outcome]:
    declarations = list(_DECLARATION.finditer(unit.code))
    classes = _CONSTRUCTED | _own_classes(unit, {declaration["class"] for declaration in declarations})
    declarations = [declaration for declaration in declarations if declaration["class"] in classes]
    functions = inner_scopes(unit) if declarations else ()
    for declaration in declarations:
        if declaration.start() in functions and "extern" not in specifiers_before(unit, declaration.start()):
            name, (type_start, type_end) = declaration["name"], declaration.span("type")
            yield Edit(type_start, type_start, "hipify_unconstructed<")
            yield Edit(type_end, declaration.end("name"), "", covers=True)
            semicolon = declaration.end() - 1
            yield Edit(semicolon, semicolon, f"> hipify_{name}; auto& {name} = hipify_{name}.object()")


def _own_classes(unit: Unit, wanted: set[str]) -> set[str]:
    """Those of `wanted` that this file defines with a default constructor that does something."""
    found = set()
    for head in _DEFINITION.finditer(unit.code) if wanted else ():
        if head[1] in wanted and (closing := unit.closing(head.end() - 1)):
            body = unit.code_of((head.end() - 1, closing))
            data = body.partition("(")[0]
            if _MEMBER_INITIALISER.search(data) or re.search(_WORKING_CONSTRUCTOR.format(name=head[1]), body):
                found.add(head[1])
    return found
