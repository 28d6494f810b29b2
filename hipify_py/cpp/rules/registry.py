"""Which rules exist, and running those that a file triggers."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from hipify_py.core.edits import Edit, Need, Use
from hipify_py.core.findings import Report
from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.unit import Unit

Outcome = Edit | Report | Need | Use
RuleFunction = Callable[[Unit], Iterable[Outcome]]


class Rule(NamedTuple):
    function: RuleFunction
    triggers: frozenset[str]
    in_hip_branches: bool


class Outcomes(NamedTuple):
    """What the rules say of one file, in an order that does not depend on theirs."""

    edits: list[Edit]
    reports: list[Report]
    needs: set[str]
    uses: Counter[str]


def rule(triggers: Iterable[str] = (), *, in_hip_branches: bool = False) -> Callable[[RuleFunction], Rule]:
    """Make a rule that runs on files which use one of the identifiers `triggers`; with none, on all.

    What it yields inside a branch that the author wrote for HIP is dropped, unless `in_hip_branches`.
    """
    return lambda function: Rule(function, frozenset(triggers), in_hip_branches)


@cache
def all_rules() -> tuple[Rule, ...]:
    names = (
        name.removesuffix(".py") for name in os.listdir(os.path.dirname(__file__)) if name.endswith(".py")
    )
    modules = (import_module(f"{__package__}.{name}") for name in sorted(names) if name != "__init__")
    return tuple(each for module in modules for each in vars(module).values() if isinstance(each, Rule))


def run_rules(unit: Unit) -> Outcomes:
    found = Outcomes([], [], set(), Counter())
    for_hip = hip_branches(unit)
    is_kept = unit.settings.existing_hip == "keep"
    for function, triggers, in_hip_branches in all_rules():
        if triggers and triggers.isdisjoint(unit.words):
            continue
        is_everywhere = not for_hip or (in_hip_branches and is_kept)
        for outcome in function(unit):
            if isinstance(outcome, Use):
                found.uses[outcome.name] += 1
            elif isinstance(outcome, Need):
                found.needs.add(outcome.shim)
            elif isinstance(outcome, Edit):
                if is_everywhere or outcome.start not in for_hip:
                    found.edits.append(outcome)
            elif is_everywhere or outcome.offset not in for_hip:
                found.reports.append(outcome)
    found.edits.sort()
    found.reports.sort()
    return found
