import numpy as np
import pytest

from tests.wave_model.launch import Launch, LaunchError
from tests.wave_model.program import build
from tests.wave_model.retarget import UnsupportedCodeError, retarget

SOURCE = """
#include <hip/hip_runtime.h>

struct Job { char tag; long* out; short step; };

__global__ void takes_a_struct(Job job) { job.out[threadIdx.x] = job.tag + job.step * threadIdx.x; }

__global__ void meets_again(unsigned long* out) {
    if (threadIdx.x % 3 == 0) out[threadIdx.x] = __ballot(1);
    out[64 + threadIdx.x] = __ballot(1);
}

__global__ void reads_unset_shared_memory(unsigned* out) {
    extern __shared__ unsigned slots[];
    out[threadIdx.x] = slots[threadIdx.x];
}

__global__ void waits_for_its_own_wave(int* flag) {
    while (threadIdx.x < 32 && atomicAdd(flag, 0) == 0) {}
    atomicAdd(flag, 1);
}

__global__ void asserts(int* in) { assert(*in == 1); }
"""


@pytest.mark.hipcc
def test_the_model_behaves_as_a_wave_of_64_lanes(tmp_path):
    (tmp_path / "model.hip").write_text(SOURCE)
    kernels = [
        "takes_a_struct",
        "meets_again",
        "reads_unset_shared_memory",
        "waits_for_its_own_wave",
        "asserts",
    ]
    program = build(tmp_path / "model.hip", "gfx942", tmp_path, kernels)

    def run(kernel, timeout=60, **arguments):
        return program.run(Launch(kernel, arguments, block=(64, 1, 1), shared_bytes=256), timeout)[
            "out"
        ].tolist()

    assert run("takes_a_struct", tag=np.int8(5), out=np.zeros(64, np.int64), step=np.int16(2)) == [
        *range(5, 133, 2)
    ]
    ballots = run("meets_again", out=np.zeros((2, 64), np.uint64))
    assert (ballots[0][3], ballots[1]) == (0x9249249249249249, [2**64 - 1] * 64)
    assert run("reads_unset_shared_memory", out=np.zeros(64, np.uint32)) == [0xCDCDCDCD] * 64
    with pytest.raises(LaunchError, match="did not end"):
        run("waits_for_its_own_wave", timeout=0.3, out=np.zeros(1, np.int32))
    with pytest.raises(LaunchError, match="assertion failed"):
        run("asserts", out=np.zeros(1, np.int32))


def test_inline_assembly_is_refused():
    with pytest.raises(UnsupportedCodeError, match="v_nop"):
        retarget(
            'define amdgpu_kernel void @k() {\n  call void asm sideeffect "v_nop", ""()\n  ret void\n}\n'
        )
