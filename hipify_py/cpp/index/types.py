"""The types and values of names, as far as declarations spell them out."""

from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.declarations.model import Declaration, Level, Path, Sort, path_of
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import Found, Place, declared_in, macros_named, place_at, place_of, resolve
from hipify_py.cpp.syntax.expressions import UNKNOWN, Value, evaluate
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

SCALARS = frozenset(
    {"bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "size_t", "uint"}
    | {f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)}
)
_DEEPEST = 10
_TRANSPARENT = frozenset({"parenthesized_expression", "pointer_expression", "subscript_expression"})


class Type(NamedTuple):
    """A type behind all aliases.

    `declaration` is the project's class, enum or template parameter, if it is one.
    """

    name: str
    shape: tuple[str, ...] = ()
    declaration: Declaration | None = None

    @property
    def is_scalar(self) -> bool:
        is_enum = self.declaration is not None and self.declaration.sort is Sort.ENUM
        return self.shape[:1] == ("*",) or (
            not self.shape and (is_enum or SCALARS.issuperset(self.name.split()))
        )

    @property
    def class_scope(self) -> Path | None:
        found = self.declaration
        return (*found.scope, *found.qualifier, found.name) if found and found.sort is Sort.CLASS else None


def types_named(unit: Unit, spelling: str, place: Place, depth: int = 0) -> list[Type]:
    """More than one where branches of an `#if`, or a template's specialisations, differ."""
    path = path_of(spelling)
    outside = [Type("::".join(path).removeprefix("::"))]
    if depth > _DEEPEST or SCALARS.issuperset(path[-1].split()):
        return outside
    macros = macros_named(unit, path[0]) if len(path) == 1 and path[0].isidentifier() else ()
    bodies = [macro.value for macro in macros if macro.parameters is None and macro.value != path[0]]
    types = [each for body in bodies for each in types_named(unit, body, place, depth + 1)]
    found = () if bodies else resolve(unit, path, place)
    for declaration in found:
        if declaration.sort is not Sort.ALIAS:
            types.append(Type(path[-1], (), declaration))
        elif path_of(declaration.type) == (declaration.name,):
            types.append(Type(path[-1], declaration.shape, declaration._replace(sort=Sort.CLASS)))
        else:
            types += types_of(unit, declaration, place, depth + 1)
    has_body = {each.name for each in types if each.declaration and each.declaration.sort is Sort.CLASS}
    classes = {each.class_scope: each for each in sorted(types, key=_is_full_class) if each.name in has_body}
    return (
        list(dict.fromkeys([*classes.values(), *(each for each in types if each.name not in has_body)]))
        or outside
    )


def types_of(unit: Unit, declaration: Declaration, used_from: Place, depth: int = 0) -> list[Type]:
    """A variable's type, a function's result, or what an alias stands for."""
    named = types_named(unit, declaration.type, place_of(declaration, used_from), depth)
    return [each._replace(shape=declaration.shape + each.shape) for each in named]


def referents(unit: Unit, expression: Node, depth: int = 0) -> Found:
    """The variables, members or functions that an expression such as `a.b[1]` or `*p` ends in."""
    if depth > _DEEPEST:
        return ()
    if expression.type in _TRANSPARENT or expression.type == "call_expression":
        return referents(unit, expression.children[0], depth + 1) if expression.children else ()
    if expression.type != "field_expression":
        return resolve(unit, path_of(expression.text), place_at(unit, expression.start))
    owner, field = expression.field("argument"), expression.field("field")
    if owner is None or field is None:
        return ()
    if owner.type == "this":
        return declared_in(unit, place_at(unit, owner.start).scope, field.text)
    scopes = (each.class_scope for each in expression_types(unit, owner, depth + 1))
    return tuple(member for scope in scopes if scope for member in declared_in(unit, scope, field.text))


def expression_types(unit: Unit, expression: Node, depth: int = 0) -> list[Type]:
    """The types of its `referents`. Their shapes are as declared, whatever the expression takes off."""
    place = place_at(unit, expression.start)
    values = (
        each for each in referents(unit, expression, depth) if each.sort in (Sort.VARIABLE, Sort.FUNCTION)
    )
    return [each for value in values for each in types_of(unit, value, place)]


@Fact
def members(project: "Project", path: str, scope: str) -> tuple[Found, ...]:
    """What each visible definition of the class `a::b` declares, in order."""
    files = project.using(scope.rpartition("::")[2], project.visible(path))
    return tuple(body for each in files for body in project.about(each, class_bodies, scope) or ())


def class_bodies(unit: Unit, scope: str) -> list[Found]:
    bodies = []
    for declaration, _, node, *_ in unit.document.sites(scope.rpartition("::")[2]):
        owner = node and (node.field("type") if declaration.sort is Sort.ALIAS else node)
        is_wanted = "::".join((*declaration.scope, *declaration.qualifier, declaration.name)) == scope
        if owner and is_wanted and declaration.sort in (Sort.CLASS, Sort.ALIAS) and owner.field("body"):
            found = tuple(site.declaration for site in unit.document.members(owner))
            if "union" in unit.words_in(owner.span):
                found += (Declaration("union", Sort.CLASS, Level.MEMBER),)  # Its members share their storage.
            bodies.append(found)
    return list(dict.fromkeys(bodies))


def number_in(unit: Unit, span: Span) -> int | None:
    """The value of a constant expression, if the project's macros and constants settle it."""
    expression = unit.code_of(span)
    has_names = any(word.isidentifier() and not macros_named(unit, word) for word in unit.words_in(span))
    return number(unit, expression, place_at(unit, unit.skip_space(span[0])) if has_names else Place())


def number(unit: Unit, expression: str, place: Place, depth: int = 0) -> int | None:
    def value(name: str) -> Value:
        unit.spend(place.offset or 0, steps=20)
        found = macros_named(unit, name) or resolve(unit, (name,), place)
        values = {
            number(unit, each.value, place if each.sort is Sort.MACRO else place_of(each, place), depth + 1)
            for each in found
            if _is_constant(each)
        }
        return Value(True, values.pop()) if len(values) == 1 and all(map(_is_constant, found)) else UNKNOWN

    result = evaluate(expression, value) if depth <= _DEEPEST else None
    return result if result is not None and abs(result) < 1 << 64 else None


def _is_constant(declaration: Declaration) -> bool:
    is_const = not declaration.shape and not {"const", "constexpr"}.isdisjoint(declaration.specifiers)
    return declaration.parameters is None and (is_const or declaration.sort in (Sort.MACRO, Sort.ENUMERATOR))


def _is_full_class(found: Type) -> bool:
    return bool(found.declaration and found.declaration.is_definition and not found.declaration.type)
