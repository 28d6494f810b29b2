"""PyTorch's headers, and its helpers for warps and devices."""

import pytest

from hipify_py import translate_source
from tests.translating import findings, translate_files, translated

TORCH = "#include <torch/extension.h>\n"
HELPERS = "#include <ATen/cuda/DeviceUtils.cuh>\n"


def shims(text, path="unit.cu"):
    names = translate_source(text.encode(), path).shims
    return [name.removeprefix("hipify/pytorch/") for name in names if name.startswith("hipify/pytorch/")]


def after(first_line, text, **settings):
    return translated(first_line + text, **settings).partition("\n")[2]


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("ATen/cuda/CUDAContext.h", "ATen/hip/HIPContext.h"),
        ("ATen/cuda/PhiloxCudaState.h", "ATen/hip/PhiloxCudaState.h"),
        ("ATen/cuda/detail/IndexUtils.cuh", "ATen/hip/detail/IndexUtils.cuh"),
        ("ATen/cuda/CUDAOfALaterRelease.h", "ATen/hip/HIPOfALaterRelease.h"),
        ("ATen/native/cuda/KernelUtils.cuh", "ATen/native/hip/KernelUtils.cuh"),
        ("c10/cuda/CUDAGuard.h", "c10/hip/HIPGuard.h"),
        ("THC/THCAtomics.cuh", "THH/THHAtomics.cuh"),
        ("torch/csrc/cuda/Stream.h", "torch/csrc/cuda/Stream.h"),
    ],
)
def test_headers(cuda, hip):
    assert translated(f"#include <{cuda}>\n") == f"#include <{hip}>\n"


def test_pytorchs_own_names_stay():
    text = "void f() { at::cuda::CUDAGuard g(0); C10_CUDA_CHECK(g(getCurrentCUDAStream(), kCUDA)); }"
    assert after(TORCH, text) == text


def test_cudnn_is_not_in_the_rocm_build():
    assert findings("#include <ATen/cudnn/Handle.h>\n") == [(1, "HP103")]


def test_the_shims_behind_pytorchs_headers():
    context = "#include <ATen/cuda/CUDAContext.h>\n"
    assert shims(TORCH) == ["float16.h"]
    assert shims(TORCH, "binding.cpp") == []
    assert shims(context + "void f() { cublasGemmEx(); }", "gemm.cpp") == ["runtime.h", "with_blas.h"]
    assert "with_atomics.h" in shims("#include <THC/THCAtomics.cuh>\nvoid f() { atomicAdd(p, 1); }")
    assert "with_atomics.h" not in shims(context + "void f() { atomicAdd(p, 1); }")


def test_an_undef_counts_only_before_pytorchs_headers():
    undef = "#undef __CUDA_NO_HALF_OPERATORS__\n"
    assert shims(undef + TORCH) == ["allow_half_operators.h", "float16.h"]
    assert shims(TORCH + undef) == ["float16.h"]


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("C10_WARP_SIZE", "HIPIFY_C10_WARP_SIZE"),
        ("WARP_SHFL_DOWN(v, 1)", "hipify_WARP_SHFL_DOWN(v, 1)"),
        ("at::cuda::warp_size()", "at::cuda::hipify_warp_size()"),
        ("cuda_utils::BlockReduceSum(v, s)", "cuda_utils::hipify_BlockReduceSum(v, s)"),
        (
            "at::cuda::getCurrentDeviceProperties()->major",
            "at::cuda::hipify_getCurrentDeviceProperties()->major",
        ),
    ],
)
def test_helpers(cuda, hip):
    assert after(HELPERS, f"int f() {{ return {cuda}; }}") == f"int f() {{ return {hip}; }}"


def test_a_helper_behind_a_using_directive():
    text = "using namespace at::native::cuda_utils;\nint f(int v) { return WarpReduceSum(v); }"
    assert after(HELPERS, text) == text.replace("Warp", "hipify_Warp")


@pytest.mark.parametrize(
    "text",
    [
        "template <class T> T WARP_SHFL_XOR(T v, int m);\nint f() { return WARP_SHFL_XOR(1, 2); }",
        "#define WARP_BALLOT(p) vote(p)\nint f() { return WARP_BALLOT(1); }",
        "int f() { at::cuda::f(); int warp_size(32); return warp_size + gpu.warp_size(); }",
        "int WarpReduceSum(int);\nint f() { cuda_utils::g(); return WarpReduceSum(1); }",
        "int f() { return mine::BlockReduceSum(1) + faiss::getLaneId(); }",
    ],
)
def test_the_projects_own_helpers_stay(text):
    assert after(TORCH, text) == text


def test_nothing_changes_without_pytorch_or_with_native_warps():
    text = "int f() { return WARP_SHFL(1, 2) + ACTIVE_MASK(); }"
    assert translated(text) == text
    assert after(HELPERS, text, warp="native") == text


def test_a_header_gets_pytorch_from_the_file_that_includes_it(tmp_path):
    files = {"a.cu": HELPERS + '#include "b.cuh"\n', "b.cuh": "int f() { return WARP_SHFL(1, 2); }\n"}
    translate_files(tmp_path, files)
    assert "hipify_WARP_SHFL(1, 2)" in (tmp_path / "hip/b.cuh").read_text()


BRANCHES = "#ifdef USE_ROCM\n#define LANES %s\n#else\n#define LANES 32\n#endif\n"


def test_a_branch_for_hip_follows_the_shared_code():
    text = BRANCHES % "C10_WARP_SIZE" + "int f(int v) { return __shfl_xor_sync(~0u, v, LANES / 2); }"
    assert "#define LANES HIPIFY_C10_WARP_SIZE" in translated(text)
    assert findings(text) == []


def test_a_branch_with_64_lanes_beside_a_helper_is_an_error():
    text = HELPERS + BRANCHES % "64" + "int f(int v) { return WARP_SHFL_XOR(v, LANES / 2); }"
    assert findings(text) == [(3, "HP304")]
