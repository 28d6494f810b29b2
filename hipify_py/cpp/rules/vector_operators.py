"""A project's operators on float2 and its kin. CUDA's vectors have none, and HIP's bring their own."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Span
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.fallbacks import prefer
from hipify_py.cpp.syntax.aliases import aliases
from hipify_py.cpp.syntax.functions import signature_end
from hipify_py.cpp.syntax.scopes import inner_scopes, specifiers_before
from hipify_py.cpp.unit import Unit

OPERATOR_CLASH = Code(
    "HP201",
    "vector-operator-clash",
    Severity.WARNING,
    "A project's operator on a vector type means something else than HIP's.",
    "HIP's `float2` and its kin have element-wise operators. The project's own are marked so that they win "
    "wherever their parameters match exactly. But HIP's also take any scalar and any other vector, so a use "
    "that CUDA resolved by converting an operand, or that cannot see the declaration, gets the element-wise "
    "meaning. Give the operation a name, or wrap the vector in a type of your own.",
)

_VECTOR = lazy_pattern(r"(?:u?(?:char|short|int|long|longlong)|float|double)[1-4]|cu(?:Float|Double)?Complex")
_NARROW_FLOAT = lazy_pattern(r"(?:__)?(?:half2?|nv_bfloat162?)")
_OPERATOR = lazy_pattern(
    r"operator\s*+(\+\+|--|(?:[-+*/%&|^]|<<|>>)=?|[=!<>]=|[<>~]|\w+(?:\s*##\s*=)?)\s*+\("
)
_ARITHMETIC = lazy_pattern(r"[-+*/]=?")
_CLASS_NAME = lazy_pattern(r"(?:struct\s|class\s|\}(?=\s*+\w++\s*+;))\s*+(\w++)")
_COMPONENT = lazy_pattern(r"\.\s*([xyzw])\b")
_COMPLEX_PRODUCT = lazy_pattern(r"\bcuC(?:mul|div)f?\b")
_NOT_TYPES = frozenset({"const", "volatile", "unsigned", "signed", "struct"})
_SCALARS = frozenset({"char", "short", "int", "long", "float", "double", "uint", "size_t"})
_INLINE = frozenset({"inline", "__inline__", "__forceinline__", "static"})


@rule({"operator"})
def vector_operators(unit: Unit) -> Iterator[Outcome]:
    vectors = _types(unit, _VECTOR)
    with_operators = vectors | _types(unit, _NARROW_FLOAT)
    if not with_operators and "__device__" not in unit.words:
        return
    inner = inner_scopes(unit)
    classes = {named[1] for named in _CLASS_NAME.finditer(unit.code)} | {""}
    for offset in unit.find("operator"):
        head = _OPERATOR.match(unit.code, offset)
        if not head or head[1] in ("new", "delete") or unit.token_before(offset) == "::":
            continue
        specifiers = specifiers_before(unit, offset)
        closing = unit.closing(head.end() - 1)
        end = signature_end(unit, closing) if closing else None
        if closing is None or end is None or (offset in inner and "friend" not in specifiers):
            continue
        body = (end, unit.closing(end) or end) if unit.code[end] == "{" else (end, end)
        operands = [_type_of(unit, parameter) for parameter in unit.split_at_commas(head.end(), closing)]
        if "template" in specifiers and not with_operators.issuperset(operands):
            continue
        if with_operators.intersection(operands):
            if all(operand in with_operators or operand in _SCALARS for operand in operands) or (
                _works_on_components(unit, specifiers, body)
            ):
                yield from prefer(unit, end)
        elif _works_on_components(unit, specifiers, body) and classes.isdisjoint(operands):
            # Perhaps an alias from another header, or a macro's parameter.
            yield from prefer(unit, end)
        if (
            _ARITHMETIC.fullmatch(head[1])
            and vectors.intersection(operands)
            and all(operand in vectors or operand in _SCALARS for operand in operands)
            and not _is_element_wise(unit.code_of(body))
        ):
            message = f"this operator{head[1]} is not element-wise, and HIP has one for these types that is"
            help = "Yours wins where the operand types match exactly; check the uses where they do not."
            yield Report(OPERATOR_CLASH, offset, message, help)


def _types(unit: Unit, pattern: re.Pattern[str]) -> set[str]:
    """The names of such types in the file, with its aliases for them."""
    found = {word for word in unit.words if pattern.fullmatch(word)}
    if not found:
        return found
    for alias, meaning in aliases(unit, unit.macros):
        if meaning in found:
            found.add(alias)
    return found


def _type_of(unit: Unit, parameter: Span) -> str:
    words = unit.words_in(parameter)
    if "*" in unit.code_of(parameter) or "<" in unit.code_of(parameter):
        return ""
    if "unsigned" in words:
        return "int"
    return next((word for word in words if word not in _NOT_TYPES), "")


def _works_on_components(unit: Unit, specifiers: list[str], body: Span) -> bool:
    is_inline_device_code = "__device__" in specifiers and not _INLINE.isdisjoint(specifiers)
    return (
        is_inline_device_code and "friend" not in specifiers and bool(_COMPONENT.search(unit.code_of(body)))
    )


def _is_element_wise(body: str) -> bool:
    if _COMPLEX_PRODUCT.search(body):
        return False
    parts = [set(_COMPONENT.findall(part)) for part in body.replace(";", ",").split(",")]
    return all(len(components) <= 1 for components in parts)
