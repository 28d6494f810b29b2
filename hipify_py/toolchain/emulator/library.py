"""Compile the emulator's source into a library, once for each ROCm and each kind of CPU."""

import fcntl
import hashlib
import platform
import re
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hipify_py.core.cache import cache_folder
from hipify_py.core.errors import HipifyError
from hipify_py.core.shipped import shipped_folder
from hipify_py.toolchain.programs import capture, processor_count
from hipify_py.toolchain.rocm import Rocm

LIBRARY_NAME = "libhsa-runtime64.so.1"

_FLAGS = (
    "-std=c++20",
    "-O2",
    "-march=native",
    "-fPIC",
    "-fno-semantic-interposition",
    # The GPU's integers wrap, its registers have no type, and it fuses only where an instruction says so.
    "-fwrapv",
    "-fno-strict-aliasing",
    "-ffp-contract=off",
    "-fno-math-errno",
    # Its threads still run while the program exits.
    "-fno-c++-static-destructors",
    "-Wno-pass-failed",
)
_HEADER_PACKAGES = {
    "hsa/hsa.h": "hsa-rocr-dev (Debian: libhsa-runtime-dev)",
    "amd_comgr/amd_comgr.h": "comgr (Debian: libamd-comgr-dev)",
}
_HSA_HEADERS = ("hsa.h", "hsa_ext_amd.h", "hsa_ext_image.h")
# Programs may be linked to any function of the real library. Each that the emulator lacks says so, and fails.
_MISSING_FUNCTION = """
extern "C" __attribute__((weak)) int {name}() {{
    emulator::print_note("{name} is not emulated");
    return 0x1000;  // HSA_STATUS_ERROR
}}
"""


def emulator_library(rocm: Rocm, announce: Callable[[str], None]) -> Path:
    """The library from the user's cache. `announce` is told if it has to be compiled first."""
    _require_support(rocm)
    folder = cache_folder() / "emulator" / _fingerprint(rocm)
    library = folder / LIBRARY_NAME
    if library.exists():
        return library
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "lock", "wb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not library.exists():
                announce(f"Compiling the emulator into {folder}. This happens once.")
                with tempfile.TemporaryDirectory(dir=folder) as work:
                    _compile(rocm, Path(work)).replace(library)
    except OSError as error:
        raise HipifyError(
            f"cannot write {folder}: {error.strerror}. Name another cache folder in XDG_CACHE_HOME."
        ) from error
    return library


def _require_support(rocm: Rocm) -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise HipifyError("the emulator runs only on x86-64 Linux, as ROCm does")
    for header, package in _HEADER_PACKAGES.items():
        if not (rocm.root / "include" / header).exists():
            raise HipifyError(f"the emulator needs {header}, which {rocm.root} lacks. Install {package}.")


def _source_folder() -> Path:
    return Path(shipped_folder("emulator"))


def _hsa_headers(rocm: Rocm) -> list[Path]:
    return [rocm.root / "include/hsa" / name for name in _HSA_HEADERS]


def _fingerprint(rocm: Rocm) -> str:
    # A cache may be shared by machines whose CPUs have different instructions.
    with open("/proc/cpuinfo", "rb") as cpuinfo:
        features = next((line for line in cpuinfo if line.startswith(b"flags")), b"")
    digest = hashlib.sha256(features + repr((_FLAGS, _MISSING_FUNCTION, platform.libc_ver())).encode())
    for path in (*sorted(_source_folder().glob("*/*")), *_hsa_headers(rocm)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _compile(rocm: Rocm, work: Path) -> Path:
    source = _source_folder()
    clang = rocm.clang_folder / "clang++"
    declarations = "".join(header.read_text(errors="replace") for header in _hsa_headers(rocm))
    names = sorted(set(re.findall(r"\b(hsa_\w+)\(", declarations)))
    missing = work / "missing_functions.cpp"
    missing.write_text(
        '#include "base/messages.h"\n' + "".join(_MISSING_FUNCTION.format(name=name) for name in names)
    )

    # Most files would spend most of their time on the standard library's headers.
    standard = work / "standard.h"
    texts = "".join(path.read_text() for path in source.glob("*/*"))
    standard.write_text("\n".join(sorted(set(re.findall(r"#include <\w+>", texts)))))
    _run(
        [clang, *_FLAGS, "-xc++-header", "-fpch-instantiate-templates", standard, "-o", work / "standard.pch"]
    )
    headers = [f"-I{source}", f"-idirafter{rocm.root}/include", "-include-pch", f"{work}/standard.pch"]

    def compile_one(path: Path) -> Path:
        output = work / f"{path.parent.name}-{path.stem}.o"
        _run([clang, *_FLAGS, *headers, "-c", path, "-o", output])
        return output

    with ThreadPoolExecutor(processor_count()) as pool:
        objects = list(pool.map(compile_one, [*sorted(source.glob("*/*.cpp")), missing]))
    library = work / LIBRARY_NAME
    exports = [
        "-Xlinker",
        f"--version-script={source / 'exports.map'}",
        f"-Wl,-soname,{LIBRARY_NAME},-z,defs",
    ]
    _run([clang, "-shared", *objects, *exports, "-pthread", "-ldl", "-o", library])
    return library


def _run(command: Sequence[str | Path]) -> None:
    result = capture(command, seconds=None)
    if result.returncode:
        raise HipifyError(
            f"the emulator does not compile with {command[0]}:\n{result.stderr.strip()[-3000:]}"
        )
