"""What the device shims compute on the host, and the instructions that they compile to."""

import re
from pathlib import Path

import pytest

from hipify_py import Settings, translate_tree
from tests.emulating import run_tool
from tests.shims.hip_headers import hip_include_flag
from tests.translating import write_tree
from tools.catalogue.rows import SHIMS

pytestmark = pytest.mark.hipcc

PROGRAMS = Path(__file__).parent / "programs"
HIPCC = ["hipcc", "-x", "hip", "-std=c++17", "-O1", "-Ihipify-shims"]
# Sums of floats at any scope, and everything at system scope, may be in the host's memory.
ATOMICS = """
#include <cuda/atomic>
__global__ void anywhere(float* f, double* d, int* i) {
    atomicAdd_system(f, 1.f);
    atomicAdd_system(d, 1.);
    atomicAdd_block(f, 1.f);
    atomicMax_system(i, 1);
    atomicOr_system(i, 1);
    __nv_atomic_fetch_add(f, 1.f, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM);
    __nv_atomic_fetch_xor(i, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM);
    cuda::atomic_ref<int, cuda::thread_scope_system>(*i).fetch_and(2);
    asm volatile("red.sys.add.f32 [%0], %1;" :: "l"(f), "f"(1.f));
}
__global__ void own_memory(int* i) { atomicMin(i, 1); }
"""
HOST_BFLOAT16 = """;
#include <cstdio>
int main() {
    const nv_bfloat16 big = __float2bfloat16(257), one = 1;
    const __nv_bfloat16_raw raw{7};
    std::printf("%g %g ", sum(big, __floats2bfloat162_rn(1.5f, 2.5f), &raw), __bfloat162float(big + one));
    std::printf("%g %d\\n", float(nv_bfloat16(257.5)), (signed char)nv_bfloat16(-300.f));
}
"""


@pytest.mark.parametrize(
    "compiler", [[*HIPCC, "--offload-arch=gfx1100"], ["g++", "-O1", "-Ihipify-shims"]], ids=["hipcc", "g++"]
)
def test_fp6_fp4_and_scale_factors_convert_as_cudas_do(tmp_path, compiler):
    translate_tree(PROGRAMS, tmp_path, Settings(include=("small_floats.cpp",)))
    run_tool([*compiler, *hip_include_flag(), "small_floats.cpp", "-o", "program"], tmp_path)
    assert run_tool(["./program"], tmp_path) == (PROGRAMS / "small_floats.txt").read_text()


@pytest.mark.parametrize("library", ["hiprand", "hipblas", "rccl"])
def test_half_and_bfloat16_compute_under_gcc_as_cudas_do_after_a_library(tmp_path, library):
    translate_tree(PROGRAMS, tmp_path, Settings(include=("host_float16.cpp",)))
    flags = ["-Wall", "-Werror", f"-I{SHIMS}", "-include", f"hipify/{library}/{library}.h"]
    run_tool(["g++", *flags, *hip_include_flag(), "host_float16.cpp", "-o", "program"], tmp_path)
    assert run_tool(["./program"], tmp_path) == (PROGRAMS / "host_float16.txt").read_text()


def test_a_pair_keeps_its_high_half_under_gcc_if_hips_header_came_first(tmp_path):
    source = "#include <cuda_fp16.h>\nint main() { return __half22float2(make_half2(1.f, 2.f)).y != 2; }\n"
    folder = tmp_path / "hip"
    translate_tree(write_tree(tmp_path / "cuda", {"main.cpp": source}), folder)
    flags = ["-D__HIP_PLATFORM_AMD__", "-include", "hiprand/hiprand.h", "-Ihipify-shims"]
    run_tool(["g++", *flags, *hip_include_flag(), "main.cpp", "-o", "program"], folder)
    run_tool(["./program"], folder)


def test_a_file_that_gcc_compiles_passes_bfloat16_to_one_that_hipcc_does(tmp_path):
    declaration = (
        "#include <cuda_bf16.h>\nfloat sum(nv_bfloat16 a, nv_bfloat162 b, const __nv_bfloat16_raw* c)"
    )
    files = {
        "sum.cu": declaration + "{ return float(a) + float(b.x) + float(b.y) + c->x; }",
        "main.cpp": declaration + HOST_BFLOAT16,
    }
    translate_tree(write_tree(tmp_path / "cuda", files), tmp_path / "hip")
    folder = tmp_path / "hip"
    run_tool(["g++", "-Wall", "-Werror", "-c", "-Ihipify-shims", *hip_include_flag(), "main.cpp"], folder)
    run_tool(
        ["hipcc", "--offload-arch=gfx1100", "-Ihipify-shims", "main.o", "sum.hip", "-o", "program"], folder
    )
    assert run_tool(["./program"], folder) == "267 256 258 -128\n"


def test_system_atomics_do_not_assume_the_gpus_own_memory(tmp_path):
    translate_tree(write_tree(tmp_path / "cuda", {"unit.cu": ATOMICS}), tmp_path / "hip")
    flags = ["--offload-arch=gfx90a", "--cuda-device-only", "-S", "-emit-llvm", "-o", "-"]
    code = run_tool([*HIPCC, *flags, "unit.hip"], tmp_path / "hip")
    assumes_own_memory = ["amdgpu.no.fine.grained" in line for line in re.findall("atomicrmw .*", code)]
    assert assumes_own_memory == [False] * 9 + [True]
