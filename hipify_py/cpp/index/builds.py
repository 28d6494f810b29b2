"""The builds that a file may go through, and the macros that each has before it reads the project's code."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hipify_py.cpp.syntax.expressions import UNDEFINED, UNKNOWN, Value, integer
from hipify_py.settings import Settings

ARCH = "__CUDA_ARCH__"
ARCH_MACRO = "HIPIFY_CUDA_ARCH"
NVCC_MACROS = {
    ARCH: ARCH_MACRO,
    "__CUDACC__": "__HIPCC__",
    "__NVCC__": "__HIPCC__",
    "__CUDACC_RTC__": "__HIPCC_RTC__",
}
"""nvcc's own macros, with what translation puts in their place."""
ALWAYS_SET_BY_HIPCC = frozenset({"__HIP__", "__HIPCC__", "__HIP_PLATFORM_AMD__"})

# The RCCL of the oldest and of the newest ROCm that are supported, as NCCL_VERSION_CODE.
OLDEST_RCCL, NEWEST_RCCL = 21304, 22707
# What the shims say of themselves.
SHIM_VERSIONS = {"CUDNN_MAJOR": 9, "CUB_VERSION": 200500}

_SET_BY_ROCM = re.compile(
    r"__(?:HIP|HIPCC|HIPCC_RTC|HIP_DEVICE_COMPILE|HIP_PLATFORM_(?:AMD|HCC)|HIP_ARCH_\w+|AMDGCN|AMDGPU|HCC)__"
    r"|__AMDGCN_\w+|__(?:gfx|GFX)[0-9a-f]+__|(?:HIP|ROCM)_VERSION(?:_[A-Z]+)?"
)
_ON_THE_DEVICE = frozenset({"__HIP_DEVICE_COMPILE__"})
_SWITCH = re.compile(
    r"_*(?:\w+_)?(?:(?:USE|USING|WITH|HAVE|HAS|ENABLED?|BUILD|BACKEND|TARGET|PLATFORM)_(?:HIP|ROCM)"
    r"|(?:HIP|ROCM)_(?:ENABLED?|BUILD|BACKEND))_*"
)
_MENTIONS_HIP = re.compile(r"(?:^|_)(?:HIP|HIPCC|ROCM|AMDGPU|AMDGCN)(?:_|$)")
_MENTIONS_MORE = re.compile(r"CUDA|NVIDIA|NVCC|HIPIFY|(?:^|_)(?:NO|NOT|WITHOUT|DISABLED?|OR)_")


class Vendor(StrEnum):
    NVIDIA = auto()
    AMD = auto()
    EITHER = auto()


class Build(NamedTuple):
    vendor: Vendor
    is_device_pass: bool = False
    rccl: int = NEWEST_RCCL


def amd_builds(*rccl_versions: int) -> list[Build]:
    return [Build(Vendor.AMD, on_device, rccl) for rccl in rccl_versions for on_device in (True, False)]


def is_set_by_rocm(name: str) -> bool:
    return _SET_BY_ROCM.fullmatch(name) is not None


def is_hip_switch(name: str) -> bool:
    """Such as `USE_ROCM` and `GGML_USE_HIP`: the names by which builds say that they are for HIP."""
    return may_stand_for_hip(name) and _SWITCH.fullmatch(name) is not None


def may_stand_for_hip(name: str) -> bool:
    return _MENTIONS_HIP.search(name) is not None and not _MENTIONS_MORE.search(name)


def given_macros(definitions: Sequence[str]) -> dict[str, Value]:
    """Each is `NAME` or `NAME=VALUE`."""
    parts = (definition.partition("=") for definition in definitions)
    return {name: Value(True, integer(value) if equals else 1) for name, equals, value in parts}


def set_by_hipcc(name: str, build: Build) -> Value:
    if name in ALWAYS_SET_BY_HIPCC or (name in _ON_THE_DEVICE and build.is_device_pass):
        return Value(True, 1)
    return UNDEFINED if name in _ON_THE_DEVICE or name == "__HIPCC_RTC__" else UNKNOWN


def translated_value(name: str, build: Build, settings: Settings) -> Value | None:
    """What one of NVIDIA's macros reads as after translation. None for any other name."""
    if name == ARCH:
        return Value(True, settings.compute_capability * 10) if build.is_device_pass else UNDEFINED
    if name in NVCC_MACROS:
        return set_by_hipcc(NVCC_MACROS[name], build)
    if name in ("__HIP_PLATFORM_NVIDIA__", "__HIP_PLATFORM_NVCC__", "__NVPTX__"):
        return UNDEFINED
    major, minor = divmod(settings.cuda_version // 10, 100)
    versions = SHIM_VERSIONS | {
        "CUDART_VERSION": settings.cuda_version,
        "CUDA_VERSION": settings.cuda_version,
        "__CUDACC_VER_MAJOR__": major,
        "__CUDACC_VER_MINOR__": minor,
        "CUBLAS_VER_MAJOR": major,
        "CUBLAS_VERSION": major * 10_000 + minor * 100,
        "CUSPARSE_VER_MAJOR": major,
        "CUSPARSE_VERSION": major * 1000 + minor * 100,
        "CUDNN_VERSION": SHIM_VERSIONS["CUDNN_MAJOR"] * 10_000,
        "NCCL_VERSION_CODE": build.rccl,
        "NCCL_MAJOR": build.rccl // 10_000,
        "NCCL_MINOR": build.rccl // 100 % 100,
    }
    return Value(True, versions[name]) if name in versions else None
