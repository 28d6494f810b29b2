"""Read a declaration, and the scopes around a place, from the syntax tree."""

from typing import NamedTuple

from hipify_py.cpp.declarations.model import Declaration, Level, Path, Site, Sort, path_of
from hipify_py.cpp.syntax.tree import Node

CLASSES = frozenset({"struct_specifier", "class_specifier", "union_specifier"})
PARAMETERS = frozenset(
    {"parameter_declaration", "optional_parameter_declaration", "variadic_parameter_declaration"}
)
NAME_WRAPPERS = frozenset({"template_function", "template_type", "template_method", "qualified_identifier"})

_SHAPES = {"pointer_declarator": "*", "reference_declarator": "&", "function_declarator": "()"}
_DECLARATORS = {*_SHAPES} | {
    f"{kind}_declarator"
    for kind in ("array", "init", "parenthesized", "attributed", "variadic", "structured_binding")
}
_WITH_DECLARATORS = PARAMETERS | {
    *("declaration", "field_declaration", "function_definition", "for_range_loop", "type_definition")
}
_TYPE_PARAMETERS = frozenset(f"{kind}type_parameter_declaration" for kind in ("", "optional_", "variadic_"))
_LIMITS_OF_LOCALS = frozenset(
    {"compound_statement", "function_definition", "lambda_expression", "template_declaration", "catch_clause"}
    | {"for_statement", "for_range_loop", "if_statement", "while_statement", "switch_statement", "ERROR"}
)
_AROUND_A_DECLARATION = frozenset({"template_declaration", "friend_declaration", "linkage_specification"})
_LONGEST_VALUE = 300


class Scope(NamedTuple):
    """`kind` is `namespace`, `class`, `function`, or `unparsed`.

    For a function, `names` is the class or namespace that its name is qualified with, if any.
    """

    kind: str
    names: Path = ()


def scopes_around(node: Node) -> list[Scope]:
    """The outermost first. Namespaces and unions whose names can be left out have none."""
    scopes = []
    inner = node
    for outer in node.ancestors():
        if outer.type == "function_definition":
            name = declared_name(outer)
            if name and node.start >= name.end:
                scopes.append(Scope("function", path_of(name.text)[:-1] if "::" in name.text else ()))
        elif outer.type == "lambda_expression":
            scopes.append(Scope("function"))
        elif outer.type == "ERROR" and inner.text.startswith("{"):
            scopes.append(Scope("unparsed"))
        elif inner.type in ("declaration_list", "field_declaration_list", "enumerator_list"):
            scopes.append(_scope_of(outer))
        inner = outer
    if inner.type == "ERROR" and inner != node and "{" in inner.text:
        scopes.append(Scope("unparsed"))
    return scopes[::-1]


def declared_name(declaration: Node) -> Node | None:
    """The name in a declaration's first declarator."""
    node = declaration.field("declarator")
    while node and node.type in _DECLARATORS:
        node = node.field("declarator") or next(iter(node.children), None)
    return node


def parameter_type(parameter: Node) -> str:
    """Its text without the name and the default value."""
    words = [child.text for child in parameter.children if child.type == "type_qualifier"]
    kind, declarator = parameter.field("type"), parameter.field("declarator")
    shape = declarator.text if declarator else ""
    marks = "".join("*" if mark == "[" else mark for mark in shape if mark in "*&[")
    return " ".join([*(words if marks else ()), kind.text if kind else ""]) + marks


