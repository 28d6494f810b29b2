"""A header that is included between braces, as inside a namespace, cannot bring in its own shims there."""

from collections.abc import Iterator

from hipify_py.catalogue.shimset import MACRO_SHIMS, RUNTIME_SHIM
from hipify_py.core.edits import Need
from hipify_py.cpp.index.builds import NEWEST_RCCL, amd_builds
from hipify_py.cpp.index.conditions import is_reached
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.inclusion import own_includes
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.registry import run_rules
from hipify_py.cpp.syntax.directives import Include
from hipify_py.cpp.unit import Unit


@rule({"include"})
def nested_includes(unit: Unit) -> Iterator[Outcome]:
    """The includer gets them first, and then their include guards keep them out."""
    if any(_is_between_braces(unit, include) for include in _after_open_braces(unit)):
        yield from map(Need, shims_of_nested_headers(unit))


@Fact
def shims_of_nested_headers(project: Project, path: str) -> tuple[str, ...]:
    nested = project.about(path, _nested_headers) or ()
    files = {each for header in nested for each in project.included(header)} - {path}
    return tuple(sorted({shim for each in files for shim in project.about(each, _needs) or ()}))


def _nested_headers(unit: Unit) -> list[str]:
    return [
        header
        for include, header in own_includes(unit)
        if _is_between_braces(unit, include) and is_reached(unit, include.start, amd_builds(NEWEST_RCCL))
    ]


def _after_open_braces(unit: Unit) -> Iterator[Include]:
    """By counting, which spares most files a search for their blocks."""
    depth, counted = 0, 0
    for include in sorted(unit.document.includes):
        passed = unit.code[counted : include.start]
        depth, counted = depth + passed.count("{") - passed.count("}"), include.start
        if depth:
            yield include


def _is_between_braces(unit: Unit, include: Include) -> bool:
    """Those of `extern "C"` do not count, since the shims work inside them."""
    syntax = unit.document.syntax
    block = syntax.block_at(include.start)
    while block.parent and syntax.head_of(block).rstrip().endswith('"'):
        unit.spend(include.start)
        block = block.parent
    return block.parent is not None


def _needs(unit: Unit) -> set[str]:
    needs = run_rules(unit).needs.difference(MACRO_SHIMS)
    return needs | {RUNTIME_SHIM} if unit.has_device_code else needs
