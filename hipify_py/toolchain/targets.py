"""What to build for: AMD's or NVIDIA's GPUs, or the CPU."""

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.rocm import Rocm, find_rocm

_VARIABLES = ("GPU_TARGETS", "AMDGPU_TARGETS", "PYTORCH_ROCM_ARCH", "IREE_CHIP")
_COMMON = ("gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1101", "gfx1151", "gfx1200", "gfx1201")


class Platform(Enum):
    """Each value is the pattern of that platform's architectures."""

    AMD = r"gfx(?:[6-9][0-9][0-9a-f]|[1-9][0-9]{2}[0-9a-f]|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*"
    NVIDIA = r"sm_\d{2,3}[af]?"
    CPU = "cpu"


@dataclass(frozen=True)
class Target:
    """Architectures that one binary can serve together. `rocm` is there for AMD's."""

    platform: Platform
    architectures: tuple[str, ...]
    rocm: Rocm | None = None

    @property
    def folders(self) -> list[str]:
        # A colon would split the folder's path in PYTHONPATH.
        return [name.replace(":", "_") for name in self.architectures]

    @property
    def environment(self) -> dict[str, str]:
        return self.rocm.environment if self.rocm else {}


def requested_architectures(given: Iterable[str], configured: Sequence[str]) -> list[str]:
    """Those on the command line, or else in the environment, or else in the settings, or else `native`."""
    for lists in (given, *([os.environ.get(name, "")] for name in _VARIABLES), configured):
        if names := re.findall(r"[^\s,;]+", " ".join(lists)):
            return list(dict.fromkeys(names))
    return ["native"]


def resolve_targets(names: Sequence[str], rocm_path: Path | None) -> list[Target]:
    """Group `names` by platform, and check that the installed hipcc can compile for AMD's."""
    groups: dict[Platform, list[str]] = {}
    for name in names:
        groups.setdefault(_platform_of(name), []).append(name)
    return [
        _amd_target(group, find_rocm(rocm_path))
        if platform is Platform.AMD
        else Target(platform, tuple(group))
        for platform, group in groups.items()
    ]


def find_nvcc() -> str:
    roots = [os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH")]
    candidates = [os.environ.get("CUDACXX"), *(f"{root}/bin/nvcc" for root in roots if root), "nvcc"]
    for candidate in (*candidates, "/usr/local/cuda/bin/nvcc"):
        if candidate and (nvcc := shutil.which(candidate)):
            return nvcc
    raise HipifyError("there is no nvcc on PATH. Install the CUDA toolkit, or name its folder in CUDA_HOME.")


def _amd_target(names: list[str], rocm: Rocm) -> Target:
    if "native" in names:
        gpus = rocm.gpus()
        if not gpus:
            raise HipifyError("no AMD GPU was found to build for. Name one, as in --arch gfx1100.")
        names = [*(name for name in names if name != "native"), *gpus]
    architectures = tuple(dict.fromkeys(names))
    for architecture in architectures:
        rocm.require_support(architecture)
    return Target(Platform.AMD, architectures, rocm)


def _platform_of(name: str) -> Platform:
    if name == "native":
        return Platform.AMD
    for platform in Platform:
        if re.fullmatch(platform.value, name):
            return platform
    stem = name.lower().removeprefix("gfx").rstrip("x")
    if stem and (meant := [known for known in _COMMON if known.startswith("gfx" + stem)]):
        raise HipifyError(f"{name!r} is not the full name of an architecture; write {' or '.join(meant)}")
    raise HipifyError(
        f"{name!r} is not an architecture. Write one of AMD's (such as gfx1100 or gfx942; rocminfo shows "
        "yours), one of NVIDIA's (such as sm_90), native or cpu."
    )
