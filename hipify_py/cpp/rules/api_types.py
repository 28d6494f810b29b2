"""Structs and enums whose HIP twins have other fields or other numbers."""

import re
from collections.abc import Iterator

from hipify_py.catalogue import Entry
from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

MISSING_FIELD = Code(
    "HP150",
    "missing-field",
    Severity.ERROR,
    "HIP's twin of a struct lacks a field that the code uses.",
    "Fields are followed through the variables and parameters that the same file declares. Put the use "
    "behind `#ifndef __HIP_PLATFORM_AMD__`.",
)
RENUMBERED = Code(
    "HP151",
    "renumbered-enum",
    Severity.WARNING,
    "A number is cast to an enum that HIP numbers differently.",
    "`CUBLAS_OP_T` is 1, but `HIPBLAS_OP_T` is 112. The cast is right if the number came from an enumerator, "
    "and wrong if it came from a file, a flag or another language. Choose among the enumerators by name.",
)

_DECLARATOR = lazy_pattern(r"(?:[\s*&]|const\b)*+(\w+)\s*+(?:\[[^\]]*\]\s*+)?+")
_FIELD = lazy_pattern(r"\s*+(?:\[[^\]]*\]\s*+)?+(?:\.|->)\s*+(\w+)")
_BRACE = lazy_pattern(r"[\s=)]*+\{")
# Results are only compared and printed, and the adapters ignore the algorithm.
_HARMLESS_ENUM = lazy_pattern(r"Status|Result|GemmAlgo")


@rule()
def api_types(unit: Unit) -> Iterator[Outcome]:
    for entry in filter(None, map(unit.catalogue.name, sorted(unit.uses))):
        if lacks := entry.fact("lacks"):
            yield from _missing_fields(unit, entry, unit.words.intersection(lacks.split(",")))
        if order := entry.fact("order"):
            yield from _name_initialisers(unit, entry, order.split(","))
        if entry.fact("renumbered") is not None and not _HARMLESS_ENUM.search(entry.name):
            yield from _casts(unit, entry)


def _missing_fields(unit: Unit, entry: Entry, fields: frozenset[str]) -> Iterator[Report]:
    if not fields:
        return
    declarators = (_DECLARATOR.match(unit.code, at + len(entry.name)) for at in unit.find(entry.name))
    for offset, variable in unit.find_all({declarator[1] for declarator in declarators if declarator}):
        field = _FIELD.match(unit.code, offset + len(variable))
        if field and field[1] in fields:
            advice = "Put this use behind `#ifndef __HIP_PLATFORM_AMD__`."
            yield Report(MISSING_FIELD, field.start(1), f"{entry.target} has no field {field[1]}", advice)


def _name_initialisers(unit: Unit, entry: Entry, fields: list[str]) -> Iterator[Edit]:
    """`{pointer, pitch}` becomes `{.dst = pointer, .pitch = pitch}`: HIP orders the fields otherwise."""
    for offset in unit.find(entry.name):
        end = offset + len(entry.name)
        declarator = _DECLARATOR.match(unit.code, end)
        if declarator and re.search(r"[*\[]", declarator[0]):
            continue  # The braces hold pointers, or whole structs.
        brace = _BRACE.match(unit.code, declarator.end() if declarator else end)
        if not brace or not _opens_initialiser(unit, offset, brace[0]):
            continue
        items = unit.split_at_commas(brace.end(), unit.closing(brace.end() - 1) or brace.end())
        texts = [unit.code_of(item) for item in items]
        # One item is a zero for the whole struct, or another struct to copy.
        if len(items) > 1 and not any(text.startswith((".", "#")) for text in texts):
            for (start, _), field in zip(items, fields, strict=False):
                yield Edit(start, start, f".{field} = ")


def _opens_initialiser(unit: Unit, type_offset: int, lead: str) -> bool:
    """Tells `Type name = {`, `Type{` and `(Type){` from a function's body or the type's own definition."""
    before = unit.token_before(type_offset)
    if ")" in lead:
        opening = unit.skip_space_back(type_offset) - 1
        return before == "(" and unit.token_before(opening) in ("=", "&", "(", ",", "return")
    return "=" in lead or before not in ("struct", "->", ":", "public")


def _casts(unit: Unit, entry: Entry) -> Iterator[Report]:
    for offset in unit.find(entry.name):
        after, before = unit.skip_space(offset + len(entry.name)), unit.token_before(offset)
        outer = unit.token_before(unit.skip_space_back(offset) - 1)
        if before == "(" and unit.code.startswith(")", after):
            is_cast = not outer.isidentifier() or outer == "return"
        else:
            is_cast = before == "<" and outer == "static_cast"
        operand = unit.skip_space(after + 1)
        if is_cast and re.match(r"[\w(]", unit.code[operand : operand + 1]):
            end = unit.closing(operand) if unit.code[operand] == "(" else operand + len(unit.word_at(operand))
            if unit.catalogued_words.isdisjoint(unit.words_in((operand, end or operand))):
                message = f"{entry.target} is not numbered as {entry.name} is"
                yield Report(RENUMBERED, offset, message, "Choose among the enumerators by name.")
