"""PyTorch's headers bring in CUDA's, and its helpers have ideas of their own about warps and devices."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipify_py.catalogue.shimset import PYTORCH_SHIMS
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.conditions import hip_branches
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.pytorch import (
    DEVICE_QUERIES,
    WARP_HELPERS,
    WARP_SIZE_MACROS,
    WAVE_WIDE_HELPERS,
    own_pytorch_headers,
    pytorch_helpers,
)
from hipify_py.cpp.index.waves import follows_shared_code
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

WAVE_WIDE_HELPER = Code(
    "HP305",
    "wave-wide-pytorch-helper",
    Severity.ERROR,
    "A helper of PyTorch's works on the whole wave, and the code around it on warps of 32 lanes.",
    "PyTorch's shuffles, ballots and block reductions are replaced by ones for 32 lanes, but its prefix "
    "scans and radix selection are not. On GPUs with 64 lanes they need a block of a multiple of 64 "
    "threads. Use CUB's block primitives instead, or check the block's size and suppress the finding.",
)

_HOST_SOURCES = (".c", ".cc", ".cpp", ".cxx")
_ALLOWS = {
    "__CUDA_NO_HALF_OPERATORS__": "allow_half_operators.h",
    "__CUDA_NO_HALF2_OPERATORS__": "allow_half_operators.h",
    "__CUDA_NO_HALF_CONVERSIONS__": "allow_half_conversions.h",
}
_WITH_ATOMICS = r"Atomics?\.cuh|native/cuda/(?:KernelUtils|GridSampler|UpSample)\.cuh|ApplyUtils\.cuh"
# What a file may leave to PyTorch to declare: the headers of PyTorch's that do so, and the shim for it.
_BROUGHT_IN = {
    "cublas": ("cuda/", f"{PYTORCH_SHIMS}with_blas.h"),
    "cublaslt": ("cuda/", f"{PYTORCH_SHIMS}with_blaslt.h"),
    "cusparse": ("cuda/", f"{PYTORCH_SHIMS}with_sparse.h"),
    "cusolver": ("cuda/", f"{PYTORCH_SHIMS}with_solver.h"),
    "curand": ("cuda/Distribution", "hipify/hiprand/hiprand_kernel.h"),
    "cub": ("cuda/cub|cuda/SortUtils", "hipify/hipcub/hipcub.hpp"),
    "atomicAdd": (_WITH_ATOMICS, f"{PYTORCH_SHIMS}with_atomics.h"),
}


@rule(in_hip_branches=True)
def headers_behind_pytorchs(unit: Unit) -> Iterator[Outcome]:
    if not (headers := own_pytorch_headers(unit)):
        return
    if unit.has_device_code or not unit.path.endswith(_HOST_SOURCES):
        yield Need(f"{PYTORCH_SHIMS}float16.h")
        yield from (Need(PYTORCH_SHIMS + shim) for shim in _allowed_by_headers(unit))
    if any("/cuda/" in header or header.startswith("THC/") for header in headers):
        yield Need(f"{PYTORCH_SHIMS}runtime.h")
        for pattern, shim in map(_BROUGHT_IN.__getitem__, _in_use(unit)):
            if any(re.search(pattern, header) for header in headers):
                yield Need(shim)


@rule(_ALLOWS)
def half_operators(unit: Unit) -> Iterator[Outcome]:
    """float16.h is read before the file's first line, so an `#undef` has to take effect there too."""
    yield from (Need(PYTORCH_SHIMS + shim) for shim in _allowed(unit))


@rule({*WARP_HELPERS, *WAVE_WIDE_HELPERS, *DEVICE_QUERIES}, in_hip_branches=True)
def helpers(unit: Unit) -> Iterator[Outcome]:
    for offset, name in pytorch_helpers(unit):
        is_shared = offset not in hip_branches(unit)
        is_32_lanes = unit.settings.warp == "cuda" and (is_shared or follows_shared_code(unit))
        if name in DEVICE_QUERIES and is_shared:
            yield from (Edit(offset, offset, "hipify_"), Need(f"{PYTORCH_SHIMS}device_properties.h"))
        elif name in WARP_HELPERS and is_32_lanes:
            adapter = "HIPIFY_C10_WARP_SIZE" if name in WARP_SIZE_MACROS else f"hipify_{name}"
            yield from (Edit(offset, offset + len(name), adapter), Need(f"{PYTORCH_SHIMS}warp.h"))
        elif name in WAVE_WIDE_HELPERS and is_32_lanes:
            help = "Use cub::BlockScan or cub::BlockRadixSort, or make the block a multiple of 64 threads."
            yield Report(WAVE_WIDE_HELPER, offset, f"PyTorch's {name} works on the whole wave", help)


def _allowed(unit: Unit) -> set[str]:
    """An `#undef` after PyTorch's headers comes too late under nvcc as well."""
    includes = (each for each in unit.document.includes if each.path in own_pytorch_headers(unit))
    first = min((include.start for include in includes), default=len(unit.text))
    undefined = (
        name for at, name in unit.find_all(_ALLOWS) if unit.token_before(at) == "undef" and at < first
    )
    return {_ALLOWS[name] for name in undefined}


@Fact
def _allowed_by_headers(project: "Project", path: str) -> tuple[str, ...]:
    headers = project.mentioning("__CUDA_NO_HALF", project.included(path)[1:])
    return tuple(sorted({shim for header in headers for shim in project.about(header, _allowed) or ()}))


@Fact
def _in_use(project: "Project", path: str) -> tuple[str, ...]:
    """The keys of `_BROUGHT_IN` that are a library of the catalogue's, or a word, in the files near by."""
    related = project.related(path)
    names = {name for each in related for name in project.unit(each).catalogued_words}
    libraries = {entry.library for entry in map(project.catalogue.name, names) if entry}
    return tuple(key for key in _BROUGHT_IN if key in libraries or project.using(key, related))
