"""Inline PTX becomes C++. The assembly of CPUs and of AMD GPUs is left alone."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.ptx.dialect import untranslated_matrix_opcode
from hipify_py.cpp.ptx.discovery import KEYWORDS, ptx_statements
from hipify_py.cpp.ptx.lowering import lower_reading
from hipify_py.cpp.ptx.matrix import MATRIX_INSTRUCTIONS
from hipify_py.cpp.ptx.parser import PtxError, quoted
from hipify_py.cpp.ptx.readings import Reading
from hipify_py.cpp.ptx.rewriting import mark_untranslated, rewrite
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

UNTRANSLATED = Code(
    "HP401",
    "untranslated-ptx",
    Severity.ERROR,
    "Inline PTX that has no translation.",
    "An `asm` statement is translated whole or not at all. This one has an instruction, register or operand "
    "with no equivalent on AMD GPUs, or text from a macro that the project does not define. It stays, inside "
    "`HIPIFY_UNTRANSLATED_PTX`, and hipcc rejects any kernel that can reach it. "
    "Write the same thing in C++ under `#ifdef __HIPCC__`, with the PTX under `#else`.",
)
TENSOR_CORES = Code(
    "HP402",
    "tensor-core-ptx",
    Severity.ERROR,
    "Inline PTX for a form of NVIDIA's tensor cores that has no translation.",
    "Dense `mma.sync`, `ldmatrix`, `stmatrix`, `movmatrix` and `nvcuda::wmma` are translated. `wgmma`, "
    "`tcgen05`, the sparse and block-scaled forms, and PTX's own `wmma` instructions are not. Let the kernel "
    "take a path without them: a lower `compute-capability` often selects one.",
)
MULTIPROCESSOR_ID = Code(
    "HP403",
    "multiprocessor-id",
    Severity.WARNING,
    "%smid does not count from 0 to the number of multiprocessors.",
    "On AMD GPUs the number is made of hardware fields. It tells compute units apart, but it has gaps and "
    "can exceed `multiProcessorCount`, so an array with one element a multiprocessor is too small for it.",
)
THIRTY_TWO_LANES = Code(
    "HP404",
    "ptx-assumes-32-lanes",
    Severity.WARNING,
    "Inline PTX that works on 32 lanes, where a warp is the hardware's wave.",
    'With `warp = "native"` a warp may have 64 lanes. PTX\'s lane masks have 32 bits and its shuffles reach '
    "32 lanes, so the translation covers half of such a warp. Use the intrinsic of the same meaning.",
)

_SHIM, _MATRIX_SHIM = "hipify/ptx.h", "hipify/ptx/matrix.h"
_NAME_IN_SHIM = re.compile(r"hipify_ptx::(\w+)")
_BY_HAND = "Write it in C++ under `#ifdef __HIPCC__`, with the PTX under `#else`."
_OLDER_FORMS = "Use dense mma.sync or nvcuda::wmma. A lower compute-capability may select such a path."
_WARP_WIDE = ("shfl", "vote", "match", "redux", "activemask", "%lanemask_", *MATRIX_INSTRUCTIONS)


@rule(KEYWORDS)
def inline_ptx(unit: Unit) -> Iterator[Outcome]:
    for statement, readings in ptx_statements(unit):
        bodies, reports = {}, []
        for reading in readings.each:
            try:
                bodies[reading.key] = lower_reading(reading)
            except PtxError as error:
                reports.append(_refusal(statement.start, reading, error))
        yield Need(_SHIM)
        yield from dict.fromkeys(reports)
        if bodies:
            for edit in rewrite(unit, statement, readings.selector, bodies):
                yield from _safe_from_macros(unit, edit)
            used = {name for body in bodies.values() for name in body.used}
            yield from _consequences(unit, statement.start, used)
        else:
            yield from mark_untranslated(unit, statement)


def _safe_from_macros(unit: Unit, edit: Edit) -> Iterator[Outcome]:
    """A macro of the project would rewrite a shim's function of the same name."""
    text = edit.text
    for name in dict.fromkeys(_NAME_IN_SHIM.findall(text)):
        macros = macros_named(unit, name)
        if any(macro.parameters is None for macro in macros):
            message = f"inline PTX: the macro {name} would change its translation"
            yield Report(UNTRANSLATED, edit.start, message, "Rename the macro.")
        elif macros:
            text = text.replace(f"hipify_ptx::{name}(", f"(hipify_ptx::{name})(")
    yield edit._replace(text=text)


def _refusal(start: int, reading: Reading, error: PtxError) -> Report:
    if opcode := untranslated_matrix_opcode(reading.template, error.opcode):
        return Report(TENSOR_CORES, start, f"{quoted([opcode])} has no translation", _OLDER_FORMS)
    return Report(UNTRANSLATED, start, f"inline PTX: {error}", error.help or _BY_HAND)


def _consequences(unit: Unit, start: int, used: set[str]) -> Iterator[Outcome]:
    if not used.isdisjoint(MATRIX_INSTRUCTIONS):
        yield Need(_MATRIX_SHIM)
    if "%smid" in used:
        message = "%smid has gaps on AMD GPUs, and can exceed the number of multiprocessors"
        yield Report(MULTIPROCESSOR_ID, start, message, "Do not use it as an index without a bound.")
    if unit.settings.warp == "native" and any(name.startswith(_WARP_WIDE) for name in used):
        message = "this PTX covers 32 lanes, and a warp may have 64"
        yield Report(THIRTY_TWO_LANES, start, message, "Use the intrinsic of the same meaning.")