def read_site(name: Node) -> Site | None:
    """The declaration whose name is `name`, if there is one."""
    if (tilde := name.parent) and tilde.type == "destructor_name":
        site = read_site(tilde)
        return site and site._replace(declaration=site.declaration._replace(sort=Sort.CONSTRUCTOR))
    whole = name
    while (parent := whole.parent) and parent.type in NAME_WRAPPERS and parent.field("name") == whole:
        whole = parent
    if parent is None:
        return None
    found = _named_directly(whole, parent) or _named_by_declarator(name, whole)
    if found is None:
        return None
    declaration, owner = found.declaration, found.node
    assert owner is not None
    scopes = scopes_around(name)
    level = _level(declaration, owner, scopes)
    scope = tuple(part for each in scopes for part in each.names)
    if (parent := owner.parent) and parent.type == "friend_declaration":
        level, scope = Level.NAMESPACE, scope[:-1]
    declaration = declaration._replace(
        name=name.text, level=level, scope=scope, is_certain=not owner.has_error
    )
    if whole.type == "qualified_identifier" and declaration.sort is not Sort.ALIAS:
        declaration = declaration._replace(qualifier=path_of(whole.text)[:-1])
    if declaration.sort is Sort.FUNCTION and (*scope, *declaration.qualifier)[-1:] == (name.text,):
        is_in_class = level is Level.MEMBER or not declaration.type
        if is_in_class:
            declaration = declaration._replace(
                sort=Sort.CONSTRUCTOR, builds_by_default=_builds_by_default(found)
            )
    if level is Level.LOCAL and not _is_believable(declaration, owner, name):
        return None
    reach = _reach(owner) if level is Level.LOCAL else (0, 0)
    return found._replace(declaration=declaration, offset=name.start, reach=reach)


def _scope_of(owner: Node) -> Scope:
    name = owner.field("name")
    if owner.type == "namespace_definition":
        return Scope("namespace", path_of(name.text) if name and not owner.text.startswith("inline") else ())
    if owner.type == "enum_specifier":
        is_scoped = name and not {"class", "struct"}.isdisjoint(owner.text.split()[:2])
        return Scope("class", path_of(name.text)) if name and is_scoped else Scope("enum")
    if owner.type not in CLASSES:
        return Scope("namespace")
    if name is None and (declaration := owner.parent) and (name := declared_name(declaration)):
        return Scope(
            "class", (name.text if declaration.type == "type_definition" else f"type of {name.text}",)
        )
    return Scope("class", path_of(name.text) if name else ())


def _level(declaration: Declaration, owner: Node, scopes: list[Scope]) -> Level:
    if owner.type in PARAMETERS or declaration.sort is Sort.TYPE_PARAMETER:
        return Level.LOCAL
    innermost = next((scope.kind for scope in reversed(scopes) if scope.kind != "enum"), "namespace")
    return {"namespace": Level.NAMESPACE, "class": Level.MEMBER}.get(innermost, Level.LOCAL)


def _builds_by_default(constructor: Site) -> bool:
    assert constructor.node is not None
    assert constructor.signature is not None
    listed, body = constructor.signature.field("parameters"), constructor.node.field("body")
    if listed is None or any(
        each.type == "parameter_declaration" and each.text != "void" for each in listed.children
    ):
        return False
    parts = {child.type for child in constructor.node.children}
    if body is None:
        return parts.isdisjoint({"default_method_clause", "delete_method_clause"})
    return "field_initializer_list" in parts or not body.is_empty


def _reach(owner: Node) -> tuple[int, int]:
    if owner.type == "for_range_loop":
        return owner.span
    limits = _LIMITS_OF_LOCALS | ({"declaration", "field_declaration"} if owner.type in PARAMETERS else set())
    return next((outer.span for outer in owner.ancestors() if outer.type in limits), owner.span)


def _is_believable(declaration: Declaration, owner: Node, name: Node) -> bool:
    """`CHECK f(x);` is a macro that needs no semicolon and then a call, though it reads as a declaration."""
    is_call_shaped = owner.type == "declaration" and f"{name.text}(" in owner.text.replace(" (", "(")
    return not (is_call_shaped and declaration.type.isupper() and len(declaration.type) > 1)


