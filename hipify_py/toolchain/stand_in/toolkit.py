"""Write the folder that stands for a CUDA toolkit, and the environment in which a build finds it."""

import hashlib
import json
import os
import pickle
import platform
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import hipify_py
from hipify_py.buildfiles.libraries import (
    HIP_RUNTIME,
    IN_SHIMS,
    NO_EQUIVALENT,
    equivalent_of,
    nvidia_libraries,
)
from hipify_py.catalogue import Kind, load_catalogue
from hipify_py.catalogue.shimset import link_libraries, shim_files, shim_root
from hipify_py.core.cache import cache_folder
from hipify_py.toolchain.configuration import forget_other_configuration
from hipify_py.toolchain.mirror import files_under
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.stand_in.context import (
    CONTEXT_NAME,
    FINDINGS_NAME,
    SETTINGS_NAME,
    STATE_NAME,
    UNIT_HEADER,
    WRAPPERS,
    Context,
)
from hipify_py.toolchain.stand_in.main import PROGRAMS

_FOLDER_VARIABLES = (
    *("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR", "CUDAPATH", "CUDA_INSTALL_PATH"),
    *("CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CUDA_BIN_PATH"),
)
_HOST_COMPILER = re.compile(r"(?:\w+-linux-gnu-)?(?:cc|c\+\+|gcc|g\+\+|clang|clang\+\+|gfortran)(?:-[\d.]+)?")
_SAFE_IN_A_SHELL = re.compile(r"[\w/.+@-]+", re.ASCII)
_VERSION_MACRO = re.compile(r"(?m)^#define (?:CUDNN|NCCL)_(?:MAJOR|MINOR|PATCH|PATCHLEVEL) \d+$")
_NOT_NVIDIAS = ("iree", "pytorch")
_CMAKE_PACKAGES = ("cccl", "cub", "libcudacxx", "thrust")
_PKG_CONFIG_NAMES = ("cuda", "cudart", "cublas", "cufft", "curand", "cusolver", "cusparse", "nvrtc")
# nvcc puts GPU code in every object, and clang only in one that has a kernel or a variable. Without
# it, nothing would show whether an object of __device__ functions has been through a device link.
_UNIT = "static __global__ __attribute__((used)) void hipify_unit() {}\n"
_START_NAME = "libexec/start.py"
_START = """import sys

sys.path[:] = {path!a}
from hipify_py.toolchain.stand_in.main import main

sys.exit(main({toolkit!a}, *sys.argv[1:]))
"""


