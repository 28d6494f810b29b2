"""Barriers for a part of a block, which the two warps of a 64-lane wave have to reach together."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.reading import declared_name
from hipify_py.cpp.index.lookup import local_at, place_at
from hipify_py.cpp.index.threads import ifs_around
from hipify_py.cpp.index.types import number
from hipify_py.cpp.ptx.discovery import KEYWORDS, ptx_statements
from hipify_py.cpp.ptx.statement import Statement
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.expressions import Value, evaluate
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit

NAMED_BARRIER = Code(
    "HP406",
    "named-barrier",
    Severity.WARNING,
    "A barrier for a part of a block can hang on 64 lanes.",
    "It becomes a counter in shared memory. On gfx9 the warps 0 and 1, 2 and 3 and so on each share a wave, "
    "which runs one branch at a time. A warp that waits for its partner in another branch waits in vain, and "
    "traps after ten seconds. Check that warps with different roles are split at a multiple of 64 threads, "
    "then suppress the finding.",
)
BARRIER_WITHIN_A_WAVE = Code(
    "HP407",
    "barrier-within-a-wave",
    Severity.ERROR,
    "Two warps of one 64-lane wave meet at a barrier from different branches.",
    "On gfx9 the warps 0 and 1, 2 and 3 and so on each share a wave, which runs one branch at a time, so "
    "one cannot wait for the other. Give each role a multiple of 64 threads. GPUs with 32 lanes run the code "
    "as it is.",
)

_INTRINSIC = "__barrier_sync_count"
_INSTRUCTION = re.compile(r"\bbar(?:rier)?(?:\.cta)?\.(?:sync|arrive)[.\w]*+\s++([%\w]++)\s*+,\s*+([%\w]++)")
_THREAD = re.compile(r"threadIdx\s*\.\s*x")
_WARP_SIZE = 32
_WARPS = range(1024 // _WARP_SIZE)
_DEEPEST = 4
_MOST_MEETINGS = 200


class _Meeting(NamedTuple):
    """A barrier, or a call that leads to one. `barrier` is its number, or else the expression for that."""

    offset: int
    barrier: int | str


@rule((*KEYWORDS, _INTRINSIC))
def named_barriers(unit: Unit) -> Iterator[Outcome]:
    meetings = sorted(_written_meetings(unit), key=lambda each: each.offset)
    if not meetings:
        return
    if (offset := _meeting_within_a_wave(unit, _with_callers(unit, meetings))) is not None:
        message = (
            "two warps of one 64-lane wave reach this barrier in different branches, which hangs on gfx9"
        )
        yield Report(BARRIER_WITHIN_A_WAVE, offset, message, "Give each role a multiple of 64 threads.")
    else:
        message = "on 64 lanes this barrier hangs if a warp waits for the other of its wave in another branch"
        help = "Check that warps with different roles are split at a multiple of 64 threads."
        yield Report(NAMED_BARRIER, meetings[0].offset, message, help)


def _written_meetings(unit: Unit) -> Iterator[_Meeting]:
    written = [
        (call.start, [unit.code_of(span) for span in call.arguments])
        for call in unit.calls([_INTRINSIC])
        if len(call.arguments) == 2
    ]
    written += [
        (statement.start, [_operand(unit, statement, name) for name in operands])
        for statement, readings in ptx_statements(unit)
        for reading in readings.each
        for operands in _INSTRUCTION.findall(reading.template)
    ]
    for offset, (barrier, threads) in written:
        if _constant(unit, threads, offset) != _WARP_SIZE:
            yield _Meeting(offset, _constant(unit, barrier, offset))


def _operand(unit: Unit, statement: Statement, name: str) -> str:
    spans = (each.value for index, each in enumerate(statement.operands) if name == f"%{index}")
    return next((unit.code_of(span)[1:-1] for span in spans), name)


def _constant(unit: Unit, expression: str, offset: int) -> int | str:
    value = number(unit, expression, place_at(unit, offset))
    return expression.strip() if value is None else value


def _with_callers(unit: Unit, written: list[_Meeting]) -> list[_Meeting]:
    """Adds the calls, in this file, of each function or macro that holds a meeting."""
    meetings = list(written)
    for meeting in meetings:
        name, parameters = _holder(unit, meeting.offset)
        declared = {site.offset for site in unit.document.sites(name)}
        for call in (each for each in unit.calls([name]) if each.start not in declared):
            barrier = meeting.barrier
            if barrier in parameters[: len(call.arguments)]:
                argument = call.arguments[parameters.index(str(barrier))]
                barrier = _constant(unit, unit.code_of(argument), call.start)
            if _Meeting(call.start, barrier) not in meetings and len(meetings) < _MOST_MEETINGS:
                meetings.append(_Meeting(call.start, barrier))
    return meetings


def _holder(unit: Unit, offset: int) -> tuple[str, tuple[str, ...]]:
    """The name and the parameters of the macro or function around an offset."""
    if macro := unit.document.syntax.macro_at(offset):
        return macro.name, macro.parameters or ()
    function = _function_around(unit, offset)
    name = function and declared_name(function)
    call = name and unit.call_at(name.start, name.text)
    if not call:
        return "", ()
    return call.name, tuple("".join(unit.words_in(span)[-1:]) for span in call.arguments)


def _function_around(unit: Unit, offset: int) -> Node | None:
    node = unit.document.syntax.node_at(offset)
    return node and next((each for each in node.ancestors() if each.type == "function_definition"), None)


def _meeting_within_a_wave(unit: Unit, meetings: list[_Meeting]) -> int | None:
    lone = [(each, warps) for each in meetings if (warps := _warps_without_partner(unit, each.offset))]
    for (first, warps), (second, others) in combinations(lone, 2):
        if (
            first.barrier == second.barrier
            and any(warp ^ 1 in others for warp in warps)
            and _function_around(unit, first.offset) == _function_around(unit, second.offset)
        ):
            return max(first.offset, second.offset)
    return None


def _warps_without_partner(unit: Unit, offset: int) -> set[int]:
    """The warps that may get here while the other warp of their wave cannot."""
    node = unit.document.syntax.node_at(offset)
    warps = set(_WARPS)
    for choice, is_in_first_arm in ifs_around(node) if node else ():
        if condition := choice.field("condition"):
            values = {warp: _value_in(unit, condition.text, condition.start, warp) for warp in warps}
            warps = {
                warp for warp, value in values.items() if value is None or bool(value) == is_in_first_arm
            }
    return {warp for warp in warps if warp ^ 1 not in warps}


def _value_in(unit: Unit, expression: str, offset: int, warp: int, depth: int = _DEEPEST) -> int | None:
    """An expression's value in the first thread of a warp."""

    def value(name: str) -> Value:
        if name == "warpSize":
            return Value(True, _WARP_SIZE)
        if depth and (local := local_at(unit, name, offset)):
            return Value(True, _value_in(unit, local.declaration.value, local.offset, warp, depth - 1))
        return Value(True, number(unit, name, place_at(unit, offset)))

    return evaluate(_THREAD.sub(str(_WARP_SIZE * warp), expression), value)
