"""The headers for source that a program compiles at run time, as C strings that go into the program.

They are the device shims, a header under each of CUDA's names, and a macro for each of CUDA's device names.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from hipify_py.catalogue.entries import Catalogue, Entry

ShimReader = Callable[[Iterable[str]], dict[str, bytes]]
"""Gives the contents of some shims and of all that they include."""

_SOURCE = "hipify/rtc/source/"
_RUNTIME = "hipify/hip/hip_runtime.h"
_OWN_SHIMS = (_SOURCE + "prelude.h", _SOURCE + "enter.h", _SOURCE + "leave.h")
# Besides the catalogue's headers, a translated file may include these.
_SHIMS_OF_RULES = tuple(
    f"hipify/{name}.h"
    for name in ("host_code", "mma_nvidia_layout", "no_toolkit_version", "prefer", "ptx", "ptx/matrix")
)
_PLACE_FOR_LIST = b"        /* The list goes here. */\n"

_BUILT_IN_LIBRARIES = ("device", "warp")
# A library's names are defined once its shim has been included. Until then the source may have its own.
_GUARDS = {
    "half": "HIPIFY_HIP_HIP_FP16_H",
    "bf16": "HIPIFY_HIP_HIP_BF16_H",
    "fp8": "HIPIFY_HIP_HIP_FP8_H",
    "complex": "HIPIFY_HIP_HIP_COMPLEX_H",
    "curand": "HIPIFY_HIPRAND_HIPRAND_KERNEL_H",
    "cub": "HIPIFY_HIPCUB_HIPCUB_HPP",
    "runtime": "HIPIFY_HIP_HIP_RUNTIME_H",
}
_MATH_CONSTANTS_GUARD = "HIPIFY_HIP_HIP_MATH_CONSTANTS_H"
_LIBRARIES_WITH_HEADERS = frozenset({*_BUILT_IN_LIBRARIES, *_GUARDS, "cg", "libcudacxx"})
_RUNTIME_NAME_FOR_KERNELS = re.compile(
    r"cuda(?:(?:Texture|Surface)Object_t|SurfaceBoundaryMode|BoundaryMode\w+|Error_t|Success|Stream_t)"
)
# hipRTC has to be given each name, so the catalogue's wildcards are spelled out.
_HEADERS_IN_FOLDERS = (
    *(f"cooperative_groups/{name}.h" for name in ("memcpy_async", "reduce", "scan")),
    "cub/cub.cuh",
    "cub/util_type.cuh",
    *(f"cub/warp/warp_{name}.cuh" for name in ("exchange", "load", "merge_sort", "reduce", "scan", "store")),
    *(
        f"cub/block/block_{name}.cuh"
        for name in ("exchange", "load", "merge_sort", "reduce", "scan", "store")
    ),
    *(f"cub/block/block_{name}.cuh" for name in ("discontinuity", "histogram", "radix_sort", "shuffle")),
)

_VECTORS = [
    f"{sign}{element}{size}"
    for element in ("char", "short", "int", "long", "longlong", "float", "double")
    for sign in (("",) if element in ("float", "double") else ("", "u"))
    for size in (1, 2, 3, 4)
]
_VECTOR_NAMES = (*_VECTORS, *(f"make_{name}" for name in _VECTORS))
_REDEFINED_NAMES = (*_VECTOR_NAMES, "dim3", "threadIdx", "blockIdx", "blockDim", "gridDim")
_RENAMED_VECTORS = {
    **{name: f"hipify_plain_{name}" for name in _VECTOR_NAMES},
    **dict.fromkeys(("__half22float2", "__bfloat1622float2"), "hipify_widen_pair"),
}
# The types that a source may define otherwise than the C library does.
_OWN_INTEGERS = {
    name: f"hipify_own_{name}" for name in ("int8_t", "int64_t", "uint64_t", "intptr_t", "uintptr_t")
}

_COMMENT_OR_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"|/\*.*?\*/|//[^\n]*', re.DOTALL)
_INSTALLED_INCLUDE = re.compile(r"^#include <(?!hipify/).*>", re.MULTILINE)
# `#` too, so that nothing takes the strings for includes of the file that holds them.
_ESCAPES = {"\\": "\\\\", '"': '\\"', "?": "\\?", "#": "\\043"}
_SPACES = re.compile("  +")


def with_embedded_headers(template: bytes, read_shims: ShimReader, catalogue: Catalogue) -> bytes:
    """Fill in the list of `hipify/rtc/embedded.h`."""
    headers = list(_cuda_headers(catalogue))
    shims = read_shims([*_OWN_SHIMS, *_SHIMS_OF_RULES, *(header.target for header in headers)])
    files = {name: _for_hiprtc(name, data.decode()) for name, data in shims.items()}
    files |= {header.name: _forwarding(header.target) for header in headers}
    files["cuda.h"] = "#define CUDA_VERSION HIPIFY_CUDA_VERSION"  # All that a kernel can use of the driver's.
    files |= _name_lists(_macros_by_guard(catalogue))
    rows = "".join(f'        {{"{name}",\n{_as_c_strings(text)}}},\n' for name, text in sorted(files.items()))
    return template.replace(_PLACE_FOR_LIST, rows.encode())


def _cuda_headers(catalogue: Catalogue) -> Iterator[Entry]:
    for entry in (*catalogue.headers(), *filter(None, map(catalogue.header, _HEADERS_IN_FOLDERS))):
        is_for_kernels = entry.library in _LIBRARIES_WITH_HEADERS and "_host" not in entry.target
        if is_for_kernels and entry.target.startswith("hipify/") and not entry.name.endswith("*"):
            # The prelude has all that a kernel can use of the runtime's headers.
            yield entry._replace(target=_RUNTIME) if entry.library == "runtime" else entry


def _forwarding(shim: str) -> str:
    return "#pragma once" if shim == _RUNTIME else f"#include <{shim}>"


def _for_hiprtc(name: str, text: str) -> str:
    text = _COMMENT_OR_STRING.sub(lambda found: found[0] if found[0][0] == '"' else " ", text)
    if name == "hipify/begin.h":
        return f"#include <{_SOURCE}enter.h>\n{text}"
    if name == "hipify/end.h":
        return f"{text}\n#include <{_SOURCE}leave.h>"
    if name.startswith(_SOURCE):
        return text
    return _INSTALLED_INCLUDE.sub(r"#ifndef HIPIFY_RTC_STANDALONE\n\g<0>\n#endif", text)


def _macros_by_guard(catalogue: Catalogue) -> dict[str, dict[str, str]]:
    """What each name stands for, by the macro after which it does so. Built-in names have none."""
    macros = {"HIPIFY_RTC_RENAMED_VECTORS": _RENAMED_VECTORS, "HIPIFY_RTC_OWN_INTEGERS": _OWN_INTEGERS}
    for entry in catalogue.names({*_BUILT_IN_LIBRARIES, *_GUARDS}):
        guard = _guard_of(entry)
        name, target = entry.name.removesuffix("::"), entry.target.removesuffix("::")
        if guard is not None and name != target and name.isidentifier():
            macros.setdefault(guard, {})[name] = target
    return macros


def _guard_of(entry: Entry) -> str | None:
    if entry.library in _BUILT_IN_LIBRARIES:
        return _MATH_CONSTANTS_GUARD if entry.name.startswith("CUDART_") else ""
    if entry.library == "runtime" and not _RUNTIME_NAME_FOR_KERNELS.fullmatch(entry.name):
        return None
    return _GUARDS.get(entry.library)


def _name_lists(macros: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    names = sorted(name for group in macros.values() for name in group)
    renamed = (f"#define {name} hipify_hip_{name}" for name in _REDEFINED_NAMES)
    lists = {
        "names.h": (line for guard in sorted(macros) for line in _definitions(guard, macros[guard])),
        "hide_names.h": (f'#pragma push_macro("{name}")\n#undef {name}' for name in names),
        "restore_names.h": (f'#pragma pop_macro("{name}")' for name in names),
        "hide_vectors.h": renamed,
        "restore_vectors.h": (f"#undef {name}" for name in _REDEFINED_NAMES),
    }
    return {_SOURCE + name: "\n".join(lines) for name, lines in lists.items()}


def _definitions(guard: str, macros: Mapping[str, str]) -> Iterator[str]:
    """Each group is defined once, so that a later include does not undo the source's own macros."""
    done = f"HIPIFY_RTC_NAMES_{guard}"
    yield f"#if !defined({done})" + (f" && defined({guard})" if guard else "")
    yield f"#define {done}"
    yield from (f"#define {name} {target}" for name, target in sorted(macros.items()))
    yield "#endif"


def _as_c_strings(text: str) -> str:
    text = _SPACES.sub(" ", text.replace("\\\n", ""))
    for character, escape in _ESCAPES.items():
        text = text.replace(character, escape)
    return "\n".join(f'"{line}\\n"' for line in map(str.strip, text.split("\n")) if line)
