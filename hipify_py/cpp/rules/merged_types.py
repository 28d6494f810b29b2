"""Overloads for the driver's and the runtime's error types, which are one type in HIP."""

from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Declaration, Site, Sort
from hipify_py.cpp.declarations.reading import PARAMETERS, declared_name
from hipify_py.cpp.index.lookup import candidates
from hipify_py.cpp.index.own_names import own_names
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.fallbacks import prefer
from hipify_py.cpp.unit import Unit

MERGED_OVERLOADS = Code(
    "HP202",
    "merged-overloads",
    Severity.NOTE,
    "A function is overloaded for `CUresult` and `cudaError_t`, and HIP has one type for both.",
    "The overload for `cudaError_t` now serves both kinds of call. That is right for the usual error "
    "checks; if the two must differ, give them different names.",
)

_DRIVER = ("CUresult",)
_RUNTIME = ("cudaError_t", "cudaError")


@rule((*_DRIVER, *_RUNTIME))
def merged_types(unit: Unit) -> Iterator[Outcome]:
    for site in _taking(unit, _RUNTIME):
        if _has_overload(unit, site.declaration, _DRIVER):
            yield from prefer(unit, site)
    for site in _taking(unit, _DRIVER):
        if _has_overload(unit, site.declaration, _RUNTIME):
            name = site.declaration.name
            message = f"CUresult and cudaError_t are one type in HIP, so the other {name} serves both"
            yield Report(MERGED_OVERLOADS, site.offset, message)


def _taking(unit: Unit, types: tuple[str, ...]) -> Iterator[Site]:
    """The functions whose first parameter has one of `types`."""
    for offset, _ in unit.find_all(types):
        node = unit.document.syntax.node_at(offset) if unit.token_before(offset) in ("(", "const") else None
        parameter = node and node.parent
        signature = (
            parameter and parameter.type in PARAMETERS and parameter.parent and parameter.parent.parent
        )
        name = signature and declared_name(signature)
        site = name and unit.document.site_at(name.start)
        if site and site.declaration.sort is Sort.FUNCTION and _first_type(site.declaration) in types:
            yield site


def _has_overload(unit: Unit, function: Declaration, types: tuple[str, ...]) -> bool:
    return not dict(own_names(unit)).get(_DRIVER[0]) and any(
        _first_type(other) in types
        and other.scope == function.scope
        and len(other.parameters or ()) == len(function.parameters or ())
        for other in candidates(unit, function.name)
    )


def _first_type(function: Declaration) -> str:
    return function.parameters[0].removeprefix("const ").rstrip("&") if function.parameters else ""
