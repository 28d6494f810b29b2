"""What a pair of braces initialises."""

from hipify_py.core.spans import Span
from hipify_py.cpp.declarations.model import Sort
from hipify_py.cpp.declarations.reading import declared_name
from hipify_py.cpp.index.functions import function_at
from hipify_py.cpp.index.lookup import Place, declared_in, place_at
from hipify_py.cpp.index.types import Type, expression_types, members, types_named, types_of
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit


def initialised_types(unit: Unit, braces: Node) -> list[Type]:
    """Nothing where the place of the braces does not tell, as in a call's arguments."""
    owner = braces.parent
    if owner is None or braces.type != "initializer_list":
        return []
    place = place_at(unit, braces.start)
    if owner.type in ("compound_literal_expression", "new_expression"):
        kind = owner.field("type")
        is_array = owner.field("declarator") or (kind and kind.field("declarator"))
        return types_named(unit, kind.text, place) if kind and not is_array else []
    if owner.type == "field_initializer":
        found = declared_in(unit, place.scope, owner.children[0].text)
        return [
            each for field in found if field.sort is Sort.VARIABLE for each in types_of(unit, field, place)
        ]
    if owner.type == "assignment_expression" and (left := owner.field("left")):
        return [each._replace(shape=()) for each in expression_types(unit, left) if _is_whole(left, each)]
    if owner.type == "return_statement":
        is_in_lambda = any(outer.type == "lambda_expression" for outer in owner.ancestors())
        site = None if is_in_lambda else function_at(unit, owner.start)
    else:
        declarators = [each for each in owner.fields("declarator") if each.end <= braces.start]
        name = declared_name(declarators[-1]) or declarators[-1] if declarators else None
        site = unit.document.site_at(name.start) if name else None
    types = types_of(unit, site.declaration, place) if site else []
    return [each._replace(shape=tuple(part for part in each.shape if part != "&")) for each in types]


def _is_whole(target: Node, declared: Type) -> bool:
    """Whether an expression takes off just as many pointers and extents as its variable was declared with."""
    taken_off, node = 0, target
    while node.type in ("subscript_expression", "pointer_expression", "parenthesized_expression"):
        taken_off += node.type != "parenthesized_expression"
        node = node.children[0]
    return taken_off == sum(part != "&" for part in declared.shape)


def elements(unit: Unit, braces: Span) -> list[Span]:
    """What stands between a pair of braces.

    Nothing if it has directives or statements, which hide the count.
    """
    if any(mark in unit.code_of(braces) for mark in ";#"):
        return []
    return unit.split_at_commas(braces[0] + 1, braces[1] - 1)


def aggregate_fields(unit: Unit, found: Type) -> list[tuple[str, list[Type]]] | None:
    """The fields, in order, of a class that braces fill one by one. None for any other type."""
    scope = found.class_scope
    bodies = (
        members(unit, "::".join(scope)) if scope and found.declaration and not found.declaration.bases else ()
    )
    if len(bodies) != 1 or any(
        each.sort is Sort.CONSTRUCTOR or each.name == "union" or each.guards != bodies[0][0].guards
        for each in bodies[0]
    ):
        return None
    fields = (each for each in bodies[0] if each.sort is Sort.VARIABLE and "static" not in each.specifiers)
    return [(field.name, types_of(unit, field, Place())) for field in fields]
