"""Overloads for the driver's and the runtime's error types, which are one type in HIP."""

from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.fallbacks import prefer
from hipify_py.cpp.syntax.functions import declaration_end
from hipify_py.cpp.syntax.source import Call
from hipify_py.cpp.unit import Unit

MERGED_OVERLOADS = Code(
    "HP202",
    "merged-overloads",
    Severity.NOTE,
    "A function is overloaded for `CUresult` and `cudaError_t`, and HIP has one type for both.",
    "The overload for `cudaError_t` now serves both kinds of call. That is right for the usual error "
    "checks; if the two must differ, give them different names.",
)

_DRIVER = "CUresult"
_RUNTIME = ("cudaError_t", "cudaError")


@rule({_DRIVER})
def merged_types(unit: Unit) -> Iterator[Outcome]:
    if unit.words.isdisjoint(_RUNTIME):
        return
    for_driver = {(call.name, len(call.arguments)): call for call, _ in _taking(unit, (_DRIVER,))}
    for call, end in _taking(unit, _RUNTIME):
        if twin := for_driver.get((call.name, len(call.arguments))):
            yield from prefer(unit, end)
            message = f"CUresult and cudaError_t are one type in HIP, so the other {call.name} serves both"
            yield Report(MERGED_OVERLOADS, twin.start, message)


def _taking(unit: Unit, types: tuple[str, ...]) -> Iterator[tuple[Call, int]]:
    """The functions whose first parameter has one of `types`, with the ends of their signatures."""
    for offset, _ in unit.find_all(types):
        if unit.token_before(offset) == "const":
            offset = unit.skip_space_back(offset) - len("const")
        opening = unit.skip_space_back(offset) - 1
        if unit.code[opening] == "(" and (name := unit.token_before(opening)).isidentifier():
            call = unit.call_at(unit.skip_space_back(opening) - len(name), name)
            if call and (end := declaration_end(unit, call)):
                yield call, end
