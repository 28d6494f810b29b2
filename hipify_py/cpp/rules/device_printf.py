"""Formats that HIP's printf gets wrong in device code."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.functions import DEVICE, GLOBAL, spaces_at
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

PADDED_STRING = Code(
    "HP513",
    "padded-string-in-printf",
    Severity.WARNING,
    "A printf in device code has a width or precision on `%s`, and more conversions after it.",
    "HIP finds the next argument by the number of characters that it printed for the string, so padding "
    "or cutting it garbles the arguments that follow. End the call after that `%s`, and print the rest in "
    "another.",
)

_PADDED_THEN_MORE = re.compile(r"%-?[\d.*]++s[^%]*+%")


@rule({"printf"})
def padded_strings(unit: Unit) -> Iterator[Outcome]:
    if not unit.has_device_code or not _PADDED_THEN_MORE.search(unit.text):
        return
    for call in unit.calls({"printf"}):
        text = "".join(part for span in call.arguments[:1] for _, part in unit.strings(span))
        if _PADDED_THEN_MORE.search(text.replace("%%", "")) and {DEVICE, GLOBAL} & (
            spaces_at(unit, call.start) or set()
        ):
            message = "on AMD GPUs, a width or precision on %s garbles the arguments after it"
            yield Report(PADDED_STRING, call.start, message, "End the call after that %s, and start another.")
