"""Tests of the compiler, the pass, the GPU generation and the toolkit's version."""

import pytest

from tests.translating import findings, translated

TENSOR = 'asm("wgmma.fence.sync.aligned;");'


def choice(test, first, second=None):
    return f"#if {test}\n{first}\n" + (f"#else\n{second}\n" if second else "") + "#endif\n"


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        (
            "defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700",
            "defined(HIPIFY_CUDA_ARCH) && HIPIFY_CUDA_ARCH >= 700",
        ),
        ("defined __CUDACC__ || __NVCC__", "defined __HIPCC__ || __HIPCC__"),
        ("defined(__CUDACC__) || defined(__HIPCC__)", "defined(__CUDACC__) || defined(__HIPCC__)"),
        ("__CUDA_ARCH__ > 0 && !__HIP_PLATFORM_AMD__", "__CUDA_ARCH__ > 0 && !__HIP_PLATFORM_AMD__"),
    ],
)
def test_conditions(test, expected):
    assert translated(choice(test, "a();")) == choice(expected, "a();")


def test_authors_choice_between_compilers_stays():
    source = "#ifdef __CUDACC__\na();\n#elif defined(__HIPCC__)\nb();\n#endif\n"
    assert translated(source) == source


def test_fallback_is_chosen_over_nvidia_hardware():
    source = choice("defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 750", TENSOR, "d = a * b;")
    assert "defined(HIPIFY_CUDA_ARCH) && (HIPIFY_CUDA_ARCH ? 700 : 0) >= 750" in translated(source)
    assert findings(source) == [(1, "HP511")]


@pytest.mark.parametrize("fallback", [None, "assert(false);", "__trap();"])
def test_nothing_is_stubbed_out(fallback):
    source = "__device__ void f() {\n" + choice("__CUDA_ARCH__ >= 750", TENSOR, fallback) + "}"
    assert "HIPIFY_CUDA_ARCH >= 750" in translated(source)
    assert [line for line, code in findings(source) if code.startswith("HP4")] == [3]


def test_branch_for_a_newer_gpu_is_quiet_until_the_setting_selects_it():
    source = choice("__CUDA_ARCH__ >= 900", TENSOR, "d = a * b;")
    assert findings(source) == []
    assert findings(source, compute_capability=90) == [(1, "HP511")]


def test_kernel_that_is_left_empty_is_reported():
    source = "__global__ void k() {\n" + choice("__CUDA_ARCH__ >= 890", "*p = 1;") + "}"
    assert findings(source) == [(2, "HP512")]
    assert findings(source, compute_capability=89) == []


def test_toolkit_version():
    assert findings(choice("CUDART_VERSION >= 11040", "a();", "b();") * 2) == [(1, "HP509"), (6, "HP510")]
    assert findings(choice("__CUDACC_VER_MAJOR__ < 9", "a();", "b();")) == [(1, "HP510")]
    assert findings(choice("CUDART_VERSION >= 11040", "a();")) == [(1, "HP510")]
    assert findings(choice("defined(CUDART_VERSION)", "a();", "b();")) == []


def test_compute_capability_is_noted_once():
    assert findings("cudaDeviceProp p;\nf(p.major);\ng(p.major);") == [(2, "HP510")]
    assert findings("f(version.major);") == []
