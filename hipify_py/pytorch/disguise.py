"""Answer a setup script's questions about CUDA, so that it asks for its GPU code to be built.

Many scripts leave their kernels out, or fail, unless they find nvcc. The answers hold until compiling starts.
"""

import contextlib
import os
import re
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

import setuptools
import torch
from torch.utils import cpp_extension

from hipify_py.settings import Settings
from hipify_py.toolchain.pytorch.build import BuildOrder
from hipify_py.toolchain.wheel import wheel_version

_KNOWS_ROCM = re.compile(rb"(?im)^[^#\n]*(?:version\.hip|version, *.hip|ROCM_HOME|HIP_HOME|IS_HIP_EXTENSION)")
_NVCC = """#!/bin/sh
case $1 in
-V | --version)
    echo "nvcc: NVIDIA (R) Cuda compiler driver"
    echo "This is hipify-py's stand-in for it, and no product of that company."
    echo "It only tells its version."
    echo "Cuda compilation tools, release {release}, V{release}.0" ;;
*)
    echo "hipify-py: this setup script runs nvcc itself. Give those sources to CUDAExtension instead." >&2
    exit 1 ;;
esac
"""


class Disguise:
    def __init__(self) -> None:
        self._changes = contextlib.ExitStack()
        self._toolkit: tempfile.TemporaryDirectory[str] | None = None
        self._was_put_on = False

    def put_on(self, script: Path, settings: Settings, order: BuildOrder | None) -> None:
        if self._was_put_on:
            return
        self._was_put_on = True
        capability = divmod(settings.compute_capability, 10)
        # A script that knows ROCm has its own way there, which goes with the sources' branches for HIP.
        if settings.existing_hip == "replace" or not _KNOWS_ROCM.search(script.read_bytes()):
            self._as_cuda(settings, capability)
        if order:
            self._set(torch.cuda, "is_available", lambda: True)
            if not torch.cuda.device_count():
                self._set(torch.cuda, "get_device_capability", lambda device=None: capability)
            if order.wheel_target:
                _mark_the_version(order)

    def take_off(self) -> None:
        self._changes.close()

    def _as_cuda(self, settings: Settings, capability: tuple[int, int]) -> None:
        release = f"{settings.cuda_version // 1000}.{settings.cuda_version % 1000 // 10}"
        self._toolkit = tempfile.TemporaryDirectory(prefix="hipify-py-cuda-")
        nvcc = Path(self._toolkit.name, "bin/nvcc")
        nvcc.parent.mkdir()
        nvcc.write_text(_NVCC.format(release=release), encoding="ascii")
        nvcc.chmod(0o755)
        self._set(cpp_extension, "CUDA_HOME", self._toolkit.name)
        self._set(torch.version, "cuda", release)
        self._set(torch.version, "hip", None)
        self._set(torch.cuda, "get_device_capability", lambda device=None: capability)
        self._set(torch.cuda, "get_arch_list", lambda: [f"sm_{settings.compute_capability}"])
        self._set(cpp_extension, "_get_cuda_arch_flags", lambda cflags=None: [])
        self._set_variable("CUDA_HOME", self._toolkit.name)
        self._set_variable("PATH", os.pathsep.join([str(nvcc.parent), *os.get_exec_path()]))
        self._set_variable(
            "TORCH_CUDA_ARCH_LIST", os.environ.get("TORCH_CUDA_ARCH_LIST", "{}.{}".format(*capability))
        )

    def _set(self, owner: object, name: str, value: object) -> None:
        self._changes.enter_context(patch.object(owner, name, value, create=True))

    def _set_variable(self, name: str, value: str) -> None:
        """Only this variable is put back, since the script may set others for the compilers."""
        before = os.environ.get(name)
        os.environ[name] = value
        if before is None:
            self._changes.callback(os.environ.pop, name, None)
        else:
            self._changes.callback(os.environ.update, {name: before})


def _mark_the_version(order: BuildOrder) -> None:
    run_commands = setuptools.Distribution.run_commands

    def with_marked_version(distribution: Any) -> None:
        assert order.wheel_target
        distribution.metadata.version = wheel_version(distribution.get_version(), order.wheel_target)
        run_commands(distribution)

    setuptools.Distribution.run_commands = with_marked_version
