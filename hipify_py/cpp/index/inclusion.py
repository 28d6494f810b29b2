"""The branches of `#if` through which one file includes another."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipify_py.cpp.syntax.directives import Guard, Include
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

PERHAPS = Guard(("?",), 0)
"""A branch of which nothing is known."""


def guards_to(project: "Project", path: str, header: str) -> tuple[Guard, ...]:
    """The branches that lead to a visible file, from this one or else from a file that includes this one."""
    start = path if header in project.included(path) else project.roots(path)[0]
    return project.remember(_guards_of_includes, start).get(header, (PERHAPS,))


def _guards_of_includes(project: "Project", path: str) -> dict[str, tuple[Guard, ...]]:
    ways: dict[str, set[tuple[Guard, ...]]] = {path: {()}}
    for includer in project.included(path):
        lead = _one_way(ways.setdefault(includer, set()))
        for header, guards in (
            project.about(includer, _guarded_includes) or () if project.includes(includer) else ()
        ):
            ways.setdefault(header, set()).add((*lead, *guards))
    return {header: _one_way(found) for header, found in ways.items()}


def _one_way(ways: set[tuple[Guard, ...]]) -> tuple[Guard, ...]:
    return () if () in ways else next(iter(ways)) if len(ways) == 1 else (PERHAPS,)


def _guarded_includes(unit: Unit) -> list[tuple[str, tuple[Guard, ...]]]:
    return [(header, unit.document.guards_at(include.start)) for include, header in own_includes(unit)]


def own_includes(unit: Unit) -> Iterator[tuple[Include, str]]:
    for include in unit.document.includes:
        for header in (
            () if include.is_probe else unit.project.resolve(unit.path, include.path, quoted=include.quoted)
        ):
            yield include, header
