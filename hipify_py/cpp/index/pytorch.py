"""Which files see PyTorch's headers, and which names in them are PyTorch's helpers for warps and devices."""

import re
from typing import TYPE_CHECKING

from hipify_py.cpp.declarations.model import Sort
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.lookup import Owner, macros_named, meaning, written_path
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

LIBRARY = "pytorch"
INCLUDES_PYTORCH = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"](?:torch|ATen|c10|TH[CH])/')

WARP_SIZE_MACROS = frozenset(
    f"C10_WARP_SIZE{ending}" for ending in ("", "_STATIC", "_LOWER_BOUND", "_UPPER_BOUND")
)
# Each helper, with the innermost namespace that it is declared in.
WARP_HELPERS = {
    **dict.fromkeys(WARP_SIZE_MACROS, ""),
    **dict.fromkeys(("ACTIVE_MASK", "WARP_SYNC", "WARP_BALLOT"), ""),
    **dict.fromkeys(("WARP_SHFL", "WARP_SHFL_UP", "WARP_SHFL_DOWN", "WARP_SHFL_XOR"), ""),
    **dict.fromkeys(("warp_size", "getLaneId"), "cuda"),
    **dict.fromkeys(("getLaneMaskLt", "getLaneMaskLe", "getLaneMaskGt", "getLaneMaskGe"), "cuda"),
    **dict.fromkeys(("WarpReduce", "WarpReduceSum", "WarpReduceMax"), "cuda_utils"),
    **dict.fromkeys(("BlockReduce", "BlockReduceSum", "BlockReduceMax"), "cuda_utils"),
    **dict.fromkeys(("Block1D", "Block2D", "kCUDABlockReduceMaxThreads"), "cuda_utils"),
}
WAVE_WIDE_HELPERS = {
    **dict.fromkeys(("inclusiveBinaryPrefixScan", "exclusiveBinaryPrefixScan"), "cuda"),
    **dict.fromkeys(("radixSelect", "countRadixUsingMask"), "native"),
}
DEVICE_QUERIES = dict.fromkeys(("getCurrentDeviceProperties", "getDeviceProperties"), "cuda")

_NAMESPACES = WARP_HELPERS | WAVE_WIDE_HELPERS | DEVICE_QUERIES
_TYPES = ("Block1D", "Block2D")
_DECLARE_THE_SHUFFLES = ("DeviceUtils.cuh", "block_reduce.cuh")


@per_unit
def own_pytorch_headers(unit: Unit) -> list[str]:
    """Those that the file itself includes."""
    entries = (unit.catalogue.header(include.path) for include in unit.document.includes)
    return [entry.name for entry in entries if entry and entry.library == LIBRARY]


@Fact
def pytorch_headers_in_sight(project: "Project", path: str) -> tuple[str, ...]:
    """Those of every translation unit that this file is a part of."""
    found = (project.about(each, own_pytorch_headers) or () for each in project.related(path))
    return tuple(sorted({header for headers in found for header in headers}))


@per_unit
def pytorch_helpers(unit: Unit) -> list[tuple[int, str]]:
    """Each place that names one of the helpers above, and means PyTorch's."""
    return [
        (offset, name)
        for offset, name in unit.find_all(_NAMESPACES.keys() & unit.words)
        if _is_written_as_helper(unit, offset, name) and _is_pytorchs(unit, offset, name)
    ]


def _is_written_as_helper(unit: Unit, offset: int, name: str) -> bool:
    if unit.token_before(offset) in (".", "->", "##") or unit.followed_by(offset + len(name), "##"):
        return False
    namespace, qualifiers = _NAMESPACES[name], written_path(unit, offset, name)[:-1]
    if qualifiers or not namespace:
        return qualifiers[-1:] in ((), (namespace,))
    # A using-directive, or code inside the namespace, may name it with no qualifier.
    is_called = unit.followed_by(offset + len(name), ("(", "<") if name != "warp_size" else "(")
    return (is_called or name in _TYPES) and _sees_namespace(unit, namespace)


def _is_pytorchs(unit: Unit, offset: int, name: str) -> bool:
    if macros_named(unit, name):
        return False
    if name in WARP_SIZE_MACROS:
        return True
    headers = pytorch_headers_in_sight(unit)
    found = meaning(unit, offset, name)
    if not headers or found.owner is not Owner.PROJECT:
        return bool(headers)
    # The project's overloads and specialisations of a shuffle are renamed along with it.
    are_overloads = all(each.sort is Sort.FUNCTION and each.is_global for each in found.declarations)
    is_declared = any(header.endswith(_DECLARE_THE_SHUFFLES) for header in headers)
    return not _NAMESPACES[name] and are_overloads and is_declared


@Fact
def _sees_namespace(project: "Project", path: str, namespace: str) -> bool:
    return bool(project.using(namespace, project.visible(path)))
