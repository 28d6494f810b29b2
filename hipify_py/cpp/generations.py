"""The `#if`s that choose between generations of NVIDIA's GPUs."""

import re
from collections.abc import Iterable, Sequence

from hipify_py.cpp.index.builds import ARCH
from hipify_py.cpp.index.conditions import is_decided
from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.syntax.expressions import numbers, reachable
from hipify_py.cpp.unit import Unit, per_unit

KNOWN = (1200, 1000, 900, 890, 860, 800, 750, 700, 610, 600, 530, 500, 350, 300, 200)

_COMPARES_ARCH = re.compile(rf"{ARCH}[\s)]*[<>=*]|[<>=][\s(]*{ARCH}")
# A branch that has one of these as a whole part of a name, and assigns nothing, only refuses to run.
_REFUSAL = re.compile(
    r"(?:^|_)(?:error|assert|trap|abort|no_device_code|f?printf|unsupported|not_implemented|unreachable)(?:_|$)"
)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def is_by_generation(tests: Iterable[str]) -> bool:
    return any(_COMPARES_ARCH.search(test) for test in tests)


@per_unit
def choices_by_generation(unit: Unit) -> list[list[Branch]]:
    groups = unit.document.conditionals if ARCH in unit.words else []
    tested = ((group, [branch.test for branch in group]) for group in groups)
    return [
        group
        for group, tests in tested
        if is_by_generation(tests) and not is_decided(unit, tests, group[0].start)
    ]


def taken(group: Sequence[Branch], generation: int) -> list[Branch]:
    return list(reachable(group, numbers({ARCH: generation, "__CUDACC__": 1, "__NVCC__": 1})))


def does_work(unit: Unit, branch: Branch) -> bool:
    words = unit.words_in(branch.body)
    if "=" in unit.code_of(branch.body):
        return bool(words)
    return bool(words) and not any(_REFUSAL.search(_CAMEL_HUMP.sub("_", word).lower()) for word in words)


def defines_kernel(unit: Unit, branches: Sequence[Branch]) -> bool:
    return any(unit.find("__global__", *branch.body) for branch in branches)
