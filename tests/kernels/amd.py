"""Compiles kernels with hipcc, and runs them on the emulated GPU through HIP's module API.

The emulator has to be there when a process starts, so `Program` runs this file as a script under it.
"""

import ctypes
import pickle
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.emulating import emulate, run_tool
from tests.kernels.launch import Launch, LaunchError

REPOSITORY = Path(__file__).parents[2]
Buffers = dict[str, np.ndarray]


@dataclass(frozen=True)
class Program:
    code_object: Path
    arch: str

    def run(self, launch: Launch) -> Buffers:
        """Returns the launch's buffers as the kernel left them."""
        return self.run_all([launch])[0]

    def run_all(self, launches: Sequence[Launch]) -> list[Buffers]:
        exchange = self.code_object.with_suffix(".pickle")
        exchange.write_bytes(pickle.dumps(launches))
        result = emulate(
            self.arch, sys.executable, "-m", __name__, self.code_object, exchange, cwd=REPOSITORY
        )
        if result.returncode != 0:
            raise LaunchError(f"status {result.returncode}: {result.stdout}{result.stderr}")
        return pickle.loads(exchange.read_bytes())


def build(source: Path, arch: str, folder: Path, flags: Sequence[str] = ()) -> Program:
    code_object = folder / f"{source.stem}-{arch}.co"
    device_only = [f"--offload-arch={arch}", "--cuda-device-only", "--no-gpu-bundle-output", "-c"]
    run_tool(["hipcc", *device_only, "-O3", *flags, "-xhip", source, "-o", code_object])
    return Program(code_object, arch)


class _Module:
    """Frees nothing: a process runs one file's kernels."""

    def __init__(self, code_object: bytes) -> None:
        self._runtime = ctypes.CDLL("libamdhip64.so")
        self._runtime.hipGetErrorName.restype = ctypes.c_char_p
        self._symbols = sorted({name.decode() for name in re.findall(rb"\0([\w$]+)\.kd(?=\0)", code_object)})
        self._code_object, self._handle = code_object, ctypes.c_void_p()
        self._call("hipModuleLoadData", ctypes.byref(self._handle), code_object)

    def run(self, launch: Launch) -> Buffers:
        kernel, symbol = ctypes.c_void_p(), launch.symbol_among(self._symbols)
        self._call("hipModuleGetFunction", ctypes.byref(kernel), self._handle, symbol.encode())
        addresses = {name: self._upload(buffer) for name, buffer in launch.buffers.items()}
        packed = launch.packed_arguments({name: address.value for name, address in addresses.items()})
        # A kernel that takes a single struct reads only the first of these, which points at all the fields.
        starts = [packed.ctypes.data + offset for _, offset in packed.dtype.fields.values()]
        arguments = (ctypes.c_void_p * len(starts))(*starts)

        function = "hipModuleLaunchCooperativeKernel" if launch.cooperative else "hipModuleLaunchKernel"
        extra = [] if launch.cooperative else [None]
        self._call(
            function, kernel, *launch.grid, *launch.block, launch.shared_bytes, None, arguments, *extra
        )
        self._call("hipDeviceSynchronize")

        buffers = {name: np.empty_like(buffer) for name, buffer in launch.buffers.items()}
        for name, buffer in buffers.items():
            self._call(
                "hipMemcpyDtoH",
                ctypes.c_void_p(buffer.ctypes.data),
                addresses[name],
                ctypes.c_size_t(buffer.nbytes),
            )
        return buffers

    def _upload(self, buffer: np.ndarray) -> ctypes.c_void_p:
        address, size = ctypes.c_void_p(), ctypes.c_size_t(buffer.nbytes)
        self._call("hipMalloc", ctypes.byref(address), size)
        self._call("hipMemcpyHtoD", address, buffer.tobytes(), size)
        return address

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._runtime, function)(*arguments):
            raise LaunchError(f"{function} returned {self._runtime.hipGetErrorName(status).decode()}")


def _run_launches(code_object: Path, exchange: Path) -> None:
    module = _Module(code_object.read_bytes())
    exchange.write_bytes(pickle.dumps([module.run(launch) for launch in pickle.loads(exchange.read_bytes())]))


if __name__ == "__main__":
    _run_launches(*map(Path, sys.argv[1:]))
