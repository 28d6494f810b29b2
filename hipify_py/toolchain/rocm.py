"""Find ROCm, and ask it what it can do."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.programs import capture, find_program

OLDEST_TESTED_HIP = (6, 4)

_ROOT_VARIABLES = ("ROCM_PATH", "ROCM_HOME", "HIP_PATH")
_USUAL_ROOTS = (Path("/opt/rocm"), Path("/usr"))
_SYSTEM_LIBRARIES = ("dl", "m", "pthread", "rt")


@dataclass(frozen=True)
class Rocm:
    root: Path
    found_by: str

    @property
    def hipcc(self) -> Path:
        return self.root / "bin/hipcc"

    @cached_property
    def environment(self) -> dict[str, str]:
        # With nvcc on PATH, hipcc may otherwise choose to wrap it.
        environment = {"HIP_PLATFORM": "amd"}
        if self.root != Path("/usr") or not os.environ.keys().isdisjoint(_ROOT_VARIABLES):
            environment |= dict.fromkeys(_ROOT_VARIABLES, str(self.root))
        bitcode = self.root / "lib/llvm/amdgcn/bitcode"  # Where ROCm's pip packages keep it.
        if bitcode.is_dir() and "HIP_DEVICE_LIB_PATH" not in os.environ:
            environment["HIP_DEVICE_LIB_PATH"] = str(bitcode)
        return environment

    @cached_property
    def hip_version(self) -> tuple[int, int]:
        answer = capture([self.hipcc, "--version"], self.environment)
        if version := re.search(r"HIP version\s*: (\d+)\.(\d+)", answer.stdout):
            return int(version[1]), int(version[2])
        raise HipifyError(
            f"{self.hipcc} does not work ({_last_line(answer.stderr)}). "
            "Reinstall ROCm, or name another with --rocm-path."
        )

    @property
    def hip_release(self) -> str:
        return "{}.{}".format(*self.hip_version)

    @cached_property
    def clang_folder(self) -> Path:
        answer = capture([self.root / "bin/hipconfig", "--hipclangpath"], self.environment).stdout.strip()
        return Path(answer) if answer else self.root / "lib/llvm/bin"

    def gpus(self) -> list[str]:
        """The architecture of each AMD GPU in this machine."""
        folders = f"{self.clang_folder}{os.pathsep}{self.root / 'bin'}"
        for name in ("amdgpu-arch", "offload-arch", "rocm_agent_enumerator"):
            if program := shutil.which(name, path=folders):
                listed = re.findall(r"^gfx[0-9a-f]+", capture([program], self.environment).stdout, re.M)
                if gpus := [gpu for gpu in listed if gpu != "gfx000"]:
                    return gpus
        return []

    def has_library(self, name: str) -> bool:
        return self.library(name) is not None

    def library(self, name: str) -> str | None:
        """The linker's argument for a library, if it is installed."""
        if name in _SYSTEM_LIBRARIES:
            return f"-l{name}"
        more = filter(None, os.environ.get("LIBRARY_PATH", "").split(os.pathsep))
        folders = [*self.root.glob("lib*"), *self.root.glob("lib/*-linux-gnu"), *map(Path, more)]
        return next((str(path) for folder in folders if (path := folder / f"lib{name}.so").exists()), None)

    def require_support(self, architecture: str) -> None:
        """Raise HipifyError unless the compiler knows `architecture` and has its device library."""
        fault = self._refusal(architecture)
        if fault is None:
            return
        processor = architecture.partition(":")[0]
        if processor != architecture and self._refusal(processor) is None:
            raise HipifyError(f"{processor} lacks a feature that {architecture} names; write {processor}")
        raise HipifyError(
            f"{self.hipcc} (HIP {self.hip_release}) cannot compile for {architecture}: {fault}. If the "
            "name is right, this ROCm is too old for it: install a newer one, and name it with --rocm-path."
        )

    def _refusal(self, architecture: str) -> str | None:
        dry_run = [str(self.hipcc), f"--offload-arch={architecture}", "-###", "-c", "-x", "hip", os.devnull]
        answer = capture(dry_run, self.environment)
        if error := re.search(r"error: ([^;\n]+)", answer.stderr):
            return error[1]
        return _last_line(answer.stderr) if answer.returncode else None


def find_rocm(root: Path | None = None) -> Rocm:
    """The ROCm at `root`, or else the one that the environment names, or else the first one installed."""
    named = [("--rocm-path", root), *((name, os.environ.get(name)) for name in _ROOT_VARIABLES)]
    for origin, folder in named:
        if folder:
            rocm = Rocm(Path(folder).absolute(), origin)
            if not rocm.hipcc.is_file():
                raise HipifyError(
                    f"{origin} is {folder}, which has no bin/hipcc. Name ROCm's folder, such as /opt/rocm."
                )
            return rocm
    for rocm in _installed():
        if rocm.hipcc.is_file():
            return rocm
    raise HipifyError(
        "there is no hipcc on PATH or in /opt/rocm. Install ROCm's HIP SDK (AMD's package is rocm-hip-sdk), "
        "or name its folder with --rocm-path or ROCM_PATH."
    )


def _installed() -> Iterator[Rocm]:
    if (sdk := find_program("rocm-sdk")) and (root := capture([sdk, "path", "--root"]).stdout.strip()):
        yield Rocm(Path(root), "rocm-sdk")
    if hipcc := shutil.which("hipcc"):
        yield Rocm(Path(hipcc).resolve().parent.parent, "hipcc on PATH")
    if (config := shutil.which("hipconfig")) and (root := capture([config, "--rocmpath"]).stdout.strip()):
        yield Rocm(Path(root), "hipconfig")
    for folder in _USUAL_ROOTS:
        yield Rocm(folder, "its usual folder")


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2] or "it printed nothing"
