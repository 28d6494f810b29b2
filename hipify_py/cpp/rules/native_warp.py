"""With `warp = "native"`, report each place that takes a warp to be 32 lanes."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.types import number_in
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

ASSUMES_32 = Code(
    "HP301",
    "assumes-32-lanes",
    Severity.WARNING,
    "Code assumes 32 lanes, and `warp` is `native`.",
    "A native warp has 64 lanes on gfx8 and gfx9. Use `warpSize` and 64-bit masks, or leave `warp` at "
    "`cuda`, which keeps every warp at 32 lanes. The search goes by spelling: constants named for warps or "
    "lanes, arithmetic on thread indices, masks, shuffle distances and tiles.",
)

_HELP = 'Use warpSize and 64-bit masks, or set warp = "cuda".'
_THREAD = r"\b(?:threadIdx\s*\.\s*x|blockDim\s*\.\s*x|thread_rank\(\)|tid|tx|\w*(?:[tT]hread|[lL]ane)\w*+)"
_LOOP_OVER_32 = r"\bfor\s*\([\w\s]{1,60}=\s*(?:16|1\s*;\s*\w+\s*(?:<\s*32|<=\s*16))\s*;"
# Compiled on first use, since most runs never need them.
_PATTERNS = {
    r"(?i:\b\w*?(?:warp|lane)\w*+)[ \t=(]++(?:32|31|0x1[fF])[uU]?\b": "this constant",
    rf"{_THREAD}[\s)]*+(?:[%/]\s*+32|&\s*+(?:31|0x1[fF])|>>\s*+5|<\s*+32)[uU]?\b": "this thread arithmetic",
    r"\b(?:tiled_partition|thread_block_tile)\s*<\s*32\b": "a tile that stands for the warp",
    r"\b(?:unsigned|int|uint|u?int32_t)\s+\w+\s*=\s*(?:__ballot|__activemask|__match_a)": "a 32-bit mask",
    r"\b(?:__popc|__ffs|__clz|__brev)\s*\(\s*(?:__ballot|__activemask|__match_a)": "a 32-bit count of a mask",
    rf"{_LOOP_OVER_32}[^;]{{0,60}};?[^;]{{0,200}}?__shfl": "this loop of shuffles",
}
_WARP_FUNCTIONS = (
    "__shfl",
    "__ballot_sync",
    "__any_sync",
    "__all_sync",
    "__match_",
    "__reduce_",
    "__syncwarp",
)


@rule()
def native_warp(unit: Unit) -> Iterator[Outcome]:
    if unit.settings.warp != "native":
        return
    functions = [name for name in unit.catalogued_words if name.startswith(_WARP_FUNCTIONS)]
    patterns = list(_PATTERNS.items())
    for pattern, what in patterns if functions or unit.has_device_code else patterns[:1]:
        for match in re.finditer(pattern, unit.code):
            yield Report(ASSUMES_32, match.start(), f"{what} assumes 32 lanes", _HELP)
    for call in unit.calls(functions):
        values = [number_in(unit, argument) for argument in call.arguments]
        if "sync" in call.name and values and (mask := values.pop(0)) is not None and 0 < mask < 1 << 32:
            yield Report(ASSUMES_32, call.start, "this mask assumes 32 lanes", _HELP)
        if call.name.startswith("__shfl") and (values[1:] in ([16], [31]) or values[2:] == [32]):
            yield Report(ASSUMES_32, call.start, "this shuffle assumes 32 lanes", _HELP)
