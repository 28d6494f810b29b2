"""Locks that lanes of one warp spin on."""

from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.scopes import statement_after
from hipify_py.cpp.unit import Unit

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
_CONSTANT = lazy_pattern(r"(?:\([\w\s]+\)\s*)?(?:-?\d\w*|true|false|[A-Z][A-Z\d_]+|k[A-Z]\w*)")
_THREAD = r"(?:threadIdx\s*\.\s*x|tid|\w+\.thread_rank\(\)|thread_?(?:id|Id)x?)"
_ONE_THREAD = lazy_pattern(rf"{_THREAD}\s*==\s*0\b|\b0\s*==\s*{_THREAD}|!\s*{_THREAD}")


@rule(_SWAPS | _METHODS)
def spin_locks(unit: Unit) -> Iterator[Outcome]:
    names = _SWAPS | _METHODS if "cuda::" in unit.code and unit.has_device_code else _SWAPS
    # Swapping in a computed value is a lock-free update, which always makes progress.
    attempts = [
        call.start
        for call in unit.calls(names)
        if all(_CONSTANT.fullmatch(unit.code_of(value)) for value in _values(call.name, call.arguments))
    ]
    if not attempts:
        return
    conditions = Regions((loop.opening, loop.closing) for loop in unit.calls({"while"}))
    alone = Regions(
        statement_after(unit, test.closing + 1)
        for test in unit.calls({"if"})
        if _ONE_THREAD.search(unit.code, test.opening, test.closing)
    )
    for start in attempts:
        if start in conditions and start not in alone:
            message = "this lock hangs on AMD GPUs if two lanes of one wave contend for it"
            yield Report(SPIN_LOCK, start, message, "Let one thread of a block take the lock.")


def _values(name: str, arguments: list[tuple[int, int]]) -> list[tuple[int, int]]:
    if name == "test_and_set":
        return []
    # A lock is taken from a known free state; what it is set to may be the owner's number.
    return arguments[:1] if name == "exchange" else arguments[1:2]
