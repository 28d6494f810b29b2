"""NVRTC's adapters, where the recorded programs do not reach them. The waves have 64 lanes."""

import shutil
from pathlib import Path

import pytest

from hipify_py import Settings, translate_tree
from tests.emulating import emulate, output_of, run_tool
from tests.shims.hip_headers import hip_include_flag
from tests.translating import write_tree

pytestmark = pytest.mark.hipcc

LAST_LANE = """extern "C" __global__ void report(int *out) {
    int lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    if (threadIdx.x == LAST) *out = lane + warpSize;
}"""
OWN_INTEGERS = """#include <cuda_fp16.h>
typedef unsigned long long uint64_t;
extern "C" __global__ void report(int *out) {
    float2 first = {1};
    *out = first.y + __half22float2(__float2half2_rn(sizeof(uint64_t))).y;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds the program `compile`, and kernels in `cuda/` with their translations in `hip/`."""
    folder = tmp_path_factory.mktemp("nvrtc")
    shutil.copytree(Path(__file__).with_name("nvrtc"), folder / "cuda")
    kernels = {"lane.cu": '#include "last.cuh"\n' + LAST_LANE, "last.cuh": "#define LAST 63"}
    write_tree(folder / "cuda", {**kernels, "integers.cu": OWN_INTEGERS})
    translate_tree(folder / "cuda", folder / "hip", Settings())
    flags = ["-std=gnu89", "-Wall", "-Wextra", "-Werror", "-Ihip/hipify-shims", *hip_include_flag()]
    libraries = ["-lhiprtc", "-lamdhip64"]
    run_tool(["gcc", *flags, "hip/compile.c", "hip/override.c", *libraries, "-o", "compile"], folder)
    return folder


def test_a_translated_file_compiles_with_its_ptx_and_its_neighbour(folder):
    assert output_of("gfx942", "./compile", "hip/lane.hip", cwd=folder) == "63\n"


def test_untranslated_ptx_fails_on_its_line(folder):
    result = emulate("gfx942", "./compile", "cuda/lane.cu", cwd=folder)
    assert result.returncode == 1
    assert "cuda/lane.cu(4): error" in result.stderr


def test_beside_cudas_headers_a_source_keeps_its_integers_and_plain_vectors(folder):
    assert output_of("gfx942", "./compile", "cuda/integers.cu", cwd=folder) == "8\n"


def test_an_override_still_compiles_hip_source_as_hip(folder):
    assert output_of("gfx942", "./compile", cwd=folder) == "-64\n"
