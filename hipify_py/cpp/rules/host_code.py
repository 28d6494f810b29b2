"""Host functions that use a name which stands for device code in the device pass."""

import re
from collections.abc import Iterator

from hipify_py.catalogue.shimset import HOST_CODE_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.cpp.declarations.model import Declaration, Sort
from hipify_py.cpp.index.builds import ARCH
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.functions import DEVICE, HOST, spaces_in
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.index.passes import is_for_device_pass, is_in_host_function, macros_by_pass, needs_the_gpu
from hipify_py.cpp.rules import Outcome, rule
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
        is_by_pass = any(ARCH in test for guard in unit.document.guards_at(offset) for test in guard.tests)
        head = _NAME_AFTER_QUALIFIERS.match(unit.code, offset) if is_by_pass else None
        site = unit.document.site_at(head.start(1)) if head and len(unit.find(head[1])) > 1 else None
        if not site or site.declaration.sort is not Sort.FUNCTION:
            continue
        function = site.declaration
        if spaces_in(unit, function.specifiers) == {DEVICE} and is_for_device_pass(unit, function, offset):
            others = [each.declaration for each in unit.document.sites(function.name)]
            unit.spend(offset, steps=len(others))
            if any(_serves_the_host_instead(unit, each, function) for each in others):
                yield Edit(offset, offset, f"{HOST} ")


def _serves_the_host_instead(unit: Unit, other: Declaration, function: Declaration) -> bool:
    is_in_other_branch = any(
        ours.tests == theirs.tests and ours.place != theirs.place
        for ours, theirs in zip(function.guards, other.guards, strict=False)
    )
    is_for_host = other.sort is Sort.FUNCTION and spaces_in(unit, other.specifiers) != {DEVICE}
    return is_in_other_branch and (is_for_host or other.sort is Sort.MACRO)


def _device_bodies(unit: Unit, name: str, offset: int) -> list[str]:
    macros = macros_named(unit, name)
    for_device = [macro.value for macro in macros if is_for_device_pass(unit, macro, offset)]
    bodies = for_device or [macro.value for macro in macros]
    return bodies if needs_the_gpu(unit, names_in(bodies)) else []
