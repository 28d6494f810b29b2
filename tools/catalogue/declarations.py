"""What a set of headers declares, read with libclang."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from clang import cindex

Kind = Literal["function", "type", "constant", "other"]
Form = Literal["pointer", "record", "enum", "scalar"]

_CURSOR = cindex.CursorKind
_TYPE = cindex.TypeKind
_TAGS = (_CURSOR.STRUCT_DECL, _CURSOR.UNION_DECL, _CURSOR.CLASS_DECL, _CURSOR.ENUM_DECL)
_ARRAYS = (_TYPE.INCOMPLETEARRAY, _TYPE.CONSTANTARRAY)
_OTHERS = (_CURSOR.CLASS_TEMPLATE, _CURSOR.TYPE_ALIAS_TEMPLATE_DECL, _CURSOR.VAR_DECL)


@dataclass(frozen=True)
class Parameter:
    name: str
    spelling: str
    # The type less its names and qualifiers, such as `**int32`: types of one shape can be cast.
    shape: str


@dataclass(frozen=True)
class Signature:
    result: str
    parameters: tuple[Parameter, ...]
    required: int


@dataclass(frozen=True)
class Declaration:
    name: str
    kind: Kind
    header: str
    signatures: tuple[Signature, ...] = ()
    # For a type, what it stands for; for an enumerator, its enum.
    canonical: str = ""
    form: Form = "scalar"
    is_tag: bool = False
    is_typedef: bool = False
    fields: tuple[str, ...] = ()
    value: int | None = None
    is_union: bool = False


def read_declarations(
    source: str, flags: list[str], files: str, namespace: str = ""
) -> dict[str, Declaration]:
    """The names declared directly in `namespace`, by the headers whose paths match the pattern `files`.

    Errors are tolerated: libclang is not nvcc.
    """
    options = cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    if not namespace:
        options |= cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    arguments = [*flags, "-std=c++17", "-w", "-ferror-limit=0"]
    unit = cindex.Index.create().parse("unit.cpp", arguments, [("unit.cpp", source)], options)
    for diagnostic in unit.diagnostics:
        if diagnostic.severity == cindex.Diagnostic.Fatal:
            raise RuntimeError(f"libclang stopped: {diagnostic}")

    found: dict[str, Declaration] = {}
    macros = []
    for cursor in _members(unit.cursor, namespace):
        if not re.search(files, cursor.location.file.name):
            continue
        if cursor.kind == _CURSOR.MACRO_DEFINITION:
            macros.append(cursor)
        else:
            for declaration in _declared_by(cursor):
                merge(found, declaration)
    # Last first, as an alias often comes before the macro that it names.
    for cursor in reversed({cursor.spelling: cursor for cursor in macros}.values()):
        macro = _macro(cursor, found)
        if macro.name not in found or macro.kind == "function":
            found[macro.name] = macro
    return found


def merge(found: dict[str, Declaration], later: Declaration) -> None:
    """Adds a declaration: an overload, a typedef of a tag's name, or another toolkit version's."""
    first = found.setdefault(later.name, later)
    found[later.name] = replace(
        first,
        signatures=tuple({_types(each): each for each in later.signatures + first.signatures}.values()),
        is_tag=first.is_tag or later.is_tag,
        is_typedef=first.is_typedef or later.is_typedef,
        fields=first.fields or later.fields,
    )


def _types(signature: Signature) -> tuple[object, ...]:
    return (signature.required, *(parameter.spelling for parameter in signature.parameters))


def _members(parent: Any, namespace: str) -> Iterator[Any]:
    for cursor in parent.get_children():
        if cursor.location.file is None:
            continue
        try:
            kind = cursor.kind
        except ValueError:  # newer than the Python binding
            continue
        if kind == _CURSOR.NAMESPACE:
            if cursor.spelling == namespace:
                yield from _members(cursor, "")
            elif cindex.conf.lib.clang_Cursor_isInlineNamespace(cursor):
                yield from _members(cursor, namespace)
        elif kind in (_CURSOR.LINKAGE_SPEC, _CURSOR.UNEXPOSED_DECL):
            yield from _members(cursor, namespace)
        elif not namespace:
            yield cursor


def _declared_by(cursor: Any) -> Iterator[Declaration]:
    name, header = cursor.spelling, cursor.location.file.name
    if cursor.kind == _CURSOR.ENUM_DECL:
        enum = cursor.type.get_canonical().spelling
        for member in cursor.get_children():
            if member.kind == _CURSOR.ENUM_CONSTANT_DECL and not cursor.is_scoped_enum():
                yield Declaration(
                    member.spelling, "constant", header, canonical=enum, value=member.enum_value
                )
    if not name.isidentifier() or cursor.semantic_parent is None or cursor.semantic_parent.kind in _TAGS:
        return
    if cursor.kind == _CURSOR.FUNCTION_DECL:
        is_specialisation = cursor.get_num_template_arguments() > 0
        yield Declaration(name, "function", header, () if is_specialisation else (_signature(cursor),))
    elif cursor.kind == _CURSOR.FUNCTION_TEMPLATE and cursor.semantic_parent.kind != _CURSOR.CLASS_TEMPLATE:
        yield Declaration(name, "function", header)
    elif cursor.kind in (*_TAGS, _CURSOR.TYPEDEF_DECL, _CURSOR.TYPE_ALIAS_DECL):
        canonical = cursor.type.get_canonical()
        is_tag = cursor.kind in _TAGS
        # libclang gives an unnamed struct its typedef's name.
        if not is_tag or cursor.location != cursor.extent.start:
            forms: dict[Any, Form] = {_TYPE.POINTER: "pointer", _TYPE.RECORD: "record", _TYPE.ENUM: "enum"}
            form = forms.get(_kind(canonical), "scalar")
            fields = tuple(_field_names(canonical)) if form == "record" else ()
            declared = Declaration(
                name, "type", header, (), canonical.spelling, form, is_tag, not is_tag, fields
            )
            yield replace(declared, is_union=canonical.get_declaration().kind == _CURSOR.UNION_DECL)
    elif cursor.kind in _OTHERS:
        yield Declaration(name, "other", header)


def _field_names(record: Any) -> Iterator[str]:
    for member in record.get_fields():
        if not member.spelling.isidentifier():
            yield from _field_names(member.type.get_canonical())
        elif not re.search("reserved|^pad|^_", member.spelling, re.IGNORECASE):
            yield member.spelling


def _signature(function: Any) -> Signature:
    arguments = list(function.get_arguments())
    parameters = tuple(
        Parameter(each.spelling, _spelling(each.type), _shape(each.type)) for each in arguments
    )
    required = sum(not _has_default(each) for each in arguments)
    return Signature(function.result_type.spelling, parameters, required)


def _has_default(parameter: Any) -> bool:
    is_array = _kind(parameter.type.get_canonical()) in _ARRAYS
    return not is_array and any(child.kind.is_expression() for child in parameter.get_children())


def _spelling(type_: Any) -> str:
    spelling = f"{type_.element_type.spelling} *" if _kind(type_) in _ARRAYS else type_.spelling
    return re.sub(r"\b(struct|enum|union) |\b__restrict\w*", "", spelling).strip()


def _shape(type_: Any) -> str:
    type_ = type_.get_canonical()
    kind = _kind(type_)
    if kind == _TYPE.POINTER:
        return "*" + _shape(type_.get_pointee())
    if kind in _ARRAYS:
        return "*" + _shape(type_.element_type)
    if _TYPE.BOOL.value <= kind.value <= _TYPE.INT128.value:
        return f"int{type_.get_size() * 8}"
    return str(kind.name.lower())


def _kind(type_: Any) -> Any:
    try:
        return type_.kind
    except ValueError:  # _Float16 and others that the Python binding lacks
        return _TYPE.UNEXPOSED


def _macro(cursor: Any, found: dict[str, Declaration]) -> Declaration:
    name, header = cursor.spelling, cursor.location.file.name
    body = "".join(token.spelling for token in cursor.get_tokens()).removeprefix(name)
    # `#define f f_v2`, perhaps inside a macro that picks the default stream.
    alias = re.fullmatch(r"(\w+)|__\w+\((\w+)\)", body)
    if alias and (aliased := found.get(alias[1] or alias[2])):
        return replace(aliased, name=name, header=header)
    number = re.fullmatch(r"\(*(-?(?:0x[0-9a-fA-F]+|0|[1-9]\d*))[uUlL]*\)*", body)
    return Declaration(name, "constant" if body else "other", header, value=number and int(number[1], 0))
