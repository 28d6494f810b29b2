"""Kernel launches keep their chevrons, which clang wants without spaces or bare braces."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions
from hipify_py.cpp.index.functions import DEVICE, GLOBAL, qualifier_macros, runs_only_on_gpu
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

DYNAMIC_PARALLELISM = Code(
    "HP501",
    "dynamic-parallelism",
    Severity.ERROR,
    "Device code launches a kernel.",
    "HIP has no dynamic parallelism. Have the parent kernel write the work to a queue and launch it from the "
    "host, or call the child's body as a `__device__` function.",
)

_BODY_OR_END = re.compile(r"[{;]")


@rule()
def launches(unit: Unit) -> Iterator[Outcome]:
    for opening, closing, configuration in unit.document.launches:
        yield from (_closed_up(unit, start, end) for start, end in (opening, closing) if end - start > 3)
        yield from (Edit(start, start, "dim3") for start, _ in configuration[:2] if unit.code[start] == "{")
    if unit.document.launches:
        yield from _from_device_code(unit, [launch.start for launch in unit.document.launches])


def _closed_up(unit: Unit, start: int, end: int) -> Edit:
    between = "".join(unit.text[at] for at in range(start, end) if unit.code[at].isspace())
    comments = between if "/" in between else ""
    return Edit(start, end, unit.code[start] * 3 + comments)


def _from_device_code(unit: Unit, starts: list[int]) -> Iterator[Report]:
    # Only a launch in the first block after a qualifier is worth parsing.
    qualifiers = unit.find_all((GLOBAL, DEVICE, *(name for name, _ in qualifier_macros(unit))))
    blocks, passed = [], 0
    for offset, _ in qualifiers:
        if offset < passed:
            continue
        if (stop := _BODY_OR_END.search(unit.code, offset)) is None:
            break
        passed = (unit.closing(stop.start()) or len(unit.code)) if stop[0] == "{" else stop.end()
        blocks.append((stop.start(), passed))
    suspects = Regions(blocks)
    for start in starts:
        if start in suspects and runs_only_on_gpu(unit, start):
            help = "Launch it from the host, or call its body as a __device__ function."
            yield Report(DYNAMIC_PARALLELISM, start, "HIP cannot launch a kernel from device code", help)
