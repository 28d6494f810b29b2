"""A `.hip` file of the source is copied, so CUDA's API in it has to be reported."""

import pytest

from tests.translating import findings, translate_files

CALL = "void f(void** p) { cudaMalloc(p, 4); }\n"


def test_a_call_of_cudas_api_is_reported_once():
    assert findings(f"#include <hip/hip_runtime.h>\n{CALL}{CALL}", "a.hip") == [(2, "HP010")]


@pytest.mark.parametrize(
    "text",
    [
        "__global__ void k() {}\nvoid f() { k<<<1, 1>>>(); hipDeviceSynchronize(); }\n",
        f"// {CALL}",
        f"#ifdef __HIP_PLATFORM_NVIDIA__\n{CALL}#endif\n",
        f"#define cudaMalloc hipMalloc\n{CALL}",
        f"int cudaMalloc(void**, int);\n{CALL}",
        f"// hipify-py: ignore[HP010]\n{CALL}",
    ],
)
def test_what_hipcc_can_compile_is_not(text):
    assert findings(text, "a.hip") == []


def test_a_table_of_macros_in_a_header_counts_until_it_is_gone(tmp_path):
    def codes(table):
        files = {"a.hip": f'#include "table.h"\n{CALL}', "table.h": table}
        return [finding.code for finding in translate_files(tmp_path, files).findings]

    assert codes("#define cudaMalloc hipMalloc\n") == []
    assert codes("\n") == ["HP010"]
