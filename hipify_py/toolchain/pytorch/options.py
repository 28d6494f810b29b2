"""An extension's options for nvcc and the linker, as PyTorch's ROCm build should get them."""

import re
from collections.abc import Iterable, Sequence

from hipify_py.buildfiles.libraries import IN_SHIMS, NO_EQUIVALENT, equivalent_of
from hipify_py.catalogue import Kind, load_catalogue
from hipify_py.toolchain.options import hipcc_options

# What PyTorch's extension builder gives every compiler on ROCm, and what it adds for hipcc.
BUILDERS_OPTIONS = (
    *("-std=c++20", "-D__HIP_PLATFORM_AMD__=1", "-DUSE_ROCM=1", "-DHIPBLAS_V2"),
    *("-DTORCH_API_INCLUDE_EXTENSION_H", "-DTORCH_EXTENSION_NAME=extension"),
)
BUILDERS_GPU_OPTIONS = (
    "-DCUDA_HAS_FP16=1",
    "-D__HIP_NO_HALF_OPERATORS__=1",
    "-D__HIP_NO_HALF_CONVERSIONS__=1",
)

_HALF_MACROS = {
    "-U__CUDA_NO_HALF_OPERATORS__": "-U__HIP_NO_HALF_OPERATORS__",
    "-U__CUDA_NO_HALF2_OPERATORS__": "-U__HIP_NO_HALF_OPERATORS__",
    "-U__CUDA_NO_HALF_CONVERSIONS__": "-U__HIP_NO_HALF_CONVERSIONS__",
}
_TAKE_A_SEPARATE_VALUE = ("-D", "-U", "-I", "-L", "-l", "-isystem", "-iquote", "-idirafter", "-include")
_THREADS = re.compile(r"-t\d+")


def joined(words: Iterable[str]) -> list[str]:
    """With `-I folder` and the like as one word each."""
    result: list[str] = []
    for word in words:
        if result and result[-1] in _TAKE_A_SEPARATE_VALUE:
            result[-1] += word
        else:
            result.append(word)
    return result


def gpu_options(nvcc_options: Sequence[str]) -> list[str]:
    """Raises HipifyError for an option that has no equivalent."""
    options = (word for word in hipcc_options(nvcc_options) if not _THREADS.fullmatch(word))
    return [_HALF_MACROS.get(word, word) for word in host_options(options)]


def host_options(options: Iterable[str]) -> list[str]:
    return [f"-D{translated_macro(word[2:])}" if word.startswith("-D") else word for word in joined(options)]


def translated_macro(definition: str) -> str:
    """CUDA's names in `NAME` or `NAME=VALUE` follow those in the sources, as in `Scalar=__nv_bfloat16`."""

    def renamed(word: re.Match[str]) -> str:
        entry = load_catalogue().name(word[0])
        return entry.target if entry and entry.kind is Kind.RENAME else word[0]

    return re.sub(r'"(?:\\.|[^"\\])*"|\w+', renamed, definition)


def amd_library(name: str) -> str | None:
    """None where there is nothing to link. Code that calls a library with no equivalent has a finding."""
    equivalent = equivalent_of(name) or {"c10_cuda": "c10_hip", "torch_cuda": "torch_hip"}.get(name, name)
    return None if equivalent in (IN_SHIMS, NO_EQUIVALENT) else equivalent
