"""A macro that pastes a prefix before a call could reach no adapter, so the prefix moves to its uses."""

from collections.abc import Iterator

from hipify_py.catalogue import Kind
from hipify_py.core.edits import Edit, Use
from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.index.prefixing import PREFIX, PrefixingMacro, passed_call, prefixing_macros, uses_of
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.names import reports_about
from hipify_py.cpp.syntax.source import Call
from hipify_py.cpp.unit import Unit


@rule(in_hip_branches=True)
def prefixed_calls(unit: Unit) -> Iterator[Outcome]:
    for macro in prefixing_macros(unit):
        for definition in (each for each in unit.document.macros if each.name == macro.name):
            if paste := PREFIX.search(unit.code, *definition.body):
                yield Edit(*paste.span(), "", covers=True)
        for use in uses_of(unit, macro.name):
            if call := passed_call(unit, use, macro.position):
                yield from _with_whole_name(unit, macro, call)


def _with_whole_name(unit: Unit, macro: PrefixingMacro, call: Call) -> Iterator[Outcome]:
    span = call.start, call.start + len(call.name)
    entry = unit.catalogue.name(macro.cudas + call.name)
    if entry is None and not macros_named(unit, macro.name):
        return  # Something else of the macro's name.
    is_for_hip = call.start in hip_branches(unit)
    if entry is None or (entry.kind is Kind.UNSUPPORTED and macro.hips and is_for_hip):
        prefix = macro.hips if macro.hips and unit.settings.existing_hip == "keep" else macro.cudas
        yield Edit(*span, prefix + call.name, covers=True)
        return
    yield from (Use(entry.name), Edit(*span, entry.target, covers=True))
    if entry.kind in (Kind.UNSUPPORTED, Kind.DIFFERS) and not is_for_hip:
        yield from reports_about(unit, entry, [call.start])
