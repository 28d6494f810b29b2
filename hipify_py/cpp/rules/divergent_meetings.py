"""Threads that wait for one another from different arms of an `if`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.expressions import evaluate
from hipify_py.cpp.syntax.scopes import statement_after
from hipify_py.cpp.syntax.source import Call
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
_DEFINITIONS_FOLLOWED = 3
_LONGEST_FUNCTION = 10_000


@rule(_WARP_FUNCTIONS | {_BARRIER})
def divergent_meetings(unit: Unit) -> Iterator[Outcome]:
    for name in sorted(unit.words & (_WARP_FUNCTIONS | {_BARRIER})):
        for earlier, later in pairwise(unit.find(name)):
            for otherwise in unit.find("else", max(earlier, _function_start(unit, later)), later):
                if later > _first_arm(unit, otherwise + len("else"))[1]:
                    continue
                test = _if_around(unit, earlier, otherwise)
                if test and _splits_those_who_meet(unit, test, later, name):
                    message = f"{name} is in both arms of an `if`, which an AMD wave runs one after the other"
                    yield Report(DIVERGENT_MEETING, later, message, "Move it to where all threads pass.")


def _function_start(unit: Unit, offset: int) -> int:
    """As far as indentation shows it."""
    window = max(offset - _LONGEST_FUNCTION, 0)
    return max(unit.code.rfind("\n}", window, offset), window)


def _if_around(unit: Unit, offset: int, otherwise: int) -> Call | None:
    """The `if` whose first arm holds `offset` and is followed by the `else` at `otherwise`."""
    for start in reversed(list(unit.find("if", _function_start(unit, offset), offset))):
        test = unit.call_at(start, "if")
        if test and unit.skip_space(statement_after(unit, test.closing + 1)[1] + 1) == otherwise:
            return test
    return None


def _first_arm(unit: Unit, offset: int) -> Span:
    """The statement at `offset`, or its first arm if it is an `if`."""
    start = unit.skip_space(offset)
    test = unit.call_at(start, "if") if unit.word_at(start) == "if" else None
    return statement_after(unit, test.closing + 1 if test else start)


def _splits_those_who_meet(unit: Unit, test: Call, offset: int, name: str) -> bool:
    condition = (test.opening, test.closing)
    if name == _BARRIER:
        return _depends_on_thread(unit, condition, _DEFINITIONS_FOLLOWED)
    call = unit.call_at(offset, name)
    if call is None or not re.search(_SPLITS_A_WARP, unit.code_of(condition)):
        return False
    mask = unit.code_of(call.arguments[0]) if call.arguments else "-1"
    return evaluate(mask, unit.constants) in (0xFFFFFFFF, -1) or "full" in mask.lower()


def _depends_on_thread(unit: Unit, expression: Span, depth: int) -> bool:
    words = set(unit.words_in(expression))
    if "threadIdx" in words or "thread_rank" in words:
        return True
    values = (_last_value(unit, word, expression[0]) for word in words if depth and word.isidentifier())
    return any(_depends_on_thread(unit, value, depth - 1) for value in values if value)


def _last_value(unit: Unit, name: str, before: int) -> Span | None:
    for offset in reversed(list(unit.find(name, _function_start(unit, before), before))):
        equals = unit.skip_space(offset + len(name))
        if unit.code.startswith("=", equals) and not unit.code.startswith("==", equals):
            return equals + 1, min(unit.expression_end(equals + 1), before)
    return None
