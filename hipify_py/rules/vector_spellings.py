"""CUDA's `float4` and its kin are plain structs. HIP's are aliases of a class with constructors."""

from collections.abc import Iterator

from hipify_py.edits import Edit, Need
from hipify_py.patterns import lazy_pattern
from hipify_py.rules import Outcome, rule
from hipify_py.shimset import RUNTIME_SHIM
from hipify_py.syntax.scopes import specifiers_before
from hipify_py.syntax.source import Span
from hipify_py.unit import Unit

_SCALARS = ("char", "short", "int", "long", "longlong")
_COMPLEX = ("cuComplex", "cuFloatComplex", "cuDoubleComplex", "cufftComplex", "cufftDoubleComplex")
_SIZES = dict.fromkeys(_COMPLEX, 2) | {
    f"{scalar}{size}": size
    for scalar in (*_SCALARS, *(f"u{scalar}" for scalar in _SCALARS), "float", "double")
    for size in (2, 3, 4)
}
_ALIAS = lazy_pattern(r"typedef\s([^;{}]{1,200}?)\s(\w++)\s*+;|using\s++(\w++)\s*+=([^;]{1,200}+);")
_INITIALISED = lazy_pattern(r"\s*+(?:const\s++)?(?:\w++\s*+((?:\[[^\[\]]*+\]\s*+)*+)(?:=\s*+)?)?\{")
_NUMBER = lazy_pattern(r"[-+]?\.?\d[\w.]*+(?:(?<=[eE])[-+]\w++)?")
_ZERO = lazy_pattern(r"(?:0\.?0*|\.0+)[fFuUlL]*")
_DESIGNATOR = lazy_pattern(r"\.\s*+([xyzw])\s*+=\s*+")
_ADAPTER = "hipify_first_element"


@rule(_SIZES)
def vector_spellings(unit: Unit) -> Iterator[Outcome]:
    if not (unit.has_device_code or any(unit.catalogue.header(each.path) for each in unit.includes)):
        return
    sizes = _SIZES | _aliases(unit)
    uses = [(offset, name, unit.token_before(offset)) for offset, name in unit.find_all(sizes)]
    own = {macro.name for macro in unit.macros} | {
        name
        for offset, name, before in uses
        if before == "}"
        or (before in ("struct", "class") and unit.followed_by(offset + len(name), ("{", ":")))
    }
    for offset, name, before in uses:
        if name in own or before == "->" or _is_base_or_member(unit, offset, before):
            continue
        if before == "struct" and name in _SIZES:
            yield _without_keyword(unit, offset, name)
        if (head := _INITIALISED.match(unit.code, offset + len(name))) and not unit.path.endswith(".c"):
            closing = unit.closing(head.end() - 1)
            if (
                closing
                and unit.code.find(";", head.end(), closing) < 0
                and "#" not in unit.code_of((offset, closing))
            ):
                values = unit.split_at_commas(head.end(), closing)
                yield from (_array if head[1] else _initialiser)(unit, name, sizes[name], values)


def _aliases(unit: Unit) -> dict[str, int]:
    """The file's own names that always stand for a vector of one size."""
    meanings: dict[str, set[int]] = {}
    for alias in _ALIAS.finditer(unit.code):
        meanings.setdefault(alias[2] or alias[3], set()).add(_SIZES.get((alias[1] or alias[4]).strip(), 0))
    parameters = {
        unit.word_at(unit.skip_space(at + len(word))) for at, word in unit.find_all(("typename", "class"))
    }
    return {
        name: max(sizes)
        for name, sizes in meanings.items()
        if len(sizes) == 1 and max(sizes) and name not in parameters
    }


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


def _needs_adapter(value: str) -> bool:
    """The other branch of an `#if` may close a bracket."""
    return not value.startswith(("{", _ADAPTER)) and value.count("(") == value.count(")")
