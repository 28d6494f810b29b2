"""Code that counts on NVIDIA's layout of `wmma` fragments gets that layout."""

from collections.abc import Iterator

from hipify_py.core.edits import Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.fragments import HEADERS, file_that_depends_on_layout, layout_dependences
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

NVIDIA_LAYOUT = Code(
    "HP405",
    "fragment-layout",
    Severity.NOTE,
    "Fragments keep NVIDIA's layout, which is slower.",
    "This code may depend on which lane holds which element of a `wmma` fragment. So all the fragments that "
    "are compiled with it keep NVIDIA's layout. The results are right, and each product needs shuffles. To "
    "get AMD's layout, use `x` only in loops over `num_elements` that treat every element alike, and do the "
    "rest in shared memory.",
)

_SHIM = "hipify/mma_nvidia_layout.h"
_HELP = "For speed, use x[] only in loops over num_elements that treat every element alike."


@rule()
def fragment_layout(unit: Unit) -> Iterator[Outcome]:
    includes = [each for each in unit.document.includes if each.path in HEADERS and not each.is_probe]
    if "wmma" in unit.words and (includes or "fragment" in unit.words) and (own := layout_dependences(unit)):
        yield Need(_SHIM)
        yield Report(
            NVIDIA_LAYOUT, own[0], "this may depend on NVIDIA's layout of fragments, so it is kept", _HELP
        )
    elif includes and (other := file_that_depends_on_layout(unit)):
        yield Need(_SHIM)
        message = f"fragments keep NVIDIA's layout, since {other} may depend on it"
        yield Report(NVIDIA_LAYOUT, includes[0].start, message, _HELP)
