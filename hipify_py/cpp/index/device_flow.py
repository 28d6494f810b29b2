"""Follow a string from where it is written, through variables, fields, calls and macros, to IREE's device."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.declarations.model import Declaration, Level, Path, Site, Sort, path_of
from hipify_py.cpp.declarations.reading import PARAMETERS, declared_name
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import FUNCTIONS, function_at, home_of
from hipify_py.cpp.index.lookup import declared_in, local_at, macros_named, place_at
from hipify_py.cpp.index.types import expression_types, members, referents, types_named
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

DEVICE_NAME = re.compile(r"cuda(?:://.*)?")

_SINKS = {
    "iree_runtime_instance_try_create_default_device": 1,
    "iree_hal_driver_registry_try_create": 1,
    "iree_hal_create_device": 1,
    "iree_hal_driver_create_device_by_uri": 1,
    "iree_hal_driver_create_device_by_path": 1,
    "iree_hal_cuda_driver_create": 0,
}
_COMPARISONS = frozenset(
    {"strcmp", "strncmp", "strcasecmp", "strstr", "memcmp", "iree_string_view_equal"}
    | {"iree_string_view_starts_with", "iree_string_view_equal_case"}
)
_PASS_THROUGH = frozenset(
    {"iree_make_cstring_view", "iree_make_string_view", "IREE_SV", "IREE_SVL", "iree_string_view_literal"}
    | {"string", "string_view", "strdup", "strlen", "move", "value_or", "format", "static_cast"}
)
_WRITERS = frozenset({"strcpy", "strncpy", "strlcpy", "memcpy", "sprintf", "snprintf", "asprintf"})
_VIEWS = frozenset({"data", "size", "c_str", "length", "str", "value_or", "substr"})
_KEEPS_THE_VALUE = frozenset(
    {"parenthesized_expression", "cast_expression", "pointer_expression", "subscript_expression"}
    | {"concatenated_string", "qualified_identifier", "compound_literal_expression", "sizeof_expression"}
)
_MOST_CARRIERS = 300


class Reach(IntEnum):
    NEVER = 0
    PERHAPS = 1
    SURELY = 2


class Carrier(NamedTuple):
    """Something that holds the string, or a function that is given it as the parameter at `position`."""

    kind: str
    """`local`, `global`, `field`, `macro`, `parameter`, or `sink` for IREE itself."""
    name: str
    scope: Path | None = ()
    """None for a field of an object whose type is unknown."""
    path: str = ""
    """The only file that has it, or that defines the macro."""
    position: int = 0


Step = tuple[Carrier, Reach]
_ANY_CLASS: Sequence[Path | None] = (None,)
_SINK = Carrier("sink", "")


@Fact
def device_strings(project: "Project", path: str) -> tuple[tuple[int, int, bool], ...]:
    """Each `"cuda"` of the file that matters: its offset, its reach, and whether it is only compared."""
    if not project.remember(_has_sinks):
        return ()
    unit, found = project.unit(path), []
    for offset, text in unit.strings():
        node = unit.document.syntax.node_at(offset - 1) if DEVICE_NAME.fullmatch(text) else None
        if node:
            others = list(_compared_with(unit, node))
            steps = (
                [step for each in others for step in _holders(unit, each)] if others else _steps(unit, node)
            )
            if reach := _reach(project, list(steps)):
                found.append((offset, int(reach), bool(others)))
        elif DEVICE_NAME.fullmatch(text) and not _SINKS.keys().isdisjoint(unit.words):
            found.append((offset, int(Reach.PERHAPS), False))
    return tuple(found)


def _has_sinks(project: "Project") -> bool:
    return any(
        sink in project.text(path) for path in project.mentioning("iree_", project.paths) for sink in _SINKS
    )


def _reach(project: "Project", steps: list[Step]) -> Reach:
    best: dict[Carrier, Reach] = {}
    while steps and best.get(_SINK) is not Reach.SURELY:
        carrier, reach = steps.pop()
        if reach <= best.get(carrier, Reach.NEVER):
            continue
        if len(best) > _MOST_CARRIERS:
            return Reach.PERHAPS
        best[carrier] = reach
        for path in _files_with(project, carrier):
            steps += [
                (other, min(reach, step)) for other, step in project.about(path, _onward, carrier) or ()
            ]
    return best.get(_SINK, Reach.NEVER)


def _files_with(project: "Project", carrier: Carrier) -> list[str]:
    if carrier.kind == "macro":
        # A header may also reach a file by way of the build, unless that file has a macro of the name.
        is_header = not carrier.path.endswith((".c", ".cc", ".cpp", ".cxx", ".cu"))
        others = project.mentioning(carrier.name, sorted(project.paths)) if is_header else []
        unaware = (path for path in others if not project.about(path, macros_named, carrier.name))
        return [*project.using(carrier.name, project.related(carrier.path)), *unaware]
    if carrier.path or carrier == _SINK:
        return [carrier.path] if carrier.path else []
    return project.mentioning(carrier.name, sorted(project.paths))


def _onward(unit: Unit, carrier: Carrier) -> list[Step]:
    """Where the carrier's value goes next in this file."""
    if carrier.kind == "parameter":
        return [(each, Reach.SURELY) for each in _parameters(unit, carrier)]
    steps = []
    for offset in unit.find(carrier.name):
        node = unit.document.syntax.node_at(offset)
        if node is None or unit.document.site_at(offset):
            continue
        use = node.parent if node.type == "field_identifier" and node.parent else node
        for holder, reach in _holders(unit, use):
            likeness = min(reach, Reach.SURELY if carrier.kind == "macro" else _likeness(carrier, holder))
            steps += [(other, min(step, likeness)) for other, step in _steps(unit, use)] if likeness else []
    return steps


