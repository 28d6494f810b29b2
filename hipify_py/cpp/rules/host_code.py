"""Host functions that use a name which stands for device code in the device pass."""

import re
from collections.abc import Iterator, Sequence

from hipify_py.catalogue.shimset import HOST_CODE_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.cpp.declarations.model import Declaration, Sort
from hipify_py.cpp.index.builds import ARCH
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.functions import DEVICE, HOST, spaces_in
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.index.passes import is_for_device_pass, is_in_host_function, macros_by_pass, needs_the_gpu
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.directives import Guard
from hipify_py.cpp.unit import Unit

_WRAPPERS = ("HIPIFY_HOST_VALUE(", "HIPIFY_HOST_STATEMENT(")
_NAME_AFTER_QUALIFIERS = re.compile(r"[^;{}()#]{0,200}?\b(\w++)\s*+\(")


@rule()
def device_macros_in_host_code(unit: Unit) -> Iterator[Outcome]:
    passed = 0
    for offset, name in unit.find_all(macros_by_pass(unit)):
        is_on_host = offset >= passed and is_in_host_function(unit, offset)
        if not (bodies := _device_bodies(unit, name, offset) if is_on_host else []):
            continue
        call = unit.call_at(offset, name)
        passed = call.closing + 1 if call else offset + len(name)
        is_statement = any(";" in body for body in bodies)
        if is_statement and not all(body.startswith(("do ", "do{", "{")) for body in bodies):
            continue  # It may declare something.
        if not unit.code.endswith(_WRAPPERS, 0, offset):
            yield from (
                Edit(offset, offset, _WRAPPERS[is_statement]),
                Edit(passed, passed, ")"),
                Need(HOST_CODE_SHIM),
            )


@rule({ARCH})
def functions_by_pass(unit: Unit) -> Iterator[Outcome]:
    """Host code may call a device function whose place a macro or another function takes in the host pass.

    `__host__` lets those calls pass clang's check. No host code is made of this branch.
    """
    for offset in unit.find(DEVICE):
        guards = unit.document.guards_at(offset)
        is_by_pass = any(ARCH in test for guard in guards for test in guard.tests)
        if not (head := _NAME_AFTER_QUALIFIERS.match(unit.code, offset) if is_by_pass else None):
            continue
        unit.spend(offset, steps=len(unit.find(head[1])))
        elsewhere = [
            at for at in unit.find(head[1]) if _are_alternatives(guards, unit.document.guards_at(at))
        ]
        site = unit.document.site_at(head.start(1)) if elsewhere else None
        if not site or site.declaration.sort is not Sort.FUNCTION or _is_for_host(unit, site.declaration):
            continue
        others = (each.declaration for each in unit.document.sites(head[1]) if each.offset in elsewhere)
        if is_for_device_pass(unit, site.declaration, offset) and any(
            _is_for_host(unit, each) for each in others
        ):
            yield Edit(offset, offset, f"{HOST} ")


def _are_alternatives(ours: Sequence[Guard], theirs: Sequence[Guard]) -> bool:
    """Whether these lead to different branches of one `#if`."""
    pairs = zip(ours, theirs, strict=False)
    return any(one.tests == other.tests and one.place != other.place for one, other in pairs)


def _is_for_host(unit: Unit, declaration: Declaration) -> bool:
    if declaration.sort is Sort.FUNCTION:
        return spaces_in(unit, declaration.specifiers) != {DEVICE}
    return declaration.sort is Sort.MACRO


def _device_bodies(unit: Unit, name: str, offset: int) -> list[str]:
    macros = macros_named(unit, name)
    for_device = [macro.value for macro in macros if is_for_device_pass(unit, macro, offset)]
    bodies = for_device or [macro.value for macro in macros]
    return bodies if needs_the_gpu(unit, names_in(bodies)) else []
