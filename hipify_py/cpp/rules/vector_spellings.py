"""CUDA's `float4` and its kin are plain structs. HIP's are aliases of a class with constructors."""

import re
from collections.abc import Iterator

from hipify_py.catalogue.shimset import RUNTIME_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Span
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.aliases import aliases
from hipify_py.cpp.syntax.scopes import specifiers_before
from hipify_py.cpp.unit import Unit

REPEATED_ELEMENT = Code(
    "HP203",
    "repeated-element",
    Severity.WARNING,
    "A vector may be initialised with one element, which HIP repeats.",
    "`float4 v{x}` is `{x, 0, 0, 0}` in CUDA and `{x, x, x, x}` in HIP. Most such places are mended. "
    "This one is a member initialiser, or is in a file that a plain C++ compiler may read. If the value "
    "is a whole vector, nothing differs.",
)

_SCALARS = ("char", "short", "int", "long", "longlong")
_COMPLEX = ("cuComplex", "cuFloatComplex", "cuDoubleComplex", "cufftComplex", "cufftDoubleComplex")
_SIZES = dict.fromkeys(_COMPLEX, 2) | {
    f"{scalar}{size}": size
    for scalar in (*_SCALARS, *(f"u{scalar}" for scalar in _SCALARS), "float", "double")
    for size in (2, 3, 4)
}
_DECLARATOR = lazy_pattern(r"\s*+(?:const\s++)?(?:(\w++)\s*+((?:\[[^\[\]]*+\]\s*+)*+)(?:=\s*+)?)?")
_NUMBER = lazy_pattern(r"[-+]?\.?\d[\w.]*+(?:(?<=[eE])[-+]\w++)?")
_ZERO = lazy_pattern(r"(?:0\.?0*|\.0+)[fFuUlL]*")
_DESIGNATOR = lazy_pattern(r"\.\s*+([xyzw])\s*+=\s*+")
_ADAPTER = "hipify_first_element"


@rule(_SIZES)
def vector_spellings(unit: Unit) -> Iterator[Outcome]:
    if not (unit.has_device_code or any(unit.catalogue.header(each.path) for each in unit.includes)):
        return
    sizes = _sizes(unit)
    uses = [(offset, name, unit.token_before(offset)) for offset, name in unit.find_all(sizes)]
    own = {name for offset, name, before in uses if _defines(unit, offset, name, before)}
    uninitialised: set[str] = set()
    for offset, name, before in uses:
        if name in own or before in ("->", "define") or _is_base_or_member(unit, offset, before):
            continue
        if before == "struct" and name in _SIZES:
            yield _without_keyword(unit, offset, name)
        for declarator in () if unit.path.endswith(".c") else _declarators(unit, offset + len(name)):
            if values := _braced_values(unit, declarator.end()):
                yield from (_array if declarator[2] else _initialiser)(unit, name, sizes[name], values)
            elif declarator[1] and not declarator[2]:
                uninitialised.add(declarator[1])
    yield from _member_initialisers(unit, uninitialised)


def _sizes(unit: Unit) -> dict[str, int]:
    """The vector types, with the file's own names that always stand for a vector of one size."""
    sizes = dict(_SIZES)
    for alias, meaning in aliases(unit, unit.macros):
        size = sizes.get(meaning, 0)
        sizes[alias] = size if sizes.get(alias, size) == size else 0
    for offset, keyword in unit.find_all(("typename", "class")):
        sizes[unit.word_at(unit.skip_space(offset + len(keyword)))] = 0
    return {name: size for name, size in sizes.items() if size}


def _defines(unit: Unit, offset: int, name: str, before: str) -> bool:
    """As in `struct float3 {` and `typedef struct {...} float3;`."""
    after = ("{", ":") if before in ("struct", "class") else (";", ",") if before == "}" else ()
    return unit.followed_by(offset + len(name), after)


