"""Parts of CUDA's API that a project declares by hand, to do without the headers."""

from collections.abc import Iterator

from hipify_py.catalogue import Entry, Kind
from hipify_py.core.edits import Edit
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.expressions import integer
from hipify_py.cpp.syntax.functions import declaration_end
from hipify_py.cpp.unit import Unit

NO_SYMBOL = Code(
    "HP105",
    "hand-declared-adapter",
    Severity.ERROR,
    "A function that the project declares by hand exists on HIP only as an adapter.",
    "HIP's library has no symbol with this function's parameters and meaning, so the declaration would not "
    "link. Include the CUDA header instead of declaring the function.",
)

_NUMBER = lazy_pattern(r"[ \t]*+(=?)[ \t]*+\(?[ \t]*+(-?\d\w*+)[ \t]*+\)?[ \t]*+(?=[,;}\r\n]|\Z)")


@rule()
def hand_declarations(unit: Unit) -> Iterator[Outcome]:
    for entry in filter(None, map(unit.catalogue.name, unit.uses)):
        if value := entry.fact("value"):
            yield from _constants(unit, entry, value)
        elif entry.kind is Kind.ADAPT and entry.target.startswith("hipify") and entry.target[6] != "_":
            yield from _prototypes(unit, entry)


def _constants(unit: Unit, entry: Entry, value: str) -> Iterator[Edit]:
    """A copy of CUDA's number for a constant has to become HIP's number."""
    for offset in unit.find(entry.name):
        number = _NUMBER.match(unit.code, offset + len(entry.name))
        if number and integer(number[2]) is not None and (number[1] or unit.token_before(offset) == "define"):
            yield Edit(*number.span(2), value)


def _prototypes(unit: Unit, entry: Entry) -> Iterator[Outcome]:
    for offset in unit.find(entry.name):
        before = unit.token_before(offset)
        call = unit.call_at(offset, entry.name) if before.isidentifier() or before == "*" else None
        end = declaration_end(unit, call) if call else None
        if end is None or unit.code[end] != ";":
            continue
        twin = entry.fact("twin")
        if _sees_headers(unit):
            # The adapter is declared already, so the redundant declaration only has to be harmless.
            yield Edit(offset, offset + len(entry.name), f"{entry.target}_as_declared", covers=True)
        elif twin:
            # Callers in every file say the adapter's name; this binds it to HIP's own symbol.
            unit.declared_by_hand.add(entry.name)
            yield Edit(end, end, f' __asm__("{twin}")')
        else:
            message = f"{entry.name} is declared by hand, and HIP's library has no such function"
            yield Report(NO_SYMBOL, offset, message, "Include the CUDA header instead.")


def _sees_headers(unit: Unit) -> bool:
    return kind_of(unit.path, unit.settings) is FileKind.CUDA or any(
        unit.catalogue.header(include.path) for include in unit.includes
    )