def _named_directly(name: Node, owner: Node) -> Site | None:
    """The declarations that have no declarator."""

    def site(sort: Sort, **details: object) -> Site:
        return Site(Declaration("", sort)._replace(**details), 0, owner)  # type: ignore[arg-type]

    is_the_name = owner.field("name") == name
    if owner.type in (*CLASSES, "enum_specifier") and is_the_name:
        around = owner.parent
        is_mention = around and (
            around.field("declarator") or around.type in ("type_descriptor", *PARAMETERS)
        )
        if owner.field("body") is None and is_mention:
            return None
        clauses = (child.children for child in owner.children if child.type == "base_class_clause")
        return site(
            Sort.ENUM if owner.type == "enum_specifier" else Sort.CLASS,
            specifiers=tuple(_outermost(owner).words_before(name.start)),
            bases=tuple(base.text for bases in clauses for base in bases if base.type != "access_specifier"),
            is_definition=owner.field("body") is not None,
        )
    if owner.type == "enumerator" and is_the_name:
        return site(Sort.ENUMERATOR, value=_value(owner.field("value")))
    if owner.type in ("alias_declaration", "namespace_alias_definition") and is_the_name:
        target = owner.children[-1]
        kind, declarator = target.field("type") or target, target.field("declarator")
        return site(Sort.ALIAS, type=kind.text, shape=(declarator.text,) if declarator else ())
    if owner.type == "using_declaration" and "namespace" not in owner.text.split():
        return site(Sort.ALIAS, type=name.text)
    if owner.type in _TYPE_PARAMETERS and owner.field("default_type") != name:
        return site(Sort.TYPE_PARAMETER)
    if owner.type == "lambda_capture_initializer" and owner.field("left") == name:
        return site(Sort.VARIABLE)
    path = owner
    while path.type == "nested_namespace_specifier" and (outer := path.parent):
        path = outer
    if path.type == "namespace_definition" and name.type == "namespace_identifier":
        written = path_of(path.text.removeprefix("inline ").removeprefix("namespace").partition("{")[0])
        outer_names = written[: written.index(name.text)] if name.text in written else ()
        return site(Sort.NAMESPACE, qualifier=outer_names)
    return None


def _named_by_declarator(name: Node, whole: Node) -> Site | None:
    shape: list[str] = []
    signature = value = None
    node = whole
    while (owner := node.parent) and owner.type in _DECLARATORS:
        if owner.field("declarator") not in (node, None):
            return None
        if owner.type == "function_declarator" and not shape and signature is None:
            signature = owner
        elif owner.type == "array_declarator":
            shape.append(f"[{_value(owner.field('size'))}]")
        elif owner.type in _SHAPES:
            shape.append(_SHAPES[owner.type])
        elif owner.type == "init_declarator":
            value = owner.field("value")
        node = owner
    if owner is None or owner.type not in _WITH_DECLARATORS or node not in owner.fields("declarator"):
        return None
    kind = owner.field("type")
    specifiers = (owner if owner.type in PARAMETERS else _outermost(owner)).words_before(whole.start)
    declaration = Declaration(
        "",
        Sort.ALIAS if owner.type == "type_definition" else Sort.FUNCTION if signature else Sort.VARIABLE,
        type=_type_name(kind, owner),
        shape=tuple(shape) if signature is None or owner.type != "type_definition" else ("()", *shape),
        specifiers=() if owner.type in PARAMETERS else tuple(specifiers),
        value=_value(value or _default_value(owner, node)),
        is_definition=owner.field("body") is not None if signature else "extern" not in specifiers,
    )
    if signature and (parameters := signature.field("parameters")):
        types = tuple(parameter_type(each) for each in parameters.children if each.type in PARAMETERS)
        declaration = declaration._replace(
            parameters=() if types == ("void",) else types,
            is_const_method=any(child.text == "const" for child in signature.children),
        )
    return Site(declaration, name.start, owner, signature)


def _type_name(kind: Node | None, owner: Node) -> str:
    if kind is None or kind.field("body") is None:
        return kind.text if kind else ""
    name = kind.field("name")
    return name.text if name else "::".join(_scope_of(kind).names) if kind.type in CLASSES else "int"


def _default_value(owner: Node, declarator: Node) -> Node | None:
    """A member's or a parameter's, which stands beside its declarator."""
    later = [each.start for each in owner.fields("declarator") if each.start > declarator.start]
    values = owner.fields("default_value") + owner.fields("value")
    return next(
        (each for each in values if declarator.end <= each.start < min(later, default=owner.end)), None
    )


def _value(node: Node | None) -> str:
    return node.text[:_LONGEST_VALUE] if node else ""


def _outermost(node: Node) -> Node:
    while (parent := node.parent) and parent.type in _AROUND_A_DECLARATION:
        node = parent
    return node
