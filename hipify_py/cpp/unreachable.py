"""Keep quiet about branches that no HIP build can take."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from hipify_py.core.findings import Finding
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.syntax.directives import conditionals
from hipify_py.cpp.syntax.expressions import reachable
from hipify_py.cpp.syntax.source import Source
from hipify_py.settings import Settings

ARCH_MACRO = "HIPIFY_CUDA_ARCH"

_DECIDABLE = lazy_pattern(r"#[ \t]*(?:el)?if[^\r\n]*?(?:HIP|__CUDACC__|__NVCC__|__CUDA_ARCH__|[ \t]0\b)")
_COMPARES_ARCH = lazy_pattern(rf"{ARCH_MACRO}[\s)]*[<>=*]|[<>=][\s(]*{ARCH_MACRO}")
_ABOUT_COMMENTS = "HP9"


def without_unreachable(findings: Sequence[Finding], output: str, settings: Settings) -> Sequence[Finding]:
    """`output` is the translated text, whose lines are numbered as the source's are."""
    if not findings or not _DECIDABLE.search(output):
        return findings
    source = Source(output)
    always: dict[str, int | None] = {"__HIP_PLATFORM_AMD__": 1, "__HIPCC__": 1, "__HIP__": 1}
    always |= dict.fromkeys(("__CUDACC__", "__NVCC__", "__CUDA_ARCH__", "__HIPCC_RTC__"))
    always |= dict.fromkeys(("HIPIFY_CUDART_VERSION", "HIPIFY_CUDA_VERSION"), settings.cuda_version)
    device = always | {ARCH_MACRO: settings.compute_capability * 10, "__HIP_DEVICE_COMPILE__": 1}
    host = always | {ARCH_MACRO: None, "__HIP_DEVICE_COMPILE__": None}
    breaks = [match.start() for match in re.finditer("\n", output)]
    dead = []
    for group in conditionals(source):
        live = set(reachable(group, device))
        # A choice between GPU generations is device code, which the host pass never emits.
        if not any(_COMPARES_ARCH.search(branch.test) for branch in group):
            live.update(reachable(group, host))
        dead += [branch.body for branch in group if branch not in live]
    lines = Regions(
        (bisect_right(breaks, start - 1) + 2, bisect_right(breaks, end) + 1) for start, end in dead
    )
    return [found for found in findings if found.line not in lines or found.code.startswith(_ABOUT_COMMENTS)]
