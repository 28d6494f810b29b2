"""Builds a HIP source file into a program for the CPU, and runs its kernels."""

import functools
import re
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.wave_model.launch import Launch, LaunchError
from tests.wave_model.retarget import retarget

RUNTIME = Path(__file__).parent / "runtime"
WAVE_LANES = {"gfx1100": 32, "gfx942": 64}

# Leaves one function for each kernel, with the control flow that AMD's back end would give it.
FLATTEN = "internalize,forceattrs,always-inline,globaldce"
STRUCTURISE = "function(lower-switch,fix-irreducible,unify-loop-exits,mergereturn,structurizecfg)"
# HIP's version prints through the host. The runtime has its own.
ASSERT_FAIL = re.compile(r"^define [^\n]*@__assert_fail\(.*?\n\}\n", re.MULTILINE | re.DOTALL)


class BuildError(Exception):
    """A compiler refused the code. An undefined `model_*` symbol is an intrinsic to add to runtime/."""


@dataclass(frozen=True)
class Program:
    executable: Path
    symbols: list[str]
    wave_lanes: int

    def run(self, launch: Launch, timeout: float = 120) -> dict[str, np.ndarray]:
        """Returns the launch's buffers as the kernel left them."""
        try:
            result = subprocess.run(
                [self.executable], input=self._request(launch), capture_output=True, timeout=timeout
            )
        except subprocess.TimeoutExpired:
            raise LaunchError(f"{launch.kernel} did not end") from None
        if result.returncode != 0:
            raise LaunchError(f"{launch.kernel}: {result.stderr.decode() or f'signal {-result.returncode}'}")
        buffers, offset = {}, 0
        for name, before in launch.buffers.items():
            after = np.frombuffer(result.stdout, before.dtype, before.size, offset)
            buffers[name] = after.reshape(before.shape)
            offset += before.nbytes
        return buffers

    def _request(self, launch: Launch) -> bytes:
        """The layout of `Request` and `ArgumentHeader` in runtime/main.c."""
        kernel = self.symbols.index(launch.symbol_among(self.symbols))
        shape = (self.wave_lanes, *launch.grid, *launch.block, launch.shared_bytes, launch.cooperative)
        parts = [struct.pack("11I", kernel, len(launch.arguments), *shape)]
        for value in launch.arguments.values():
            parts += [struct.pack("2I", isinstance(value, np.ndarray), value.nbytes), value.tobytes()]
        return b"".join(parts)


def build(
    source: Path, arch: str, folder: Path, kernels: Sequence[str], flags: Sequence[str] = ()
) -> Program:
    """Builds the named kernels into `folder`. A warning from hipcc is not an error unless `flags` say so."""
    device_only = [f"--offload-arch={arch}", "--cuda-device-only", "-Wno-unused-command-line-argument"]
    gpu_ir = run_tool(["hipcc", *device_only, "-O3", *flags, "-emit-llvm", "-S", "-xhip", source, "-o", "-"])
    gpu_ir = ASSERT_FAIL.sub("declare void @__assert_fail(ptr, ptr, i32, ptr)\n", gpu_ir)
    wanted = ",".join(f"*{kernel.partition('<')[0]}*" for kernel in kernels)
    options = ["-force-remove-attribute=noinline", "-force-attribute=alwaysinline"]
    options += [f"-internalize-public-api-list={wanted}", f"-passes={FLATTEN},{STRUCTURISE}"]
    host_ir, symbols = retarget(run_tool([_llvm_tool("opt"), "-S", *options], gpu_ir))

    host_file, executable = folder / "host.ll", folder / "model"
    host_file.write_text(host_ir)
    # No IR optimisation: it could duplicate or move the places where lanes meet.
    run_tool([_llvm_tool("llc"), "-O1", "-relocation-model=static", "-filetype=obj", host_file])
    # Not position-independent, so that an address in shared memory fits in 32 bits as on a GPU.
    objects = [folder / "host.o", *Path(_runtime_objects().name).glob("*.o")]
    run_tool([_llvm_tool("clang"), "-no-pie", *objects, "-lm", "-o", executable])
    return Program(executable, symbols, WAVE_LANES[arch])


def run_tool(command: Sequence[str | Path], text: str | None = None, folder: str | None = None) -> str:
    result = subprocess.run(command, input=text, capture_output=True, text=True, cwd=folder)
    if result.returncode != 0:
        raise BuildError(f"{command[0]} failed:\n{result.stderr[:6000]}")
    return result.stdout


@functools.cache
def _llvm_tool(name: str) -> Path:
    """A tool of the LLVM that hipcc uses, as another version may not read its IR."""
    version = run_tool(["hipcc", "--version"])
    return Path(re.search(r"InstalledDir: (.*)", version)[1]) / name


@functools.cache
def _runtime_objects() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="wave-model-")
    sources = sorted([*RUNTIME.glob("*.c"), *RUNTIME.glob("*.ll")])
    flags = ["-O1", "-Wall", "-Werror", "-Wno-override-module", "-ffp-contract=off"]
    run_tool([_llvm_tool("clang"), *flags, "-c", *sources], folder=folder.name)
    return folder
