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
_OPENING = re.compile(r"<(\s*+)<(\s*+)<(?![<=])")
_CLOSING_OR_BRACKET = re.compile(r">(\s*+)>(\s*+)>(?=\s*+(?:\(|[\r\n]|\w|\Z))|[(\[{;}]|<\s*+<\s*+<")


@rule()
def launches(unit: Unit) -> Iterator[Outcome]:
    starts = []
    for opening in _OPENING.finditer(unit.code):
        if unit.token_before(opening.start()) != "operator" and (closing := _closing(unit, opening.end())):
            starts.append(opening.start())
            yield from (_closed_up(unit, chevrons) for chevrons in (opening, closing) if len(chevrons[0]) > 3)
            if unit.code.find("{", opening.end(), closing.start()) >= 0:
                extents = unit.split_at_commas(opening.end(), closing.start())[:2]
                yield from (Edit(start, start, "dim3") for start, _ in extents if unit.code[start] == "{")
    if starts:
        yield from _from_device_code(unit, starts)


def _closing(unit: Unit, offset: int) -> re.Match[str] | None:
    while (found := _CLOSING_OR_BRACKET.search(unit.code, offset)) and found[0] in "([{":
        offset = unit.closing(found.start()) or len(unit.code)
        offset += 1
    return found if found and found[0][0] == ">" else None


def _closed_up(unit: Unit, chevrons: re.Match[str]) -> Edit:
    between = "".join(unit.text[slice(*chevrons.span(gap))] for gap in (1, 2))
    comments = between if "/" in between else ""
    return Edit(*chevrons.span(), chevrons[0][0] * 3 + comments)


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
