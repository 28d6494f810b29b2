"""Which conditions lead to a place in device code, and whether they differ from thread to thread."""

from collections.abc import Iterator

from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.lookup import local_at, macros_named
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

_DEFINITIONS_FOLLOWED = 3


def ifs_around(node: Node) -> Iterator[tuple[Node, bool]]:
    """Each `if` around a node, the innermost first, with whether the node is in its first arm."""
    inner = node
    for outer in node.ancestors():
        if outer.type == "if_statement" and inner != outer.field("condition"):
            yield outer, inner == outer.field("consequence")
        inner = outer


def sources_of(unit: Unit, expression: str, offset: int, depth: int = _DEFINITIONS_FOLLOWED) -> list[str]:
    """An expression at `offset`, and those that its local variables and macros got their values from."""
    found = [expression]
    for name in names_in([expression]) if depth else ():
        unit.spend(offset, steps=10)
        for value, at in _values_of(unit, name, offset):
            found += sources_of(unit, value, at, depth - 1)
    return found


def _values_of(unit: Unit, name: str, offset: int) -> list[tuple[str, int]]:
    local = local_at(unit, name, offset)
    if local is None:
        return [(macro.value, offset) for macro in macros_named(unit, name)] if name.isupper() else []
    for use in reversed(unit.find(name, local.offset + 1, offset)):
        node = unit.document.syntax.node_at(use) if unit.followed_by(use + len(name), "=") else None
        if node and (assignment := node.parent) and assignment.type == "assignment_expression":
            return [(assignment.children[-1].text, use)]
    return [(local.declaration.value, local.offset)]
