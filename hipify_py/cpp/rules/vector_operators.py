"""A project's operators on vectors such as float2. CUDA's vectors have none, and HIP's bring their own."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Site, Sort
from hipify_py.cpp.index.functions import DEVICE, body_of, spaces_in
from hipify_py.cpp.index.lookup import place_at
from hipify_py.cpp.index.types import SCALARS, Type, types_named
from hipify_py.cpp.index.vectors import NARROW_FLOATS, SIZES, sees_cuda, vector_holders, vector_size
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.fallbacks import is_free_function, prefer
from hipify_py.cpp.unit import Unit

OPERATOR_CLASH = Code(
    "HP201",
    "vector-operator-clash",
    Severity.WARNING,
    "A project's operator on a vector type means something other than HIP's.",
    "HIP's vector types have element-wise operators. The project's own are marked so that they win "
    "wherever their parameters match exactly. But HIP's also take any scalar and any other vector, so a use "
    "that CUDA resolved by converting an operand, or that cannot see the declaration, gets the element-wise "
    "meaning. Give the operation a name, or wrap the vector in a type of your own. They also apply to "
    "a class that derives from a vector, where CUDA may have converted it to a number.",
)

_NOT_ARITHMETIC = ("(", "[", "new", "delete", "->", '"')
_ARITHMETIC = re.compile(r"operator\s*[-+*/]=?")
_COMPONENT = re.compile(r"\.\s*([xyzw])\b")
_COMPLEX_PRODUCT = re.compile(r"\bcuC(?:mul|div)f?\b")
_VECTOR_AS_BASE = re.compile(r":\s*+(?:public\s++)?(\w++)\s*+\{")
_INLINE = frozenset({"inline", "__inline__", "__forceinline__", "static"})


@rule({"operator"})
def vector_operators(unit: Unit) -> Iterator[Outcome]:
    if not unit.has_device_code and NARROW_FLOATS.isdisjoint(unit.words) and not vector_holders(unit):
        return
    for offset in unit.find("operator"):
        is_wanted = not unit.followed_by(offset + len("operator"), _NOT_ARITHMETIC)
        site = unit.document.site_at(offset) if is_wanted else None
        if site and site.declaration.sort is Sort.FUNCTION and is_free_function(unit, site):
            yield from _operator(unit, site)


@rule({"operator"})
def convertible_descendants(unit: Unit) -> Iterator[Outcome]:
    """Where CUDA converts such an object to a number, HIP finds its operators for the base class."""
    for base in _VECTOR_AS_BASE.finditer(unit.code) if not unit.words.isdisjoint(SIZES) else ():
        body = base.end(), unit.closing(base.end() - 1) or base.end()
        targets = (unit.word_at(unit.skip_space(at + len("operator"))) for at in unit.find("operator", *body))
        if base[1] in SIZES and not SCALARS.isdisjoint(targets) and sees_cuda(unit):
            message = f"this class converts to a number, and HIP's operators for {base[1]} win over that"
            yield Report(
                OPERATOR_CLASH, base.start(1), message, "Make the vector a member instead of a base."
            )


def _operator(unit: Unit, site: Site) -> Iterator[Outcome]:
    declaration, place = site.declaration, place_at(unit, site.offset)
    operands = [
        types_named(unit, each.rstrip("&"), place) if "*" not in each else [Type("", ("*",))]
        for each in declaration.parameters or ()
    ]
    kinds = [{_kind(each) for each in alternatives} for alternatives in operands]
    has_hips_type = any(each & {"vector", "narrow"} for each in kinds)
    has_only_built_ins = all(each <= {"vector", "narrow", "scalar"} for each in kinds)
    body = body_of(site)
    code = unit.code_of(body.span) if body else ""
    if "template" in declaration.specifiers and not all(each <= {"vector", "narrow"} for each in kinds):
        return
    if has_hips_type and has_only_built_ins:
        yield from prefer(unit, site)
    elif _works_on_components(unit, site, code) and (
        has_hips_type or not any("own" in each for each in kinds)
    ):
        # Perhaps an alias from a header outside the tree, or a macro's parameter.
        yield from prefer(unit, site)
    is_written_out = unit.code.startswith(declaration.name, site.offset) or "operator " in declaration.name
    is_arithmetic = is_written_out and _ARITHMETIC.fullmatch(declaration.name)
    if (
        is_arithmetic
        and has_only_built_ins
        and any("vector" in each for each in kinds)
        and not _is_element_wise(code)
    ):
        message = f"this {declaration.name} is not element-wise, and HIP has one for these types that is"
        help = "Yours wins where the operand types match exactly; check the uses where they do not."
        yield Report(OPERATOR_CLASH, site.offset, message, help)


def _kind(operand: Type) -> str:
    if operand.shape:
        return "other"
    if vector_size(operand):
        return "vector"
    if operand.declaration:
        return "own" if operand.declaration.sort in (Sort.CLASS, Sort.ENUM) else "other"
    return "narrow" if operand.name in NARROW_FLOATS else "scalar" if operand.is_scalar else "other"


def _works_on_components(unit: Unit, site: Site, body: str) -> bool:
    specifiers = site.declaration.specifiers
    is_inline_device_code = DEVICE in spaces_in(unit, specifiers) and not _INLINE.isdisjoint(specifiers)
    return is_inline_device_code and "friend" not in specifiers and bool(_COMPONENT.search(body))


def _is_element_wise(body: str) -> bool:
    if _COMPLEX_PRODUCT.search(body):
        return False
    parts = [set(_COMPONENT.findall(part)) for part in body.replace(";", ",").split(",")]
    return all(len(components) <= 1 for components in parts)
