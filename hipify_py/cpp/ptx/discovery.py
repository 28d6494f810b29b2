"""Which of a file's `asm` statements are meant for an NVIDIA GPU."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.functions import runs_only_on_gpu
from hipify_py.cpp.ptx.dialect import is_ptx, without_comments
from hipify_py.cpp.ptx.statement import Statement, read_statement, read_template
from hipify_py.cpp.ptx.types import CONSTRAINTS
from hipify_py.cpp.unit import Unit

_GPU_ONLY_CONSTRAINTS = frozenset("fhl")
_MAX_MACRO_TEXT = 1000


def ptx_statements(unit: Unit, keywords: Iterable[str]) -> Iterator[Statement]:
    macros = _string_macros(unit)
    read_up_to = 0
    for offset, _ in unit.find_all(keywords):
        statement = read_statement(unit, offset, macros) if offset >= read_up_to else None
        if statement is None:
            continue
        read_up_to = statement.template_end
        if offset in hip_branches(unit):
            continue
        if _is_for_nvidia(statement, False) or (
            _is_for_nvidia(statement, True) and runs_only_on_gpu(unit, offset)
        ):
            yield statement


def _is_for_nvidia(statement: Statement, in_device_code: bool) -> bool:
    if without_comments(statement.template).strip():
        return is_ptx(statement.template, in_device_code)
    # With no instruction, only the constraints matter. On an AMD GPU "r" would mean one value for all lanes.
    letters = {operand.constraint.lstrip("=+") for operand in statement.operands}
    is_on_gpu = in_device_code or not letters.isdisjoint(_GPU_ONLY_CONSTRAINTS)
    return bool(letters) and letters <= CONSTRAINTS.keys() and is_on_gpu


def _string_macros(unit: Unit) -> dict[str, str]:
    """The macros that this file defines once, as a short text."""
    times_defined = Counter(macro.name for macro in unit.document.macros)
    texts: dict[str, str] = {}
    for macro in unit.document.macros:
        if macro.parameters is None and times_defined[macro.name] == 1 and '"' in unit.code_of(macro.body):
            text, fault = read_template(unit, macro.body, texts)
            if not fault and len(text) <= _MAX_MACRO_TEXT:
                texts[macro.name] = text
    return texts
