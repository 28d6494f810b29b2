"""Threads that wait for one another from different arms of an `if`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.threads import ifs_around, sources_of
from hipify_py.cpp.index.types import number_in
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

DIVERGENT_MEETING = Code(
    "HP303",
    "divergent-meeting",
    Severity.WARNING,
    "Threads meet at a barrier or a warp function from different arms of an `if`.",
    "NVIDIA GPUs since Volta let each arm wait for the other. An AMD wave runs one arm to its end and then "
    "the other, so a shuffle sees half of its lanes, and a barrier is passed twice. On 64 lanes this holds "
    "even for an `if` that splits whole warps. Move the call out of the `if`, to where all threads pass.",
)

_BARRIER = "__syncthreads"
_WARP_FUNCTIONS = frozenset(
    {f"__{name}_sync" for name in ("shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all")}
    | {"__syncwarp"}
)
_SPLITS_A_WARP = (
    r"(?i:\blane(?:_?id|_?idx)?\b)"
    r"|\b(?:threadIdx\s*\.\s*x|tid)\s*(?:%\s*(?:2|4|8|16|32)|&\s*(?:1|3|7|15|31)|<\s*(?:2|4|8|16))\b"
)


@rule(_WARP_FUNCTIONS | {_BARRIER})
def divergent_meetings(unit: Unit) -> Iterator[Outcome]:
    for name in unit.words & (_WARP_FUNCTIONS | {_BARRIER}):
        for earlier, later in pairwise(unit.find(name)):
            condition = _choice_between(unit, earlier, later)
            if condition and _splits_those_who_meet(unit, condition, later, name):
                message = f"{name} is in both arms of an `if`, which an AMD wave runs one after the other"
                yield Report(DIVERGENT_MEETING, later, message, "Move it to where all threads pass.")


def _choice_between(unit: Unit, earlier: int, later: int) -> Node | None:
    """The condition of the `if` that has one offset in each arm."""
    syntax = unit.document.syntax
    block, otherwise = syntax.block_at(later), unit.find("else", earlier, later)
    # The later one is in an `else` only if that word stands in its statement, or before a block around it.
    is_suspect = bool(otherwise) and ";" not in unit.code_of((otherwise[-1], later))
    while otherwise and block.parent and block.start > earlier and not is_suspect:
        is_suspect, block = "else" in syntax.head_of(block), block.parent
    node = syntax.node_at(later) if is_suspect else None
    for choice, is_in_first_arm in ifs_around(node) if node else ():
        if not is_in_first_arm and (arm := choice.field("consequence")) and arm.holds(earlier):
            return choice.field("condition")
    return None


def _splits_those_who_meet(unit: Unit, condition: Node, offset: int, name: str) -> bool:
    if name == _BARRIER:
        sources = sources_of(unit, condition.text, condition.start)
        return any("threadIdx" in each or "thread_rank" in each for each in sources)
    call = unit.call_at(offset, name)
    if call is None or not re.search(_SPLITS_A_WARP, condition.text):
        return False
    return not call.arguments or (
        number_in(unit, call.arguments[0]) in (0xFFFFFFFF, -1)
        or "full" in unit.code_of(call.arguments[0]).lower()
    )
