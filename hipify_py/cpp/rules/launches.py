"""Kernel launches keep their chevrons, which clang wants without spaces or bare braces."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.functions import body_after
from hipify_py.cpp.syntax.scopes import specifiers_before
from hipify_py.cpp.unit import Unit

DYNAMIC_PARALLELISM = Code(
    "HP501",
    "dynamic-parallelism",
    Severity.ERROR,
    "Device code launches a kernel.",
    "HIP has no dynamic parallelism. Have the parent kernel write the work to a queue and launch it from the "
    "host, or call the child's body as a `__device__` function.",
)

_OPENING = lazy_pattern(r"<(\s*+)<(\s*+)<(?![<=])")
_CLOSING_OR_BRACKET = lazy_pattern(r">(\s*+)>(\s*+)>(?=\s*+(?:\(|[\r\n]|\w|\Z))|[(\[{;}]|<\s*+<\s*+<")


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
    qualifiers = [offset for offset, _ in unit.find_all(("__global__", "__device__"))]
    bodies = {}
    for start in starts:
        if not (index := bisect_left(qualifiers, start)):
            continue
        qualifier = qualifiers[index - 1]
        if qualifier not in bodies:
            bodies[qualifier] = body_after(unit, qualifier)
        body = bodies[qualifier]
        if body and body[0] < start < body[1] and "__host__" not in specifiers_before(unit, body[0]):
            help = "Launch it from the host, or call its body as a __device__ function."
            yield Report(DYNAMIC_PARALLELISM, start, "HIP cannot launch a kernel from device code", help)
