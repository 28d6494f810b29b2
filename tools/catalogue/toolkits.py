"""The declarations of NVIDIA's toolkits, and of HIP as the wrappers present it."""

import hashlib
import pickle
import re
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

from tools.catalogue import declarations
from tools.catalogue.declarations import Declaration, merge, read_declarations
from tools.catalogue.libraries import LIBRARIES, UNITS, WHEELS, Library
from tools.catalogue.wheel_headers import unpack_headers


def cuda_declarations(library: Library, cache_folder: Path) -> dict[str, Declaration]:
    """The library's public names in any toolkit version. The newest declaration leads."""
    found: dict[str, Declaration] = {}
    for version in sorted(WHEELS, reverse=True):
        for declaration in _toolkit_unit(version, library.unit, library.namespace, cache_folder).values():
            if library.owns(declaration.name, declaration.header):
                merge(found, declaration)
    return found


def hip_declarations(shims: Path) -> dict[str, Declaration]:
    libraries = [library for library in LIBRARIES.values() if library.rules or library.older]
    wrappers = [name for library in libraries for name in library.wrappers]
    source = "".join(f"#include <{name}>\n" for name in wrappers)
    flags = ["-x", "hip", "--cuda-host-only", "-nogpulib", "-nogpuinc", f"-I{shims}", *_system_flags()]
    return read_declarations(source, [*flags, "-include", "__clang_hip_runtime_wrapper.h"], "/(hip|roc|rccl)")


@cache
def _system_flags() -> list[str]:
    """The libclang wheel has no stddef.h, so it borrows hipcc's."""
    folder = subprocess.check_output(["hipcc", "-print-resource-dir"], text=True, stderr=subprocess.DEVNULL)
    return ["-resource-dir", folder.strip()]


@cache
def _toolkit_unit(version: str, unit_name: str, namespace: str, cache_folder: Path) -> dict[str, Declaration]:
    root = cache_folder / version
    for requirement in WHEELS[version]:
        unpack_headers(requirement, root)
    # The interoperability headers want OpenGL's two integer types and nothing more.
    (root / "GL").mkdir(exist_ok=True)
    (root / "GL" / "gl.h").write_text("typedef unsigned GLuint, GLenum;\n")

    unit = UNITS[unit_name]
    folders = [root, root / "cccl"]
    headers = [
        path for pattern in unit.include for folder in folders for path in sorted(folder.glob(pattern))
    ]
    source = "".join(f'#include "{path}"\n' for path in headers)
    flags = ["-x", "c++", *(f"-I{folder}" for folder in folders), *unit.flags, *_system_flags()]

    reader = Path(declarations.__file__).read_text(encoding="utf-8")
    key = hashlib.sha256(repr((source, flags, namespace, WHEELS[version], reader)).encode()).hexdigest()
    parsed = root / f".{key}.pickle"
    if not parsed.exists():
        found = {
            name: replace(each, header=each.header.removeprefix(f"{root}/").removeprefix("cccl/"))
            for name, each in read_declarations(source, flags, re.escape(str(root)), namespace).items()
        }
        parsed.write_bytes(pickle.dumps(found))
    result: dict[str, Declaration] = pickle.loads(parsed.read_bytes())
    return result
