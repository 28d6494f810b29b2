"""IREE's device name, flags and device parameters."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.device_flow import DeviceFlow

UNCERTAIN_NAME = Code(
    "HP601",
    "iree-device-name",
    Severity.WARNING,
    "A string may stand for IREE's CUDA device, and is left as written.",
    '`"cuda"` and `"cuda://..."` become `"hip"` where they can be followed to a call that creates the driver '
    "or device. This one is compared with a name from outside the program, goes through a function in "
    "another file, or configures IREE's compiler. The HIP build has only the driver `hip`, and runs only "
    "modules compiled with `--iree-hal-target-device=hip`.",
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
_INITIALISER = lazy_pattern(r"\s*+(?:\)|\w++\s*+=?)?\s*+\{")
_LENGTH = lazy_pattern(r'"\)?\s*+,\s*+(\d+)\s*+[)}]')
_RUNTIME_FLAG = lazy_pattern(r"--(?:device=(cuda)(?:://.*)?|(cuda)_(?!default_index_from_mpi)\w+(?:=.*)?)")
_OTHER_FLAG = lazy_pattern(r"--(?:iree-hal-target-\w+=cuda\b|iree-cuda-|cuda_default_index_from_mpi)")
_EQUALITY_BEFORE = lazy_pattern(r"(\w+)\s*[=!]=\s*\Z")
_EQUALITY_AFTER = lazy_pattern(r'"\s*[=!]=\s*(\w+)')


@rule()
def device_names(unit: Unit) -> Iterator[Outcome]:
    if '"cuda' not in unit.text or not (unit.facts.device_selectors or "iree_" in unit.code):
        return
    from hipify_py.cpp.device_flow import DEVICE_NAME, DeviceFlow

    flow = DeviceFlow(unit, unit.facts.device_selectors)
    compared = _compared_with_name(unit, flow)
    for offset, text in unit.strings():
        if not DEVICE_NAME.fullmatch(text):
            continue
        # Once the program's own default says hip, its tests of the name have to as well.
        if offset in flow.literals or (offset in compared and flow.literals):
            yield Edit(offset, offset + len("cuda"), "hip")
            if (length := _LENGTH.match(unit.code, offset + len(text))) and length[1] == str(len(text)):
                yield Edit(*length.span(1), str(len(text) - 1))
        elif offset in compared or offset in flow.uncertain:
            message = f'"{text}" may stand for IREE\'s device, which is now called "hip"'
            yield Report(UNCERTAIN_NAME, offset, message, "If it does, choose it behind #ifdef __HIPCC__.")


def _compared_with_name(unit: Unit, flow: "DeviceFlow") -> set[int]:
    """The strings that are compared with something that carries the device's name."""
    from hipify_py.cpp.device_flow import COMPARISONS

    compared: set[int] = set()
    for call in unit.calls(COMPARISONS):
        span = call.opening, call.closing
        if any(flow.carries_name(offset, word) for offset, word in unit.words_at(span)):
            compared.update(offset for offset, _ in unit.strings(span))
    for offset, text in unit.strings():
        other = _EQUALITY_BEFORE.search(unit.code[max(offset - 100, 0) : offset - 1])
        other = other or _EQUALITY_AFTER.match(unit.code, offset + len(text))
        if other and flow.carries_name(offset, other[1]):
            compared.add(offset)
    return compared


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
