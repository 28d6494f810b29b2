"""The host side of CUB and Thrust. tests/kernels has what their device code computes."""

from pathlib import Path

import pytest

from hipify_py import Settings, translate_source, translate_tree
from tests.emulating import run_tool

PROGRAMS = Path(__file__).parent / "programs"


@pytest.mark.hipcc
def test_host_code_compiles(tmp_path):
    translate_tree(PROGRAMS, tmp_path, Settings(include=("cub_and_thrust.cu",)))
    flags = ["--offload-arch=gfx942", "--cuda-host-only", "-std=c++17", "-fsyntax-only", "-Ihipify-shims"]
    assert run_tool(["hipcc", *flags, "cub_and_thrust.hip"], folder=tmp_path) == ""


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("#include <cub/block/block_scan.cuh>", "#include <hipify/hipcub/hipcub.hpp>"),
        ("#include <cooperative_groups/reduce.h>", "#include <hipify/hip/hip_cooperative_groups.h>"),
        ("#include <thrust/system/cuda/memory.h>", "#include <thrust/system/hip/memory.h>"),
        ("#include <thrust/sort.h>", "#include <thrust/sort.h>"),
        ("using namespace cub;", "using namespace hipcub;"),
        ("auto policy = thrust::cuda::par.on(s);", "auto policy = thrust::hip::par.on(s);"),
        ("int cub = lion.cub;", "int cub = lion.cub;"),
    ],
)
def test_names(cuda, hip):
    translation = translate_source(f"{cuda}\n".encode())
    assert (translation.output.decode().splitlines()[-1], translation.findings) == (hip, ())
