"""IREE's device name, flags and device parameters."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.device_flow import Reach, device_strings
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

UNCERTAIN_NAME = Code(
    "HP601",
    "iree-device-name",
    Severity.WARNING,
    "A string may stand for IREE's CUDA device, and is left as written.",
    '`"cuda"` and `"cuda://..."` become `"hip"` where they can be followed to a call that creates the driver '
    "or device. This one is compared with a name from outside the program, goes through a function "
    "outside the tree or a field of an object whose type is unknown, or configures IREE's compiler. The HIP "
    "build has only the driver `hip`, and runs only modules "
    "compiled with `--iree-hal-target-device=hip`.",
)
POSITIONAL_PARAMETERS = Code(
    "HP602",
    "iree-positional-parameters",
    Severity.ERROR,
    "IREE's CUDA device parameters are initialised by position.",
    "The HIP driver's structure has two more fields in the middle, so the values would land in the wrong "
    "ones. Call `iree_hal_cuda_device_params_initialize` and set fields by name.",
)

_PARAMETERS = "iree_hal_cuda_device_params_t"
_INITIALISER = re.compile(r"\s*+(?:\)|\w++\s*+=?)?\s*+\{")
_LENGTH = re.compile(r'"\)?\s*+,\s*+(\d+)\s*+[)}]')
_RUNTIME_FLAG = re.compile(r"--(?:device=(cuda)(?:://.*)?|(cuda)_(?!default_index_from_mpi)\w+(?:=.*)?)")
_OTHER_FLAG = re.compile(r"--(?:iree-hal-target-\w+=cuda\b|iree-cuda-|cuda_default_index_from_mpi)")


@rule()
def device_names(unit: Unit) -> Iterator[Outcome]:
    strings = device_strings(unit) if '"cuda' in unit.text else ()
    has_own_default = any(reach == Reach.SURELY and not is_compared for _, reach, is_compared in strings)
    for offset, reach, is_compared in strings:
        text = unit.text[offset : unit.code.find('"', offset)]
        # Once the program's own default says hip, its tests of the name have to as well.
        if reach == Reach.SURELY and (has_own_default or not is_compared):
            yield Edit(offset, offset + len("cuda"), "hip")
            if (length := _LENGTH.match(unit.code, offset + len(text))) and length[1] == str(len(text)):
                yield Edit(*length.span(1), str(len(text) - 1))
        else:
            message = f'"{text}" may stand for IREE\'s device, which is now called "hip"'
            yield Report(UNCERTAIN_NAME, offset, message, "If it does, choose it behind #ifdef __HIPCC__.")


@rule()
def flags(unit: Unit) -> Iterator[Outcome]:
    if "--iree-" not in unit.text and "iree_flags_parse" not in unit.text:
        return
    for offset, text in unit.strings():
        if "iree_flags_parse" in unit.code and (flag := _RUNTIME_FLAG.fullmatch(text)):
            start = offset + flag.start(flag.lastindex or 0)
            yield Edit(start, start + len("cuda"), "hip")
        elif flag := _OTHER_FLAG.search(text):
            message = "this flag is for IREE's CUDA target, which the HIP build cannot run"
            yield Report(UNCERTAIN_NAME, offset + flag.start(), message, "Give HIP's flags in a HIP branch.")


@rule({_PARAMETERS})
def positional_parameters(unit: Unit) -> Iterator[Outcome]:
    for offset in unit.find(_PARAMETERS):
        if initialiser := _INITIALISER.match(unit.code, offset + len(_PARAMETERS)):
            values = unit.split_at_commas(initialiser.end(), unit.closing(initialiser.end() - 1) or offset)
            if len(values) > 1 and any(unit.code[start] != "." for start, _ in values):
                message = "the HIP driver's parameters have other fields at these positions"
                yield Report(POSITIONAL_PARAMETERS, offset, message, "Set the fields by name.")
