"""What a value, or a pair of braces, initialises."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from hipify_py.core.spans import Span
from hipify_py.cpp.declarations.model import Declaration, Level, Sort, path_of
from hipify_py.cpp.declarations.reading import PARAMETERS, declared_name, parameter_type
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import function_at
from hipify_py.cpp.index.lookup import Found, Place, declared_in, place_at, place_of, resolve
from hipify_py.cpp.index.types import Type, expression_types, members, referents, types_of
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_STANDARD_ARRAY = re.compile(r"(?:::)?(?:cuda::)?std::array ?< ?([\w: ]+?) ?, ?([^<>,]+)>")
_SEQUENCE = re.compile(r"(?:::)?(?:std::(?:vector|deque|list)|thrust::\w+_vector) ?< ?([\w: ]+?) ?>")
_DEEPEST = 4


def initialised_types(unit: Unit, value: Node) -> list[Type]:
    """Nothing where the place of the value does not tell, as among the arguments of an unknown function."""
    owner = value.parent
    if owner is None:
        return []
    place = place_at(unit, value.start)
    if owner.type in ("compound_literal_expression", "new_expression"):
        return _temporary(unit, owner, place)
    if owner.type == "argument_list":
        return _argument(unit, owner, value, place)
    if owner.type == "field_initializer":
        found = declared_in(unit, place.scope, owner.children[0].text)
        return [
            each for field in found if field.sort is Sort.VARIABLE for each in _declared(unit, field, place)
        ]
    if owner.type == "assignment_expression" and (left := owner.field("left")):
        return [each._replace(shape=()) for each in expression_types(unit, left) if _is_whole(left, each)]
    if owner.type == "return_statement":
        is_in_lambda = any(outer.type == "lambda_expression" for outer in owner.ancestors())
        site = None if is_in_lambda else function_at(unit, owner.start)
    else:
        declarators = [each for each in owner.fields("declarator") if each.end <= value.start]
        name = declared_name(declarators[-1]) or declarators[-1] if declarators else None
        site = unit.document.site_at(name.start) if name else None
    if site is None:
        return []
    kind = site.node and site.node.field("type")
    if kind and (first := _first_member(unit, kind)):  # This union may have no name to look up.
        return _as_array(unit, first, site.declaration.shape, place)
    return _declared(unit, site.declaration, place)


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
    return [(each.name, _declared(unit, each, Place())) for each in bodies[0] if is_field(each)]


def is_field(declaration: Declaration) -> bool:
    is_data = declaration.level is Level.MEMBER and declaration.sort is Sort.VARIABLE
    return is_data and "static" not in declaration.specifiers


def _temporary(unit: Unit, owner: Node, place: Place) -> list[Type]:
    kind, extents = owner.field("type"), owner.field("declarator")
    if (parameter := owner.parent) and parameter.type in PARAMETERS and kind and not kind.text.strip():
        # The grammar has no braces for a default argument, and takes them for a value that lacks its type.
        return _spelt(unit, parameter_type(parameter), place)
    if kind is None or kind.field("declarator"):
        return []
    return _spelt(unit, kind.text, place, ("[]",) * extents.text.count("[") if extents else ())


def _argument(unit: Unit, arguments: Node, value: Node, place: Place) -> list[Type]:
    """Only where all the overloads that take so many arguments agree."""
    function = arguments.parent and arguments.parent.field("function")
    values = arguments.children
    unit.spend(value.start, steps=len(values))
    if function is None or value not in values:
        return []
    if function.text.endswith("push_back") and (container := function.field("argument")):
        listed = [(_SEQUENCE.fullmatch(each.type), each) for each in referents(unit, container)]
        options = [_spelt(unit, found[1], place_of(each, place)) if found else [] for found, each in listed]
    else:
        count, index = len(values), values.index(value)
        overloads = (each for each in referents(unit, function) if len(each.parameters or ()) >= count)
        options = [_parameter(unit, each, index) for each in overloads]
    return options[0] if options and all(each == options[0] for each in options) else []


def _parameter(unit: Unit, function: Declaration, index: int) -> list[Type]:
    spelling = (function.parameters or ())[index]
    # A template's own parameters cannot be looked up from outside it, but they stand before its name.
    own = {name for key, name in pairwise(function.specifiers) if key in ("class", "typename")}
    is_deduced = path_of(spelling)[0].rstrip("&") in own
    return [] if is_deduced else _spelt(unit, spelling, Place(function.scope + function.qualifier))


def _spelt(unit: Unit, spelling: str, place: Place, shape: tuple[str, ...] = ()) -> list[Type]:
    if "*" in spelling:
        return []
    name = spelling.removeprefix("const ").rstrip("&")
    return _declared(unit, Declaration("", Sort.VARIABLE, Level.LOCAL, type=name, shape=shape), place)


def _declared(unit: Unit, declaration: Declaration, place: Place, depth: int = 0) -> list[Type]:
    """A declaration's types as braces see them.

    They fill a union as they would an array of one, whose element is the union's first member. And they fill
    a `std::array<T, N>` as they would a `T[1][N]`.
    """
    shape = tuple(part for part in declaration.shape if part != "&")
    types = types_of(unit, declaration._replace(shape=shape), place)
    if len(types) != 1 or depth > _DEEPEST:
        return types
    found, place = types[0], place_of(declaration, place)
    if array := _STANDARD_ARRAY.fullmatch(declaration.type):
        storage = Declaration("", Sort.VARIABLE, Level.LOCAL, type=array[1], shape=(f"[{array[2]}]",))
        return _as_array(unit, storage, shape, place, depth)
    if found.name.endswith("std::array") and (aliases := resolve(unit, path_of(declaration.type), place)):
        return _declared(unit, aliases[0]._replace(shape=shape + aliases[0].shape), place, depth + 1)
    if found.class_scope and found.declaration and "union" in found.declaration.specifiers:
        firsts = _first_members(unit, "::".join(found.class_scope))
        return _as_array(unit, firsts[0], found.shape, place, depth) if len(firsts) == 1 else types
    return types


def _as_array(
    unit: Unit, only: Declaration, shape: tuple[str, ...], place: Place, depth: int = 0
) -> list[Type]:
    return _declared(unit, only._replace(shape=(*shape, "[1]", *only.shape)), place, depth + 1)


@Fact
def _first_members(project: "Project", path: str, scope: str) -> Found:
    """That of each visible definition of the union `a::b`."""
    files = project.using(scope.rpartition("::")[2], project.visible(path))
    return tuple(first for each in files for first in project.about(each, _first_members_in, scope) or ())


def _first_members_in(unit: Unit, scope: str) -> list[Declaration]:
    sites = unit.document.sites(scope.rpartition("::")[2])
    kinds = (site.node and (site.node.field("type") or site.node) for site in sites)
    firsts = {_first_member(unit, kind) for kind in kinds if kind}
    return [first for first in firsts if first and "::".join(first.scope) == scope]


def _first_member(unit: Unit, union: Node) -> Declaration | None:
    """None unless this defines a union that has no constructor, and that opens with a plain field."""
    body = union.field("body") if union.type == "union_specifier" else None
    sites = unit.document.members(union) if body else []
    if not body or not sites or any(each.declaration.sort is Sort.CONSTRUCTOR for each in sites):
        return None
    is_first = not any(mark in unit.code_of((body.start + 1, sites[0].offset)) for mark in "{;#")
    return sites[0].declaration if is_first and is_field(sites[0].declaration) else None


def _is_whole(target: Node, declared: Type) -> bool:
    """Whether an expression takes off just as many pointers and extents as its variable was declared with."""
    taken_off, node = 0, target
    while node.type in ("subscript_expression", "pointer_expression", "parenthesized_expression"):
        taken_off += node.type != "parenthesized_expression"
        node = node.children[0]
    return taken_off == sum(part != "&" for part in declared.shape)
