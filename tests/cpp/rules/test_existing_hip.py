"""Projects that already have branches for HIP."""

import re

import pytest

from hipify_py import Settings, translate_source
from hipify_py.catalogue.shimset import shim_files
from hipify_py.cpp.index.builds import SHIM_VERSIONS
from hipify_py.settings.build import BuildSettings
from tests.translating import findings, translate_files, translated

SHARED = "__device__ int f(int v) { return __shfl_sync(~0u, v, 0); }\n"
UNSUPPORTED = "cuGLCtxCreate();"
WAVE_WIDE = [
    "#define WARP_THREADS __AMDGCN_WAVEFRONT_SIZE",
    "constexpr int lanes = 64;",
    "__device__ int g() { return threadIdx.x & 63; }",
    "__device__ int g(int v) { for (int step = 32; step; step /= 2) v += __shfl_down(v, step); }",
    "__device__ int g(int v) { return __popcll(__ballot(v)); }",
    "__device__ int g(int v) { return __builtin_amdgcn_readfirstlane(v); }",
]


def branch(test, body):
    return f"#if {test}\n{body}\n#endif\n"


@pytest.mark.parametrize("line", WAVE_WIDE)
def test_the_wave_is_never_mixed_with_32_lanes(line):
    source = branch("USE_ROCM", line) + SHARED
    assert findings(source) == [(2, "HP304")]
    assert line in translated(source)
    assert findings(source, existing_hip="replace") == []
    assert "HP304" not in [code for _, code in findings(source, warp="native")]


def test_the_error_names_both_lines_and_the_settings(tmp_path):
    files = {"amd.h": "\n#define LANES 64\n", "a.cu": branch("USE_ROCM", '#include "amd.h"') + SHARED}
    [finding] = translate_files(tmp_path, files).findings
    assert (finding.path, finding.line, finding.severity) == (f"{tmp_path}/cuda/amd.h", 2, "error")
    assert "a.cu:4" in finding.message
    assert 'warp = "native"' in finding.help


def test_a_branch_for_any_width_follows_the_shared_code():
    source = branch("USE_ROCM", "#define SUM(v) __shfl_xor(v, warpSize / 2)")
    assert "hipify_shfl_xor(v, hipify_warpSize / 2)" in translated(source)
    assert translated(source, warp="native") == source


def test_replacing_takes_the_cuda_path():
    source = "#if defined(__HIPCC__) || USE_ROCM\nhip(warpSize);\n#elif __CUDACC__\ncudaFree(p);\n#endif\n"
    assert translated(source, existing_hip="replace") == (
        "#if defined(HIPIFY_WITHOUT_HIPCC) || HIPIFY_WITHOUT_USE_ROCM\nhip(warpSize);\n"
        "#elif __HIPCC__\nhipFree(p);\n#endif\n"
    )
    assert findings(branch("!defined(__HIPCC__)", UNSUPPORTED), existing_hip="replace") == [(2, "HP101")]


@pytest.mark.parametrize(
    "settings",
    [{"hip_macros": ("RED=2",)}, {"build": BuildSettings(defines=("RED=2",))}],
    ids=["hip-macros", "defines"],
)
def test_macros_of_the_settings_are_followed(settings):
    source = branch("RED < 2", UNSUPPORTED)
    assert findings(source) == [(2, "HP101")]
    assert findings(source, **settings) == []


@pytest.mark.parametrize(
    ("name", "evidence", "is_for_hip"),
    [
        ("X_USE_HIP", "", True),
        ("X_HIP", "hipFree(p);", True),
        ("X_HIP", "", False),
        ("CUDA_OR_HIP", "", False),
    ],
)
def test_a_name_alone_proves_nothing(name, evidence, is_for_hip):
    output = translated(branch(name, f"__device__ float2 v{{1}}; {evidence}"))
    assert ("v{1}" in output) == is_for_hip


def test_a_test_of_nccls_version_excuses_only_what_it_keeps_from_old_releases():
    call = "ncclCommSuspend(c);"
    assert findings(branch("NCCL_VERSION_CODE >= NCCL_VERSION(2, 26, 0)", call)) == []
    assert findings(branch("NCCL_MAJOR >= 2", call)) == [(2, "HP101")]
    assert findings(branch("NCCL_VERSION_CODE >= 22600", UNSUPPORTED)) == [(2, "HP101")]


@pytest.mark.parametrize(("name", "header"), [("CUDNN_MAJOR", "cudnn.h"), ("CUB_VERSION", "cub/cub.cuh")])
def test_the_versions_that_branches_are_judged_by_are_the_shims(name, header):
    shims = shim_files(translate_source(f"#include <{header}>".encode()).shims, Settings())
    defined = re.findall(rf"#define (?:HIPIFY_)?{name} (\d+)", b"".join(shims.values()).decode())
    assert defined == [str(SHIM_VERSIONS[name])]


def test_a_hip_branchs_own_intrinsic_does_not_rival_the_adapter():
    own = branch("USE_ROCM", "__device__ int __vsub4(int a, int b) { return a - b; }")
    assert translated(own + "int x = __vsub4(1u, 2);") == own + "int x = hipify_vsub4(1u, 2);"


def test_an_optional_librarys_shim_stays_optional():
    source = branch("USE_ROCM", branch("MANY_GPUS", "#include <rccl/rccl.h>"))
    output = translate_source(source.encode(), "a.h", Settings(one_off=True)).output.decode()
    assert output == source.replace("<rccl", "<hipify/rccl")


QUERY_TABLES = {
    "macro": "#define QUERY hipGetDeviceProperties",
    "wrapper": "inline int QUERY(hipDeviceProp_t* p, int i) { return hipGetDeviceProperties(p, i); }",
    "paste": "#define GPU(name) hip##name\n#define QUERY GPU(GetDeviceProperties)",
}


@pytest.mark.parametrize("table", QUERY_TABLES.values(), ids=QUERY_TABLES)
@pytest.mark.parametrize(("field", "codes"), [("warpSize", ["HP304"]), ("multiProcessorCount", [])])
def test_shared_code_that_gets_the_waves_width_through_a_hip_branch(tmp_path, table, field, codes):
    source = '#include "gpu.h"\n__global__ void k(int* x) { *x = warpSize; }\n'
    source += f"void f(int* x, Properties p) {{ QUERY(&p, 0); k<<<1, p.{field}>>>(x); }}\n"
    report = translate_files(tmp_path, {"gpu.h": f"#ifdef __HIPCC__\n{table}\n#endif\n", "a.cu": source})
    assert [finding.code for finding in report.findings] == codes
