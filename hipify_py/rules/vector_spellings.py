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
_VECTORS = frozenset(
    f"{scalar}{size}"
    for scalar in (*_SCALARS, *(f"u{scalar}" for scalar in _SCALARS), "float", "double")
    for size in "234"
)
_INITIALISED = lazy_pattern(r"\s*+(?:const\s++)?(?:\w++\s*+((?:\[[^\[\]]*+\]\s*+)*+)(?:=\s*+)?)?\{")
_NUMBER = lazy_pattern(r"[-+]?\.?\d[\w.]*+(?:(?<=[eE])[-+]\w++)?")
_ZERO = lazy_pattern(r"(?:0\.?0*|\.0+)[fFuUlL]*")
_DESIGNATOR = lazy_pattern(r"\.\s*+([xyzw])\s*+=\s*+")
_ADAPTER = "hipify_first_element"


@rule(_VECTORS)
def vector_spellings(unit: Unit) -> Iterator[Outcome]:
    if not (unit.has_device_code or any(unit.catalogue.header(each.path) for each in unit.includes)):
        return
    uses = [(offset, name, unit.token_before(offset)) for offset, name in unit.find_all(_VECTORS)]
    own = {macro.name for macro in unit.macros} | {
        name
        for offset, name, before in uses
        if before == "}"
        or (before in ("struct", "class") and unit.followed_by(offset + len(name), ("{", ":")))
    }
    for offset, name, before in uses:
        if name in own or before == "->" or _is_base_or_member(unit, offset, before):
            continue
        if before == "struct":
            yield _without_keyword(unit, offset, name)
        if (head := _INITIALISED.match(unit.code, offset + len(name))) and not unit.path.endswith(".c"):
            closing = unit.closing(head.end() - 1)
            if (
                closing
                and unit.code.find(";", head.end(), closing) < 0
                and "#" not in unit.code_of((offset, closing))
            ):
                values = unit.split_at_commas(head.end(), closing)
                yield from _array(unit, name, values) if head[1] else _initialiser(unit, name, values)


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


def _array(unit: Unit, name: str, elements: list[Span]) -> Iterator[Outcome]:
    if len(elements) == 1 and _ZERO.fullmatch(unit.code_of(elements[0])):
        yield Edit(*elements[0], "")
    for start, end in elements:
        if unit.code[start] == "{":
            inner = unit.split_at_commas(start + 1, end - 1)
            if inner and unit.code[inner[0][0]] != "{" and _NUMBER.fullmatch(unit.code_of(inner[0])):
                yield from _initialiser(unit, name, inner)


def _initialiser(unit: Unit, name: str, values: list[Span]) -> Iterator[Outcome]:
    """In CUDA the elements that are left out are zeros. HIP repeats a single value, and refuses the rest."""
    size = int(name[-1])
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
    elif unit.has_device_code and _is_one_expression(last) and not last.startswith(_ADAPTER):
        # Only the compiler can tell an element from a whole vector.
        yield from (Edit(start, start, f"{_ADAPTER}<{name}>("), Edit(end, end, ")"), Need(RUNTIME_SHIM))


def _is_one_expression(text: str) -> bool:
    """A macro may hold several, and the other branch of an `#if` may close a bracket."""
    return not text.isupper() and not text.startswith("{") and text.count("(") == text.count(")")