def _likeness(carrier: Carrier, other: Carrier) -> Reach:
    if carrier.kind == other.kind == "field" and None in (carrier.scope, other.scope):
        return Reach.PERHAPS
    return Reach.SURELY if carrier == other else Reach.NEVER


def _parameters(unit: Unit, function: Carrier) -> Iterator[Carrier]:
    for site in unit.document.sites(function.name):
        declaration = site.declaration
        if declaration.sort is Sort.MACRO:
            for name in (declaration.parameters or ())[function.position :][:1]:
                yield Carrier("local", name, (), unit.path, site.offset)
        elif (
            declaration.sort in FUNCTIONS
            and site.signature
            and function.scope in (None, home_of(unit, declaration))
        ):
            listed = site.signature.field("parameters")
            parameters = [each for each in listed.children if each.type in PARAMETERS] if listed else []
            for node in filter(None, map(declared_name, parameters[function.position :][:1])):
                yield Carrier("local", node.text, (), unit.path, node.start)


def _holders(unit: Unit, expression: Node) -> Iterator[Step]:
    """The variables or fields that an expression reads or is assigned to."""
    while (inner := _under_a_view(expression)) is not None:
        expression = inner
    field = expression.field("field")
    name = (field or expression).text
    if not name.replace("::", "").isidentifier():
        return
    macro = unit.document.syntax.macro_at(expression.start)
    if macro and name in (macro.parameters or ()) and not field:
        yield Carrier("local", name, (), unit.path, macro.name_start), Reach.SURELY
    elif not field and (local := local_at(unit, name, expression.start)):
        yield _carrier(unit, local.declaration, local.offset), Reach.SURELY
    elif found := referents(unit, expression):
        yield from ((_carrier(unit, each), Reach.SURELY) for each in found)
    else:
        yield Carrier("field", name, None) if field else Carrier("global", path_of(name)[-1]), Reach.SURELY


def _under_a_view(expression: Node) -> Node | None:
    """`a` of `a[i]`, `&a`, `(a)`, `a.c_str()` and `iree_make_cstring_view(a)`."""
    field, callee, arguments = (expression.field(name) for name in ("field", "function", "arguments"))
    if field and field.text in _VIEWS:
        return expression.field("argument")
    if callee and arguments and path_of(callee.text)[-1] in _PASS_THROUGH:
        return next(iter(arguments.children), None)
    is_wrapper = expression.type in ("parenthesized_expression", "pointer_expression", "subscript_expression")
    return callee or (next(iter(expression.children), None) if is_wrapper else None)


def _carrier(unit: Unit, declaration: Declaration, offset: int = 0) -> Carrier:
    if declaration.level is Level.LOCAL:
        return Carrier("local", declaration.name, (), unit.path, offset)
    is_field = declaration.level is Level.MEMBER and declaration.sort is Sort.VARIABLE
    is_private = not is_field and "static" in declaration.specifiers and not unit.project.includers(unit.path)
    is_private = is_private and declaration in unit.document.exported(declaration.name)
    return Carrier(
        "field" if is_field else "global",
        declaration.name,
        home_of(unit, declaration),
        unit.path if is_private else "",
    )


def _steps(unit: Unit, value: Node) -> Iterator[Step]:
    """What the value of this expression is given to."""
    reach, node = Reach.SURELY, value
    for parent in value.ancestors():
        field = parent.field("field")
        if parent.type == "argument_list" and (call := parent.parent):
            if call.type != "call_expression":
                node = parent
                continue
            receivers = _receivers(unit, call, sum(each.end <= node.start for each in parent.children))
            if receivers is not None:
                yield from ((each, min(reach, step)) for each, step in receivers)
                return
            reach = reach if _callee(call) in _PASS_THROUGH else Reach.PERHAPS
        elif parent.type == "initializer_list" and (fields := _fields_given(unit, parent, node)):
            yield from ((each, reach) for each in fields)
            return
        elif not (
            parent.type in (*_KEEPS_THE_VALUE, "initializer_list", "initializer_pair", "call_expression")
            or (parent.type == "conditional_expression" and node != parent.field("condition"))
            or (parent.type == "binary_expression" and _operator(unit, parent) == "+")
            or (field and field.text in _VIEWS)
        ):
            yield from ((each, min(reach, step)) for each, step in _destinations(unit, node, parent))
            return
        node = parent


