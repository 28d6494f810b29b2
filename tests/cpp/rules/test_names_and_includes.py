import pytest

from hipify_py import Settings, translate_source
from tests.translating import findings, translated

CHANGES = {
    "call": ("cudaFree(p);", "hipFree(p);"),
    "macro-body": ("#define F(p) \\\n  cudaFree(p)\n", "#define F(p) \\\n  hipFree(p)\n"),
    "after-apostrophe-digit": ("int n = 1'000; cudaFree(p);", "int n = 1'000; hipFree(p);"),
    "after-quote-character": ("if (c == '\"') cudaFree(p);", "if (c == '\"') hipFree(p);"),
    "cut-by-a-splice": ("cuda\\\nFree(p);", "hipFree\\\n(p);"),
    "namespace": ("cub::Sum s;", "hipcub::Sum s;"),
    "using-namespace": ("using namespace cub;", "using namespace hipcub;"),
    "namespace-alias": ("namespace c = cub;", "namespace c = hipcub;"),
    "header": ("#include <cuda_runtime.h>\n", "#include <hipify/hip/hip_runtime.h>\n"),
    "quoted-header": (
        '#  include "cuda_runtime.h" // why\n',
        "#  include <hipify/hip/hip_runtime.h> // why\n",
    ),
    "included-cu": ('#include "../k/add.cu"\n', '#include "../k/add.hip"\n'),
    "included-upper-case-cu": ('#include "ADD.CU"\n', '#include "ADD.hip"\n'),
    "probed-header": (
        "#if __has_include(<nvml.h>)\n#endif\n",
        "#if __has_include(<hipify/nvml.h>)\n#endif\n",
    ),
    "api-left-in-hip-branch": (
        "#ifdef USE_ROCM\ncudaFree(p);\n#endif\n",
        "#ifdef USE_ROCM\nhipFree(p);\n#endif\n",
    ),
}
UNCHANGED = {
    "comments": "// cudaFree\n/* cudaFree */",
    "continued-comment": "// see \\\ncudaFree(p);",
    "strings": 'f("cudaFree", R"x(cudaFree ")x", "\\" cudaFree");',
    "error-directive": "#error cudaFree isn't there\n",
    "longer-names": "my_cudaFree(cudaFreeAll, cudaFree$);",
    "variable-named-like-a-namespace": "int cub = 3; f(cub);",
    "another-namespaces-member": "mine::cub::Sum s;",
    "authors-bridge": "#ifdef __HIP_PLATFORM_AMD__\n#define cudaFree hipFree\n"
    "typedef hipError_t cudaError_t;\n#endif\n",
    "authors-hip-shuffle": "#if defined(USE_HIP)\nv = __shfl_xor(v, 32);\n#endif\n",
    "own-header": '#include "my/cuda_runtime.hpp"\n',
}


@pytest.mark.parametrize(("source", "expected"), CHANGES.values(), ids=CHANGES)
def test_changes(source, expected):
    assert translated(source) == expected


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(source) == source
    assert findings(source) == []


def test_keep_names_keeps_included_names():
    assert translated('#include "a.cu"\n', keep_names=True) == '#include "a.cu"\n'


def test_mappings_win_over_the_catalogue():
    mappings = {"cudaFree": "pool_free", "my/gpu.h": "my/amd.h", "at::cuda": "at::hip"}
    source = '#include "my/gpu.h"\ncudaFree(at::cuda::x);'
    assert translated(source, mappings=mappings) == '#include "my/amd.h"\npool_free(at::hip::x);'


def test_unsupported_name_is_kept_and_reported_with_advice():
    translation = translate_source(b"\n  cuGLCtxCreate(f, 1, 1);", "a.cu")
    [finding] = translation.findings
    assert (finding.line, finding.column, finding.code, finding.severity) == (2, 3, "HP101", "error")
    assert "cuGLCtxCreate" in finding.message
    assert finding.help
    assert b"cuGLCtxCreate(f" in translation.output


@pytest.mark.parametrize(
    "source",
    [
        "int cuGLCtxCreate(int) { return 0; }\nint x = cuGLCtxCreate(1);",
        "#define cuGLCtxCreate(x) 0\nint x = cuGLCtxCreate(1);",
        "#ifdef cuGLCtxCreate\ncuGLCtxCreate();\n#endif\n",
        "#ifndef __HIPCC__\ncuGLCtxCreate();\n#endif\n",
        "#if 0\ncuGLCtxCreate();\n#endif\n",
        "#if __has_include(<npp.h>)\n#include <npp.h>\n#endif\n",
    ],
    ids=["defined", "macro", "tested", "not-for-hip", "disabled", "probed"],
)
def test_unsupported_name_that_hipcc_never_meets_is_not_reported(source):
    assert findings(source) == []


def test_unsupported_header():
    assert findings("\n#include <npp.h>\n") == [(2, "HP103")]


def test_authors_hip_header_brings_its_adapters():
    source = b"#ifdef USE_HIP\n#include <hipblas/hipblas.h>\n#else\n#include <cublas_v2.h>\n#endif\n"
    output = translate_source(source, "a.cu", Settings(one_off=True)).output
    assert b"#include <hipify/hipblas/hipblas.h>\n#ifdef USE_HIP\n#include <hipblas/hipblas.h>\n" in output


@pytest.mark.parametrize(("before", "added"), [("", 1), ("#define THRUST_DEBUG\n", 0)])
def test_a_thrust_header_that_came_in_through_another_is_added(before, added):
    source = f"{before}#include <thrust/sort.h>\nthrust::sequence(a, b);".encode()
    assert translate_source(source).output.count(b"#include <thrust/sequence.h>") == added
