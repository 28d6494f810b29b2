"""Structs and enums whose HIP equivalents have other fields or other numbers."""

import re
from collections.abc import Iterator

from hipify_py.catalogue import Entry
from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.initialisers import elements, initialised_types
from hipify_py.cpp.index.types import expression_types
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

MISSING_FIELD = Code(
    "HP150",
    "missing-field",
    Severity.ERROR,
    "HIP's equivalent of a struct lacks a field that the code uses.",
    "Fields are followed through the project's variables, parameters and members. Put the use "
    "behind `#ifndef __HIP_PLATFORM_AMD__`.",
)
RENUMBERED = Code(
    "HP151",
    "renumbered-enum",
    Severity.WARNING,
    "A plain number stands for a value of an enum that HIP numbers differently.",
    "`CUBLAS_OP_T` is 1, but `HIPBLAS_OP_T` is 112. A cast is right if the number came from an enumerator, "
    "and wrong if it came from a file, a flag or another language. Choose among the enumerators by name.",
)

# Results are only compared and printed, and the adapters ignore the algorithm.
_HARMLESS_ENUM = re.compile(r"Status|Result|GemmAlgo")
_HAS_AN_EFFECT = re.compile(r"\b(?!sizeof|dim3)\w+\s*\(|\+\+|--|=|\n")


@rule()
def api_types(unit: Unit) -> Iterator[Outcome]:
    for entry in filter(None, map(unit.catalogue.name, unit.catalogued_words)):
        if lacks := entry.fact("lacks"):
            yield from _missing_fields(unit, entry, lacks.split(","))
        if order := entry.fact("order"):
            yield from _name_initialisers(unit, entry, order.split(","))
        if entry.fact("renumbered") is not None and not _HARMLESS_ENUM.search(entry.name):
            yield from _casts(unit, entry)


def _missing_fields(unit: Unit, entry: Entry, fields: list[str]) -> Iterator[Report]:
    for offset, field in unit.find_all(fields):
        node = unit.document.syntax.node_at(offset) if unit.token_before(offset) in (".", "->") else None
        owner = node and node.parent and node.parent.field("argument")
        if owner and any(
            each.name == entry.name and not each.declaration for each in expression_types(unit, owner)
        ):
            advice = "Put this use behind `#ifndef __HIP_PLATFORM_AMD__`."
            yield Report(MISSING_FIELD, offset, f"{entry.target} has no field {field}", advice)


def _name_initialisers(unit: Unit, entry: Entry, fields: list[str]) -> Iterator[Edit]:
    """`{pointer, pitch}` becomes `{.dst = pointer, .pitch = pitch}`: HIP orders the fields otherwise."""
    for braces in {each for offset in unit.find(entry.name) for each in _braces_after(unit, offset)}:
        types = initialised_types(unit, braces)
        if not types or any(each.name != entry.name or each.shape or each.declaration for each in types):
            continue
        items = elements(unit, braces.span)
        # One item is a zero for the whole struct, or another struct to copy.
        if len(items) > 1 and not any(unit.code[start] == "." for start, _ in items):
            yield from _named(unit, items, fields)


def _named(unit: Unit, items: list[Span], fields: list[str]) -> Iterator[Edit]:
    """g++ wants the names in HIP's order, which is the alphabet's. clang takes any."""
    values = [unit.text[start:end] for start, end in items]
    is_plain = all(
        _stays_as_written(unit, item) and not _HAS_AN_EFFECT.search(value)
        for item, value in zip(items, values, strict=True)
    )
    if (
        not unit.path.endswith((".cc", ".cpp", ".cxx", ".h", ".hpp"))
        or not is_plain
        or len(items) > len(fields)
    ):
        yield from (
            Edit(start, start, f".{field} = ") for (start, _), field in zip(items, fields, strict=False)
        )
    else:
        pairs = sorted(zip(fields, values, strict=False))
        yield from (
            Edit(*item, f".{field} = {value}", covers=True)
            for item, (field, value) in zip(items, pairs, strict=True)
        )


def _stays_as_written(unit: Unit, value: Span) -> bool:
    return all(
        entry.target == entry.name for entry in filter(None, map(unit.catalogue.name, unit.words_in(value)))
    )


def _braces_after(unit: Unit, offset: int) -> Iterator[Node]:
    """The blocks in the rest of a statement."""
    end = unit.code.find(";", offset)
    syntax = unit.document.syntax
    for block in syntax.block_at(offset).children_within(offset, end if end >= 0 else len(unit.code)):
        unit.spend(offset, steps=5)
        if braces := syntax.node_at(block.start - 1):
            yield braces


def _casts(unit: Unit, entry: Entry) -> Iterator[Report]:
    for offset in unit.find(entry.name):
        is_bracketed = unit.followed_by(offset + len(entry.name), (")", ">"))
        node = unit.document.syntax.node_at(offset) if is_bracketed else None
        value = node and _cast_value(node)
        if value and unit.catalogued_words.isdisjoint(unit.words_in(value.span)):
            message = f"{entry.target} is not numbered as {entry.name} is"
            yield Report(RENUMBERED, offset, message, "Choose among the enumerators by name.")


def _cast_value(kind: Node) -> Node | None:
    """`x` of `(Kind)x`, of `static_cast<Kind>(x)`, and of `(Kind)(x)`, which reads as a call."""
    for outer in kind.ancestors():
        if outer.type == "cast_expression":
            return outer.field("value")
        if outer.type == "call_expression":
            is_cast = outer.text.replace(" ", "").startswith((f"static_cast<{kind.text}>", f"({kind.text})"))
            return outer.field("arguments") if is_cast else None
        if outer.type not in (
            "type_descriptor",
            "template_argument_list",
            "template_function",
            "parenthesized_expression",
        ):
            return None
    return None
