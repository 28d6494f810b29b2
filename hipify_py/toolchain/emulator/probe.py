"""Find out whether the emulator works on this machine, by running a kernel on it."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.emulator.session import Emulation, emulator_environment
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.rocm import Rocm

_PROGRAM = """\
#include <hip/hip_runtime.h>
#include <cstdio>
__global__ void add_up(int* sum) { atomicAdd(sum, threadIdx.x); }
int main() {
    int* sum = nullptr;
    hipError_t status = hipHostMalloc(&sum, sizeof *sum);
    if (status == hipSuccess) {
        *sum = 0;
        add_up<<<2, 100>>>(sum);
        status = hipDeviceSynchronize();
    }
    if (status != hipSuccess) return std::printf("%s", hipGetErrorString(status));
    std::printf("%d", *sum);
}
"""
_EXPECTED = str(2 * sum(range(100)))


def run_probe(architecture: str, rocm: Rocm, announce: Callable[[str], None]) -> None:
    """Raises HipifyError with the reason if it does not work."""
    with tempfile.TemporaryDirectory(prefix="hipify-") as name:
        folder = Path(name)
        environment = emulator_environment(Emulation(architecture), rocm, folder, announce)
        (folder / "probe.hip").write_text(_PROGRAM)
        compile_command = [str(rocm.hipcc), f"--offload-arch={architecture}", "probe.hip", "-oprobe"]
        result = capture(compile_command, rocm.environment, folder=folder)
        if result.returncode == 0:
            result = capture([folder / "probe"], environment)
    if (result.returncode, result.stdout) != (0, _EXPECTED):
        said = (result.stderr or result.stdout).strip().partition("\n")[0]
        raise HipifyError(f"a small program fails for {architecture}: {said or 'it printed nothing'}")
