"""Runs launches through a C API. CUDA's driver API and HIP's module API differ only in their names."""

import ctypes
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tests.kernels.launch import Launch, LaunchError

Buffers = dict[str, np.ndarray]


class Names(NamedTuple):
    library: str
    load: str
    find: str
    launch: str
    launch_together: str
    wait: str
    allocate: str
    upload: str
    download: str
    name_error: str


CUDA = Names(
    "libcuda.so.1",
    "cuModuleLoadData",
    "cuModuleGetFunction",
    "cuLaunchKernel",
    "cuLaunchCooperativeKernel",
    "cuCtxSynchronize",
    "cuMemAlloc_v2",
    "cuMemcpyHtoD_v2",
    "cuMemcpyDtoH_v2",
    "cuGetErrorName",
)
HIP = Names(
    "libamdhip64.so",
    "hipModuleLoadData",
    "hipModuleGetFunction",
    "hipModuleLaunchKernel",
    "hipModuleLaunchCooperativeKernel",
    "hipDeviceSynchronize",
    "hipMalloc",
    "hipMemcpyHtoD",
    "hipMemcpyDtoH",
    "hipDrvGetErrorName",
)


def call(library: ctypes.CDLL, names: Names, function: str, *arguments: object) -> None:
    if status := getattr(library, function)(*arguments):
        error = ctypes.c_char_p()
        getattr(library, names.name_error)(status, ctypes.byref(error))
        raise LaunchError(f"{function} returned {error.value.decode()}")


class LoadedModule:
    """Frees nothing: a process runs one file's kernels."""

    def __init__(self, names: Names, image: bytes, symbols: Sequence[str]) -> None:
        self._library, self._names = ctypes.CDLL(names.library), names
        self._image, self._symbols, self._handle = image, symbols, ctypes.c_void_p()
        self._call(names.load, ctypes.byref(self._handle), image)

    def run(self, launch: Launch) -> Buffers:
        """Returns the launch's buffers as the kernel left them."""
        kernel, symbol = ctypes.c_void_p(), launch.symbol_among(self._symbols)
        self._call(self._names.find, ctypes.byref(kernel), self._handle, symbol.encode())
        addresses = {name: self._upload(buffer) for name, buffer in launch.buffers.items()}
        packed = launch.packed_arguments({name: address.value for name, address in addresses.items()})
        # A kernel that takes a single struct reads only the first of these, which points at all the fields.
        starts = [packed.ctypes.data + offset for _, offset in packed.dtype.fields.values()]
        arguments = (ctypes.c_void_p * len(starts))(*starts)

        common = (kernel, *launch.grid, *launch.block, launch.shared_bytes, None, arguments)
        if launch.cooperative:
            self._call(self._names.launch_together, *common)
        else:
            self._call(self._names.launch, *common, None)
        self._call(self._names.wait)
        return {name: self._download(addresses[name], like) for name, like in launch.buffers.items()}

    def _upload(self, buffer: np.ndarray) -> ctypes.c_void_p:
        address, size = ctypes.c_void_p(), ctypes.c_size_t(buffer.nbytes)
        self._call(self._names.allocate, ctypes.byref(address), size)
        self._call(self._names.upload, address, buffer.tobytes(), size)
        return address

    def _download(self, address: ctypes.c_void_p, like: np.ndarray) -> np.ndarray:
        buffer = np.empty_like(like)
        start, size = ctypes.c_void_p(buffer.ctypes.data), ctypes.c_size_t(buffer.nbytes)
        self._call(self._names.download, start, address, size)
        return buffer

    def _call(self, function: str, *arguments: object) -> None:
        call(self._library, self._names, function, *arguments)
