"""Records whose layout changes because HIP aligns the 32-byte vectors to 32 bytes, where CUDA takes 16."""

from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Declaration, Level, Path, Sort
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import Place
from hipify_py.cpp.index.types import Type, members, number, types_of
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
        if (
            field
            and _is_field(field)
            and field.scope not in checked
            and _field_layout(unit, field).holds_wide
        ):
            checked.add(field.scope)
            if _record_layout(unit, field.scope).differs:
                message = f"HIP aligns {field.name} to 32 bytes, not 16, which changes the struct's layout"
                yield Report(
                    OTHER_LAYOUT, offset, message, "Check that no file or other language depends on it."
                )


def _is_field(declaration: Declaration) -> bool:
    is_data = declaration.level is Level.MEMBER and declaration.sort is Sort.VARIABLE
    return is_data and "static" not in declaration.specifiers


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
    fields = [_field_layout(unit, each, depth) for body in bodies[:1] for each in body if _is_field(each)]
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
