"""CUDA's API in a `.hip` file of the source, which is taken to be HIP already and is copied as it is."""

from collections.abc import Iterator

from hipify_py.catalogue import Kind
from hipify_py.core.findings import Report
from hipify_py.core.stray_cuda import NOT_TRANSLATED
from hipify_py.cpp.index.builds import NEWEST_RCCL, amd_builds
from hipify_py.cpp.index.conditions import is_reached
from hipify_py.cpp.index.lookup import Owner, macros_named, meaning
from hipify_py.cpp.unit import Unit

_HELP = "Give the file the ending .cu to have it translated, or write HIP's name."


def leftovers(unit: Unit) -> Iterator[Report]:
    """The first of CUDA's functions that hipcc would meet, unless the project gives it a meaning."""
    entries = filter(None, map(unit.catalogue.name, unit.catalogued_words))
    lacking = [entry.name for entry in entries if entry.name.startswith("cu") and entry.kind is not Kind.SAME]
    for call in unit.calls(lacking):
        is_own = macros_named(unit, call.name) or meaning(unit, call.start, call.name).owner is not Owner.CUDA
        if not is_own and is_reached(unit, call.start, amd_builds(NEWEST_RCCL)):
            message = f"this file is copied as it is, and HIP has no {call.name}"
            yield Report(NOT_TRANSLATED, call.start, message, _HELP)
            return