def _declarators(unit: Unit, offset: int) -> Iterator[re.Match[str]]:
    """What follows a type's name, up to any initialiser: once for each of `a, b = ...`."""
    while declarator := _DECLARATOR.match(unit.code, offset):
        yield declarator
        if not declarator[1] or not unit.followed_by(declarator.end(1), ("[", "=", "{", ",")):
            return
        end = unit.expression_end(declarator.end(1))
        if not unit.code.startswith(",", end):
            return
        offset = end + 1
        if unit.followed_by(offset, "{"):
            return


def _braced_values(unit: Unit, opening: int) -> list[Span]:
    closing = unit.closing(opening) if unit.code.startswith("{", opening) else None
    if closing is None or any(mark in unit.code_of((opening, closing)) for mark in ";#"):
        return []
    return unit.split_at_commas(opening + 1, closing)


def _member_initialisers(unit: Unit, variables: set[str]) -> Iterator[Report]:
    """Another class may have a member of the same name, so these are reported and not changed."""
    for offset, name in unit.find_all(variables):
        if unit.token_before(offset) in (":", ","):
            values = _braced_values(unit, unit.skip_space(offset + len(name)))
            if len(values) == 1 and not _ZERO.fullmatch(unit.code_of(values[0])):
                yield _repeated(values[0])


def _repeated(value: Span) -> Report:
    message = "if this is one element of a vector, HIP repeats it where CUDA fills the rest with zeros"
    return Report(REPEATED_ELEMENT, value[0], message, "Write every element, or copy a vector with ( ).")


def _is_base_or_member(unit: Unit, offset: int, before: str) -> bool:
    """As in `struct S : float4 {` and `mine::float4`."""
    if before == "::":
        scope_end = unit.skip_space_back(offset) - len(before)
        return unit.code[scope_end - 1 : scope_end].replace("_", "a").isalnum()
    is_listed = before in (":", ",", "public", "protected", "private")
    return is_listed and not {"struct", "class"}.isdisjoint(specifiers_before(unit, offset))


def _without_keyword(unit: Unit, offset: int, name: str) -> Edit:
    keyword = unit.skip_space_back(offset) - len("struct")
    is_forward_declaration = unit.followed_by(offset + len(name), ";")
    if is_forward_declaration:
        return Edit(keyword, offset + len(name), "", covers=True)
    return Edit(keyword, offset, "")


def _array(unit: Unit, name: str, size: int, elements: list[Span]) -> Iterator[Outcome]:
    if len(elements) == 1 and _ZERO.fullmatch(unit.code_of(elements[0])):
        yield Edit(*elements[0], "")
    for start, end in elements:
        if unit.code[start] == "{":
            inner = unit.split_at_commas(start + 1, end - 1)
            if inner and unit.code[inner[0][0]] != "{" and _NUMBER.fullmatch(unit.code_of(inner[0])):
                yield from _initialiser(unit, name, size, inner)


def _initialiser(unit: Unit, name: str, size: int, values: list[Span]) -> Iterator[Outcome]:
    """In CUDA the elements that are left out are zeros. HIP repeats a single value, and refuses the rest."""
    designators = [found for start, _ in values if (found := _DESIGNATOR.match(unit.code, start))]
    if "".join(designator[1] for designator in designators) != "xyzw"[: len(designators)]:
        return
    yield from (Edit(*designator.span(), "") for designator in designators)
    if not 0 < len(values) < size or unit.code.endswith("...", 0, values[-1][1]):
        return
    start, end = values[-1]
    last = unit.code_of(values[-1])
    if len(values) > 1 or designators or _NUMBER.fullmatch(last):
        yield Edit(end, end, ", 0" * (size - len(values)))
    elif (unit.has_device_code or unit.path.endswith(".cu")) and _needs_adapter(last):
        entry = unit.catalogue.name(name)
        # Only the compiler can tell an element from a whole vector.
        yield from (
            Edit(start, start, f"{_ADAPTER}<{entry.target if entry else name}>("),
            Edit(end, end, ")"),
            Need(RUNTIME_SHIM),
        )
    elif _needs_adapter(last):
        yield _repeated(values[-1])


def _needs_adapter(value: str) -> bool:
    """The other branch of an `#if` may close a bracket."""
    return not value.startswith(("{", _ADAPTER)) and value.count("(") == value.count(")")
