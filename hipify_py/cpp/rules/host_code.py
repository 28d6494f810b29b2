"""Host functions that use a macro which stands for an intrinsic in the device pass."""

from collections.abc import Iterator

from hipify_py.catalogue.shimset import HOST_CODE_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.index.passes import is_for_device_pass, is_in_host_function, macros_by_pass, needs_the_gpu
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

_WRAPPERS = ("HIPIFY_HOST_VALUE(", "HIPIFY_HOST_STATEMENT(")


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


def _device_bodies(unit: Unit, name: str, offset: int) -> list[str]:
    macros = macros_named(unit, name)
    for_device = [macro.value for macro in macros if is_for_device_pass(unit, macro, offset)]
    bodies = for_device or [macro.value for macro in macros]
    return bodies if needs_the_gpu(unit, names_in(bodies)) else []