class Toolkit:
    """`folder` is the path that builds see. `identity` changes with whatever would change their objects."""

    def __init__(self, plan: Plan, rocm: Rocm, copy: Path) -> None:
        self._plan = plan
        self._rocm = rocm
        self._real = plan.work / "toolkit"
        self.folder = _safe_name(self._real)
        self._shims = shim_files((name for name, _ in files_under(Path(shim_root()))), plan.translation)
        self._context = self._make_context(copy)
        self._files = dict(self._contents())
        digest = hashlib.sha256(b"\0".join(os.fsencode(name) + data for name, data in self._files.items()))
        self.identity = [
            digest.hexdigest(),
            rocm.hip_release,
            *plan.settings.hip_flags,
            repr(plan.translation),
        ]

    def write(self) -> None:
        state = Path(self._context.state)
        forget_other_configuration(state, self.identity)
        state.mkdir(exist_ok=True)
        (state / FINDINGS_NAME).unlink(missing_ok=True)
        forget_other_configuration(self._real, self.identity)
        if not (self._real / CONTEXT_NAME).exists():
            self._write_files()
        # Python starts faster when it is told its path than when it works that out.
        path = [str(Path(hipify_py.__file__).parents[1]), *filter(os.path.isabs, sys.path[1:])]
        (self._real / _START_NAME).write_text(_START.format(path=path, toolkit=str(self.folder)), "utf-8")
        (self._real / SETTINGS_NAME).write_bytes(pickle.dumps(self._plan.translation))
        (self._real / CONTEXT_NAME).write_text(json.dumps(self._context._asdict()), encoding="ascii")

    @property
    def environment(self) -> dict[str, str]:
        folder = self.folder
        lists = {
            **self._context.search_paths,
            "PATH": f"{folder}/bin{os.pathsep}{folder / WRAPPERS}",
            "CMAKE_PREFIX_PATH": str(folder),
            "PKG_CONFIG_PATH": f"{folder}/lib64/pkgconfig",
        }
        compilers = ["CUDACXX", *({"NVCC", "CUDA_NVCC_EXECUTABLE"} & os.environ.keys())]
        return {
            "CMAKE_POLICY_VERSION_MINIMUM": os.environ.get("CMAKE_POLICY_VERSION_MINIMUM", "3.5"),
            **dict.fromkeys(_FOLDER_VARIABLES, str(folder)),
            **dict.fromkeys(compilers, str(folder / "bin/nvcc")),
            **{
                name: os.pathsep.join(filter(None, [first, os.environ.get(name)]))
                for name, first in lists.items()
            },
        }

    def _make_context(self, copy: Path) -> Context:
        plan, rocm = self._plan, self._rocm
        builtins = self._ask_hipcc("--rtlib=compiler-rt", "-print-libgcc-file-name")
        found = filter(
            None, map(rocm.library, dict.fromkeys([*plan.libraries, *self._shims_own_libraries()]))
        )
        libraries = [*found, *filter(os.path.isfile, [builtins])]
        headers = [f"{self.folder}/include"]
        if rocm.root != Path("/usr"):
            headers.append(f"{rocm.root}/include")
            libraries.append(f"-rpath={rocm.root}/lib")
        # clang's resource folder is lib/clang/<version>, and its OpenMP runtime is in that lib.
        openmp = Path(self._ask_hipcc("-print-resource-dir")).parent.parent / "libomp.so"
        return Context(
            toolkit=str(self.folder),
            state=str(plan.work / STATE_NAME),
            work=str(plan.work),
            copy=str(copy),
            tree=str(plan.tree),
            rocm=str(rocm.root),
            hipcc=str(rocm.hipcc),
            hipcc_environment=rocm.environment,
            search_paths={
                **dict.fromkeys(("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"), os.pathsep.join(headers)),
                "LIBRARY_PATH": f"{self.folder}/lib64",
            },
            architectures=list(plan.target.architectures),
            hip_flags=list(plan.settings.hip_flags),
            libraries=libraries,
            missing=[name for name in plan.libraries if not rocm.has_library(name)],
            openmp=str(openmp),
            cuda_version=plan.translation.cuda_version,
            compute_capability=plan.translation.compute_capability,
        )

    def _ask_hipcc(self, *question: str) -> str:
        target = f"--offload-arch={self._plan.target.architectures[0]}"
        return capture([self._rocm.hipcc, target, *question], self._rocm.environment).stdout.strip()

    def _shims_own_libraries(self) -> list[str]:
        """Those that no build names, since they stand for none of NVIDIA's, and HIP's runtime."""
        named = set(map(equivalent_of, nvidia_libraries()))
        return [HIP_RUNTIME, *(name for name in link_libraries(self._shims.values()) if name not in named)]

    def _write_files(self) -> None:
        for name, content in self._files.items():
            path = self._real / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o755 if content.startswith(b"#!") else 0o644)
        (self._real / "nvvm/libdevice").mkdir(parents=True, exist_ok=True)
        target = f"targets/{platform.machine()}-linux"
        (self._real / target).mkdir(parents=True, exist_ok=True)
        links = {"lib": "lib64", f"{target}/lib": "../../lib64", f"{target}/include": "../../include"}
        for name, leads_to in links.items():
            (self._real / name).unlink(missing_ok=True)
            (self._real / name).symlink_to(leads_to)

    def _contents(self) -> Iterator[tuple[str, bytes]]:
        yield from (
            (f"include/{name}", data) for name, data in self._shims.items() if name.startswith("hipify/")
        )
        release = self._context.release
        package = (Path(__file__).parents[1] / "templates/cccl-config.cmake").read_text(encoding="ascii")
        texts = {
            **dict(self._programs()),
            **dict(self._headers()),
            **dict(self._libraries()),
            **{f"lib64/cmake/{name}/{name}-config.cmake": package for name in _CMAKE_PACKAGES},
            UNIT_HEADER: _UNIT,
            "version.txt": f"CUDA Version {release}.0\n",
            "version.json": json.dumps({"cuda": {"name": "CUDA SDK", "version": f"{release}.0"}}, indent=3),
        }
        yield from ((name, os.fsencode(text)) for name, text in texts.items())

    def _programs(self) -> Iterator[tuple[str, str]]:
        start = [sys.executable, "-I", "-S", str(self.folder / _START_NAME)]
        programs = {f"bin/{name}": name for name in PROGRAMS}
        programs |= {f"{WRAPPERS}/{name}": real for name, real in _host_compilers()}
        for name, program in programs.items():
            yield name, f'#!/bin/sh\nexec {shlex.join([*start, program])} "$@"\n'

    def _headers(self) -> Iterator[tuple[str, str]]:
        """Builds look for these, and read versions from them. Translated code includes the shims itself."""
        version = self._context.cuda_version
        for entry in load_catalogue().headers():
            is_plain = (
                entry.name.endswith(".h") and "*" not in entry.name and entry.library not in _NOT_NVIDIAS
            )
            if entry.kind is not Kind.UNSUPPORTED and entry.target != entry.name and is_plain:
                lines = [f"#include <{entry.target}>"]
                if entry.library in ("runtime", "driver"):
                    lines.append(
                        f"#define {'CUDA' if entry.library == 'driver' else 'CUDART'}_VERSION {version}"
                    )
                elif entry.library in ("cudnn", "nccl"):
                    lines += self._version_macros(entry.library)
                library = equivalent_of(entry.library.replace("cublaslt", "cublasLt"))
                if library in (None, IN_SHIMS) or self._rocm.has_library(library):
                    yield f"include/{entry.name}", "\n".join(lines) + "\n"

    def _version_macros(self, library: str) -> list[str]:
        rccl = self._rocm.root / "include/rccl/rccl.h"
        texts = [data for name, data in self._shims.items() if name.startswith(f"hipify/{library}")]
        texts += [rccl.read_bytes()] if library == "nccl" and rccl.exists() else []
        return [line for text in texts for line in _VERSION_MACRO.findall(text.decode("latin-1"))]

    def _libraries(self) -> Iterator[tuple[str, str]]:
        """Each is a linker script that names AMD's library. One that is not installed is left out."""
        runtime = self._rocm.library(HIP_RUNTIME) or f"-l{HIP_RUNTIME}"
        # rustc unpacks a static library, so it gets an empty one; the wrapper of cc links AMD's.
        for_rust = any(file.source.endswith("Cargo.toml") for file in self._plan.files)
        for name in nvidia_libraries():
            equivalent = equivalent_of(name) or NO_EQUIVALENT
            own = runtime if equivalent in (IN_SHIMS, HIP_RUNTIME) else self._rocm.library(equivalent)
            if own is None or name == "toolkit":
                continue
            script = f'INPUT("{own}" AS_NEEDED("{runtime}"))\n'
            archive = "!<arch>\n" if for_rust or equivalent == IN_SHIMS else script
            if name in ("cudadevrt", "culibos"):
                yield f"lib64/lib{name}.a", archive
                continue
            yield from ((f"lib64/lib{name}.so", script), (f"lib64/lib{name}_static.a", archive))
            if name in ("cuda", "nvidia-ml"):
                yield f"lib64/stubs/lib{name}.so", script
            if name in _PKG_CONFIG_NAMES:
                release = self._context.release
                fields = f"Name: {name}\nDescription: hipify-py's stand-in\nVersion: {release}\n"
                fields += f"Libs: -L{self.folder}/lib64 -l{name}\nCflags: -I{self.folder}/include\n"
                yield from ((f"lib64/pkgconfig/{name}{end}.pc", fields) for end in ("", f"-{release}"))


def _host_compilers() -> Iterator[tuple[str, str]]:
    names = {
        name
        for folder in os.get_exec_path()
        if os.path.isdir(folder) and os.access(folder, os.R_OK)
        for name in filter(_HOST_COMPILER.fullmatch, os.listdir(folder))
    }
    return ((name, os.path.abspath(real)) for name in sorted(names) if (real := shutil.which(name)))


def _safe_name(folder: Path) -> Path:
    """Makefiles write $(CUDA_HOME) with no quotes, so a path with a space or the like gets a plain link."""
    if _SAFE_IN_A_SHELL.fullmatch(str(folder)):
        return folder
    link = cache_folder() / "toolkits" / hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    if not link.is_symlink():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(folder)
    return link
