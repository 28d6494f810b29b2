"""The shims that ship with the package, and which of them an output needs."""

import os
import re
from collections.abc import Iterable
from functools import cache

from hipify_py.catalogue.entries import load_catalogue
from hipify_py.catalogue.rtc_headers import with_embedded_headers
from hipify_py.core.shipped import shipped_folder
from hipify_py.settings import Settings

SHIM_FOLDER = "hipify-shims"
RUNTIME_SHIM = "hipify/hip/hip_runtime.h"
CONFIG_SHIM = "hipify/config.h"
EMBEDDED_SHIM = "hipify/rtc/embedded.h"
HOST_CODE_SHIM = "hipify/host_code.h"
PREFER_SHIM = "hipify/prefer.h"
PYTORCH_SHIMS = "hipify/pytorch/"
MACRO_SHIMS = (CONFIG_SHIM, HOST_CODE_SHIM, PREFER_SHIM)
"""These hold only macros, so any compiler may see them, in any scope."""

_SHIM_INCLUDE = re.compile(rb"#[ \t]*include[ \t]*<(hipify/[\w/.+-]+)>")
_LINK_LINE = re.compile(rb"/\* link: ([^*]+)\*/")


def shim_root() -> str:
    return shipped_folder("shims")


@cache
def shipped_shim(name: str) -> bytes | None:
    # Names also come from people's includes and manifests, so they may point anywhere.
    if any(part in ("", ".", "..") for part in name.split("/")):
        return None
    try:
        with open(os.path.join(shim_root(), name), "rb") as shim:
            return shim.read()
    except (OSError, ValueError):
        return None


def is_shipped(name: str) -> bool:
    return shipped_shim(name) is not None


def included_shims(data: bytes) -> set[str]:
    return {name.decode() for name in _SHIM_INCLUDE.findall(data)}


def shim_files(names: Iterable[str], settings: Settings) -> dict[str, bytes]:
    """The contents of `names` and of all that they include, by path under the shim folder."""
    files: dict[str, bytes] = {}
    pending = list(names)
    while pending:
        name = pending.pop()
        if name not in files and (data := shipped_shim(name)) is not None:
            files[name] = _filled_in(name, data, settings)
            pending += included_shims(data)
    return dict(sorted(files.items()))


def link_libraries(shims: Iterable[bytes]) -> list[str]:
    lines = (line for data in shims for line in _LINK_LINE.findall(data))
    return sorted({library for line in lines for library in line.decode().split()})


def _filled_in(name: str, data: bytes, settings: Settings) -> bytes:
    if name == EMBEDDED_SHIM:
        return with_embedded_headers(data, lambda names: shim_files(names, settings), load_catalogue(()))
    return _configured(data, settings) if name == CONFIG_SHIM else data


def _configured(config: bytes, settings: Settings) -> bytes:
    values = {
        b"HIPIFY_COMPUTE_CAPABILITY": settings.compute_capability,
        b"HIPIFY_CUDA_VERSION": settings.cuda_version,
        b"HIPIFY_WARP_NATIVE": int(settings.warp == "native"),
    }
    return re.sub(rb"#define (\w+) \d+", lambda line: b"#define %s %d" % (line[1], values[line[1]]), config)
