"""Code that depends on how vectors are laid out. HIP aligns those of 32 bytes to 32, and CUDA to 16."""

import re
from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Declaration, Path
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.initialisers import is_field
from hipify_py.cpp.index.lookup import Place, place_at
from hipify_py.cpp.index.types import Type, members, number, types_named, types_of
from hipify_py.cpp.index.vectors import sees_cuda, vector_holders, vector_size
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

OTHER_LAYOUT = Code(
    "HP515",
    "record-laid-out-differently",
    Severity.WARNING,
    "A struct that holds a `double4`, or another vector of 32 bytes, may have other offsets or another size.",
    "CUDA aligns these vectors to 16 bytes and HIP to 32. That matters only if the struct's bytes go to a "
    "file, to another language or into a fixed size. If they do, make the member an array, or pad the struct "
    "so that the member's offset and the whole size are multiples of 32.",
)
FALSE_ASSERTION = Code(
    "HP208",
    "false-assertion-about-a-vector",
    Severity.WARNING,
    "A `static_assert` says something of a vector type that holds only in CUDA.",
    "HIP's vector types are neither trivial nor aggregates, though their bytes may be copied, and those of "
    "32 bytes are aligned to 32. Check whether the code needs what it asserts, then weaken the assertion.",
)

_CLAIM = re.compile(
    r"(?:\(|&&)\s*+(alignof\s*+\(\s*+(?P<aligned>\w++)\s*+\)\s*+==\s*+16"
    r"|std::is_(?:trivial|aggregate)(?:_v)?<\s*+(?P<plain>\w++)\s*+>(?:::value)?)(?=\s*+(?:[,)]|&&))"
)
_DEEPEST = 4
_WIDE = frozenset(
    f"{scalar}4{suffix}"
    for scalar in ("double", "long", "ulong", "longlong", "ulonglong")
    for suffix in ("", "_16a")
)
# The first word that a type has decides, so that `long int` is a long.
_BYTES = {"double": 8, "longlong": 8, "long": 8, "size_t": 8, "short": 2, "char": 1, "bool": 1}
_BYTES |= {"float": 4, "int": 4, "unsigned": 4} | {f"int{8 * size}_t": size for size in (1, 2, 4, 8)}


class _Layout(NamedTuple):
    """As CUDA has it. `size` is None where declarations do not tell."""

    size: int | None = None
    alignment: int = 1
    holds_wide: bool = False
    differs: bool = False


@Fact
def _sees_wide_vectors(project: "Project", path: str) -> bool:
    return any(not _WIDE.isdisjoint(project.unit(each).words) for each in project.visible(path))


@rule({"struct", "class"})
def records_with_wide_vectors(unit: Unit) -> Iterator[Outcome]:
    if not _sees_wide_vectors(unit) or not sees_cuda(unit):
        return
    checked = set()
    for offset, word in unit.find_all({*vector_holders(unit), *(_WIDE & unit.words)}):
        site = unit.document.site_at(unit.skip_space(offset + len(word)))
        field = site.declaration if site else None
        if field and is_field(field) and field.scope not in checked and _field_layout(unit, field).holds_wide:
            checked.add(field.scope)
            if _record_layout(unit, field.scope).differs:
                message = f"HIP aligns {field.name} to 32 bytes, not 16, which changes the struct's layout"
                yield Report(
                    OTHER_LAYOUT, offset, message, "Check that no file or other language depends on it."
                )


@rule({"alignof", "is_trivial", "is_trivial_v", "is_aggregate", "is_aggregate_v"})
def assertions_about_vectors(unit: Unit) -> Iterator[Outcome]:
    for claim in _claims(unit):
        types = types_named(unit, claim["aligned"] or claim["plain"], place_at(unit, claim.start(1)))
        if claim["plain"] and all(vector_size(each) and not each.shape for each in types):
            message = f"this fails on HIP, where {claim['plain']} is a class with constructors"
            yield Report(FALSE_ASSERTION, claim.start(1), message, "Test std::is_trivially_copyable instead.")
        elif claim["aligned"] and all(each.name in _WIDE and each == Type(each.name) for each in types):
            message = f"this fails on HIP, which aligns {claim['aligned']} to 32 bytes"
            yield Report(FALSE_ASSERTION, claim.start(1), message, "Test for at least 16, if that will do.")


def _claims(unit: Unit) -> Iterator[re.Match[str]]:
    """Those that an assertion cannot do without: its whole condition, or one side of an outermost `&&`."""
    for assertion in unit.calls({"static_assert"}):
        for claim in _CLAIM.finditer(unit.code, assertion.opening, assertion.closing + 1):
            before = unit.code_of((assertion.opening + 1, claim.start(1)))
            whole = unit.code_of((assertion.opening, assertion.closing))
            is_needed = before.count("(") == before.count(")") and "||" not in whole and "?" not in whole
            if is_needed and sees_cuda(unit):
                yield claim


def _field_layout(unit: Unit, field: Declaration, depth: int = 0) -> _Layout:
    """Where branches of an `#if` give the type two meanings, one that holds a wide vector counts."""
    layouts = [_type_layout(unit, each, field.scope, depth) for each in types_of(unit, field, Place())]
    return max(layouts, key=lambda each: each.holds_wide)


def _type_layout(unit: Unit, found: Type, scope: Path, depth: int) -> _Layout:
    if found.shape and not found.shape[0].startswith("["):
        return _Layout(8, 8)
    if found.shape:
        element = _type_layout(unit, found._replace(shape=found.shape[1:]), scope, depth)
        factors = [element.size, number(unit, found.shape[0][1:-1], Place(scope))]
        return element._replace(size=None if None in factors else prod(filter(None, factors)))
    if found.class_scope and not vector_size(found):
        return _record_layout(unit, found.class_scope, depth + 1) if depth < _DEEPEST else _Layout()
    if found.name in _WIDE:
        return _Layout(32, 16, holds_wide=True)
    count = vector_size(found)
    words = {word.removeprefix("u") for word in (found.name[:-1] if count else found.name).split()}
    size = next((size for word, size in _BYTES.items() if word.removeprefix("u") in words), None)
    if size is None:
        return _Layout()
    return _Layout(size * (count or 1), size * count if count in (2, 4) else size)


def _record_layout(unit: Unit, scope: Path, depth: int = 0) -> _Layout:
    bodies = members(unit, "::".join(scope))
    fields = [_field_layout(unit, each, depth) for body in bodies[:1] for each in body if is_field(each)]
    if not fields:
        return _Layout()
    alignment, holds_wide = max(each.alignment for each in fields), any(each.holds_wide for each in fields)
    if any(each.size is None for each in fields):
        return _Layout(
            None, alignment, holds_wide, holds_wide and not all(each.holds_wide for each in fields)
        )
    is_union = any(each.name == "union" for each in bodies[0])
    size, moves = 0, False
    for each in fields:
        start = 0 if is_union else _rounded_up(size, each.alignment)
        moves |= each.holds_wide and start % 32 != 0
        size = max(size, start + (each.size or 0))
    size = _rounded_up(size, alignment)
    return _Layout(size, alignment, holds_wide, moves or (holds_wide and size % 32 != 0))


def _rounded_up(value: int, step: int) -> int:
    return value + -value % step
