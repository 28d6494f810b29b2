"""Atomics that the bus to the host does not carry, on pinned memory that a launch hands to a kernel."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

ON_HOST_MEMORY = Code(
    "HP524",
    "atomic-on-host-memory",
    Severity.WARNING,
    "A kernel uses an atomic on pinned host memory that PCIe cannot carry.",
    "PCIe has only addition, exchange and compare-and-swap. An AMD GPU may lose any other atomic on the "
    "host's memory, unless it is the `_system` form, which is built from compare-and-swap. This is found "
    "only where the allocation, the launch and the kernel are in one file.",
)

_PINNING = ("cudaHostAlloc", "cudaMallocHost", "cudaHostGetDevicePointer")
_NOT_CARRIED = tuple(f"atomic{name}" for name in ("Min", "Max", "And", "Or", "Xor", "Inc", "Dec"))
_KERNEL = re.compile(r"\b(\w++)\s*+(?:<[^<>;]*+>\s*+)?\Z")
_LONGEST_KERNEL_NAME = 200
# The variable that an address starts from, as in `(int *)&totals->least + 1`.
_BASE = re.compile(r"(?:\s|[&(]|\w++<[^<>]*+>|(?<=\()[\w\s]++\*[\s*]*+\))*+(\w++)")


@rule(_PINNING)
def atomics_on_pinned_memory(unit: Unit) -> Iterator[Outcome]:
    if unit.words.isdisjoint(_NOT_CARRIED):
        return
    pinned = {_base(unit, call.arguments[0]) for call in unit.calls(_PINNING) if call.arguments} - {""}
    passed: dict[str, set[int]] = {}
    for launch in unit.document.launches:
        name = _KERNEL.search(unit.code, max(launch.start - _LONGEST_KERNEL_NAME, 0), launch.start)
        if name and (call := unit.call_at(launch.closing[1], "")):
            places = {place for place, span in enumerate(call.arguments) if _base(unit, span) in pinned}
            passed.setdefault(name[1], set()).update(places)
    for kernel in unit.calls(passed):
        if unit.followed_by(kernel.closing + 1, "{"):
            parameters = (span for place, span in enumerate(kernel.arguments) if place in passed[kernel.name])
            names = {name for span in parameters for name in unit.words_in(span)[-1:]}
            yield from _atomics_on(unit, names, unit.skip_space(kernel.closing + 1))


def _atomics_on(unit: Unit, pointers: set[str], body: int) -> Iterator[Report]:
    end = unit.closing(body) or body
    for name in _NOT_CARRIED:
        for call in filter(None, (unit.call_at(offset, name) for offset in unit.find(name, body, end))):
            if call.arguments and _base(unit, call.arguments[0]) in pointers:
                message = f"{name} is given pinned host memory, where an AMD GPU may lose it"
                help = f"Call {name}_system, or keep the value in device memory."
                yield Report(ON_HOST_MEMORY, call.start, message, help)


def _base(unit: Unit, address: Span) -> str:
    found = _BASE.match(unit.code, *address)
    return found[1] if found else ""
