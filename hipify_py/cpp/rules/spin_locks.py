"""Locks that lanes of one warp spin on."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions, Span
from hipify_py.cpp.declarations.reading import declared_name
from hipify_py.cpp.index.functions import function_at
from hipify_py.cpp.index.threads import ifs_around, sources_of
from hipify_py.cpp.index.types import number_in
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.source import Call
from hipify_py.cpp.syntax.tree import Node
from hipify_py.cpp.unit import Unit, per_unit

SPIN_LOCK = Code(
    "HP505",
    "spin-lock",
    Severity.WARNING,
    "A loop spins until it gets a lock.",
    "NVIDIA GPUs since Volta schedule each thread by itself. The lanes of an AMD wave move together, so the "
    "lane that holds the lock waits for those that still spin, for ever. Let one thread of a block take the "
    "lock, or do the guarded work and release the lock inside the loop.",
)

_SCOPES = ("", "_block", "_system")
_SWAPS = frozenset(name + scope for name in ("atomicCAS", "atomicExch") for scope in _SCOPES)
_METHODS = frozenset({"exchange", "test_and_set"})
_LOOPS = ("while_statement", "do_statement", "for_statement")
_CONSTANT = re.compile(r"(?:\([\w\s]+\)\s*)?(?:-?\d\w*|true|false|[A-Z][A-Z\d_]+|k[A-Z]\w*)")
_THREAD = re.compile(r"threadIdx|thread_rank|\b(?:tid|thread_?(?:id|Id)x?)\b")
_ALL_BUT_THE_FIRST = re.compile(r"\(\s*([\w.]+)\s*(?:(?:!=|>)\s*0\s*)?\)")
_GROUP_OF_THREADS = re.compile(r"[/%&]|>>")


@rule(_SWAPS | _METHODS)
def spin_locks(unit: Unit) -> Iterator[Outcome]:
    names = _SWAPS | _METHODS if "cuda::" in unit.code and unit.has_device_code else _SWAPS
    for call in unit.calls(names):
        # Swapping in a computed value is a lock-free update, which always makes progress.
        if not all(_is_constant(unit, value) for value in _values(call)):
            continue
        node = unit.document.syntax.node_at(call.start)
        if _is_waited_for(unit, call, node) and not (node and _is_for_one_thread(unit, node)):
            message = "this lock hangs on AMD GPUs if two lanes of one wave contend for it"
            yield Report(SPIN_LOCK, call.start, message, "Let one thread of a block take the lock.")


def _values(call: Call) -> list[Span]:
    if call.name == "test_and_set":
        return []
    # A lock is taken from a known free state; what it is set to may be the owner's number.
    return call.arguments[:1] if call.name == "exchange" else call.arguments[1:2]


def _is_constant(unit: Unit, value: Span) -> bool:
    return bool(_CONSTANT.fullmatch(unit.code_of(value))) or number_in(unit, value) is not None


def _is_waited_for(unit: Unit, call: Call, node: Node | None) -> bool:
    """Whether a loop goes on until this call succeeds, and the lock is still held when it ends."""
    ancestors = list(node.ancestors()) if node else []
    loop = next((outer for outer in ancestors if outer.type in _LOOPS), None)
    if loop is None and any(_jumps_back(unit, outer) for outer in ancestors if outer.type == "if_statement"):
        return True
    if loop is None:
        is_unparsed = not node or any(outer.type == "ERROR" for outer in ancestors)
        return is_unparsed and call.start in _while_conditions(unit)
    condition, body = loop.field("condition"), loop.field("body")
    if body is None or not body.holds(call.start):
        return True
    address = unit.words_in(call.arguments[0]) if call.name in _SWAPS and call.arguments else []
    later = [(call.closing, body.end), *(update.span for update in loop.fields("update"))]
    if any(unit.find(word, *span) for word in address if word.isidentifier() for span in later):
        return False  # The lock is released inside the loop, as it should be, or the loop goes on to another.
    inner = ancestors[: ancestors.index(loop)]
    result = next(filter(None, map(_assigned_name, inner)), None)
    tested = unit.words_in(condition.span) if condition else []
    is_endless = set(tested) <= {"true", "1"}
    leaves = any(unit.find(word, call.closing, body.end) for word in ("break", "return"))
    flags = (word for word in tested if unit.find(word, call.closing, body.end))
    is_tested = any(outer.type == "condition_clause" for outer in inner)
    return (
        result in tested
        or (is_endless and leaves)
        or (loop.type != "for_statement" and is_tested and any(flags))
    )


def _jumps_back(unit: Unit, choice: Node) -> bool:
    labels = (unit.word_at(unit.skip_space(at + len("goto"))) for at in unit.find("goto", *choice.span))
    return any(
        unit.followed_by(at + len(label), ":")
        for label in labels
        for at in unit.find(label, 0, choice.start)[-1:]
    )


@per_unit
def _while_conditions(unit: Unit) -> Regions:
    return Regions((loop.opening, loop.closing) for loop in unit.calls({"while"}))


def _assigned_name(node: Node) -> str | None:
    target = node.field("left") if node.type == "assignment_expression" else None
    target = declared_name(node) if node.type == "init_declarator" else target
    return target.text if target else None


def _is_for_one_thread(unit: Unit, node: Node) -> bool:
    conditions = (
        choice.field("condition") for choice, is_in_first_arm in ifs_around(node) if is_in_first_arm
    )
    return any(_picks_one_thread(unit, each) for each in conditions if each) or _others_have_left(unit, node)


def _others_have_left(unit: Unit, node: Node) -> bool:
    """As after `if (threadIdx.x != 0) return;`."""
    function = function_at(unit, node.start)
    for offset in unit.find("return", function.offset, node.start) if function else ():
        leaving = unit.document.syntax.node_at(offset)
        around = list(ifs_around(leaving)) if leaving else []
        condition = around[0][0].field("condition") if len(around) == 1 and around[0][1] else None
        if condition and (others := _ALL_BUT_THE_FIRST.fullmatch(condition.text)):
            sources = [text for text in sources_of(unit, others[1], condition.start) if _THREAD.search(text)]
            if sources and not any(map(_GROUP_OF_THREADS.search, sources)):
                return True
    return False


def _picks_one_thread(unit: Unit, condition: Node, depth: int = 0) -> bool:
    """As `rank == 0` does, where `rank` is made of thread indices and does not number a group of them."""
    parts = condition.children
    if not parts or depth > 8:
        return False
    operator = unit.code_of((parts[0].end, parts[-1].start)).strip() if len(parts) == 2 else ""
    if condition.type in ("condition_clause", "parenthesized_expression") or operator == "&&":
        return any(_picks_one_thread(unit, part, depth + 1) for part in parts)
    if operator != "==" and not (condition.type == "unary_expression" and condition.text.startswith("!")):
        return False
    sources = [
        text for part in parts for text in sources_of(unit, part.text, part.start) if _THREAD.search(text)
    ]
    return bool(sources) and not any(map(_GROUP_OF_THREADS.search, (condition.text, *sources)))