def _destinations(unit: Unit, value: Node, parent: Node) -> Iterator[Step]:
    site: Site | None = None
    if parent.type == "assignment_expression" and (left := parent.field("left")) and left != value:
        yield from _holders(unit, left)
    elif parent.type == "field_initializer":
        found = declared_in(unit, place_at(unit, parent.start).scope, parent.children[0].text)
        yield from ((_carrier(unit, each), Reach.SURELY) for each in found)
    elif parent.type == "return_statement":
        site = function_at(unit, parent.start)
    elif parent.type in ("init_declarator", "optional_parameter_declaration", "field_declaration"):
        name = declared_name(parent)
        site = unit.document.site_at(name.start) if name else None
    elif parent.parent is None and (macro := unit.document.syntax.macro_at(value.start)):
        yield Carrier("macro", macro.name, (), unit.path), Reach.SURELY
    elif parent.type == "ERROR":
        yield from ((_SINK, Reach.PERHAPS) for sink in _SINKS if sink in parent.text)
    if site:
        yield _carrier(unit, site.declaration, site.offset), Reach.SURELY


def _receivers(unit: Unit, call: Node, position: int) -> list[Step] | None:
    """What gets the argument at `position`. None if the function is out of sight, and so may return it."""
    name, callee, arguments = _callee(call), call.field("function"), call.field("arguments")
    assert callee is not None
    assert arguments is not None
    if name in _SINKS:
        return [(_SINK, Reach.SURELY)] if position == _SINKS[name] else []
    if name in _COMPARISONS or name == "getenv":
        return []
    if name in _WRITERS:
        return list(_holders(unit, arguments.children[0])) if position else []
    if name in _PASS_THROUGH or not name.isidentifier():
        return None
    classes = [each.class_scope for each in types_named(unit, callee.text, place_at(unit, call.start))]
    scopes = [*filter(None, classes), *(home_of(unit, each) for each in referents(unit, callee))]
    if macros_named(unit, name) or scopes or unit.project.remember(_is_defined, name):
        fallback: list[Path | None] = [None if callee.type == "field_expression" else ()]
        return [
            (
                Carrier("parameter", name, scope, "", position),
                Reach.PERHAPS if scope is None else Reach.SURELY,
            )
            for scope in scopes or fallback
        ]
    return None


def _is_defined(project: "Project", name: str) -> bool:
    return any(project.about(path, _has_function, name) for path in project.mentioning(name, project.paths))


def _has_function(unit: Unit, name: str) -> bool:
    return any(each.sort in FUNCTIONS and each.is_definition for each in unit.document.exported(name))


def _fields_given(unit: Unit, braces: Node, element: Node) -> list[Carrier]:
    """The field that an element of `{...}` initialises, if the braces are a class's."""
    owner = braces.parent
    kind = owner and owner.field("type") if owner and owner.type == "compound_literal_expression" else None
    name = declared_name(owner) if owner and owner.type == "init_declarator" else None
    if kind:
        types = types_named(unit, kind.text, place_at(unit, kind.start))
    else:
        types = expression_types(unit, name) if name else []
    scopes = [each.class_scope for each in types if each.class_scope and not each.shape]
    if designator := element.field("designator"):
        return [Carrier("field", designator.text.lstrip(". "), scope) for scope in scopes or _ANY_CLASS]
    position = sum(end <= element.start for _, end in unit.split_at_commas(braces.start + 1, braces.end - 1))
    bodies = ((scope, body) for scope in scopes for body in members(unit, "::".join(scope)))
    return [
        Carrier("field", field.name, scope)
        for scope, body in bodies
        for field in [each for each in body if each.sort is Sort.VARIABLE][position:][:1]
    ]


def _compared_with(unit: Unit, literal: Node) -> Iterator[Node]:
    node = literal
    for parent in literal.ancestors():
        call = parent.parent if parent.type == "argument_list" else parent
        if _callee(call) in _COMPARISONS or _operator(unit, parent) in ("==", "!="):
            yield from (each for each in parent.children if each != node)
        if _callee(call) not in _PASS_THROUGH:
            return
        node = parent


def _callee(call: Node | None) -> str:
    callee = call and call.field("function")
    return path_of((callee.field("field") or callee).text)[-1] if callee else ""


def _operator(unit: Unit, expression: Node) -> str:
    left, right = expression.field("left"), expression.field("right")
    return unit.code_of((left.end, right.start)).strip() if left and right else ""
