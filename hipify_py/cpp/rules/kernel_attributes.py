"""What a kernel asks of the hardware: occupancy and clusters."""

from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Span
from hipify_py.cpp.index.types import number_in
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

LAUNCH_BOUNDS = Code(
    "HP502",
    "launch-bounds",
    Severity.WARNING,
    "The second argument of `__launch_bounds__` is dropped.",
    "It counts blocks for each multiprocessor in CUDA and waves for each execution unit in HIP, and no one "
    "formula converts it for every AMD GPU. Results do not change, but the kernel may use more registers "
    "and fit fewer blocks, which matters if blocks wait for each other. To tune it, give HIP's value behind "
    "`#ifdef __HIPCC__`.",
)
CLUSTER = Code(
    "HP504",
    "thread-block-cluster",
    Severity.ERROR,
    "A kernel runs in clusters of more than one block.",
    "AMD GPUs have no clusters, and cluster queries answer as for a cluster of one block. Exchange data "
    "through global memory, with a cooperative launch if blocks have to wait for each other.",
)


@rule({"__launch_bounds__"})
def launch_bounds(unit: Unit) -> Iterator[Outcome]:
    for call in unit.calls({"__launch_bounds__"}):
        arguments = _outside_templates(unit, call.arguments)
        if len(arguments) < 2 or unit.token_before(call.start) == "define":
            continue
        if "#" in unit.code[call.opening : call.closing]:
            message = "HIP reads the second argument as waves for each execution unit, not as blocks"
            yield Report(LAUNCH_BOUNDS, call.start, message, "Give HIP's value behind #ifdef __HIPCC__.")
            continue
        yield Edit(arguments[0][1], arguments[-1][1], "", covers=True)
        if number_in(unit, arguments[1]) not in (0, 1):
            message = "the minimum number of blocks is dropped, since HIP would read it as waves"
            help = "Check the kernel's occupancy, and give HIP's value behind #ifdef __HIPCC__ if it suffers."
            yield Report(LAUNCH_BOUNDS, arguments[1][0], message, help)


@rule({"__cluster_dims__"})
def clusters(unit: Unit) -> Iterator[Outcome]:
    for call in unit.calls({"__cluster_dims__"}):
        if unit.token_before(call.start) == "define":
            continue
        if all(number_in(unit, size) == 1 for size in call.arguments):
            yield Edit(call.start, call.closing + 1, "", covers=True)
        else:
            help = "Exchange data between blocks through global memory."
            yield Report(CLUSTER, call.start, "AMD GPUs have no thread-block clusters", help)


def _outside_templates(unit: Unit, parts: list[Span]) -> list[Span]:
    """Join parts that the commas of a template's arguments have split."""
    joined: list[Span] = []
    depth = 0
    for start, end in parts:
        joined.append((joined.pop()[0] if depth > 0 else start, end))
        code = unit.code[start:end].replace("->", "")
        depth += code.count("<") - code.count(">") - 2 * code.count("<<")
    return parts if depth > 0 else joined
