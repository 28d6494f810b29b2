"""Inline PTX becomes C++. The assembly of CPUs and of AMD GPUs is left alone."""

from collections.abc import Iterator

from hipify_py.core.edits import Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.rules.registry import Outcome, rule
from hipify_py.cpp.unit import Unit

UNTRANSLATED = Code(
    "HP401",
    "untranslated-ptx",
    Severity.ERROR,
    "Inline PTX that has no translation.",
    "An `asm` statement is translated whole or not at all. This one has an instruction, register or operand "
    "with no equivalent on AMD GPUs, or text that only the preprocessor can complete. It stays, inside "
    "`HIPIFY_UNTRANSLATED_PTX`, and hipcc rejects any kernel that can reach it. "
    "Write the same thing in C++ under `#ifdef __HIPCC__`, with the PTX under `#else`.",
)
TENSOR_CORES = Code(
    "HP402",
    "tensor-core-ptx",
    Severity.ERROR,
    "Inline PTX for NVIDIA's tensor cores.",
    "mma, wmma, wgmma, tcgen05, ldmatrix and the like spread a matrix over a warp's registers in a way that "
    "AMD's matrix cores do not share, and the code around them depends on it. Port the kernel to rocWMMA, "
    "or let it take a path without tensor cores: a lower `compute-capability` often selects one.",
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

_KEYWORDS = ("asm", "__asm", "__asm__")
_SHIM = "hipify/ptx.h"
_BY_HAND = "Write it in C++ under `#ifdef __HIPCC__`, with the PTX under `#else`."
_ROCWMMA = "Port this kernel to rocWMMA. If it has a path for older GPUs, set compute-capability = 70."
_WARP_WIDE = ("shfl", "vote", "match", "redux", "activemask", "%lanemask_")


@rule(_KEYWORDS)
def inline_ptx(unit: Unit) -> Iterator[Outcome]:
    from hipify_py.cpp.ptx.dialect import tensor_core_opcode
    from hipify_py.cpp.ptx.discovery import ptx_statements
    from hipify_py.cpp.ptx.lowering import lower_statement
    from hipify_py.cpp.ptx.parser import PtxError, quoted
    from hipify_py.cpp.ptx.rewriting import mark_untranslated, rewrite

    for statement in ptx_statements(unit, _KEYWORDS):
        start = statement.start
        yield Need(_SHIM)
        try:
            body = lower_statement(statement)
        except PtxError as error:
            if opcode := tensor_core_opcode(statement.template):
                yield Report(TENSOR_CORES, start, f"{quoted([opcode])} needs NVIDIA's tensor cores", _ROCWMMA)
            else:
                yield Report(UNTRANSLATED, start, f"inline PTX: {error}", error.help or _BY_HAND)
            yield from mark_untranslated(unit, statement)
            continue
        yield from rewrite(unit, statement, body)
        if "%smid" in body.used:
            message = "%smid has gaps on AMD GPUs, and can exceed the number of multiprocessors"
            yield Report(MULTIPROCESSOR_ID, start, message, "Do not use it as an index without a bound.")
        if unit.settings.warp == "native" and any(name.startswith(_WARP_WIDE) for name in body.used):
            message = "this PTX covers 32 lanes, and a warp may have 64"
            yield Report(THIRTY_TWO_LANES, start, message, "Use the intrinsic of the same meaning.")
