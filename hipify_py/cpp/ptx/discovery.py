"""Which of a file's `asm` statements are meant for an NVIDIA GPU."""

from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.functions import runs_only_on_gpu
from hipify_py.cpp.ptx.dialect import is_ptx, without_comments
from hipify_py.cpp.ptx.readings import Reading, Readings, readings_of
from hipify_py.cpp.ptx.statement import Statement, read_statement
from hipify_py.cpp.ptx.types import CONSTRAINTS
from hipify_py.cpp.unit import Unit, per_unit

KEYWORDS = ("asm", "__asm", "__asm__")

_GPU_ONLY_CONSTRAINTS = frozenset("fhl")


@per_unit
def ptx_statements(unit: Unit) -> list[tuple[Statement, Readings]]:
    found = []
    read_up_to = 0
    for offset, _ in unit.find_all(KEYWORDS):
        statement = read_statement(unit, offset) if offset >= read_up_to else None
        if statement is None:
            continue
        read_up_to = statement.template[1]
        if offset in hip_branches(unit):
            continue
        readings = readings_of(unit, statement)
        if any(_is_for_nvidia(each, False) for each in readings.each) or (
            any(_is_for_nvidia(each, True) for each in readings.each) and runs_only_on_gpu(unit, offset)
        ):
            found.append((statement, readings))
    return found


def _is_for_nvidia(reading: Reading, in_device_code: bool) -> bool:
    if without_comments(reading.template).strip():
        return is_ptx(reading.template, in_device_code)
    # With no instruction, only the constraints matter. On an AMD GPU "r" would mean one value for all lanes.
    letters = {constraint.lstrip("=+") for constraint in reading.constraints}
    is_on_gpu = in_device_code or not letters.isdisjoint(_GPU_ONLY_CONSTRAINTS)
    return bool(letters) and letters <= CONSTRAINTS.keys() and is_on_gpu
