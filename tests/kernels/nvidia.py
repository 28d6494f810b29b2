"""Compiles a suite with nvcc, and runs it on an NVIDIA GPU through the driver's C API."""

import ctypes
import re
import tempfile
from functools import partial
from pathlib import Path

from tests.emulating import run_tool
from tests.kernels.case import Suite
from tests.kernels.launch import LaunchError
from tests.kernels.loaded_module import CUDA, LoadedModule, call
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
    gpu = _open_gpu()
    module = LoadedModule(CUDA, ptx.encode(), re.findall(r"\.entry ([\w$]+)", ptx))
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
    return Recording(gpu, compiler, digests, outputs), faults


def _open_gpu() -> str:
    """Returns its name."""
    driver = partial(call, ctypes.CDLL(CUDA.library), CUDA)
    context, name = ctypes.c_void_p(), ctypes.create_string_buffer(256)
    driver("cuInit", 0)
    driver("cuDeviceGetName", name, len(name), 0)
    driver("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
    driver("cuCtxSetCurrent", context)
    return name.value.decode()
