"""Which rules exist, and running those that a file triggers."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Report
from hipify_py.cpp.unit import Unit

Outcome = Edit | Report | Need
RuleFunction = Callable[[Unit], Iterable[Outcome]]

# In the order in which they run. `architecture` is last because it reads the others' reports.
_MODULES = (
    "includes",
    "names",
    "api_types",
    "hand_declarations",
    "fallbacks",
    "merged_types",
    "vector_operators",
    "vector_spellings",
    "dialect",
    "shared_objects",
    "launches",
    "kernel_attributes",
    "warp_size",
    "native_warp",
    "divergent_meetings",
    "inline_ptx",
    "spin_locks",
    "hidden_names",
    "versions",
    "iree",
    "architecture",
)


class _Rule(NamedTuple):
    function: RuleFunction
    triggers: frozenset[str]
    in_hip_branches: bool


_registered: list[_Rule] = []


def rule(
    triggers: Iterable[str] = (), *, in_hip_branches: bool = False
) -> Callable[[RuleFunction], RuleFunction]:
    """Register a rule to run on files that use one of the identifiers `triggers`; with none, on all.

    What it yields inside a branch that the author wrote for HIP is dropped, unless `in_hip_branches`.
    """

    def register(function: RuleFunction) -> RuleFunction:
        _registered.append(_Rule(function, frozenset(triggers), in_hip_branches))
        return function

    return register


@cache
def _rules() -> list[_Rule]:
    modules = [import_module(f"hipify_py.cpp.rules.{name}").__name__ for name in _MODULES]
    return sorted(_registered, key=lambda entry: modules.index(entry.function.__module__))


def run_rules(unit: Unit) -> tuple[list[Edit], set[str]]:
    """Return the edits and the shims needed. Reports gather in `unit.reports`."""
    edits: list[Edit] = []
    needs: set[str] = set()
    for function, triggers, in_hip_branches in _rules():
        if triggers and triggers.isdisjoint(unit.words):
            continue
        for outcome in function(unit):
            if isinstance(outcome, Need):
                needs.add(outcome.shim)
            elif isinstance(outcome, Edit):
                if in_hip_branches or outcome.start not in unit.hip_branches:
                    edits.append(outcome)
            elif in_hip_branches or outcome.offset not in unit.hip_branches:
                unit.reports.append(outcome)
    return edits, needs
