"""Compiles a suite with nvcc, and runs it on an NVIDIA GPU through the driver's C API."""

import ctypes
import itertools
import re
import tempfile
from pathlib import Path

import numpy as np

from tests.emulating import run_tool
from tests.kernels.case import Suite
from tests.kernels.launch import Launch, LaunchError
from tests.kernels.recording import Recording

NVCC = ["nvcc", "-std=c++17", "-ptx"]
OWN_FLAGS = re.compile(r"^// nvcc: (.*)", re.MULTILINE)
# The compute capability that translated code is told it has, so that both take the same branches.
DEFAULT_FLAGS = "-arch=compute_80"


def compile_to_ptx(suite: Suite) -> str:
    source = suite.tree / suite.file
    own = OWN_FLAGS.search(source.read_text())
    with tempfile.TemporaryDirectory() as folder:
        ptx = Path(folder) / "kernels.ptx"
        run_tool([*NVCC, *(own[1] if own else DEFAULT_FLAGS).split(), source, "-o", ptx])
        return ptx.read_text()


def record(suite: Suite, ptx: str) -> tuple[Recording, list[str]]:
    """The recording, and what was wrong with each kernel that it lacks."""
    module = _Module(ptx)
    outputs, faults = {}, []
    for case in suite.cases:
        try:
            first, second = module.run(case.launch), module.run(case.launch)
        except LaunchError as error:
            faults.append(f"{case.name}: {error}")
            continue
        if unsteady := case.differences(second, first):
            faults.append(f"{case.name} differs from run to run: {unsteady}")
        else:
            outputs[case.name] = {name: first[name] for name in case.outputs}
    compiler = "nvcc " + re.search(r"V([\d.]+)", run_tool(["nvcc", "--version"]))[1]
    digests = {case.name: case.digest() for case in suite.cases if case.name in outputs}
    return Recording(module.gpu, compiler, digests, outputs), faults


class _Module:
    """Frees nothing: a process records one suite."""

    def __init__(self, ptx: str) -> None:
        self._driver = ctypes.CDLL("libcuda.so.1")
        self._symbols = re.findall(r"\.entry ([\w$]+)", ptx)
        context, self._handle, name = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.create_string_buffer(256)
        self._call("cuInit", 0)
        self._call("cuDeviceGetName", name, len(name), 0)
        self._call("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
        self._call("cuCtxSetCurrent", context)
        self._call("cuModuleLoadData", ctypes.byref(self._handle), ptx.encode())
        self.gpu = name.value.decode()

    def run(self, launch: Launch) -> dict[str, np.ndarray]:
        kernel, symbol = ctypes.c_void_p(), launch.symbol_among(self._symbols)
        self._call("cuModuleGetFunction", ctypes.byref(kernel), self._handle, symbol.encode())
        addresses = {name: self._upload(buffer) for name, buffer in launch.buffers.items()}
        packed = launch.packed_arguments({name: address.value for name, address in addresses.items()})
        starts = [packed.ctypes.data + offset for offset in self._parameter_offsets(kernel)]
        arguments = (ctypes.c_void_p * len(starts))(*starts)

        function = "cuLaunchCooperativeKernel" if launch.cooperative else "cuLaunchKernel"
        extra = [] if launch.cooperative else [None]
        shape = (*launch.grid, *launch.block, launch.shared_bytes)
        self._call(function, kernel, *shape, None, arguments, *extra)
        self._call("cuCtxSynchronize")

        buffers = {name: np.empty_like(buffer) for name, buffer in launch.buffers.items()}
        for name, buffer in buffers.items():
            self._call(
                "cuMemcpyDtoH_v2",
                ctypes.c_void_p(buffer.ctypes.data),
                addresses[name],
                ctypes.c_size_t(buffer.nbytes),
            )
        return buffers

    def _upload(self, buffer: np.ndarray) -> ctypes.c_uint64:
        address, size = ctypes.c_uint64(), ctypes.c_size_t(buffer.nbytes)
        self._call("cuMemAlloc_v2", ctypes.byref(address), size)
        self._call("cuMemcpyHtoD_v2", address, buffer.tobytes(), size)
        return address

    def _parameter_offsets(self, kernel: ctypes.c_void_p) -> list[int]:
        offset, size, offsets = ctypes.c_size_t(), ctypes.c_size_t(), []
        for index in map(ctypes.c_size_t, itertools.count()):
            if self._driver.cuFuncGetParamInfo(kernel, index, ctypes.byref(offset), ctypes.byref(size)):
                break
            offsets.append(offset.value)
        return offsets

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._driver, function)(*arguments):
            name = ctypes.c_char_p()
            self._driver.cuGetErrorName(status, ctypes.byref(name))
            raise LaunchError(f"{function} returned {name.value.decode()}")
